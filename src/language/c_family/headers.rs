//! Which standard header declares what, as far as solutions to a puzzle go.
//!
//! It tells the headers that a source forgot. It also gives a `<bits/stdc++.h>` with only what the
//! source mentions, which builds in a third of the time. A name that is not here costs only time,
//! since another recipe follows.

use std::collections::BTreeSet;

use super::compilers::Standard;
use super::outline::{Outline, words};
use crate::language::Source;

pub const EVERYTHING: &str = "bits/stdc++.h";

/// Those of C, by the stem of their two names.
const C_HEADERS: [(&str, &str); 9] = [
    ("assert", "assert"),
    ("ctype", "isalpha isdigit isspace tolower toupper"),
    (
        "limits",
        "INT_MAX INT_MIN LLONG_MAX LLONG_MIN LONG_MAX LONG_MIN UINT_MAX",
    ),
    ("math", "abs ceil fabs floor fmax fmin log2 pow round sqrt"),
    (
        "stdint",
        "INT32_MAX INT32_MIN int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t",
    ),
    (
        "stdio",
        "EOF FILE fclose fflush fgets fopen fprintf fread freopen fscanf getchar printf putchar \
        puts scanf setbuf snprintf sprintf sscanf stderr stdin stdout",
    ),
    (
        "stdlib",
        "abs atoi calloc exit free malloc qsort rand realloc srand system",
    ),
    (
        "string",
        "memcmp memcpy memmove memset strcmp strcpy strlen strtok",
    ),
    ("time", "CLOCKS_PER_SEC clock clock_t time"),
];

const CPP_HEADERS: [(&str, &str); 23] = [
    (
        "algorithm",
        "all_of any_of binary_search copy copy_n count count_if equal fill fill_n find find_if \
        for_each lower_bound max max_element min min_element next_permutation remove remove_if reverse \
        rotate sort stable_sort transform unique upper_bound",
    ),
    ("array", "array"),
    ("bitset", "bitset"),
    ("chrono", "chrono"),
    ("deque", "deque"),
    ("fstream", "fstream ifstream ofstream"),
    ("functional", "function greater less ref"),
    ("iomanip", "setfill setprecision setw"),
    (
        "iostream",
        "cerr cin clog cout endl ios ios_base istream ostream",
    ),
    ("limits", "numeric_limits"),
    ("list", "list"),
    ("map", "map multimap"),
    ("memory", "make_shared make_unique shared_ptr unique_ptr"),
    ("numeric", "accumulate iota"),
    ("optional", "nullopt optional"),
    ("queue", "priority_queue queue"),
    ("set", "multiset set"),
    ("sstream", "istringstream ostringstream stringstream"),
    ("stack", "stack"),
    ("tuple", "ignore make_tuple tie tuple"),
    ("unordered_map", "unordered_map"),
    ("unordered_set", "unordered_set"),
    ("vector", "vector"),
];

/// Every library brings these in with its streams or containers, so they are never said to be missing.
const IMPLIED_HEADERS: [(&str, &str); 2] = [
    ("string", "getline stoi string to_string"),
    ("utility", "make_pair move pair swap"),
];

/// The browser's library brings these in with most others, and gcc's only with those named beside them.
const SELDOM_IMPLIED_BY_GCC: [(&str, &[&str]); 5] = [
    ("climits", &[]),
    ("cstring", &[]),
    ("queue", &[]),
    ("stack", &[]),
    ("vector", &["functional", "queue"]),
];

/// These take long to read, or only a newer standard has them. So they are included only for a
/// source that mentions one of their names.
const RARE_HEADERS: [(&str, &str); 20] = [
    ("any", "any any_cast"),
    (
        "bit",
        "bit_cast bit_ceil bit_floor bit_width countl_zero countr_zero has_single_bit popcount rotl rotr",
    ),
    ("cfloat", "DBL_MAX DBL_MIN FLT_MAX FLT_MIN"),
    ("compare", "partial_ordering strong_ordering weak_ordering"),
    ("complex", "complex"),
    ("concepts", "convertible_to integral invocable same_as"),
    ("cstddef", "byte nullptr_t ptrdiff_t"),
    ("format", "format"),
    ("forward_list", "forward_list"),
    (
        "iterator",
        "back_inserter istream_iterator ostream_iterator",
    ),
    ("numbers", "numbers"),
    ("print", "print println"),
    (
        "random",
        "default_random_engine mt19937 mt19937_64 random_device uniform_int_distribution",
    ),
    ("ranges", "ranges views"),
    ("regex", "regex"),
    ("span", "span"),
    (
        "stdexcept",
        "invalid_argument logic_error out_of_range runtime_error",
    ),
    ("string_view", "string_view"),
    ("valarray", "valarray"),
    ("variant", "variant"),
];

/// Each header as C++ calls it, with its names.
fn cpp_headers() -> impl Iterator<Item = (String, &'static str)> {
    let from_c = C_HEADERS.map(|(stem, names)| (format!("c{stem}"), names));
    let own = CPP_HEADERS.map(|(header, names)| (header.to_owned(), names));
    own.into_iter().chain(from_c)
}

fn all_headers() -> impl Iterator<Item = (String, &'static str)> {
    cpp_headers().chain(IMPLIED_HEADERS.map(|(header, names)| (header.to_owned(), names)))
}

