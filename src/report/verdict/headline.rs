//! A verdict in one line.

use super::run;
use crate::execution::{Headline, Verdict};
use crate::report::blocks::{Label, Tone};
use crate::report::{Lang, terminal, thousands};

/// The verdict's code, and its title.
pub fn headline(lang: Lang, headline: &Headline) -> (Label, String) {
    let name = name(lang, headline.verdict);
    let title = match (&headline.answers, headline.board) {
        (Some((expected, got)), _) => format!(
            "{name}: {}",
            lang.brief_answers(expected, run::short_number(got))
        ),
        (None, Some(number)) => lang.on_board_number(name, thousands(number)),
        (None, None) => name,
    };
    (code(headline.verdict), title)
}

/// The first line for the terminal, which can be printed before the rest is known.
pub fn first_line(lang: Lang, verdict: &Headline) -> String {
    let (code, title) = headline(lang, verdict);
    let title = Tone::Strong.of(title);
    format!("{}  {}\n", terminal::label(&code), terminal::label(&title))
}

pub fn code(verdict: Verdict) -> Label {
    let tone = match verdict {
        Verdict::Accepted => Tone::Good,
        Verdict::Presentation => Tone::Warn,
        _ => Tone::Bad,
    };
    tone.of(verdict.code())
}

pub fn name(lang: Lang, verdict: Verdict) -> String {
    match verdict {
        Verdict::Accepted => lang.verdict_accepted(),
        Verdict::WrongAnswer => lang.verdict_wrong(),
        Verdict::Presentation => lang.verdict_presentation(),
        Verdict::TimeLimit => lang.verdict_time(),
        Verdict::MemoryLimit => lang.verdict_memory(),
        Verdict::OutputLimit => lang.verdict_output(),
        Verdict::RuntimeError => lang.verdict_crash(),
        Verdict::CompileError => lang.verdict_compile(),
    }
}

pub fn milliseconds(time: std::time::Duration) -> u64 {
    time.as_millis().max(1) as u64
}
