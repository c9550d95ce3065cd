//! What the languages' guards share. A guard is code of ours inside a program's process, and needs no
//! help from the system. Each is in its language's `guard` module.
//!
//! It ends any program that reads, writes or removes outside its folder, or connects. A file that is not
//! there is simply missed, as at an online judge. Where no wall would confine another process
//! ([`Commands::NO_WALL`](super::Commands::NO_WALL)), it refuses to start one. It also ends a copy
//! ([`Source::is_copy`]) at anything that is not known to be harmless. It first says on standard error
//! what was refused, and then from where, if it knows:
//!
//! ```text
//! shark: refused write by fopen: /home/me/log.txt
//!     at main.py:12
//! ```

mod includes;

use std::ops::Range;

use crate::language::{Language, NamedFile, Source, regex};
use crate::syntax::descendants;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Act {
    Read,
    Write,
    Removal,
    Connection,
    /// To another process.
    Signal,
    /// The start of another.
    Process,
    /// Any other request to the system.
    Call,
}

/// Something that a run was not allowed to do.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub act: Act,
    pub path: Option<String>,
    pub line: Option<u32>,
}

impl Language {
    pub fn has_guard(&self) -> bool {
        self.has_preprocessor() || matches!(self.name, "Python" | "Java" | "Kotlin" | "JavaScript")
    }
}

