#include <stdio.h>

typedef struct {
    int y, x, d, live;
} Fish;

typedef struct {
    int grid[4][4];
    Fish fish[17];
} Tank;

// part: move
static const int way[8][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

// part: bounds
int is_out(int y, int x) {
    return y < 0 || y >= 4 || x < 0 || x >= 4;
}

// part: move
void shuffle(Tank *t, int sy, int sx) {
    for (int n = 1; n < 17; n++) {
        Fish *f = &t->fish[n];
        if (!f->live) continue;
        for (int k = 0; k < 8; k++) {
            int nd = (f->d + k) % 8;
            int ny = f->y + way[nd][0];
            int nx = f->x + way[nd][1];
            if (is_out(ny, nx) || (ny == sy && nx == sx)) continue;
            int m = t->grid[ny][nx];
            if (m) {
                t->fish[m].y = f->y;
                t->fish[m].x = f->x;
            }
            t->grid[f->y][f->x] = m;
            t->grid[ny][nx] = n;
            f->y = ny;
            f->x = nx;
            f->d = nd;
            break;
        }
    }
}

// part: jump
int feed(Tank *t, int y, int x) {
    int n = t->grid[y][x];
    int d = t->fish[n].d;
    // part: score
    int rest = 0;
    // part: jump
    t->fish[n].live = 0;
    t->grid[y][x] = 0;
    // part: move
    shuffle(t, y, x);
    // part: jump
    for (int k = 1; k < 4; k++) {
        int ny = y + way[d][0] * k;
        int nx = x + way[d][1] * k;
        if (is_out(ny, nx)) break;
        if (t->grid[ny][nx] == 0) continue;
        // part: restore
        Tank copy = *t;
        // part: score
        int got = feed(&copy, ny, nx);
        if (got > rest) rest = got;
    }
    return n + rest;
}

int main(void) {
    // part: reading
    static Tank tank;
    for (int y = 0; y < 4; y++) {
        for (int x = 0; x < 4; x++) {
            int n, d;
            scanf("%d %d", &n, &d);
            tank.grid[y][x] = n;
            tank.fish[n] = (Fish){y, x, d - 1, 1};
        }
    }
    // part: jump
    printf("%d\n", feed(&tank, 0, 0));
    return 0;
}
