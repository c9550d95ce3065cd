//! The C and C++ compilers, and what each must be told to take what an online judge's gcc takes.

use super::checks;
use super::messages::MICROSOFT_WARNINGS;
use crate::language::Place::{self, Folder};
use crate::language::{Commands, File, Mode, Settings, Start, System, Tool};

/// Read before the source.
pub const PRELUDE: &str = "judge_prelude.h";
/// Folders of headers that go before the system's, and after them.
pub const FIRST_HEADERS: &str = "judge_first";
pub const LAST_HEADERS: &str = "judge_last";
/// Read first by Microsoft's compiler. No flag is documented to make a missing `return` a warning.
const MICROSOFT_PRELUDE: [&str; 2] = ["judge_microsoft.h", "#pragma warning(default: 4716)\n"];

const WINDOWS: &str =
    "https://www.msys2.org, or Visual Studio with \"Desktop development with C++\"";
const INSTALL_CPP: [&str; 3] = [WINDOWS, "xcode-select --install", "sudo apt install g++"];
const INSTALL_C: [&str; 3] = [WINDOWS, "xcode-select --install", "sudo apt install gcc"];

const MINGW_PLACES: &[Place] = &[
    Folder("$SystemDrive/msys64/ucrt64/bin"),
    Folder("$SystemDrive/msys64/mingw64/bin"),
    Folder("$SystemDrive/mingw64/bin"),
    Folder("$ProgramFiles/JetBrains/CLion*/bin/mingw/bin"),
    Folder("$LOCALAPPDATA/Programs/CLion*/bin/mingw/bin"),
    Folder("$ProgramFiles/CodeBlocks/MinGW/bin"),
    Folder("$ProgramFiles(x86)/Embarcadero/Dev-Cpp/TDM-GCC-64/bin"),
];

const fn gcc(names: &'static [&'static str], install: [&'static str; 3]) -> Tool {
    Tool {
        places: MINGW_PLACES,
        // On macOS, `g++` is clang.
        signature: Some("Free Software Foundation"),
        ..Tool::new(names, install)
    }
}

static GCC_CPP: Tool = gcc(&["g++", "c++"], INSTALL_CPP);
static GCC_C: Tool = gcc(&["gcc", "cc"], INSTALL_C);
static CLANG_CPP: Tool = Tool::new(&["clang++", "g++", "c++"], INSTALL_CPP);
static CLANG_C: Tool = Tool::new(&["clang", "gcc", "cc"], INSTALL_C);
/// It is of no use without the variables that come with its place, so the PATH is not searched.
static MICROSOFT: Tool = Tool {
    places: &[Place::VisualStudio],
    version: &[],
    ..Tool::new(&[], INSTALL_CPP)
};

/// Those that point at a likely cause of a failure, beside the ones that are on by default.
const WARNINGS: &str = "-Wreturn-type -Wuninitialized -Warray-bounds -Wunused-value -Wempty-body \
    -Wformat -Wno-unused-result";
const GCC_WARNINGS: &str = "-Wmaybe-uninitialized -Wsequence-point";
const CLANG_WARNINGS: &str = "-Wconditional-uninitialized";
/// The errors of clang at which gcc only warns.
const CLANG_CPP_LENIENCE: &str =
    "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal";
const CLANG_C_LENIENCE: &str = "-Wno-error=implicit-function-declaration -Wno-error=implicit-int \
    -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type \
    -Wno-error=incompatible-function-pointer-types -Wno-error=return-mismatch";
/// The errors of gcc at which clang only warns. Such spaces come with code from a web page.
const CLANG_STRICTNESS: &str = "-Werror=unicode-whitespace -Werror=reorder-init-list";
/// So that Microsoft's compiler takes what gcc does: `and` for `&&`, as in a new project of Visual
/// Studio's; `char *s = "a"`; and `#define int long long` before a header.
const MICROSOFT_CPP_LENIENCE: &str = "/permissive- /Zc:strictStrings- /D_ALLOW_KEYWORD_MACROS";
/// The checks left out find nothing in a puzzle that the others miss, and take time to build.
const SANITIZERS: &str = "-g1 -fsanitize=address,undefined -fno-sanitize=vptr,alignment,pointer-overflow \
    -fno-sanitize-recover=all";
/// A container then says which of its checks failed. In its other modes libc++ only traps, which
/// cannot be told from a program that stops itself.
const ASSERTIONS: &str =
    "-D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
/// On Windows these call [`checks::RUNTIME`]. They go past the compiler's driver, which would link
/// a library for them.
const GCC_CHECKS: &str = "-Wp,-fsanitize=bounds,-fsanitize=return,-fsanitize=shift,\
    -fsanitize=signed-integer-overflow,-fsanitize=integer-divide-by-zero";
const CLANG_CHECKS: &str = "-Xclang -fsanitize=array-bounds,return,shift-exponent,signed-integer-overflow,integer-divide-by-zero \
    -Xclang -fsanitize-recover=array-bounds,shift-exponent,signed-integer-overflow,integer-divide-by-zero";
