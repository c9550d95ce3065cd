#include <array>
#include <bitset>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <map>
#include <memory>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

#define pii pair<int, int>
#define FOR(i, n) for (int i = 0; i < (n); i++)
constexpr int side() { return 4; }
const int N = side();

typedef struct { int row, column; } Cell;
struct Animal { int heading; };
struct Fish : Animal {
    Cell at;
    bool alive : 1;
    bool operator<(const Fish &other) const { return heading < other.heading; }
};
enum class Mood { Calm, Hungry };

class Sea {
    vector<vector<int>> ids;
    static int made;

public:
    Sea() : ids(2, vector<int>(2)) { made++; }
    void put(int id);
    static int count();
};
int Sea::made;
int Sea::count() { return made; }
void Sea::put(int id) {
    ids[1][0] = id;
    return; //? this->ids[1][0]=5; Sea::made=1
}

namespace game { int best = 3; }
vector<int> row(N);
pii grid[N][N];

void fill(int a[4][4], Fish f[], int (&whole)[4][4], const vector<int> &v, int = 0) {
    a[3][3] = f[2].heading = 8;
    return; //? a[3][3]=8; no a[4]; f[2].heading=8; no f[3]; whole[3][3]=8; v[3]=0
}

template <class T> T larger(T a, T b) {
    return a < b ? b : a; //? b=2
}

void endless() { endless(); }

void containers() {
    map<pii, Cell> at = {{{0, 1}, {2, 3}}};
    map<string, int> named = {{"up", 1}};
    map<int, tuple<int, char>> byId = {{3, {4, 'a'}}, {5, {6, 'b'}}};
    set<int> eaten = {9, 2};
    array<bool, 2> flags = {false, true};
    vector<bool> bits = {false, true};
    bitset<17> dead(4);
    stack<Mood> moods;
    priority_queue<Fish> order;
    string digits = "12", word = "sea";
    auto owned = make_shared<Cell>(Cell{1, 2});
    vector<int> copy(row);
    moods.push(Mood::Hungry); //? moods=?; at[(0, 1)].column=3; named["up"]=1; byId[3][1]=97
    order.push(Fish{{7}, {1, 2}, true}); //? moods[0]=1; eaten[0]=2; flags[1]=1; bits[1]=1; dead[2]=1
    byId.erase(3); //? order[0].heading=7; order[0].at.column=2; order[0].alive=1; digits=12; word=?
    for (auto &[id, fish] : byId)
        get<0>(fish) = id; //? no byId[3]; id=5; fish[0]=6; owned->row=1; copy[3]=0

    queue<vector<vector<int>>> states;
    states.push({{1}, {2}});
    auto &front = states.front();
    states.pop(); //? front[1][0]=2
    return; //? front=?; states=?
}

int main() {
    int mode, sea[4][4], n = 2;
    int square[n][n];
    Fish fish[3], *unset, *wild = (Fish *)16;
    scanf("%d", &mode); //? sea[3][3]=0; square[1][1]=0; unset=?; wild=?; game::best=3; row[3]=0
    if (mode == 1) abort(); // crashes
    else if (mode == 2) endless(); //? 1 times
    fill(sea, fish, sea, row);
    FOR(i, 2) FOR(j, 2)
        grid[i][j] = {i, j}; //? 4 times; i=1; j=1; grid[1][0].first=1; sea[3][3]=8
    while (n < 5) //? 4 times; no i
        if (++n == 3) continue;
    do n--;
    while (n > 3); //? 2 times
    {
        int n = 40;
        n++; //? n=40
    }
    switch (n) { //? n=3
    case 0:
        int early;
        break;
    case 3:
        n = larger(1, 2); //? no early
    default:
        n++; //? n=2
    }
    function<void(int)> visit = [&](int depth) {
        sea[0][0] = depth; //? depth=2; sea[0][0]=1; no fish
        if (depth < 2) visit(depth + 1);
    };
    visit(0);
    [&mode, twice = 2 * n] {
        mode += twice; //? mode=0; no n
    }();
    Sea own;
    own.put(5);
    Cell *cells = new Cell[n], *one = new Cell{4, 5};
    delete[] cells; //? cells[2].row=0; no cells[3]; one->column=5; own.ids[1][0]=5
    int **rows = new int *[2];
    rows[1] = new int[3]();
    containers(); //? cells=?; rows[0]=?; rows[1][2]=0; no rows[1][3]
    puts("done");
}
