/* A right solution that uses every statement and expression of the grammar. */
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct { int id, heading; } Fish;
typedef struct { Fish at[4][4]; } Sea;
enum { SIZE = 4 };
static const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};

// The functions begin.
static bool do_inside(int row, int col) {
    union { int whole; unsigned positive; } r = {.whole = row};
    if (r.positive >= SIZE) return false;
    else return col >= 0 && col < SIZE ? true : false;
}

static void do_swim(Sea *sea, int shark) {
    for (int id = 1; id <= 16; id++) {
        int from = (int)offsetof(Fish, id);
        while (sea->at[from / 4][from % 4].id != id)
            if (++from == 16) goto next;
        int row = from / 4, col = from % 4, heading = sea->at[row][col].heading;
        do {
            int r = row + DOWN[heading], c = col + RIGHT[heading];
            switch (do_inside(r, c) && r * 4 + c != shark ? 'y' : 'n') {
            case 'n':
                heading = (heading + 1) % 8;
                break;
            case 'y':
                sea->at[row][col] = sea->at[r][c];
                [[fallthrough]];
            default: {
                (*sea).at[r][c] = (Fish){id, heading};
                goto next;
            }
            }
        } while (1);
    next:;
    }
}

static int do_hunt(Sea sea, int row, int col) {
    Fish meal = sea.at[row][col];
    int best = _Generic(meal.id, int: 0, default: 1), r, c;
    sea.at[row][col].id = 0;
    do_swim(&sea, row * 4 + col);
    __asm__("");
    for (r = row + DOWN[meal.heading], c = col + RIGHT[meal.heading]; do_inside(r, c); r += DOWN[meal.heading], c += RIGHT[meal.heading]) {
        if (!sea.at[r][c].id || sizeof sea < _Alignof(int) || &sea == NULL) continue;
        int total = __extension__ ({ int found = do_hunt(sea, r, c); found; });
        if (total > best) best = total;
    }
    return meal.id + best;
}
// The functions end.

int main(void) {
    Sea sea;
    for (int cell = 0; cell < 16; cell++) {
        Fish *fish = &sea.at[cell / 4][cell % 4];
        if (scanf("%d " "%d", &fish->id, &fish->heading) == 2) fish->heading--;
    }
    printf("%d\n", do_hunt(sea, 0, 0));
    return 0;
}
