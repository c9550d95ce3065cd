/* Checks an index against the length of what it is for, where that is known. It includes nothing, so
   that it takes none of the learner's names. */

/* What is done with the item. The address of the one past the last may be taken. */
enum judge_use { JUDGE_PART, JUDGE_WHOLE, JUDGE_ADDRESS };

#ifdef __cplusplus
extern "C" {
#endif
/* `may_be_end` allows the length itself. A negative length is one that is not known. */
long long judge_bound(long long index, long long length, int may_be_end, const char *file, int line);
void judge_stop(const char *words);
#ifdef __cplusplus
}
#endif

#ifndef __cplusplus
/* Adding 0 makes a pointer of an array, and leaves a pointer as it is. */
#define JUDGE_INDEX(of, index, use) \
    judge_bound(index, sizeof of == sizeof(of + 0) ? -1LL : (long long)(sizeof of / sizeof of[0]), \
                use == JUDGE_ADDRESS, __FILE__, __LINE__)
#else
#define JUDGE_INDEX(of, index, use) judge_checks::checked(judge_checks::length_of(of, use, 0), index, __FILE__, __LINE__)
#define _MSVC_STL_HARDENING 1
#define _MSVC_STL_DOOM_FUNCTION(words) judge_stop(words)

namespace judge_checks {

struct length {
    long long items;
    bool may_be_end;
};

/* A whole row stands for its address, as in `fill(grid[0], grid[4], 0)`. */
template <class T> struct row { enum { is = 0 }; };
template <class T, decltype(sizeof 0) N> struct row<T[N]> { enum { is = 1 }; };

template <class T, decltype(sizeof 0) N> length length_of(T (&)[N], judge_use use, int) {
    return {N, use == JUDGE_ADDRESS || (use == JUDGE_WHOLE && row<T>::is)};
}

/* A string has a zero after its last letter. */
template <class T> auto is_text(const T &text, int) -> decltype(text.c_str() != 0) { return true; }
template <class T> bool is_text(const T &, long) { return false; }

/* The standard sequences. A map has no `front`, and a learner's own class may count from 1. */
template <class T, class = typename T::const_reverse_iterator>
auto length_of(const T &items, judge_use use, int) -> decltype((void)items.front(), length()) {
    return {(long long)items.size(), use == JUDGE_ADDRESS || is_text(items, 0)};
}

struct unknown {};
template <class T> unknown length_of(const T &, judge_use, long) { return {}; }
/* No template takes an array whose length is a variable. */
inline unknown length_of(const volatile void *, judge_use, ...) { return {}; }

template <class T> const T &checked(unknown, const T &index, const char *, int) { return index; }

template <class T> const T &checked(length of, const T &index, const char *file, int line) {
    judge_bound((long long)index, of.items, of.may_be_end, file, line);
    return index;
}

} // namespace judge_checks
#endif
