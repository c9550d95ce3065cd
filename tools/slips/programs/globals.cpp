#include <cstdio>
#include <cstring>

struct Info {
    int r, c, way;
    bool eaten;
};

// part: move
const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};
// part: reading
int sea[4][4];
Info info[17];
int best;

// part: bounds
bool ok(int r, int c) {
    return r >= 0 && r < 4 && c >= 0 && c < 4;
}

// part: move
void swim(int sr, int sc) {
    for (int n = 1; n <= 16; n++) {
        if (info[n].eaten) continue;
        int r = info[n].r;
        int c = info[n].c;
        for (int t = 0; t < 8; t++) {
            int way = (info[n].way + t) % 8;
            int nr = r + dr[way];
            int nc = c + dc[way];
            if (!ok(nr, nc)) continue;
            if (nr == sr && nc == sc) continue;
            int m = sea[nr][nc];
            if (m != 0) {
                info[m].r = r;
                info[m].c = c;
            }
            sea[r][c] = m;
            sea[nr][nc] = n;
            info[n].r = nr;
            info[n].c = nc;
            info[n].way = way;
            break;
        }
    }
}

void hunt(int r, int c, int total) {
    // part: restore
    int oldSea[4][4];
    Info oldInfo[17];
    memcpy(oldSea, sea, sizeof(sea));
    memcpy(oldInfo, info, sizeof(info));
    // part: jump
    int n = sea[r][c];
    int way = info[n].way;
    info[n].eaten = true;
    sea[r][c] = 0;
    // part: score
    total += n;
    if (total > best) best = total;
    // part: move
    swim(r, c);
    // part: jump
    for (int k = 1; k <= 3; k++) {
        int nr = r + dr[way] * k;
        int nc = c + dc[way] * k;
        if (!ok(nr, nc)) break;
        if (sea[nr][nc] == 0) continue;
        hunt(nr, nc, total);
    }
    // part: restore
    memcpy(sea, oldSea, sizeof(sea));
    memcpy(info, oldInfo, sizeof(info));
}

int main() {
    // part: reading
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            int n, way;
            scanf("%d %d", &n, &way);
            sea[r][c] = n;
            info[n].r = r;
            info[n].c = c;
            info[n].way = way - 1;
        }
    }
    // part: jump
    hunt(0, 0, 0);
    // part: score
    printf("%d\n", best);
    return 0;
}
