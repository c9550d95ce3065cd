//! The one place where a text is cut and joined.

use std::ops::Range;

/// Text to put in place of a range.
pub type Splice = (Range<usize>, String);

/// The part `within` of `text`, with the splices that lie in it. One that overlaps an earlier one is
/// left out.
pub fn spliced(text: &str, within: Range<usize>, mut splices: Vec<Splice>) -> String {
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut result, mut copied) = (String::new(), within.start);
    for (range, new) in splices {
        if copied <= range.start && range.end <= within.end {
            result += &text[copied..range.start];
            result += &new;
            copied = range.end;
        }
    }
    result + &text[copied..within.end]
}

/// The whole of `text`, spliced so that no line moves.
pub fn replaced(text: &str, splices: impl IntoIterator<Item = Splice>) -> String {
    let keep_lines = |(range, mut new): Splice| {
        new.extend(text[range.clone()].matches('\n'));
        (range, new)
    };
    let mut splices: Vec<Splice> = splices.into_iter().map(keep_lines).collect();
    // One that lies inside another is left out, even where both start together.
    splices.sort_by_key(|(range, _)| (range.start, !range.is_empty()));
    splices
        .dedup_by(|(later, _), (first, _)| later.start == first.start && first.start < first.end);
    spliced(text, 0..text.len(), splices)
}
