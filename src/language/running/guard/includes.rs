//! The guard of a C or C++ build, whose compiler would quote any file that the source names.
//!
//! A directive that names a file outside the folder becomes an `#error`. So it is refused only if the
//! compiler comes to it, which it does not under `#ifdef LOCAL`.

use std::borrow::Cow;

use regex_lite::Captures;

use crate::language::source::siblings::Reference;
use crate::language::{File, Language, Recipe, regex};

pub const REFUSAL: &str = "shark: refused read by include:";
const GAP: &str = r"(?:[ \t\x0B\x0C]|/\*(?s:.*?)\*/)*";
const QUOTED: &str = r#""[^"\n]*"|<[^>\n]*>"#;

impl Language {
    pub fn has_preprocessor(&self) -> bool {
        matches!(self.name, "C" | "C++")
    }

    /// What a build is given for a file beside the source that it may not have, if anything.
    pub fn in_place_of_withheld(&self, path: &str) -> Option<String> {
        self.has_preprocessor()
            .then(|| format!("#error {REFUSAL} \"{path}\"\n"))
    }
}

impl Recipe {
    /// What to write for one of its files. With no wall, a name that a macro makes is refused too.
    pub fn guarded_text<'a>(&self, file: &'a File, has_wall: bool) -> Cow<'a, str> {
        if !self.language.has_preprocessor() {
            return Cow::from(&file.text);
        }
        let is_outside = |quoted: &str| {
            let name = quoted[1..quoted.len() - 1].replace('\\', "/");
            // One that is not found here is looked for from each of the system's folders.
            let is_ours = |path| self.files.iter().any(|file| file.path == path);
            match Reference::beside(&file.path, &name).plain_path() {
                Some(path) => name.contains("..") && !is_ours(path),
                None => name.contains("..") || !name.starts_with("/usr/include/"),
            }
        };
        let joined = with_lines_joined(&file.text);
        let mut text = joined.clone();
        let mut replace = |pattern: String, new: &dyn Fn(&Captures<'_>) -> Option<String>| {
            let new = |found: &Captures<'_>| new(found).unwrap_or(found[0].into());
            text = regex(&pattern).replace_all(&text, new).into_owned();
        };
        // After `#line`, gcc quotes the file that is named there.
        let names_file = format!(
            r"include_next\b|include\b|import\b|embed\b|line\b(?:{GAP}\d+)?|\d+\b|pragma{GAP}(?:GCC{GAP}dependency|include_alias)"
        );
        let directive = format!(
            r"(?m)((?:^|\r|\*/)[\s\x{{FEFF}}]*)(?:#|%:){GAP}(?:{names_file}){GAP}(?:({QUOTED})|([^\s/\d]))"
        );
        replace(directive, &|found| {
            let name = found.get(2).or(found.get(3))?.as_str();
            let is_refused = found.get(2).map_or(!has_wall, |_| is_outside(name));
            let lines = "\\\n".repeat(found[0][found[1].len()..].matches('\n').count());
            is_refused.then(|| format!("{}#error {lines}{REFUSAL} {name}", &found[1]))
        });
        if joined.contains("__has_") {
            // An online judge has no such file.
            replace(
                format!(r"__has_(?:include|embed)\s*\(\s*({QUOTED})\s*\)"),
                &|found| is_outside(&found[1]).then(|| "0".into()),
            );
        }
        if !has_wall && joined.contains("asm") {
            // The assembler has directives of its own.
            replace(
                r#"(?m)^.*(?i:\.incbin|\.include)[\s\\]*".*"#.into(),
                &|_| Some(format!("#error {REFUSAL}")),
            );
        }
        match text == joined {
            true => Cow::from(&file.text),
            false => Cow::from(text),
        }
    }
}

/// As the preprocessor first does, but so that later lines keep their numbers.
fn with_lines_joined(text: &str) -> String {
    let (mut joined, mut owed) = (String::new(), 0);
    for line in text.split_inclusive('\n') {
        match line.trim_end().strip_suffix('\\') {
            Some(start) => (joined, owed) = (joined + start, owed + 1),
            None => joined = joined + line + &"\n".repeat(std::mem::take(&mut owed)),
        }
    }
    joined
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::{Mode, Settings, Source, System};

    fn guarded(text: &str, has_wall: bool) -> String {
        let settings = Settings {
            mode: Mode::Judge,
            system: System::Windows,
            memory: 1 << 29,
        };
        let recipe = &Source::of("a.cpp", "").recipes(settings)[0];
        for ours in &recipe.files {
            assert_eq!(recipe.guarded_text(ours, false), ours.text);
        }
        let file = File::new("lib/a.h", text);
        recipe.guarded_text(&file, has_wall).into_owned()
    }

    #[test]
    fn each_way_to_name_a_file_outside_is_refused_and_keeps_its_lines() {
        for text in [
            "#include \"/home/me/key\"",
            "#include <C:\\Users\\me\\key>",
            "#include \"\\\\server\\key\"",
            "\u{feff} # include_next<../../key>",
            "#include \"../key\"",
            "#include </usr/include/../../key>",
            "/* a\n */ %: /* b\n */ import /**/ \"/key\"\n",
            "#inc\\\nlude \"/key\"\nint a;",
            "#embed \"/key\" limit(9)",
            "#line 1 \"/key\"",
            "# 1 \"/key\"",
            "#define KEY \"/key\"\n#include KEY",
            "asm(\".incbin \\\"/key\\\"\");",
        ] {
            let built = guarded(text, false);
            assert!(built.contains(REFUSAL), "{built}");
            assert_eq!(built.matches('\n').count(), text.matches('\n').count());
        }
        assert_eq!(guarded("#if __has_include(\"/a.h\")", true), "#if 0");
    }

    #[test]
    fn the_usual_ones_are_left_alone() {
        let text = "#include <bits\\stdc++.h>\n#include \"sea.h\" // ../\n#include \"../main.cpp\"\n\
            #line 17\n#line 9 \"a.cpp\"\n#define A \\\n 1\nputs(\"#include </a>\");";
        assert_eq!(guarded(text, false), text);
        assert_eq!(guarded("#include HEADER", true), "#include HEADER");
    }
}
