//! Our own C and C++, compiled by clang as Microsoft's compiler would, with the words that it is given.

use std::fs;
use std::process::Command;

use crate::language::{Mode, Settings, Source, System};
use crate::runner::platform::Scratch;

/// As much of Microsoft's headers as we use, with what they do that others do not.
const HEADERS: [(&str, &str); 4] = [
    (
        "library.h",
        "#pragma once
#include <stddef.h>
#ifdef __cplusplus
extern \"C\" {
#endif
typedef struct _iobuf FILE;
FILE *fopen(const char *, const char *), *__acrt_iob_func(unsigned);
#define stderr (__acrt_iob_func(2))
int fclose(FILE *), fflush(FILE *), fputc(int, FILE *), fputs(const char *, FILE *);
int fprintf(FILE *, const char *, ...), sprintf(char *, const char *, ...);
size_t fread(void *, size_t, size_t, FILE *), fwrite(const void *, size_t, size_t, FILE *);
long strtol(const char *, char **, int);
void exit(int), _Exit(int);
#ifdef __cplusplus
}
#endif",
    ),
    ("stdio.h", "#include <library.h>"),
    (
        "stdlib.h",
        "#include <library.h>\n#if !defined __cplusplus && !defined max\n#define max(a, b) ((a) > (b) ? (a) : (b))\n#endif",
    ),
    (
        "utility",
        "#ifdef register\n#error a keyword is a macro\n#endif",
    ),
];

const PROGRAM: &str = "
int grid[4][4];
int max(int a, int b) { return a > b ? a : b; }
int main(void) { register int i = 0; return max(grid[i][i], 0); }
";
const RECORDS: &str = "
void shark_globals(void) {
    SHARK_ENTER(0);
#ifdef __cplusplus
    struct Fish { int first; void *second; enum { UP } heading; } *fish[2] = {};
    shark_local(1, \"fish\", &fish, shark_type_of(fish));
#endif
    shark_at(0, 1);
    SHARK_LEAVE();
}";

#[test]
#[ignore = "needs clang"]
fn the_probe_the_guard_and_the_checks_compile() {
    for (name, header) in [("a.c", "stdio.h"), ("a.cpp", "utility")] {
        let source = Source::of(name, &format!("#include <{header}>{PROGRAM}"));
        let prelude = "#define SHARK_SITES 1\n#define SHARK_SWITCHES 1\n#include \"shark_probe.h\"";
        let text = format!("{prelude}\n{}{RECORDS}", source.text);
        let copy = source.language.probe.unwrap().copy(&source, text);
        for (source, mode) in [(&source, Mode::Sanitized), (&copy, Mode::Combined)] {
            let (system, memory) = (System::Windows, 1 << 29);
            let recipe = &source.recipes(Settings {
                mode,
                system,
                memory,
            })[0];
            // Another test's would take our children for strays.
            let folder = Scratch::new().unwrap();
            let files = recipe.files.iter().map(|file| (&*file.path, &*file.text));
            for (path, text) in files.chain(HEADERS) {
                let path = folder.path().join(path);
                fs::create_dir_all(path.parent().unwrap()).unwrap();
                fs::write(path, text).unwrap();
            }
            // clang refuses `register` in C++17, where Microsoft's compiler only warns.
            let like_microsofts =
                "--driver-mode=cl -U__clang__ -Wno-register -Werror=unknown-argument /c";
            let mut clang = Command::new("clang");
            clang
                .args(like_microsofts.split(' '))
                .current_dir(folder.path());
            let words = &recipe.commands.last().unwrap().build;
            let output = clang.args(words).output().unwrap();
            let said = String::from_utf8_lossy(&output.stderr);
            assert!(output.status.success(), "{name}, {mode:?}: {said}");
        }
    }
}
