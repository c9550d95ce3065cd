//! A report as lines of `file:line:column: severity: message`, for an editor to mark.

use similar::{DiffTag, TextDiff};

use super::headline::{first_line, headline};
use super::{lead, run, warning};
use crate::diagnose::{Detail, Failure, Level, Report};
use crate::execution::Verdict;
use crate::report::{Lang, clip, disarm, join, layout, place, repair};
use crate::syntax::regex;

/// A line is not broken into parts shorter than this.
const LEAST_ROOM: usize = 16;

struct Note {
    line: u32,
    /// None is the start of the line's code.
    column: Option<usize>,
    /// Editors know these words only in English.
    severity: &'static str,
    text: String,
}

impl Note {
    fn error(line: u32, column: Option<usize>, text: String) -> Self {
        Self {
            line,
            column,
            severity: "error",
            text,
        }
    }
}

/// The first line has the verdict. What is about no line in particular is put on line 1.
pub fn concise(lang: Lang, report: &Report) -> String {
    let Some(source) = &report.source else {
        return first_line(lang, &report.headline);
    };
    let mut notes = match &report.detail {
        Detail::NotBuilt(compiler) => {
            let errors = source.compile_errors(&compiler.stderr).into_iter();
            let errors = errors.map(|(error, column)| Note::error(error.line, column, error.text));
            let typo = warning::typo(lang, report, &compiler.stderr);
            let mut notes = Vec::from_iter(errors);
            match (typo, notes.first_mut()) {
                (Some((line, text)), Some(first)) if first.line == line => {
                    first.text = format!("{text} {}", first.text);
                }
                (Some((line, text)), _) => notes.insert(0, Note::error(line, None, text)),
                (None, _) => {}
            }
            notes.extend(of_steps(lang, report));
            notes
        }
        Detail::Failed(failure) => of_failure(lang, report, failure),
        _ => of_steps(lang, report),
    };
    let (code, title) = headline(lang, &report.headline);
    let verdict = format!("{} {title}", code.text);
    match notes.first_mut() {
        Some(first) => first.text = format!("{verdict}. {}", first.text),
        None if report.headline.verdict == Verdict::Accepted => {
            notes.push(Note {
                severity: "info",
                ..Note::error(1, None, verdict)
            });
        }
        None => notes.push(Note::error(1, None, verdict)),
    }
    let warnings = warning::news(report).filter(|_| report.tells(Level::Line));
    notes.extend(warnings.map(|found| Note {
        severity: "warning",
        ..Note::error(
            found.line().unwrap_or(1),
            None,
            warning::sentence(lang, Some(source), found),
        )
    }));
    let others = super::against::summary(lang, report).into_iter();
    notes.extend(others.map(|text| Note {
        severity: "warning",
        ..Note::error(1, None, text)
    }));
    let lines = Vec::from_iter(source.text.lines());
    let print = |Note {
                     line,
                     column,
                     severity,
                     text,
                 }: Note| {
        let code = lines.get((line as usize).wrapping_sub(1)).unwrap_or(&"");
        let column = column.unwrap_or(1 + code.chars().take_while(|c| c.is_whitespace()).count());
        let (file, line) = place::file_and_line(source, line);
        let text = run::shortened(
            &join(text.split_ascii_whitespace(), " "),
            2 * run::LONGEST_LINE,
        );
        let lead = disarm(&format!("{file}:{line}:{column}: {severity}: "));
        let text = disarm(&text);
        // On Windows, VS Code reads only as much of a line as fits in its terminal.
        match layout::terminal_columns().filter(|_| cfg!(windows)) {
            Some(columns) => in_parts(&lead, &text, columns),
            None if source.notebook.is_none()
                && let Some(url) = link(&file) =>
            {
                format!("{lead}{text} {url}:{line}:{column}\n")
            }
            None => format!("{lead}{text}\n"),
        }
    };
    notes.into_iter().map(print).collect()
}

/// Lines that each start with `lead`, and end short of `columns`.
fn in_parts(lead: &str, text: &str, columns: usize) -> String {
    let room = columns.saturating_sub(layout::width(lead) + 1);
    if room < LEAST_ROOM {
        return format!("{lead}{text}\n");
    }
    let options = textwrap::Options::new(room).subsequent_indent("… ");
    let parts = textwrap::wrap(text, options).into_iter();
    parts.map(|part| format!("{lead}{part}\n")).collect()
}

