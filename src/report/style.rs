//! Colours by meaning. Reports always carry them; the output stream strips them where unwanted.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

use super::blocks::{Label, Tone};
use super::disarm;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARN: Style = AnsiColor::Yellow.on_default().bold();
pub const SHARK: Style = AnsiColor::Cyan.on_default().bold();
/// Something to type or paste.
pub const CODE: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// In its tone, with the text made safe to print.
pub fn label(Label { text, tone }: &Label) -> String {
    let text = disarm(text);
    match tone {
        Tone::Plain => text,
        Tone::Strong => paint(STRONG, text),
        Tone::Faint => paint(FAINT, text),
        Tone::Good => paint(GOOD, text),
        Tone::Bad => paint(BAD, text),
        Tone::Warn => paint(WARN, text),
        Tone::Shark => paint(SHARK, text),
    }
}
