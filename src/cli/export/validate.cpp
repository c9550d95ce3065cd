// Accepts exactly one board: four lines of four "id heading" pairs, with single spaces, LF after each
// line, no leading zeros and no id twice. The package format asks for exit status 42 on valid input.
#include <cstdio>
#include <cstdlib>

const int VALID = 42, INVALID = 43;

void require(bool condition, const char* fault) {
    if (condition) return;
    std::fprintf(stderr, "%s\n", fault);
    std::exit(INVALID);
}

// A number from 1 to `most`, and the character after it.
int number(int most, char after) {
    int value = 0, c = std::getchar();
    require(c >= '1' && c <= '9', "expected a digit from 1 to 9");
    for (; c >= '0' && c <= '9'; c = std::getchar()) {
        value = 10 * value + (c - '0');
        require(value <= most, "a number is too large");
    }
    require(c == after, after == ' ' ? "expected a space" : "expected the end of the line");
    return value;
}

int main() {
    bool seen[17] = {};
    for (int cell = 0; cell < 16; cell++) {
        int id = number(16, ' ');
        require(!seen[id], "an id is repeated");
        seen[id] = true;
        number(8, cell % 4 == 3 ? '\n' : ' ');
    }
    require(std::getchar() == EOF, "expected the end of the input");
    return VALID;
}
