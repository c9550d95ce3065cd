//! What kind of change a step is, by its tokens alone.

use super::align::Change;

/// Where several fit, the earliest is taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ChangeKind {
    /// Statements that print are deleted.
    DeletesPrints,
    DeclaresGlobal,
    Moves,
    /// `break` or `return` becomes `continue`.
    Continues,
    Breaks,
    /// A heading was worked out from the last one tried and a count of turns.
    TurnAddsUp,
    WrapsHeading,
    /// A statement that copied, or only shared, now copies more.
    CopiesDeeper,
    Exchanges,
    ChangesBound,
    ChangesTest,
    Adds,
    Deletes,
    Rewrites,
}

pub(super) const PRINTERS: &str = "print println printf pprint puts cout write log";
const COPIERS: &str = "deepcopy copy clone copyOf";

impl ChangeKind {
    pub(super) fn of(changes: &[&Change]) -> Self {
        let has = |tokens: &[String], words: &str| {
            tokens
                .iter()
                .any(|it| words.split(' ').any(|word| word == it))
        };
        let starts = |tokens: &[String], words: &str| has(&tokens[..tokens.len().min(1)], words);
        let all = |test: &dyn Fn(&Change) -> bool| changes.iter().all(|it| test(it));
        let any = |test: &dyn Fn(&Change) -> bool| changes.iter().any(|it| test(it));
        let sorted = |side: fn(&Change) -> &Vec<String>| {
            let mut tokens = Vec::from_iter(changes.iter().flat_map(|it| side(it)));
            tokens.sort();
            tokens
        };
        let is_addition =
            |it: &Change| it.within.is_empty() && it.removed.is_empty() && !it.is_move;
        let is_deletion = |it: &Change| it.within.is_empty() && it.added.is_empty() && !it.is_move;
        let is_bound = |it: &String| {
            it.parse::<u32>().is_ok() || ["<", "<=", ">", ">=", "+", "-"].contains(&it.as_str())
        };
        let is_test = |it: &Change| {
            starts(
                if is_addition(it) {
                    &it.added
                } else {
                    &it.within
                },
                "if elif else while",
            )
        };
        let copies = |tokens: &[String]| has(tokens, COPIERS) || tokens.concat().contains("[:]");
        let copies_more = |it: &Change| {
            let is_deeper = (copies(&it.within) || it.within.concat().contains("List<>("))
                && any(&|it| has(&it.added, "for new"));
            !it.within.is_empty() && (copies(&it.added) || it.removed == ["&"] || is_deeper)
        };
        let adds = |word| any(&|it| has(&it.added, word));
        let fills_copy = adds("for") && adds("new") && !adds("arraycopy");
        let wraps = |it: &Change| has(&it.added, "% %=") && !has(&it.added, "4");
        match () {
            _ if all(&|it| is_deletion(it) && has(&it.removed, PRINTERS)) => Self::DeletesPrints,
            _ if all(&|it| {
                starts(&it.added, "global nonlocal") || starts(&it.within, "global nonlocal")
            }) =>
            {
                Self::DeclaresGlobal
            }
            _ if all(&|it| it.is_move) => Self::Moves,
            _ if all(&|it| starts(&it.removed, "break return") && it.added == ["continue"]) => {
                Self::Continues
            }
            _ if all(&|it| is_addition(it) && starts(&it.added, "break")) => Self::Breaks,
            _ if any(&|it| adds_to_itself(&it.within)) => Self::TurnAddsUp,
            _ if changes.len() <= 2
                && any(&wraps)
                && !any(&|it| has(&it.within, "%") || has(&it.removed, "%")) =>
            {
                Self::WrapsHeading
            }
            _ if any(&copies_more) || all(&is_addition) && fills_copy => Self::CopiesDeeper,
            _ if sorted(|it| &it.removed) == sorted(|it| &it.added) => Self::Exchanges,
            _ if all(&|it| {
                starts(&it.within, "for") && it.removed.iter().chain(&it.added).all(is_bound)
            }) =>
            {
                Self::ChangesBound
            }
            _ if all(&is_test) => Self::ChangesTest,
            _ if all(&is_addition) => Self::Adds,
            _ if all(&is_deletion) => Self::Deletes,
            _ => Self::Rewrites,
        }
    }
}

/// As in `d = (d + i) % 8`.
fn adds_to_itself(statement: &[String]) -> bool {
    let text = statement.concat();
    let Some((target, value)) = text.split_once("=(") else {
        return false;
    };
    let added = value
        .strip_prefix(target)
        .and_then(|rest| rest.strip_prefix('+'));
    added.is_some_and(|it| it.starts_with(char::is_alphabetic) && it.contains("%8"))
}
