/* A flat sea for each depth of the search. */
#include <stdio.h>
#include <string.h>

int id[17][16], way[17][16], best;
int dr[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dc[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

int ahead(int cell, int d) {
    int r = cell / 4 + dr[d], c = cell % 4 + dc[d];
    return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : 4 * r + c;
}

void hunt(int n, int shark, int total) {
    memcpy(id[n], id[n - 1], sizeof id[0]);
    memcpy(way[n], way[n - 1], sizeof way[0]);
    total += id[n][shark];
    id[n][shark] = 0;
    if (total > best) best = total;
    for (int fish = 1; fish <= 16; fish++) {
        int from = 0;
        while (from < 16 && id[n][from] != fish) from++;
        if (from == 16) continue;
        int d = way[n][from];
        while (ahead(from, d) < 0 || ahead(from, d) == shark) d = d % 8 + 1;
        int to = ahead(from, d);
        id[n][from] = id[n][to];
        way[n][from] = way[n][to];
        id[n][to] = fish;
        way[n][to] = d;
    }
    int d = way[n][shark];
    for (int to = ahead(shark, d); to >= 0; to = ahead(to, d))
        if (id[n][to]) hunt(n + 1, to, total);
}

int main(void) {
    for (int cell = 0; cell < 16; cell++) scanf("%d %d", &id[0][cell], &way[0][cell]);
    hunt(1, 0, 0);
    printf("%d\n", best);
    return 0;
}
