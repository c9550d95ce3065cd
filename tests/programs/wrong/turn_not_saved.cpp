// A fish's new heading is never stored.
#include <algorithm>
#include <cstdio>

// Headings 0 to 7: up, then anticlockwise.
const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Fish {
    int id, heading;  // An id of 0 is an empty cell.
};
struct Sea {
    Fish at[4][4];
};

bool inside(int row, int col) { return row >= 0 && row < 4 && col >= 0 && col < 4; }

void swim(Sea& sea, int row, int col, int sharkRow, int sharkCol) {
    for (int turn = 0; turn < 8; turn++) {
        int heading = (sea.at[row][col].heading + turn) % 8;
        int r = row + DOWN[heading], c = col + RIGHT[heading];
        if (!inside(r, c) || (r == sharkRow && c == sharkCol)) continue;
        std::swap(sea.at[row][col], sea.at[r][c]);
        return;
    }
}

// The best total from eating the fish at (row, col) onwards.
int hunt(Sea sea, int row, int col) {
    Fish meal = sea.at[row][col];
    sea.at[row][col].id = 0;
    for (int id = 1; id <= 16; id++) {
        for (int cell = 0; cell < 16; cell++) {
            if (sea.at[cell / 4][cell % 4].id != id) continue;
            swim(sea, cell / 4, cell % 4, row, col);
            break;
        }
    }
    int best = 0;
    for (int length = 1; length <= 3; length++) {
        int r = row + DOWN[meal.heading] * length, c = col + RIGHT[meal.heading] * length;
        if (inside(r, c) && sea.at[r][c].id != 0) best = std::max(best, hunt(sea, r, c));
    }
    return meal.id + best;
}

int main() {
    Sea sea;
    for (int cell = 0; cell < 16; cell++) {
        Fish& fish = sea.at[cell / 4][cell % 4];
        if (std::scanf("%d %d", &fish.id, &fish.heading) != 2) return 1;
        fish.heading -= 1;
    }
    std::printf("%d\n", hunt(sea, 0, 0));
    return 0;
}
