use unicode_width::UnicodeWidthStr;

use crate::harness::{HUGE, has_hangul, refusal, shark, stdout};

#[test]
fn every_line_of_korean_help_is_korean() {
    let overview = stdout(shark(&["--lang", "ko", "--help"]), 0);
    let listed = overview
        .lines()
        .skip_while(|line| *line != "명령어:")
        .skip(1);
    let commands: Vec<&str> = listed
        .map_while(|line| line.split_whitespace().next())
        .collect();
    assert!(commands.contains(&"solve"), "{overview}");
    let pages = commands
        .iter()
        .map(|command| stdout(shark(&["--lang", "ko", "help", command]), 0));
    for page in pages.chain([overview.clone()]) {
        // A long option or a second usage stands alone on its line.
        let is_syntax = |line: &str| {
            line.is_empty()
                || line.starts_with("shark ")
                || (line.starts_with('-') && !line.contains("  "))
        };
        for line in page.lines().map(str::trim) {
            assert!(has_hangul(line) || is_syntax(line), "untranslated: {line}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language() {
    for (locale, korean) in [("ko_KR.UTF-8", true), ("kok_IN", false), ("C", false)] {
        let run = snapbox::cmd::Command::new(crate::harness::SHARK);
        let message = refusal(run.env_remove("LANGUAGE").env("LC_ALL", locale).stdin(""));
        assert_eq!(has_hangul(&message), korean, "{locale}");
    }
}

#[test]
fn bad_usage_says_what_to_change() {
    for (args, expected) in [
        (&["solv"][..], "Did you mean `solve`?"),
        (&["Cargo.toml"], "Use `shark solve FILE`"),
        (&["solve", "--jsno"], "Did you mean `--json`?"),
        (&["--jobs", "0"], "expected a whole number from 1 to 1024"),
        (&["--jobs"], "--jobs <N> needs a value"),
        (&["completions"], "missing <SHELL>"),
        (&["completions", "cmd"], "Possible values: bash"),
        (&["--lang", "ko", "풀이"], "없는 명령어입니다"),
    ] {
        let message = refusal(shark(args));
        assert!(message.contains(expected), "{args:?}: {message}");
    }
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(
            stdout(shark(&["completions", shell]), 0).contains("solve"),
            "{shell}"
        );
    }
}

#[test]
fn explain_fits_a_narrow_terminal() {
    for (columns, lang) in [(28, "en"), (28, "ko"), (50, "en"), (64, "ko")] {
        let explain = |mode| {
            let run = shark(&["explain", "--lang", lang, mode]).stdin(HUGE);
            stdout(run.env("COLUMNS", columns.to_string()), 0)
        };
        let [meals, moves, tree] = ["-", "--moves", "--tree"].map(explain);
        for text in [&meals, &moves, &tree] {
            assert_eq!(text.lines().find(|line| line.width() > columns), None);
        }
        // Every position but the first still hangs from its parent.
        assert_eq!(tree.matches(['├', '└']).count(), 338);
    }
}
