#include <cstdio>
#include <cstring>

const int SHARK = -1;
const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int best;

bool inside(int r, int c) {
    return r >= 0 && r < 4 && c >= 0 && c < 4;
}

void swim(int ids[4][4], int ways[4][4], int id) {
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            if (ids[r][c] != id) continue;
            int d = ways[r][c];
            while (!inside(r + dr[d], c + dc[d]) || ids[r + dr[d]][c + dc[d]] == SHARK) d = (d + 1) % 8;
            int nr = r + dr[d], nc = c + dc[d];
            ids[r][c] = ids[nr][nc];
            ways[r][c] = ways[nr][nc];
            ids[nr][nc] = id;
            ways[nr][nc] = d;
            return;
        }
    }
}

void hunt(int ids[4][4], int ways[4][4], int r, int c, int total) {
    if (total > best) best = total;
    int d = ways[r][c];
    for (int id = 1; id <= 16; id++) {
        swim(ids, ways, id);
    }
    for (int far = 0; far < 3; far++) {
        r += dr[d];
        c += dc[d];
        if (!inside(r, c)) break;
        if (ids[r][c] == 0) continue;
        int nextIds[4][4], nextWays[4][4];
        memcpy(nextIds, ids, sizeof(nextIds));
        memcpy(nextWays, ways, sizeof(nextWays));
        nextIds[r - dr[d]][c - dc[d]] = 0;
        nextIds[r][c] = SHARK;
        hunt(nextIds, nextWays, r, c, total + ids[r][c]);
    }
}

int main() {
    int ids[4][4], ways[4][4];
    for (int r = 0; r < 4; r++) {
        for (int c = 0; c < 4; c++) {
            scanf("%d %d", &ids[r][c], &ways[r][c]);
            ways[r][c]--;
        }
    }
    int first = ids[0][0];
    ids[0][0] = SHARK;
    hunt(ids, ways, 0, 0, first);
    printf("%d\n", best);
    return 0;
}
