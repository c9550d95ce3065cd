// libc++'s headers declare names that g++'s do not: its <iostream> alone brings `std::count` and `y1`.
// A global with such a name builds at a judge and not here, so the library's own is renamed.

/** The headers with which g++ has each name too. There the clash is real, and stays an error. */
const HEADERS = Object.entries({
  "count rotate": ["algorithm"],
  array: ["array"],
  queue: ["queue"],
  stack: ["stack"],
  visit: ["variant"],
  index: ["cstring", "string.h", "strings.h"],
  "j0 j1 jn y0 y1 yn": ["cmath", "math.h"],
});

const CLASH = /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind of symbol)/g;

/**
 * A header to include first, if that would mend one of these errors.
 * @param {string} errors
 * @param {string} text All the code that is compiled.
 */
export function headerAgainstClashes(errors, text) {
  const included = [...text.matchAll(/^[ \t]*#\s*include\s*<(.+?)>/gm)].map(([, header]) => header);
  const names = HEADERS.filter(([, headers]) => !["bits/stdc++.h", ...headers].some((one) => included.includes(one)))
    .flatMap(([names]) => names.split(" "))
    // Renaming would also take away a member such as a set's `count`.
    .filter(
      (name) => new RegExp(`\\b${name}\\b`).test(text) && !new RegExp(`(\\.|->)${name}\\(|std::${name}\\b`).test(text),
    );
  if (![...errors.matchAll(CLASH)].some((found) => names.includes(found[1] ?? found[2]))) return undefined;
  return [
    ...names.map((name) => `#define ${name} library_${name}\n`),
    ...included.map((header) => `#if __has_include(<${header}>)\n#include <${header}>\n#endif\n`),
    ...names.map((name) => `#undef ${name}\n`),
  ].join("");
}