/// The browser has none of the sanitizers' libraries, and these checks need none. Each traps, and
/// the lines tell where and why.
const TRAPS: &str = "-gline-tables-only -fsanitize=array-bounds,return,shift,signed-integer-overflow,integer-divide-by-zero \
    -fsanitize-trap=all -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";
/// For their records of memory, and the freed blocks that they hold back.
const SANITIZER_BYTES: u64 = 512 << 20;

/// Messages are read by us, so they are asked for in English. Visual Studio has that only with its
/// English language pack, so its messages are told apart by their codes.
const ENGLISH: &[(&str, &str)] = &[
    ("LC_ALL", "C.UTF-8"),
    ("LANGUAGE", "en"),
    ("VSLANG", "1033"),
];
/// A container's failed check aborts, and then only the sanitizer can say from where.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:allow_addr2line=1:print_legend=0:color=never",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1:color=never"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Standard {
    C11,
    C23,
    Cpp14,
    Cpp17,
    Cpp20,
    Cpp23,
}

impl Standard {
    pub fn is_c(self) -> bool {
        matches!(self, Self::C11 | Self::C23)
    }

    pub fn extension(self) -> &'static str {
        if self.is_c() { "c" } else { "cpp" }
    }

    pub fn name(self) -> &'static str {
        self.spellings()[0]
    }

    /// For people, for gcc and clang, and for Microsoft's compiler. Older compilers know a standard
    /// only by the name that it had as a draft, and newer ones still take that.
    fn spellings(self) -> [&'static str; 3] {
        match self {
            Self::C11 => ["C11", "-std=gnu11", "/std:c11"],
            Self::C23 => ["C23", "-std=gnu2x", "/std:clatest"],
            Self::Cpp14 => ["C++14", "-std=gnu++14", "/std:c++14 /EHsc"],
            Self::Cpp17 => ["C++17", "-std=gnu++17", "/std:c++17 /EHsc"],
            Self::Cpp20 => ["C++20", "-std=gnu++2a", "/std:c++20 /EHsc"],
            Self::Cpp23 => ["C++23", "-std=gnu++2b", "/std:c++latest /EHsc"],
        }
    }

    /// Linked in on Windows. It is in the source's language, since it reads the same prelude.
    fn quiet_unit(self) -> &'static str {
        if self.is_c() {
            "judge_quiet.c"
        } else {
            "judge_quiet.cpp"
        }
    }
}

/// What is to be built.
pub struct Order {
    pub standard: Standard,
    pub settings: Settings,
    pub units: Vec<String>,
    pub has_prelude: bool,
    pub has_few_headers: bool,
    /// The compiler fills unset variables with a pattern.
    pub has_pattern: bool,
    pub uses_filesystem: bool,
    pub uses_print: bool,
}

impl Order {
    /// Those that its commands name, beside the units and the headers.
    pub fn files(&self) -> Vec<File> {
        let mut unit = include_str!("quiet_crash.c").to_owned();
        if checks::are_in(self.settings) {
            unit += checks::RUNTIME;
        }
        match self.settings.system {
            System::Windows => vec![
                File::new(self.standard.quiet_unit(), unit),
                File::new(MICROSOFT_PRELUDE[0], MICROSOFT_PRELUDE[1]),
            ],
            System::Unix | System::Browser => Vec::new(),
        }
    }

    /// For each compiler that can do it, best first.
    pub fn commands(&self) -> Vec<Commands> {
        match self.settings.system {
            System::Browser => vec![self.clang()],
            System::Unix => vec![self.gcc(), self.clang()],
            System::Windows => vec![self.gcc(), self.clang(), self.microsoft()],
        }
    }

    fn gcc(&self) -> Commands {
        let mut flags = self.shared_flags();
        if self.settings.mode == Mode::Judge {
            flags.push(GCC_WARNINGS);
        }
        if checks::are_in(self.settings) {
            flags.push(GCC_CHECKS);
        } else if self.settings.mode == Mode::Sanitized {
            // Older sanitizers cannot start where the kernel has put the program at random.
            flags.push("-fno-pie -no-pie");
        }
        if self.settings.system == System::Windows && !self.uses_filesystem {
            // MinGW-w64 8.1 cannot compile its own `<filesystem>`, which `<bits/stdc++.h>` includes.
            flags.push("-D_GLIBCXX_FILESYSTEM");
        }
        if self.settings.system == System::Windows
            && self.standard == Standard::Cpp23
            && self.uses_print
        {
            // There `std::print` asks this library whether it writes to a console.
            flags.push("-lstdc++exp");
        }
        if self.standard.is_c() {
            // From 14 on, gcc refuses a call with no header unless told this. Older ones only grumble.
            flags.push("-fpermissive");
            return self.commands_for(&GCC_C, &flags);
        }
        self.commands_for(&GCC_CPP, &flags)
    }

