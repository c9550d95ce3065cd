//! The unified diff from a source to an edited text, for `patch` and `git apply` to take.
//!
//! Both compare bytes, and a diff is UTF-8. So for a file in another encoding, the context stops
//! short of any line that is not ASCII. No diff can change such a line, or a UTF-16 file, until the
//! file is saved as UTF-8.

use std::fmt::Write;
use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};

use crate::language::Source;

const CONTEXT: usize = 3;

/// The lines of the old text that a change replaces, and the lines of the new that replace them.
type Change = (Range<usize>, Range<usize>);

impl Source {
    /// Empty if `edited` is its own text.
    pub fn diff(&self, edited: &str) -> String {
        let texts = [&*self.text, edited].map(|text| self.as_saved(text));
        let [old, new] = (texts.each_ref()).map(|text| Vec::from_iter(text.split_inclusive('\n')));
        let changes: Vec<Change> = capture_diff_slices(Algorithm::Myers, &old, &new)
            .iter()
            .filter(|op| op.tag() != DiffTag::Equal)
            .map(|op| (op.old_range(), op.new_range()))
            .collect();
        let is_as_saved = |line: &&str| match self.encoding == encoding_rs::UTF_8 {
            true => !(self.is_garbled && line.contains(char::REPLACEMENT_CHARACTER)),
            false => line.is_ascii(),
        };
        let hunks = changes.chunk_by(|(first, _), (second, _)| {
            let between = &old[first.end..second.start];
            between.len() <= 2 * CONTEXT && between.iter().all(is_as_saved)
        });

        let mut diff = String::new();
        // How many more lines the hunks so far add than they remove.
        let mut growth = 0;
        for hunk in hunks {
            let (start, end) = (hunk[0].0.start, hunk[hunk.len() - 1].0.end);
            let after = old[end..].iter().copied().take(CONTEXT);
            let after = after.take_while(is_as_saved).count();
            // A hunk with less context after it than before is taken to be at the end of the file.
            let most = if end + after == old.len() {
                CONTEXT
            } else {
                after
            };
            let before = old[..start].iter().copied().rev().take(most);
            let from = start - before.take_while(is_as_saved).count();

            let (mut lines, mut next) = (Vec::new(), from);
            for (removed, added) in hunk {
                lines.extend(old[next..removed.start].iter().map(|line| (' ', line)));
                lines.extend(old[removed.clone()].iter().map(|line| ('-', line)));
                lines.extend(new[added.clone()].iter().map(|line| ('+', line)));
                next = removed.end;
            }
            lines.extend(old[end..end + after].iter().map(|line| (' ', line)));
            let [was, is] = ['+', '-'].map(|other| lines.iter().filter(|it| it.0 != other).count());
            let now_from = from.saturating_add_signed(growth);
            let _ = writeln!(diff, "@@ -{} +{} @@", span(from, was), span(now_from, is));
            growth += is as isize - was as isize;
            for (sign, line) in lines {
                let _ = write!(diff, "{sign}{line}");
                if !line.ends_with('\n') {
                    diff += "\n\\ No newline at end of file\n";
                }
            }
        }
        if diff.is_empty() {
            return diff;
        }
        let path = header_path(&self.name);
        format!("--- {path}\n+++ {path}\n{diff}")
    }
}

/// `start` counts from 0. An empty span is given by the line before it.
fn span(start: usize, length: usize) -> String {
    format!("{},{length}", start + usize::from(length > 0))
}

/// Neither tool follows a path out of the current folder, so such a file goes by its name alone.
fn header_path(name: &str) -> String {
    // A line break would end the header.
    let name = name.replace(char::is_control, "?");
    let is_separator = |c| c == '/' || (cfg!(windows) && c == '\\');
    let parts = Vec::from_iter(name.split(is_separator).filter(|&part| part != "."));
    let is_outside = |part: &&str| matches!(*part, "" | "..") || part.ends_with(':');
    let path = match parts[..] {
        // `git apply` drops the first folder of a path.
        [_, _, ..] if !parts.iter().any(is_outside) => format!("./{}", parts.join("/")),
        _ => parts.last().copied().unwrap_or_default().to_owned(),
    };
    if path.contains(['"', '\\']) || path.trim() != path {
        format!("\"{}\"", path.replace('\\', r"\\").replace('"', "\\\""))
    } else if path.contains(' ') {
        // Without the tab, `patch` ends the name at its first space.
        path + "\t"
    } else {
        path
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;
    use std::process::Command;

    use encoding_rs::{EUC_KR, Encoding, UTF_8};

    use super::*;
    use crate::language::Language;

    /// Saves `text`, and sees that each tool turns every `old` in it into `new`, and nothing else.
    fn assert_applies(name: &str, text: &str, encoding: &'static Encoding, new: &str) {
        let bytes = encoding.encode(text).0;
        let source = Source::decode(name.into(), Language::ALL[0], &bytes, None);
        let diff = source.diff(&source.text.replace("old", new));
        for tool in ["patch -p0 --fuzz=0 -f <", "git apply"] {
            let folder = tempfile::tempdir().unwrap();
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(&file, &bytes).unwrap();
            fs::write(folder.path().join("fix.diff"), &diff).unwrap();
            let mut shell = Command::new("sh");
            shell.args(["-c", &format!("{tool} fix.diff")]);
            let output = shell.current_dir(folder.path()).output().unwrap();
            assert!(output.status.success(), "{tool}\n{diff}\n{output:?}");
            let expected = text.replace("old", new);
            assert_eq!(fs::read(file).unwrap(), *encoding.encode(&expected).0);
        }
    }

    #[test]
    #[ignore = "needs patch and git"]
    fn patch_and_git_take_the_diff() {
        // Another test's runner would take our children for strays.
        let _turn = crate::runner::platform::Scratch::new().unwrap();
        for name in [
            "a.py",
            "내 풀이 (1).py",
            "스터디/민 수/a.py",
            "./a.py",
            "\"a\" b.py",
        ] {
            assert_applies(name, "a\nold\nb\n", UTF_8, "new");
        }
        for text in [
            "\u{feff}old\r\n# 상어\r\nold",
            "\u{feff}a\nold\nb\rc\nd",
            "old\n1\n2\n3\n4\n5\n6\n7\nold\n1\n2\nold\n",
        ] {
            assert_applies("a.py", text, UTF_8, "new\nmore");
        }
        for text in [
            "a\n# 물고기 이동\nold\nb\n# 상어\nc\nd\nold\ne\n# 끝\n",
            "# 물고기 이동\r\na\r\nb\r\nc\r\nold\r\n",
            "old\na\n# 상어가 먹는다\n",
        ] {
            assert_applies("a.py", text, EUC_KR, "new\nmore");
        }
    }

    #[test]
    fn a_file_outside_the_folder_goes_by_its_name() {
        for name in ["/home/me/a.py", "../a.py"] {
            let diff = Source::of(name, "a\n").diff("b\n");
            assert_eq!(diff, "--- a.py\n+++ a.py\n@@ -1,1 +1,1 @@\n-a\n+b\n");
        }
        assert_eq!(Source::of("a.py", "a\n").diff("a\n"), "");
    }
}
