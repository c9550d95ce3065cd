/* The files of this folder are joined into one unit, which is valid as C and as C++.

   A program may have globals of its own called `read` or `open`, so the unit defines no name that
   others can see, and links to next to none. It is built with every source, so it is not optimised. */
#if defined(__clang__)
#pragma clang optimize off
#elif defined(__GNUC__)
#pragma GCC optimize("O0")
#endif

#include <stddef.h>
#include <stdint.h>

/* Any argument or result that is no floating-point number. */
typedef uintptr_t Word;
typedef Word (*Function)(Word, Word, Word, Word, Word, Word, Word);

/* What a function does with its first arguments. */
enum Kind {
    OPENS_STREAM, /* a path, and a mode such as "w" */
    OPENS_FLAGS,  /* a path, and flags such as O_WRONLY */
    OPENS_HANDLE, /* a path, and rights such as GENERIC_WRITE */
    OPENS_BUFFER, /* a filebuf, a path, and a mode such as ios::out */
    WRITES,
    MOVES,
    REMOVES,
    CONNECTS,
    SIGNALS,
    WIDE = 16 /* added where its texts are UTF-16 */
};

static char folder[4096];

