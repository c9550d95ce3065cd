#include <algorithm>
#include <iostream>
using namespace std;

const int NONE = -1;
// part: move
const int drow[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dcol[] = {0, -1, -1, -1, 0, 1, 1, 1};
int record;

// part: bounds
int ahead(int p, int d, int far)
{
    int row = p / 4 + drow[d] * far;
    int col = p % 4 + dcol[d] * far;
    if (row < 0 || row > 3 || col < 0 || col > 3) return NONE;
    return row * 4 + col;
}

void run(int oldWho[], int oldPos[], int oldDir[], int shark, int sum)
{
    // part: restore
    int who[16], pos[16], dir[16];
    for (int i = 0; i < 16; i++)
    {
        who[i] = oldWho[i];
        pos[i] = oldPos[i];
        dir[i] = oldDir[i];
    }
    // part: jump
    int meal = who[shark];
    who[shark] = NONE;
    pos[meal] = NONE;
    // part: score
    sum += meal + 1;
    record = max(record, sum);
    // part: move
    for (int f = 0; f < 16; f++)
    {
        if (pos[f] == NONE) continue;
        int from = pos[f];
        int to = ahead(from, dir[f], 1);
        while (to == NONE || to == shark)
        {
            dir[f] = (dir[f] + 1) % 8;
            to = ahead(from, dir[f], 1);
        }
        if (who[to] != NONE)
        {
            pos[who[to]] = from;
        }
        swap(who[from], who[to]);
        pos[f] = to;
    }
    // part: jump
    for (int far = 1; far <= 3; far++)
    {
        int to = ahead(shark, dir[meal], far);
        if (to == NONE) break;
        if (who[to] == NONE) continue;
        run(who, pos, dir, to, sum);
    }
}

int main()
{
    // part: reading
    int who[16], pos[16], dir[16];
    for (int p = 0; p < 16; p++)
    {
        int a, b;
        cin >> a >> b;
        who[p] = a - 1;
        pos[a - 1] = p;
        dir[a - 1] = b - 1;
    }
    // part: jump
    run(who, pos, dir, 0, 0);
    // part: score
    cout << record;
    return 0;
}
