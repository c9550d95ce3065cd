// Values that a probe must record. Each list of them has two spaces between its items.
#include <array>
#include <map>
#include <memory>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

#define FOR(i, n) for (int i = 0; i < (n); i++)

struct Place { int row, col; };
class Fish : public Place {
    bool alive = true;

  public:
    explicit Fish(int at) { row = col = at; }  // sees: this->alive=1
};
namespace sea { array<int, 2> sides = {4, 5}; }  // sees: sea::sides[1]=5

int main() {
    vector<vector<pair<int, int>>> grid(2, vector<pair<int, int>>(2, {1, 2}));  // sees: grid[1][0].second=2
    auto copy(grid);  // sees: copy[0][0].first=1
    map<pair<int, int>, Fish> at = {{{0, 1}, Fish(3)}};  // sees: at[(0, 1)].col=3
    queue<tuple<int, string>> open;
    open.push({6, "12"});  // sees: open[0][1]=12
    auto &front = open.front();
    open.pop();
    auto owner = make_unique<Place>(Place{7, 8});  // sees: owner->col=8
    int **rows = new int *[2];
    FOR(i, 2) rows[i] = new int[2]{i, 9};  // sees: rows[1][1]=9
    auto add = [&](int more) {
        int sum = more + grid[0][0].first;  // sees: sum=11
        return sum;
    };
    for (auto [first, second] : grid[0]) add(10 * first);  // sees: second=2
}