/// A URL for an absolute path that IntelliJ's filter cannot match. It makes a link of any URL.
fn link(path: &str) -> Option<String> {
    let is_absolute = regex(r"^(/|[A-Za-z]:[\\/])").is_match(path);
    let is_matched = regex(r"^([A-Za-z]:)?[0-9 a-z_A-Z\-\\./]+$").is_match(path);
    let encode = |byte: u8| match byte {
        b'\\' if !path.starts_with('/') => "/".into(),
        _ if byte.is_ascii_alphanumeric() || b"-./:_".contains(&byte) => char::from(byte).into(),
        _ => format!("%{byte:02X}"),
    };
    let encoded: String = path.trim_start_matches('/').bytes().map(encode).collect();
    (is_absolute && !is_matched).then(|| format!("file:///{encoded}"))
}

fn of_steps(lang: Lang, report: &Report) -> Vec<Note> {
    let mut notes = Vec::new();
    if let Some((source, mending)) = report.mended() {
        for (before, step) in mending.in_turn(&source.text) {
            let title = repair::title(lang, report, step);
            let changes = changes(lang, &source.text, before, &step.text);
            notes.extend(changes.into_iter().map(|note| Note {
                text: format!("{title}. {}", note.text),
                ..note
            }));
        }
    }
    notes
}

fn of_failure(lang: Lang, report: &Report, failure: &Failure) -> Vec<Note> {
    let mut notes = of_steps(lang, report);
    if let Some(lead) = lead::of(lang, report) {
        match notes.iter().position(|note| Some(note.line) == lead.line) {
            Some(index) => {
                notes[..=index].rotate_right(1);
                if !notes[0].text.starts_with(&lead.message) {
                    notes[0].text = format!("{}. {}", lead.message, notes[0].text);
                }
            }
            None => notes.insert(0, Note::error(lead.line.unwrap_or(1), None, lead.message)),
        }
    }
    for (line, reason) in failure
        .lines()
        .into_iter()
        .filter(|_| report.tells(Level::Line))
    {
        let text = super::failure::reason(lang, report, failure, line, reason);
        if notes.iter().all(|note| note.line != line) {
            notes.extend(text.map(|text| Note::error(line, None, text)));
        }
    }
    notes
}

/// A note for each place that changes between two later versions of `first`.
fn changes(lang: Lang, first: &str, old: &str, new: &str) -> Vec<Note> {
    let [old_lines, new_lines] = [old, new].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let note = |op: &similar::DiffOp| {
        let (removed, added) = (&old_lines[op.old_range()], &new_lines[op.new_range()]);
        let replaced = removed.iter().chain(std::iter::repeat(&""));
        let shown =
            (added.iter().zip(replaced)).map(|(new, old)| clip::against(new.trim(), old.trim()));
        let code = join(shown, " ↵ ");
        let start = op.old_range().start as u32;
        let (line, column, text) = match op.tag() {
            DiffTag::Equal => return None,
            DiffTag::Delete => (start + 1, None, lang.change_remove(removed.len())),
            DiffTag::Insert if start == 0 => (1, None, lang.change_add_before(code)),
            DiffTag::Insert => (start, None, lang.change_add_after(code)),
            DiffTag::Replace => {
                let same = removed[0]
                    .chars()
                    .zip(added[0].chars())
                    .take_while(|(one, other)| one == other);
                (
                    start + 1,
                    Some(same.count() + 1),
                    match removed.len() {
                        1 => lang.change_replace_one(code),
                        count => lang.change_replace(count, code),
                    },
                )
            }
        };
        Some(Note::error(
            crate::steps::first_line(first, old, line),
            column,
            text,
        ))
    };
    TextDiff::from_lines(old, new)
        .ops()
        .iter()
        .filter_map(note)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_is_given_whole_in_lines_that_fit() {
        let (lead, text) = (
            "풀이.py:3:1: error: ",
            "물고기가 움직이지 않습니다 ".repeat(9),
        );
        let parts = in_parts(lead, text.trim(), 50);
        assert!(
            parts.lines().all(|line| layout::width(line) < 50),
            "{parts}"
        );
        let rejoined = parts.replace(&format!("\n{lead}…"), "");
        assert_eq!(rejoined, format!("{lead}{}\n", text.trim()));
    }

    #[test]
    fn only_a_path_that_intellij_cannot_match_gets_a_url() {
        let url = link(r"C:\내 (1)\a+.py").unwrap();
        assert_eq!(url, "file:///C:/%EB%82%B4%20%281%29/a%2B.py");
        assert_eq!(
            [r"C:\my files\a.py", "/a.py", "풀이.py"].map(link),
            [None, None, None]
        );
    }
}
