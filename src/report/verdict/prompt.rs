//! A message for any assistant: the rules, the source, the failing board and what was proved. It leaves the
//! machine, so it names no path and no person.

use std::collections::BTreeSet;

use regex_lite::Captures;

use super::headline::headline;
use super::{lead, run};
use crate::blame::{Stage, Status};
use crate::diagnose::{Detail, Report, Worth};
use crate::language::Source;
use crate::report::{Lang, broken, difference, disarm, join, stages};
use crate::syntax::regex;

const LONGEST_OUTPUT: usize = 1500;

/// Empty for a command. After a version that was no help, it says what was wrong with that.
pub fn prompt(lang: Lang, report: &Report) -> String {
    let Some(source) = &report.source else {
        return String::new();
    };
    let mut parts = vec![
        lang.prompt_opening(source.language.name),
        lang.prompt_rules(),
        lang.prompt_my_program(),
        fenced(source.language.extensions[0], &source.text),
        lang.prompt_findings(),
    ];
    parts.extend(findings(lang, report, source));
    if let Some(against) = report.against.as_ref().filter(|it| it.mending().is_none())
        && let Some(other) = &against.report.source
    {
        parts.push(lang.prompt_last_try());
        match against.worth {
            Worth::IsWrong if against.changes == 0 => parts.push(lang.other_is_same()),
            Worth::IsWrong => {
                let diff = similar::TextDiff::from_lines(&source.text, &other.text);
                parts.push(match against.is_pieced || diff.ratio() < 0.8 {
                    true => fenced("text", &other.text),
                    false => fenced("text", &diff.unified_diff().to_string()),
                });
                parts.extend(findings(lang, &against.report, other));
            }
            Worth::IsUnsound => parts.push(lang.other_is_unsound(lang.other_version(false))),
            _ => parts.push(lang.prompt_keep_my_design()),
        }
    }
    parts.push(lang.prompt_request());
    without_paths(&join(parts, "\n\n")) + "\n"
}

fn findings(lang: Lang, report: &Report, source: &Source) -> Vec<String> {
    let neutral = |said: &str| {
        let name = format!("main.{}", source.language.extensions[0]);
        fenced(
            "text",
            &run::shortened(&said.replace(&source.name, &name), LONGEST_OUTPUT),
        )
    };
    let (code, title) = headline(lang, &report.headline);
    let mut parts = vec![format!("{} {title}", code.text)];
    if let Detail::NotBuilt(compiler) = &report.detail {
        parts.push(neutral(&compiler.stderr));
    }
    if let Some(shown) = report.counterexample() {
        let (seen, ran) = (&shown.attempt.seen, &shown.attempt.run);
        parts.extend([
            lang.prompt_board(seen.expected),
            fenced("text", &seen.board.to_string()),
        ]);
        parts.extend(run::ending(lang, shown, &report.plan.limits));
        for (lead, said) in [
            (lang.prompt_stdout(), &ran.stdout),
            (lang.prompt_stderr(), &ran.stderr),
        ] {
            parts.extend(
                [lead, neutral(said)]
                    .into_iter()
                    .filter(|_| !said.trim().is_empty()),
            );
        }
    }
    let Some(failure) = report.failure() else {
        return parts;
    };
    let rules = failure.broken().unwrap_or_default().iter().map(|rule| {
        let rate = lang.rule_rate(rule.wrong, rule.checked, lang.rule_events(rule));
        let is_on_board = rule.example.board == failure.counterexample.attempt.seen.board;
        let example = [
            difference::symptom(lang, &rule.example),
            difference::value(lang, &rule.example),
        ];
        let lines = (!rule.lines.is_empty())
            .then(|| lang.rule_lines(join(BTreeSet::from_iter(&rule.lines), ", ")));
        let sentences = example
            .into_iter()
            .flatten()
            .filter(|_| is_on_board)
            .chain(lines);
        format!(
            "- {} ({rate}). {}",
            broken::title(lang, failure, rule),
            join(sentences, " ")
        )
        .trim_end()
        .to_owned()
    });
    let mut list = Vec::from_iter(rules);
    if list.is_empty() {
        list.extend(lead::of(lang, report).map(|it| format!("- {}", it.message)));
    }
    let right = Stage::ALL.into_iter().filter(|&it| {
        failure
            .stages_seen()
            .is_some_and(|all| all[it] == Status::Right)
    });
    let right = join(right.map(|it| stages::name(lang, it)), ", ");
    list.extend((!right.is_empty()).then(|| format!("- {}", lang.prompt_right_stages(right))));
    parts.extend((!list.is_empty()).then(|| list.join("\n")));
    parts
}

/// Its fence is longer than any in it.
fn fenced(tag: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(3.max(longest + 1));
    let lines = text.trim_end().lines().map(disarm);
    format!("{fence}{tag}\n{}\n{fence}", join(lines, "\n"))
}

/// Of an absolute path only the file's name stays, and nothing of the author that an IDE's template names.
fn without_paths(text: &str) -> String {
    let start = r#"(?:\b[A-Za-z]:(?:\\\\|\\\w\w|\\[^\w"\s]|/[^/])|~[/\\]|\\\\\w+\\|/(?:home|Users|root|mnt|media|Volumes|tmp|var|opt|usr|private|work\w*)/)"#;
    let path = regex(&format!(
        r#"(?m)(["'<]){start}[^"'>\n]*|(^|[\s(=]|//|#){start}(?:[^\s"'>)]| [^\s"'>)]*[/\\])*"#
    ));
    let text = path.replace_all(text, |found: &Captures<'_>| {
        let before = found.get(1).or(found.get(2)).map_or("", |it| it.as_str());
        let last = found[0]
            .rsplit(['/', '\\'])
            .next()
            .filter(|it| regex(r"\.\w{1,4}(:\d+)*:?$").is_match(it));
        format!("{before}{}", last.unwrap_or("folder"))
    });
    let author = regex(
        r"(?im)((?:@author|__author__\s*=|\bauthor\s*:|created by|copyright|작성자\s*:?)[ \t]*)[^\n*]*",
    );
    author
        .replace_all(&text, |found: &Captures<'_>| {
            format!(
                "{}{}",
                &found[1],
                if found[1].contains('=') { "''" } else { "" }
            )
        })
        .into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_and_authors_are_left_out_and_code_is_not() {
        for (text, wanted) in [
            (r#"open("C:\\Users\\김 민수\\in.txt")"#, r#"open("in.txt")"#),
            ("chdir('/home/kim')", "chdir('folder')"),
            (r"// C:\Users\Min Su\src\a.cpp is old", "// a.cpp is old"),
            ("at /Users/kim/a.py:3: x", "at a.py:3: x"),
            (
                " * @author kim\n//  Created by kim on 2020/1/2.\n__author__ = 'kim'",
                " * @author \n//  Created by \n__author__ = ''",
            ),
        ] {
            assert_eq!(without_paths(text), wanted);
        }
        let code = "x = a/tmp/2 if y else b[i:/2]; // https://a.b/home/c\nprintf(\"d:\\n\");";
        assert_eq!(without_paths(code), code);
    }
}
