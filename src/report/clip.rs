//! Cutting a line of source that is too long to read down to the part that matters.

use std::ops::Range;

use super::blocks::ChangedLine;

/// In characters, as are the others.
const LONGEST_WHOLE: usize = 200;
/// A listing of the whole source scrolls sideways.
const LONGEST_LISTED: usize = 1000;
/// What is kept on each side of the part, and of each end of a long part.
const AROUND: usize = 40;

/// What is before `part` of `line`, the part, and what is after it.
pub fn around(line: &str, part: Range<usize>) -> [String; 3] {
    let [before, inside, after] = [&line[..part.start], &line[part.clone()], &line[part.end..]];
    if line.chars().nth(LONGEST_WHOLE).is_none() {
        return [before, inside, after].map(str::to_owned);
    }
    [
        ends(before, 0, AROUND),
        ends(inside, AROUND, AROUND),
        ends(after, AROUND, 0),
    ]
}

/// `line`, around where it differs from `other`.
pub fn against(line: &str, other: &str) -> String {
    let same = |(one, other): (char, char)| (one == other).then(|| one.len_utf8());
    let start: usize = line.chars().zip(other.chars()).map_while(same).sum();
    let [rest, other] = [line, other].map(|text| text[start..].chars().rev());
    let end = line.len() - rest.zip(other).map_while(same).sum::<usize>();
    around(line, start..end).concat()
}

/// Each line is cut around where it differs from the one that it replaces, or is replaced by.
pub fn changed(lines: Vec<ChangedLine>) -> Vec<ChangedLine> {
    let cut = |line: &ChangedLine| {
        let is_partner = |it: &&ChangedLine| it.number == line.number && it.sign != line.sign;
        let partner = lines.iter().find(is_partner);
        ChangedLine {
            text: against(&line.text, partner.map_or("", |it| &it.text)),
            ..*line
        }
    };
    lines.iter().map(cut).collect()
}

pub fn listed(line: &str) -> String {
    ends(line, LONGEST_LISTED / 2, LONGEST_LISTED / 2)
}

/// So many characters from its start and from its end.
fn ends(text: &str, first: usize, last: usize) -> String {
    let letters = Vec::from_iter(text.chars());
    if letters.len() <= first + last + 1 {
        return text.to_owned();
    }
    let [first, last] = [&letters[..first], &letters[letters.len() - last..]];
    first.iter().chain(&['…']).chain(last).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_line_is_cut_and_its_change_is_kept() {
        let line = |length, change| format!("{0}{change}{0}", "상".repeat(length));
        assert_eq!(against(&line(99, "<="), &line(99, "<")), line(99, "<="));
        let cut = format!("…{}…", line(AROUND, "4"));
        assert_eq!(against(&line(25_000, "4"), &line(25_000, "3")), cut);
        let ends = line(AROUND, "…");
        assert_eq!(against(&line(25_000, "4"), ""), ends);
    }
}
