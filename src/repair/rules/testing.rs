//! Checks that the tests of all the rules share.

use super::propose;
use crate::language::Source;

/// The sources that one rule's edits make, likeliest first. The name of the file gives the language.
pub fn edited(rule: &str, name: &str, text: &str) -> Vec<String> {
    let source = Source::of(name, text);
    let tree = source.parse();
    let code = source.code(&tree).unwrap();
    let edits = propose(&code, usize::MAX).into_iter();
    edits
        .filter(|edit| edit.rule == rule)
        .map(|edit| code.apply(&edit))
        .collect()
}

/// Each line of `diff` begins with `-`, `+` or a space, and then a space. The rule must make exactly
/// that change, also in a file with tabs and Windows line ends.
pub fn assert_proposed(rule: &str, name: &str, diff: &str) {
    let without = |mark: char| -> String {
        let lines = diff
            .trim_start_matches('\n')
            .lines()
            .filter(|line| !line.starts_with(mark));
        lines
            .map(|line| format!("{}\n", line.get(2..).unwrap_or("")))
            .collect()
    };
    for (indent, line_end) in [("    ", "\n"), ("\t", "\r\n")] {
        let [before, after] =
            ['+', '-'].map(|it| without(it).replace("    ", indent).replace('\n', line_end));
        let all = edited(rule, name, &before);
        let first = Vec::from_iter(all.iter().take(3).cloned()).join("or\n");
        assert!(
            all.contains(&after),
            "{rule} does not make\n{after}but\n{first}"
        );
    }
}
