/* A grid of ids and an array of headings, both copied for each branch. */
#include <stdio.h>
#include <string.h>

int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int heading[17], best;

void swim(int sea[4][4], int *turned, int x, int y, int sx, int sy) {
    int id = sea[x][y];
    for (;;) {
        int nx = x + dx[turned[id]], ny = y + dy[turned[id]];
        if (nx >= 0 && nx < 4 && ny >= 0 && ny < 4 && (nx != sx || ny != sy)) {
            sea[x][y] = sea[nx][ny];
            sea[nx][ny] = id;
            return;
        }
        turned[id] = (turned[id] + 1) % 8;
    }
}

void hunt(int old[4][4], int *before, int x, int y, int total) {
    int sea[4][4], turned[17], meal = old[x][y];
    memcpy(sea, old, sizeof sea);
    memcpy(turned, before, sizeof turned);
    sea[x][y] = 0;
    total += meal;
    if (total > best) best = total;
    for (int id = 1; id <= 16; id++)
        for (int cell = 0; cell < 16; cell++)
            if (sea[cell / 4][cell % 4] == id) {
                swim(sea, turned, cell / 4, cell % 4, x, y);
                break;
            }
    for (int k = 1; k <= 3; k++) {
        int nx = x + dx[turned[meal]] * k, ny = y + dy[turned[meal]] * k;
        if (nx < 0 || nx > 3 || ny < 0 || ny > 3) break;
        if (sea[nx][ny] == 0) continue;
        hunt(sea, turned, nx, ny, total);
    }
}

int main(void) {
    int sea[4][4];
    for (int cell = 0; cell < 16; cell++) {
        int id, turn;
        if (scanf("%d %d", &id, &turn) != 2) return 1;
        sea[cell / 4][cell % 4] = id;
        heading[id] = turn - 1;
    }
    hunt(sea, heading, 0, 0, 0);
    printf("%d\n", best);
    return 0;
}
