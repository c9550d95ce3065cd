// A right solution that uses every statement and expression of the grammar.
#include <coroutine>
#include <cstddef>
#include <cstdio>
#include <utility>

struct Fish { int id, heading; };
struct Sea {
    Fish at[4][4];
    Fish &operator[](int cell) { return this->at[cell / 4][cell % 4]; }
};
constexpr int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};
constexpr int operator""_cells(unsigned long long count) { return (int)count; }

// What a coroutine last gave.
struct Last {
    struct promise_type {
        static inline int value;
        Last get_return_object() { return {}; }
        std::suspend_never initial_suspend() { return {}; }
        std::suspend_never final_suspend() noexcept { return {}; }
        std::suspend_never yield_value(int given) { value = given; return {}; }
        void return_void() {}
        void unhandled_exception() {}
    };
};

// The functions begin.
static constexpr int do_size() {
    int size = 0;
    while (size * size < 16_cells) size++;
    return size;
}
static_assert(do_size() > 0);

template <class... T> requires (sizeof...(T) > 0) bool do_all(T... tests) { return (tests && ...); }
template <class... T> bool do_inside(T... values) { return do_all((values >= 0 && values < do_size())...); }

Last do_turn(int heading) {
    co_await std::suspend_never{};
    co_yield (heading + 1) % 8;
    co_return;
}

void do_swim(Sea &sea, int shark) {
    for (int id = 1; id <= 16; id++) {
        auto find = [&, id]() -> int {
            for (int cell = offsetof(Fish, id); cell < 16; cell++)
                if (sea[cell].id == id) return cell;
            return -1;
        };
        int from = find();
        if (from < 0) continue;
        int heading = sea[from].heading;
        do {
            auto [r, c] = std::pair{from / 4 + DOWN[heading], from % 4 + RIGHT[heading]};
            switch (int to = r * 4 + c; do_inside(r, c) && to != shark ? 'y' : 'n') {
            case 'n':
                do_turn(heading);
                heading = Last::promise_type::value;
                break;
            [[likely]] default:
                sea[from] = sea[to];
                sea[to] = (Fish){id, heading};
                goto next;
            }
        } while (true);
    next:;
    }
}

int do_hunt(Sea sea, int row, int col) try {
    Fish *meal = new Fish(sea.at[row][col]);
    int best = 0, lengths[] = {1, 2, 3};
    if constexpr (!requires { meal->id; }) throw R"(no id)";
    if (meal == nullptr || alignof(Fish) > sizeof *meal || false) [[unlikely]] return 0;
    sea.at[row][col].id = 0;
    do_swim(sea, row * 4 + col);
    asm("");
    for (int length : lengths) {
        int r = row + DOWN[meal->heading] * length, c = col + RIGHT[meal->heading] * length;
        if (!do_inside(r, c) || sea.at[r][c].id == 0) continue;
        try {
            int total = __extension__ do_hunt(sea, r, c);
            if (total > best) best = static_cast<int>(total);
        } catch (int) {
            throw;
        }
    }
    best += meal->id;
    delete meal;
    return best;
} catch (const char *) {
    return 0;
}
// The functions end.

int main() {
    Sea sea;
    for (int cell = 0; cell < 16; cell++) {
        Fish &fish = sea[cell];
        if (std::scanf("%d " "%d", &fish.id, &fish.heading) == 2) fish.heading--;
    }
    std::printf("%d\n", do_hunt(sea, 0, 0));
}
