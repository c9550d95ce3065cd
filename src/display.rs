//! Turning values into text, for messages at every level.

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
