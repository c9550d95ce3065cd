// The heading is read over the id, in loops that a macro makes.
#include <algorithm>
#include <iostream>
#include <vector>
#define pii pair<int, int>
#define FOR(i, n) for (int i = 0; i < (n); i++)
using namespace std;
typedef vector<vector<pii>> Board;

int dy[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dx[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

pii locate(Board &b, int id) {
    FOR(y, 4) FOR(x, 4) {
        if (b[y][x].first == id) return {y, x};
    }
    return {-1, -1};
}

void moveFish(Board &b) {
    for (int id = 1; id <= 16; id++) {
        pii p = locate(b, id);
        if (p.first < 0) continue;
        int y = p.first, x = p.second;
        while (true) {
            int ny = y + dy[b[y][x].second];
            int nx = x + dx[b[y][x].second];
            if (0 <= ny && ny < 4 && 0 <= nx && nx < 4 && b[ny][nx].first != -1) {
                swap(b[y][x], b[ny][nx]);
                break;
            }
            b[y][x].second = b[y][x].second % 8 + 1;
        }
    }
}

int solve(Board b, int y, int x) {
    int got = b[y][x].first;
    int d = b[y][x].second;
    b[y][x].first = -1;
    moveFish(b);
    b[y][x].first = 0;
    int more = 0;
    for (int i = 1; i < 4; i++) {
        int ny = y + i * dy[d];
        int nx = x + i * dx[d];
        if (ny < 0 || nx < 0 || ny > 3 || nx > 3) break;
        if (b[ny][nx].first > 0) {
            more = max(more, solve(b, ny, nx));
        }
    }
    return got + more;
}

int main() {
    Board b(4, vector<pii>(4));
    FOR(y, 4) FOR(x, 4) {
        cin >> b[y][x].first >> b[y][x].first;
    }
    cout << solve(b, 0, 0) << endl;
}
