//! C and C++.

mod edits;
mod probe;

use super::{Commands, File, Language, Mode, Recipe, Remark, Settings, Source, Start, Tool};

pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    recipes: cpp_recipes,
    probe: Some(probe::probe),
    dialect: Some(&edits::DIALECT),
};

pub static C: Language = Language {
    name: "C",
    extensions: &["c"],
    grammar: || tree_sitter_c::LANGUAGE.into(),
    recipes: c_recipes,
    probe: Some(probe::probe),
    dialect: Some(&edits::DIALECT),
};

const MINGW: &str = "https://www.msys2.org";
const XCODE: &str = "xcode-select --install";

static CPP_COMPILER: Tool = Tool {
    names: &["g++", "clang++", "c++"],
    windows_names: &["g++", "clang++", "c++"],
    where_is: &[],
    version: "--version",
    install: [MINGW, XCODE, "sudo apt install g++"],
};

static C_COMPILER: Tool = Tool {
    names: &["gcc", "clang", "cc"],
    windows_names: &["gcc", "clang", "cc"],
    where_is: &[],
    version: "--version",
    install: [MINGW, XCODE, "sudo apt install gcc"],
};

/// For Apple's compiler, which lacks the `<bits/stdc++.h>` that most solutions include.
const STANDARD_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib \
    cstring ctime deque fstream functional iomanip iostream iterator limits list map memory numeric queue \
    set sstream stack string tuple unordered_map unordered_set utility vector";

/// C++17 first, since some of it no longer compiles as C++20.
fn cpp_recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    let headers: String = STANDARD_HEADERS
        .split_whitespace()
        .map(|name| format!("#include <{name}>\n"))
        .collect();
    let with_standard = |standard| {
        let mut recipe = recipe(source, settings, &CPP_COMPILER, "main.cpp", standard);
        recipe
            .files
            .push(File::new("include/bits/stdc++.h", &headers));
        recipe
    };
    ["-std=gnu++17", "-std=gnu++20"].map(with_standard).into()
}

/// Some editors save C++ as `.c`.
fn c_recipes(source: &Source, settings: Settings) -> Vec<Recipe> {
    let mut recipes = cpp_recipes(source, settings);
    for recipe in &mut recipes {
        recipe.remarks.push(Remark::CompiledAsCpp);
    }
    let surely_cpp = r"(?m)^[ \t]*(#[ \t]*include[ \t]*<(\w+|bits/stdc\+\+\.h)>|using namespace)";
    if !source.matches(surely_cpp) {
        recipes.insert(
            0,
            recipe(source, settings, &C_COMPILER, "main.c", "-std=gnu11"),
        );
    }
    recipes
}

fn recipe(
    source: &Source,
    settings: Settings,
    compiler: &'static Tool,
    file: &str,
    standard: &str,
) -> Recipe {
    let program = settings.system.executable();
    let mut build = vec![file, "-o", &program, standard];
    build.extend_from_slice(match settings.mode {
        Mode::Judge => &["-O2", "-w"],
        Mode::Quick => &["-O0", "-w"],
        Mode::Sanitized => &["-O0", "-g1", "-w", "-fsanitize=address,undefined"],
    });
    build.extend(["-DONLINE_JUDGE", "-idirafter", "include", "-lm"]);
    let commands = Commands::new(compiler, &build, Start::Built(program.clone()), &[]);
    Recipe::new(source, file, &source.text, vec![commands])
}
