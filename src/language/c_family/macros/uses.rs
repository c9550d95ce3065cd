//! Finding the macros that were written out, in a text that may have been edited since.

use std::ops::Range;

use super::{MARK, Macro, Token, extent};

/// For matching one macro at one place. Several parameters in a row can be filled in very many ways.
const MOST_TRIES: usize = 2000;
/// In tokens.
const LONGEST_ARGUMENT: usize = 60;

/// A macro's body, with an argument in place of each parameter.
pub struct Use<'m, 's> {
    pub of: &'m Macro<'s>,
    /// For each token of the body, what stands for it.
    pub parts: Vec<Range<usize>>,
    /// It is the body itself, where each parameter stands for itself.
    pub is_definition: bool,
}

impl Use<'_, '_> {
    pub fn range(&self) -> Range<usize> {
        self.parts[0].start..self.parts[self.parts.len() - 1].end
    }

    pub fn arguments(&self, text: &str) -> Vec<String> {
        let argument = |name: &&str| {
            let place = self.of.body.iter().position(|it| it.text == *name);
            text[self.parts[place.expect("each is used")].clone()].to_owned()
        };
        self.of.parameters.iter().map(argument).collect()
    }
}

pub fn all<'m, 's>(text: &str, tokens: &[Token<'s>], macros: &'m [Macro<'s>]) -> Vec<Use<'m, 's>> {
    let mut uses = Vec::new();
    let marks = Vec::from_iter(text.match_indices(MARK).map(|(at, _)| at));
    // Those on a line with no mark need not be tried.
    let is_marked = |&start: &usize| {
        let mark = marks.get(marks.partition_point(|&at| at < tokens[start].start));
        tokens[start].directive.is_none()
            && mark.is_some_and(|&at| !text[tokens[start].start..at].contains('\n'))
    };
    let starts = Vec::from_iter((0..tokens.len()).filter(is_marked));
    for of in macros {
        let parts = of.body.iter().map(|it| it.start..it.end()).collect();
        uses.push(Use {
            of,
            parts,
            is_definition: true,
        });
        // From the right, so that an argument at the start is as short as it can be.
        let mut last_end = None;
        for &start in starts.iter().rev() {
            let is_member = start > 0 && [".", "->", "::"].contains(&tokens[start - 1].text);
            let mut parts = Vec::new();
            if is_member || !of.fits(&tokens[start..], &mut parts, &mut { MOST_TRIES }) {
                continue;
            }
            let found = Use {
                of,
                parts: parts.into_iter().map(extent).collect(),
                is_definition: false,
            };
            let range = found.range();
            let is_ours = text[range.clone()].contains(MARK) || text[range.end..].starts_with(MARK);
            if is_ours && last_end.replace(range.end) != Some(range.end) {
                uses.push(found);
            }
        }
    }
    uses
}

impl<'s> Macro<'s> {
    /// Whether `rest` begins with the rest of the body. `parts` has what stands for each token so far.
    fn fits<'a>(
        &self,
        rest: &'a [Token<'s>],
        parts: &mut Vec<&'a [Token<'s>]>,
        tries: &mut usize,
    ) -> bool {
        let Some(next) = self.body.get(parts.len()) else {
            return true;
        };
        let is_parameter = self.parameters.contains(&next.text);
        let earlier = self.body[..parts.len()]
            .iter()
            .position(|it| is_parameter && it.text == next.text);
        let lengths = match earlier.map(|index| parts[index]) {
            None if is_parameter => argument_lengths(rest),
            known => {
                let wanted = known.unwrap_or(std::slice::from_ref(next));
                let is_same = wanted
                    .iter()
                    .map(|it| it.text)
                    .eq(rest.iter().take(wanted.len()).map(|it| it.text));
                Vec::from_iter(is_same.then_some(wanted.len()))
            }
        };
        for length in lengths {
            *tries = tries.saturating_sub(1);
            parts.push(&rest[..length]);
            if *tries > 0 && self.fits(&rest[length..], parts, tries) {
                return true;
            }
            parts.pop();
        }
        false
    }
}

/// Those of the runs at the start of `tokens` that could be an argument, the shortest first.
fn argument_lengths(tokens: &[Token<'_>]) -> Vec<usize> {
    let (mut lengths, mut depth) = (Vec::new(), 0);
    for (index, token) in tokens.iter().enumerate().take(LONGEST_ARGUMENT) {
        match token.text {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" | "," | ";" if depth == 0 => break,
            ")" | "]" | "}" => depth -= 1,
            _ => {}
        }
        let goes_on = tokens
            .get(index + 1)
            .is_some_and(|it| it.start == token.end() && ["[", "."].contains(&it.text));
        lengths.extend((depth == 0).then_some((goes_on, index + 1)));
    }
    lengths.sort();
    lengths.into_iter().map(|(_, length)| length).collect()
}