/// Whether it is one of those known here, by either of its names.
pub fn is_standard(name: &str) -> bool {
    let in_cpp = name.strip_suffix(".h").map(|stem| format!("c{stem}"));
    let name = in_cpp.as_deref().unwrap_or(name);
    all_headers().any(|(header, _)| header == name)
}

pub fn includes(headers: &[String]) -> String {
    let line = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    headers.iter().map(line).collect()
}

/// A `<bits/stdc++.h>` for the libraries that lack it: Apple's, Microsoft's and the browser's.
pub fn usual(source: &Source) -> String {
    let mut headers = BTreeSet::from_iter(mentioned(source));
    headers.extend(all_headers().map(|(header, _)| header));
    includes(&Vec::from_iter(headers))
}

/// The headers of all the words in `source` and its siblings.
pub fn mentioned(source: &Source) -> Vec<String> {
    let texts = source.siblings.iter().map(|file| &file.text);
    let mut seen: BTreeSet<&str> = texts
        .chain([&source.text])
        .flat_map(|text| words(text))
        .collect();
    // These cost nothing, and `using namespace std` needs one.
    seen.extend(["printf", "pair"]);
    let rare = RARE_HEADERS.map(|(header, names)| (header.to_owned(), names));
    let headers = all_headers()
        .chain(rare)
        .filter(|(_, names)| names.split(' ').any(|name| seen.contains(name)));
    headers.map(|(header, _)| header).collect()
}

/// The headers that the source takes a name from, and does not include.
pub fn missing(outline: &Outline<'_>, standard: Standard) -> Vec<String> {
    if outline.has_header(EVERYTHING) {
        return Vec::new();
    }
    let headers: Vec<(String, &str)> = if standard.is_c() {
        let headers = C_HEADERS
            .into_iter()
            .chain([("stdbool", "bool"), ("stddef", "NULL")]);
        headers
            .map(|(stem, names)| (format!("{stem}.h"), names))
            .collect()
    } else {
        cpp_headers().collect()
    };
    let is_included = |header: &str| {
        let in_c = header.strip_prefix('c').map(|stem| format!("{stem}.h"));
        outline.has_header(header) || in_c.is_some_and(|name| outline.has_header(&name))
    };
    let (included, others): (Vec<_>, Vec<_>) = headers
        .into_iter()
        .partition(|(header, _)| is_included(header));
    let mut provided: BTreeSet<&str> = included
        .iter()
        .flat_map(|(_, names)| names.split(' '))
        .collect();
    if !included.is_empty() {
        provided.insert("NULL");
    }
    let is_wanted = |name| outline.foreign.contains_key(name) && !provided.contains(name);
    let wanted = others
        .into_iter()
        .filter(|(_, names)| names.split(' ').any(is_wanted));
    wanted.map(|(header, _)| header).collect()
}

/// Whether g++ is sure to refuse it for want of a header.
pub fn is_refused_by_gcc(outline: &Outline<'_>, standard: Standard) -> bool {
    // Any other header may include anything.
    if standard.is_c() || !outline.headers.iter().all(|it| is_standard(it.name)) {
        return false;
    }
    let missing = missing(outline, standard);
    let is_used = |name| (outline.foreign.get(name)).is_some_and(|it| !it.is_conditional);
    cpp_headers()
        .filter(|(header, names)| missing.contains(header) && names.split(' ').any(is_used))
        .any(|(header, _)| {
            SELDOM_IMPLIED_BY_GCC.iter().any(|(seldom, others)| {
                *seldom == header && !others.iter().any(|it| outline.has_header(it))
            })
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gcc_is_said_to_refuse_only_what_no_included_header_can_give() {
        for (header, code, is_refused) in [
            ("iostream", "void f(int* a) { memset(a, 0, 4); }", true),
            ("string.h", "void f(int* a) { memset(a, 0, 4); }", false),
            ("memory.h", "void f(int* a) { memset(a, 0, 4); }", false),
            ("iostream", "#define CLEAR(a) memset(a, 0, 4)\n", false),
            ("algorithm", "std::vector<int> v;", true),
            ("queue", "std::vector<int> v;", false),
            ("iostream", "int n = std::max(1, 2), map[4];", false),
        ] {
            let source = Source::of("a.cpp", &format!("#include <{header}>\n{code}"));
            let found = is_refused_by_gcc(&Outline::of(&source), Standard::Cpp17);
            assert_eq!(found, is_refused, "{}", source.text);
        }
    }

    #[test]
    fn a_header_is_missing_only_if_a_name_of_its_is_used() {
        for (name, text, standard, expected) in [
            (
                "a.cpp",
                "#include <string.h>\nint map[4], *queue; // vector\nstruct stack { int tuple; };\n\
                 void f(int& set) { std::tuple<int> t; stack s; memset(map, set, INT_MAX); puts(\"list\"); }",
                Standard::Cpp17,
                &["tuple", "climits", "cstdio"][..],
            ),
            (
                "a.cpp",
                "#include <bits/stdc++.h>\nstd::tuple<int> t;",
                Standard::Cpp17,
                &[],
            ),
            (
                "a.c",
                "#include <stdio.h>\nbool b = INT_MAX; void* p = NULL;",
                Standard::C11,
                &["limits.h", "stdbool.h"],
            ),
        ] {
            let source = Source::of(name, text);
            assert_eq!(missing(&Outline::of(&source), standard), expected, "{text}");
        }
    }
}
