//! Recording variables. Python can trace itself, so the probe is a script that holds the learner's
//! text as a string.

use crate::language::Source;
use crate::language::probe::{MOST_TRACE_BYTES, MOST_TRACE_LINES, TRACE_FILE};

pub fn probe(source: &Source) -> Option<Source> {
    let escape = |c: char| match c {
        ' '..='~' if c != '"' && c != '\\' => c.to_string(),
        _ => format!("\\U{:08x}", u32::from(c)),
    };
    let text: String = source.text.chars().map(escape).collect();
    Some(source.copy(format!(
        "{}\n\nwatch(\"{text}\", \"{TRACE_FILE}\", {MOST_TRACE_BYTES}, {MOST_TRACE_LINES})\n",
        include_str!("probe.py")
    )))
}
