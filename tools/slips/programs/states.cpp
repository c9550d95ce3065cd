#include <iostream>
#include <queue>
using namespace std;

// part: move
int mx[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int my[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Cell {
    int no, dir;
};

struct World {
    Cell at[6][6];
    int sx, sy, sd, point;

    void bite(int x, int y) {
        // part: score
        point += at[x][y].no;
        // part: jump
        at[sx][sy].no = 0;
        sx = x;
        sy = y;
        sd = at[x][y].dir;
        at[x][y].no = -1;
    }

    // part: move
    void push(int x, int y) {
        Cell me = at[x][y];
        for (int i = 0; i < 8; i++) {
            int nd = (me.dir + i) % 8;
            int nx = x + mx[nd];
            int ny = y + my[nd];
            if (at[nx][ny].no < 0) continue;
            me.dir = nd;
            at[x][y] = at[nx][ny];
            at[nx][ny] = me;
            return;
        }
    }

    void flow() {
        for (int no = 1; no <= 16; no++) {
            bool done = false;
            for (int x = 1; x <= 4; x++) {
                for (int y = 1; y <= 4; y++) {
                    if (!done && at[x][y].no == no) {
                        push(x, y);
                        done = true;
                    }
                }
            }
        }
    }
};

int main() {
    // part: bounds
    World start;
    for (int x = 0; x < 6; x++) {
        for (int y = 0; y < 6; y++) {
            start.at[x][y] = {-2, 0};
        }
    }
    // part: reading
    for (int x = 1; x <= 4; x++) {
        for (int y = 1; y <= 4; y++) {
            cin >> start.at[x][y].no >> start.at[x][y].dir;
            start.at[x][y].dir--;
        }
    }
    // part: jump
    start.sx = start.sy = 1;
    start.point = 0;
    start.bite(1, 1);
    queue<World> q;
    q.push(start);
    // part: score
    int answer = 0;
    while (!q.empty()) {
        World cur = q.front();
        q.pop();
        if (answer < cur.point) answer = cur.point;
        // part: move
        cur.flow();
        // part: jump
        int x = cur.sx + mx[cur.sd];
        int y = cur.sy + my[cur.sd];
        while (cur.at[x][y].no != -2) {
            if (cur.at[x][y].no > 0) {
                // part: restore
                World next = cur;
                // part: jump
                next.bite(x, y);
                q.push(next);
            }
            x += mx[cur.sd];
            y += my[cur.sd];
        }
    }
    // part: score
    cout << answer << '\n';
}
