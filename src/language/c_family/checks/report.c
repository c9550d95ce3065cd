
/* Says what a check has found, as a sanitizer would, and ends the program. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

void judge_stop(const char *words) {
    fprintf(stderr, "\nruntime error: %s\n", words);
    fflush(stderr);
    _Exit(1);
}

static void stop_at(const char *file, int line, const char *words) {
    fprintf(stderr, "\n%s:%d: runtime error: %s\n", file, line, words);
    fflush(stderr);
    _Exit(1);
}

long long judge_bound(long long index, long long length, int may_be_end, const char *file, int line) {
    if (length >= 0 && (index < 0 || index >= length + may_be_end)) {
        char words[96];
        sprintf(words, "index %.0f out of bounds for a length of %.0f", (double)index, (double)length);
        stop_at(file, line, words);
    }
    return index;
}

/* The checks of gcc and clang call these, with a record that starts with the place. */
struct judge_place {
    const char *file;
    int line;
};
#define HANDLE(check, parameters, words) \
    void __ubsan_handle_##check parameters { \
        stop_at(((struct judge_place *)record)->file, ((struct judge_place *)record)->line, words); \
    }
/* gcc knows how many values each takes. */
#define NONE (void *record)
#define ONE (void *record, void *value)
#define TWO (void *record, void *left, void *right)
HANDLE(out_of_bounds, ONE, "index out of bounds")
HANDLE(missing_return, NONE, "the end of a function was reached without returning a value")
HANDLE(shift_out_of_bounds, TWO, "shift out of bounds")
HANDLE(divrem_overflow, TWO, "division by zero, or one that overflows")
HANDLE(add_overflow, TWO, "signed integer overflow")
HANDLE(sub_overflow, TWO, "signed integer overflow")
HANDLE(mul_overflow, TWO, "signed integer overflow")
HANDLE(negate_overflow, ONE, "signed integer overflow")

#ifdef __cplusplus
}
#endif
