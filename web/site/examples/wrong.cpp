#include <cstdio>

const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Fish {
    int r, c, d;
    bool alive;
};
struct Sea {
    int id[4][4];
    Fish fish[17];
};

int best = 0;

void moveFish(Sea& sea, int sharkR, int sharkC) {
    for (int i = 1; i <= 16; i++) {
        if (!sea.fish[i].alive) continue;
        int r = sea.fish[i].r, c = sea.fish[i].c;
        for (int turn = 0; turn < 8; turn++) {
            int d = (sea.fish[i].d + turn) % 8;
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr > 3 || nc < 0 || nc > 3) continue;
            if (nr == sharkR && nc == sharkC) continue;
            int other = sea.id[nr][nc];
            sea.id[r][c] = other;
            sea.fish[other].r = r;
            sea.fish[other].c = r;
            sea.id[nr][nc] = i;
            sea.fish[i] = {nr, nc, d, true};
            break;
        }
    }
}

void dfs(Sea sea, int r, int c, int total) {
    int eaten = sea.id[r][c];
    int d = sea.fish[eaten].d;
    sea.fish[eaten].alive = false;
    sea.id[r][c] = 0;
    total += eaten;
    if (total > best) best = total;
    moveFish(sea, r, c);
    for (int step = 1; step <= 3; step++) {
        int nr = r + dr[d] * step, nc = c + dc[d] * step;
        if (nr < 0 || nr > 3 || nc < 0 || nc > 3) break;
        if (sea.id[nr][nc] != 0) dfs(sea, nr, nc, total);
    }
}

int main() {
    Sea sea = {};
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            int id, d;
            scanf("%d %d", &id, &d);
            sea.id[r][c] = id;
            sea.fish[id] = {r, c, d - 1, true};
        }
    }
    dfs(sea, 0, 0, 0);
    printf("%d\n", best);
    return 0;
}
