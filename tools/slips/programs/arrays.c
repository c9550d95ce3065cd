#include <stdio.h>

// part: move
int dx[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
// part: reading
int map[5][5], fx[17], fy[17], fd[17];
int result;

// part: move
void move_fish(void) {
    int i, x, y, nx, ny, t;
    for (i = 1; i <= 16; i++) {
        if (fd[i] == 0) continue;
        x = fx[i];
        y = fy[i];
        while (1) {
            nx = x + dx[fd[i]];
            ny = y + dy[fd[i]];
            // part: bounds
            if (nx >= 1 && nx <= 4 && ny >= 1 && ny <= 4 && map[nx][ny] != -1) break;
            // part: move
            fd[i]++;
            if (fd[i] == 9) fd[i] = 1;
        }
        t = map[nx][ny];
        if (t > 0) {
            fx[t] = x;
            fy[t] = y;
        }
        map[x][y] = t;
        map[nx][ny] = i;
        fx[i] = nx;
        fy[i] = ny;
    }
}

void dfs(int x, int y, int sum) {
    int bmap[5][5], bx[17], by[17], bd[17];
    int i, j, d, nx, ny;
    // part: restore
    for (i = 1; i <= 4; i++)
        for (j = 1; j <= 4; j++) bmap[i][j] = map[i][j];
    for (i = 1; i <= 16; i++) {
        bx[i] = fx[i];
        by[i] = fy[i];
        bd[i] = fd[i];
    }
    // part: score
    sum += map[x][y];
    if (sum > result) result = sum;
    // part: jump
    d = fd[map[x][y]];
    fd[map[x][y]] = 0;
    map[x][y] = -1;
    // part: move
    move_fish();
    // part: jump
    map[x][y] = 0;
    for (i = 1; i <= 3; i++) {
        nx = x + dx[d] * i;
        ny = y + dy[d] * i;
        // part: bounds
        if (nx < 1 || nx > 4 || ny < 1 || ny > 4) break;
        // part: jump
        if (map[nx][ny] > 0) dfs(nx, ny, sum);
    }
    // part: restore
    for (i = 1; i <= 4; i++)
        for (j = 1; j <= 4; j++) map[i][j] = bmap[i][j];
    for (i = 1; i <= 16; i++) {
        fx[i] = bx[i];
        fy[i] = by[i];
        fd[i] = bd[i];
    }
}

int main(void) {
    int x, y, a, b;
    // part: reading
    for (x = 1; x <= 4; x++) {
        for (y = 1; y <= 4; y++) {
            scanf("%d %d", &a, &b);
            map[x][y] = a;
            fx[a] = x;
            fy[a] = y;
            fd[a] = b;
        }
    }
    // part: jump
    dfs(1, 1, 0);
    // part: score
    printf("%d\n", result);
    return 0;
}