impl Source {
    /// The file that a build was not given, by what its compiler `said`.
    pub fn refused_to_build(&self, said: &str) -> Option<Refusal> {
        let by_guard = format!(r#"{} ?(?:["<](.*)[">])?"#, includes::REFUSAL);
        let by_wall = r"error: (?:couldn't read `?|cannot open file ')?(.+?)[`']?: (?:Permission denied|Operation not permitted)";
        let found = regex(&format!("{by_guard}|{by_wall}")).captures(said)?;
        let path = found.get(1).or(found.get(2)).map(|path| path.as_str());
        let mut errors = self.compile_errors(said).into_iter();
        let error =
            errors.find(|(error, _)| error.text.contains(path.unwrap_or(includes::REFUSAL)));
        // A file that is withheld has the error in it.
        let naming = || {
            self.text
                .lines()
                .zip(1..)
                .find(|(line, _)| path.is_some_and(|it| line.contains(it)))
        };
        Some(Refusal {
            act: Act::Read,
            path: path.map(str::to_owned),
            line: error.map(|it| it.0.line).or_else(|| Some(naming()?.1)),
        })
    }

    /// What a guard says in `stderr` that it refused.
    pub fn refused_by_guard(&self, stderr: &str) -> Option<Refusal> {
        let said = &stderr[stderr.rfind("shark: refused ")?..];
        let found = regex(r"^shark: refused (\w+) by ([^:\s]+):(.*)").captures(said)?;
        let act = match &found[1] {
            "read" => Act::Read,
            "write" => Act::Write,
            "removal" => Act::Removal,
            "connection" => Act::Connection,
            "signal" => Act::Signal,
            "process" => Act::Process,
            _ => Act::Call,
        };
        let path = Some(found[3].trim().to_owned()).filter(|path| !path.is_empty());
        let name = regex_lite::escape(&self.name);
        let frame = regex(&format!(r"(?m)^\s+at .*?{name}:(\d+)")).captures(said);
        let line = match frame {
            Some(frame) => frame[1].parse().ok(),
            None => self.line_of_call(&found[2], path.as_deref()),
        };
        Some(Refusal { act, path, line })
    }

    /// The uncaught error in `stderr`, if it is the one that the system's wall gives.
    pub fn refused_by_system(&self, stderr: &str) -> Option<Refusal> {
        let error = self.exception(stderr)?;
        let denied = r"Permission ?[dD]enied|Operation not permitted|EACCES|EPERM|AccessDenied|Access is denied";
        if !regex(denied).is_match(&error.text) {
            return None;
        }
        let line = self.text.lines().nth(error.line.checked_sub(1)? as usize)?;
        let path = regex("'(.+?)'")
            .captures(&error.text)
            .map(|it| it[1].to_owned());
        let words = format!("{} {line}", error.text);
        let signs = [
            (Act::Connection, r"(?i)socket|connect|listen|tcp|udp|bind"),
            (Act::Signal, r"\bkill"),
            (Act::Removal, r"(?i)unlink|remove|delete|\brm"),
            (
                Act::Write,
                r#"(?i)write|create|append|mkdir|rename|copy|chmod|truncate|["'](?:[wa]|rw)\+?["']"#,
            ),
            (Act::Read, r"(?i)read|open|import|load|listdir"),
        ];
        let sign = signs.into_iter().find(|it| regex(it.1).is_match(&words));
        let is_inside = |path: &String| {
            let (path, line) = (path.clone(), 0);
            !NamedFile { path, line }.is_outside()
        };
        let act = match sign {
            // Its processes share locks, which are files.
            _ if regex(r"multiprocessing[/\\]").is_match(stderr) => Act::Process,
            // It has taken away its own right to that file.
            None | Some((Act::Read, _)) if path.as_ref().is_some_and(is_inside) => return None,
            Some((act, _)) => act,
            None => Act::Call,
        };
        Some(Refusal {
            act,
            path,
            line: Some(error.line),
        })
    }

    /// Compiled code knows no lines, only the library's `function` that was called. Where that leaves
    /// several, the line is the one that has `path`, or a name from the line that has it.
    fn line_of_call(&self, function: &str, path: Option<&str>) -> Option<u32> {
        let function = function.trim_start_matches('_').trim_end_matches("64");
        let callers = match function {
            "remove" | "unlink" | "rmdir" | "wremove" | "wunlink" | "wrmdir" | "DeleteFileA"
            | "DeleteFileW" => "_?remove(_all)?|_?unlink|_?rmdir|DeleteFile.?".into(),
            "mkdir" | "wmkdir" => "_?mkdir|create_director(y|ies)".into(),
            _ if function.contains("open") || function.starts_with("CreateFile") => {
                r"_?w?f?s?open(_s)?|w?[io]?fstream|copy(_file)?|_?w?freopen(_s)?|CreateFile.?".into()
            }
            "exec" | "system" | "CreateProcessA" | "CreateProcessW" => {
                r"_?w?(system|popen|exec[lv]\w*|(posix_)?spawn\w*)|(CreateProcess|ShellExecute|WinExec).?".into()
            }
            _ => format!("_?{}(_s)?", regex_lite::escape(function)),
        };
        let (callers, tree) = (regex(&format!("^(?:{callers})$")), self.parse());
        let words: Vec<(usize, Range<usize>)> = descendants(tree.root_node())
            .filter(|node| node.child_count() == 0 && node.is_named() && !node.is_extra())
            .map(|node| (node.start_position().row, node.byte_range()))
            .collect();
        let text = &self.text;
        let rows_with = |is_it: &dyn Fn(&str) -> bool| -> Vec<usize> {
            let found = words.iter().filter(|word| is_it(&text[word.1.clone()]));
            found.map(|word| word.0).collect()
        };
        let mut calls = rows_with(&|word| callers.is_match(word));
        calls.dedup();
        let file = path.and_then(|path| path.rsplit(['/', '\\']).next());
        let file = file.filter(|file| !file.is_empty());
        let named = rows_with(&|word| file.is_some_and(|file| word.contains(file)));
        let is_name = regex(r"^[A-Za-z_]\w*$");
        let beside = words.iter().filter(|word| named.contains(&word.0));
        let beside = Vec::from_iter(beside.map(|word| &text[word.1.clone()]));
        let uses = rows_with(&|word| is_name.is_match(word) && beside.contains(&word));
        let only = [&named, &uses, &calls].into_iter().find_map(|rows| {
            match Vec::from_iter(calls.iter().filter(|row| rows.contains(row)))[..] {
                [row] => Some(*row),
                _ => None,
            }
        });
        Some(only.or(named.first().copied())? as u32 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_in_compiled_code_is_placed_by_its_function_and_its_path() {
        let text = r#"// remove("/b/two.txt")
const char* LOG = "/a/log.txt";
int main() {
    FILE* in = fopen("input.txt", "r");
    FILE* out = fopen(LOG, "w");
    remove("one.txt");
    remove("/b/two.txt");
    socket(2, 1, 0);
}"#;
        for (said, line) in [
            ("write by fopen64: /a/log.txt", Some(5)),
            ("removal by remove: /b/two.txt", Some(7)),
            ("connection by socket:", Some(8)),
            ("removal by remove: /made/at/run/time", None),
        ] {
            let stderr = format!("noise\nshark: refused {said}\n");
            let refused = Source::of("a.c", text).refused_by_guard(&stderr);
            assert_eq!(refused.unwrap().line, line, "{said}");
        }
    }

    #[test]
    fn a_file_that_the_wall_keeps_from_rustc_has_its_line() {
        let said =
            "error: couldn't read `/a/key`: Permission denied (os error 13)\n --> a.rs:2:9\n";
        let refused = Source::of("a.rs", "").refused_to_build(said).unwrap();
        assert_eq!(
            (refused.path.as_deref(), refused.line),
            (Some("/a/key"), Some(2))
        );
    }

    #[test]
    fn a_denial_is_named_by_its_line_unless_the_file_is_the_programs_own() {
        for (call, path, act) in [
            ("fs.readFileSync(path)", "/a/b", Some(Act::Read)),
            ("fs.writeFileSync(path, '')", "/a/b", Some(Act::Write)),
            ("fs.readFileSync(path)", "log/b", None),
        ] {
            let stderr =
                format!("Error: EACCES: permission denied, open '{path}'\n    at a.js:1:4\n");
            let refusal = act.map(|act| Refusal {
                act,
                path: Some(path.into()),
                line: Some(1),
            });
            assert_eq!(Source::of("a.js", call).refused_by_system(&stderr), refusal);
        }
    }
}
