//! Everything a person or a program reads: terminal, HTML and JSON, in English and Korean.

pub mod parse_error;
pub mod text;

#[cfg(feature = "cli")]
pub mod answers;
#[cfg(feature = "cli")]
pub mod diagnosis;
#[cfg(feature = "cli")]
pub mod diff;
#[cfg(feature = "cli")]
pub mod finding;
#[cfg(feature = "cli")]
pub mod grid;
#[cfg(feature = "cli")]
pub mod hunt;
#[cfg(feature = "cli")]
pub mod hunt_json;
#[cfg(feature = "cli")]
pub mod layout;
#[cfg(feature = "cli")]
pub mod mistakes;
#[cfg(feature = "cli")]
pub mod page;
#[cfg(feature = "cli")]
pub mod progress;
#[cfg(feature = "cli")]
pub mod snippet;
#[cfg(feature = "cli")]
pub mod stats;
#[cfg(feature = "cli")]
pub mod style;
#[cfg(feature = "cli")]
pub mod tree;
#[cfg(feature = "cli")]
pub mod verdict;

pub use text::Lang;

/// `text` with control and direction characters written as escapes, so that a file name or a
/// program's output cannot drive the terminal. Newlines and tabs are kept.
pub fn disarm(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let redirects = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if redirects || (c.is_control() && c != '\n' && c != '\t') {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// A path, safe to print on one line.
pub fn path_name(path: &std::path::Path) -> String {
    disarm(&path.to_string_lossy()).replace('\n', "\\n")
}

/// 1234567 as `1,234,567`.
pub fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// The items in a row, with `separator` between them.
pub fn join<T: ToString>(items: impl IntoIterator<Item = T>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