    fn clang(&self) -> Commands {
        let mut flags = self.shared_flags();
        flags.push("-Wno-unknown-warning-option -Qunused-arguments");
        if self.settings.mode == Mode::Judge {
            flags.extend([CLANG_WARNINGS, CLANG_STRICTNESS]);
        }
        if checks::are_in(self.settings) {
            flags.push(CLANG_CHECKS);
        }
        if self.settings.mode == Mode::Combined {
            // Each edit that an error points at is dropped.
            flags.push("-ferror-limit=0");
            if self.settings.system == System::Browser {
                // It takes minutes on a function of thousands of branches, and only a jump into a loop needs it.
                flags.push("-mllvm -wasm-disable-fix-irreducible-control-flow-pass");
            }
        }
        let (tool, lenience) = match self.standard.is_c() {
            true => (&CLANG_C, CLANG_C_LENIENCE),
            false => (&CLANG_CPP, CLANG_CPP_LENIENCE),
        };
        flags.push(lenience);
        self.commands_for(tool, &flags)
    }

    /// Those that gcc and clang both take.
    fn shared_flags(&self) -> Vec<&'static str> {
        let mut flags = vec![self.standard.spellings()[1]];
        flags.extend_from_slice(match self.settings.mode {
            Mode::Judge | Mode::HashSeed(_) => &["-O2", WARNINGS],
            Mode::Quick | Mode::Combined | Mode::Poisoned => &["-O0 -w"],
            Mode::Sanitized => match self.settings.system {
                System::Unix => &["-O0 -w", SANITIZERS, ASSERTIONS],
                System::Windows => &["-O0 -w", ASSERTIONS],
                System::Browser => &["-O0 -w", TRAPS],
            },
        });
        if self.has_pattern {
            flags.push("-ftrivial-auto-var-init=pattern");
        }
        flags.extend(["-DONLINE_JUDGE -DBOJ -idirafter", LAST_HEADERS]);
        if self.has_few_headers {
            flags.extend(["-I", FIRST_HEADERS]);
        }
        if self.has_prelude {
            flags.extend(["-include", PRELUDE]);
        }
        match self.settings.system {
            // Another program's `libstdc++-6.dll` may come first on the PATH. There is no `libm`.
            System::Windows => flags.extend([self.standard.quiet_unit(), "-static -o program.exe"]),
            System::Unix | System::Browser => flags.push("-lm -o program"),
        }
        flags
    }

    fn microsoft(&self) -> Commands {
        let warnings = MICROSOFT_WARNINGS.map(|(code, _)| format!("/w1{code}"));
        let mut flags = vec![
            self.standard.quiet_unit(),
            // A unit in another folder must find the preludes too.
            "/nologo /utf-8 /diagnostics:column /Feprogram.exe /I . /FI",
            MICROSOFT_PRELUDE[0],
            // Most sources define the last again, and that is nothing to be warned of.
            "/DONLINE_JUDGE /DBOJ /D_CRT_SECURE_NO_WARNINGS /wd4005 /I",
            FIRST_HEADERS,
            "/I",
            LAST_HEADERS,
            self.standard.spellings()[2],
            if self.settings.mode == Mode::Judge {
                "/O2"
            } else {
                "/Od"
            },
        ];
        if !self.standard.is_c() {
            flags.push(MICROSOFT_CPP_LENIENCE);
        }
        flags.extend(warnings.iter().map(String::as_str));
        if self.has_prelude {
            flags.extend(["/FI", PRELUDE]);
        }
        self.commands_for(&MICROSOFT, &flags)
    }

    /// Each of `flags` is one or more words.
    fn commands_for(&self, tool: &'static Tool, flags: &[&str]) -> Commands {
        let mut build: Vec<&str> = self.units.iter().map(String::as_str).collect();
        build.extend(flags.iter().flat_map(|words| words.split(' ')));
        let start = Start::Built(self.settings.system.executable());
        let (environment, memory_allowance) = match self.settings.mode {
            Mode::Sanitized if !checks::are_in(self.settings) => {
                (SANITIZER_OPTIONS, SANITIZER_BYTES)
            }
            _ => (ENGLISH, 0),
        };
        Commands {
            environment,
            memory_allowance,
            stack: self.settings.memory,
            ..Commands::new(tool, &build, start, &[])
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Source;

    #[test]
    fn every_unit_that_reads_a_prelude_of_cpp_is_cpp() {
        let settings = Settings {
            mode: Mode::Judge,
            system: System::Windows,
            memory: 1 << 29,
        };
        let recipe = &Source::of("a.cpp", "std::tuple<int> t;").recipes(settings)[1];
        let words = &recipe.commands.last().unwrap().build;
        assert!(words.windows(2).any(|pair| pair == ["/FI", PRELUDE]));
        assert!(words.iter().all(|word| !word.ends_with(".c")), "{words:?}");
        assert!(
            recipe
                .files
                .iter()
                .any(|file| file.path == "judge_quiet.cpp")
        );
    }
}
