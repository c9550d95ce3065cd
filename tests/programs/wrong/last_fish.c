/* Fish 16 never moves. `new` is a name in C. */
#include <stdio.h>
#include <string.h>

static const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};

static int step(int cell, int heading) {
    unsigned row = cell / 4 + DOWN[heading], col = cell % 4 + RIGHT[heading];
    return row < 4 && col < 4 ? (int)(row * 4 + col) : -1;
}

static int hunt(const int *old_ids, const int *old_headings, int shark) {
    int ids[16], headings[17], meal = old_ids[shark], best = 0;
    memcpy(ids, old_ids, sizeof ids);
    memcpy(headings, old_headings, sizeof headings);
    ids[shark] = 0;
    for (int id = 1; id < 16; id++) {
        for (int from = 0; from < 16; from++) {
            if (ids[from] != id) continue;
            int new;
            while ((new = step(from, headings[id])) < 0 || new == shark) headings[id] = (headings[id] + 1) % 8;
            ids[from] = ids[new];
            ids[new] = id;
            break;
        }
    }
    for (int cell = step(shark, headings[meal]); cell >= 0; cell = step(cell, headings[meal])) {
        int total = ids[cell] ? hunt(ids, headings, cell) : 0;
        if (total > best) best = total;
    }
    return meal + best;
}

int main(void) {
    int ids[16], headings[17] = {0}, heading;
    for (int cell = 0; cell < 16 && scanf("%d %d", &ids[cell], &heading) == 2; cell++) headings[ids[cell]] = heading - 1;
    printf("%d\n", hunt(ids, headings, 0));
    return 0;
}
