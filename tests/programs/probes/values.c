#include <stdio.h>
#include <stdlib.h>

#define SIDE 4
#define COUNT long long

typedef struct { int x, y; unsigned char heading; int flag : 1; } Fish;
typedef int Grid[SIDE][SIDE];
struct Link { int id; struct Link *next; };
enum Mood { CALM, HUNGRY };

Fish fish[17];
Grid layers[3];
struct { short row; enum Mood mood; } shark = {-2, HUNGRY};
int huge[100000];

int twice(int new) {
    static int calls;
    calls++;
    return 2 * new; //? new=2; calls=2
}

void fill(Grid sea, Fish all[], Fish *one, int n, int square[n][n]) {
    sea[3][3] = 7;
    all[16].y = 3;
    one->heading = 200;
    return; //? sea[3][3]=7; no sea[4]; all[16].y=3; no all[17]; one->heading=200; square[1][1]=0
}

void endless(void) { endless(); }

int main(void) {
    int mode, n = 2;
    int square[n][n];
    register int i;
    COUNT total = -5000000000;
    Fish *unset, *wild = (Fish *)16;
    struct Link *ring = malloc(sizeof(struct Link));
    int **rows = calloc(2, sizeof(int *));
    scanf("%d", &mode); //? unset=?; wild=?; total=-5000000000; shark.row=-2; shark.mood=1
    if (mode == 1) abort(); // crashes
    if (mode == 2) endless();
    fill(layers[2], fish, &fish[5], n, square); //? huge[39]=0; no huge[40]
    ring->id = twice(1) + twice(2); //? layers[2][3][3]=7; fish[5].heading=200
    ring->next = ring;
    for (i = 0; i < 2; i++) //? 3 times
        rows[i] = (int *)malloc(3 * sizeof(int));
    rows[1][2] = 9;
    free(rows[0]); //? ring->next->id=6; rows[1][2]=9; no rows[1][3]
    goto last; //? rows[0]=?
    int skipped = 1;
last:
    puts("done"); //? no skipped
    exit(0);
}
