// A plain right solution for mutants.py to break. It is written as most are, with one global sea and
// a backup, but with one statement a line and its state in globals, so that any line can be guarded.
#include <cstdio>
#include <cstring>

int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};
struct Fish {
    int row, col, heading, alive;
};
int grid[4][4], best, depth;
Fish fish[17];

// guards: depth 1 15, id 1 16, row 0 3, col 0 3, faced 0 7, turn 0 5, other 0 16
void swim(int id) {
    int row = fish[id].row, col = fish[id].col, faced = fish[id].heading;
    int turn = 0, heading = 0, r = 0, c = 0, other = 0;
    if (fish[id].alive == 0) return;
    for (turn = 0; turn < 8; turn++) {
        heading = (faced + turn) % 8;
        r = row + DOWN[heading];
        c = col + RIGHT[heading];
        if (r < 0 || r > 3 || c < 0 || c > 3) continue;
        if (grid[r][c] == -1) continue;
        other = grid[r][c];
        fish[other].row = row;
        fish[other].col = col;
        grid[row][col] = other;
        grid[r][c] = id;
        fish[id].row = r;
        fish[id].col = c;
        fish[id].heading = heading;
        return;
    }
}

// guards: depth 1 16, meal 1 16, row 0 3, col 0 3, heading 0 7, length 1 3
void hunt(int row, int col, int total) {
    int meal = grid[row][col], heading = fish[meal].heading, length = 0, r = 0, c = 0;
    int savedGrid[4][4] = {};
    Fish savedFish[17] = {};
    total = total + meal;
    if (total > best) best = total;
    fish[meal].alive = 0;
    grid[row][col] = -1;
    for (int id = 1; id <= 16; id++) swim(id);
    for (int i = 0; i < 4; i++) memcpy(savedGrid[i], grid[i], sizeof grid[i]);
    for (int id = 1; id <= 16; id++) savedFish[id] = fish[id];
    for (length = 1; length <= 3; length++) {
        r = row + DOWN[heading] * length;
        c = col + RIGHT[heading] * length;
        if (r < 0 || r > 3 || c < 0 || c > 3) break;
        if (grid[r][c] == 0) continue;
        grid[row][col] = 0;
        ++depth, hunt(r, c, total), --depth;
        for (int i = 0; i < 4; i++) memcpy(grid[i], savedGrid[i], sizeof grid[i]);
        for (int id = 1; id <= 16; id++) fish[id] = savedFish[id];
    }
}

// guards: cell 0 15, id 1 16, heading 1 8
int main() {
    int cell = 0, id = 0, heading = 0;
    for (cell = 0; cell < 16 && scanf("%d %d", &id, &heading) == 2; cell++) {
        grid[cell / 4][cell % 4] = id;
        fish[id] = {cell / 4, cell % 4, heading - 1, 1};
    }
    ++depth, hunt(0, 0, 0);
    printf("%d\n", best);
}
