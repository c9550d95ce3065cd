// What clang.js builds into a program, and wasi.js relies on.

/** It comes first in memory, so that an overflow traps. Every run allocates it, so it is not the whole limit. */
export const STACK_BYTES = 64 << 20;
/** Over twice the limit on a run: a container that doubles must get past that limit to be seen to. */
export const MOST_MEMORY_BYTES = 1280 << 20;
/** What `-fsanitize=null` calls. Its library is not in this toolchain, so the program imports it. */
export const ON_NULL_POINTER = "__ubsan_handle_type_mismatch_v1_abort";
