#include <algorithm>
#include <cstdio>
using namespace std;

// part: move
const int WALL = 99;
const int vy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int vx[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Tank {
    int label[6][6];
    int arrow[6][6];
};

bool locate(Tank& t, int wanted, int& y, int& x) {
    for (y = 1; y <= 4; y++)
        for (x = 1; x <= 4; x++)
            if (t.label[y][x] == wanted) return true;
    return false;
}

void drift(Tank& t) {
    for (int k = 1; k <= 16; k++) {
        int y, x;
        if (!locate(t, k, y, x)) continue;
        int a = t.arrow[y][x];
        // part: bounds
        while (t.label[y + vy[a]][x + vx[a]] == WALL) a = (a + 1) % 8;
        // part: move
        int ty = y + vy[a];
        int tx = x + vx[a];
        t.arrow[y][x] = a;
        swap(t.label[y][x], t.label[ty][tx]);
        swap(t.arrow[y][x], t.arrow[ty][tx]);
    }
}

// part: jump
int feed(Tank t, int y, int x, int eaten) {
    int a = t.arrow[y][x];
    // part: score
    eaten += t.label[y][x];
    // part: jump
    t.label[y][x] = WALL;
    // part: move
    drift(t);
    // part: jump
    t.label[y][x] = 0;
    // part: score
    int most = eaten;
    // part: jump
    for (int ty = y + vy[a], tx = x + vx[a]; t.label[ty][tx] != WALL; ty += vy[a], tx += vx[a]) {
        if (t.label[ty][tx] == 0) continue;
        // part: score
        most = max(most, feed(t, ty, tx, eaten));
    }
    return most;
}

// part: reading
int main() {
    Tank t = {};
    for (int y = 0; y < 6; y++)
        for (int x = 0; x < 6; x++) t.label[y][x] = WALL;
    for (int y = 1; y <= 4; y++) {
        for (int x = 1; x <= 4; x++) {
            scanf("%d %d", &t.label[y][x], &t.arrow[y][x]);
            t.arrow[y][x]--;
        }
    }
    // part: score
    printf("%d\n", feed(t, 1, 1, 0));
    return 0;
}
