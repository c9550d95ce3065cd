//! Looking for a small edit that makes a program right.
//!
//! A round tries the likeliest edits in one build, a wave at a time: each on the counterexample, and
//! those that get it right on more boards. What is left is made in the real source, and verified.
//! If no edit is enough, but one mends many boards or makes the program part from the rules later,
//! a second and smaller round starts from that one.

mod round;
#[cfg(test)]
mod tests;
mod trial;
mod verify;

use similar::{TextDiff, TextMerge};

use super::watch::Watched;
use super::{Counterexample, Observation, Phase, Program, Runner, Step};
use crate::instrument::Expansion;
use crate::language::{Mode, Source};
use round::{Found, Round};
use verify::{Check, Verified, Verifier};

/// A longer source is not repaired. Solutions are seldom a third as long.
pub const MOST_SOURCE_BYTES: usize = 32 << 10;
/// Edits tried in each round. A run takes one to three milliseconds.
const MOST_EDITS: [usize; 2] = [2400, 800];

pub struct Repair {
    /// The whole repaired file.
    pub text: String,
    /// Unified, against the learner's file.
    pub diff: String,
    /// The learner's lines that it changes, or that it adds a statement beside.
    pub lines: Vec<u32>,
    /// How many it passed.
    pub boards: usize,
    /// It prints more than the answer, and so an online judge would still reject it.
    pub is_noisy: bool,
}

/// Whether a source that could otherwise be repaired is past the limit.
pub fn is_too_long(source: &Source) -> bool {
    source.language.dialect.is_some()
        && Expansion::new(source).source.text.len() > MOST_SOURCE_BYTES
}

/// `seen` is every run of `program` so far. `evident` has the lines that an exception or a sanitizer
/// points at, which may be none.
pub async fn repair<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    shown: &Counterexample,
    seen: &[Observation],
    _watched: &Watched,
    _evident: &[u32],
) -> Result<Option<Repair>, R::Error> {
    if source.language.dialect.is_none() || is_too_long(source) || dies_importing(source, shown) {
        return Ok(None);
    }
    let runs = MOST_EDITS.iter().sum::<usize>() + verify::BOARDS;
    (program.runner).progress(Step::Begin(Phase::Repair, runs as u64));
    let expansion = Expansion::new(source);
    let mut verifier = Verifier::new(program, &expansion, seen);
    let first = Round {
        program,
        source: &expansion.source,
        failing: shown.attempt.seen.board,
        seen,
        most_edits: MOST_EDITS[0],
        is_last: false,
    };
    let (start, failing) = match first.search(&mut verifier).await? {
        Found::Repair(verified) => return Ok(Some(Repair::new(source, verified))),
        Found::Progress { text, failing } => (source.copy(text), failing),
        Found::Nothing => return Ok(None),
    };

    let built = program.versions(&[(&start, Mode::Quick)]).await?;
    let Some(edited) = built.into_iter().flatten().next() else {
        return Ok(None);
    };
    let attempt = edited.attempts(&[failing], Program::job).await?.remove(0);
    if !attempt.seen.failed() {
        return Ok(None);
    }
    let second = Round {
        source: &start,
        failing,
        most_edits: MOST_EDITS[1],
        is_last: true,
        ..first
    };
    let Found::Repair(both) = second.search(&mut verifier).await? else {
        return Ok(None);
    };

    // If the second edit is enough, the first would blame a line that is right.
    let alone = TextMerge::from_lines(&start.text, &expansion.source.text, &both.expanded);
    if !alone.is_conflicted()
        && let Check::Passed(alone) = verifier.check(source.with_text(alone.to_string())).await?
    {
        return Ok(Some(Repair::new(source, alone)));
    }
    Ok(Some(Repair::new(source, both)))
}

/// Imports are never edited, so every edit would die in the same way.
fn dies_importing(source: &Source, shown: &Counterexample) -> bool {
    let exception = source.exception(&shown.attempt.run.stderr);
    exception.is_some_and(|exception| {
        let tree = source.parse();
        source
            .code(&tree)
            .is_some_and(|code| code.imports_at(exception.line))
    })
}

impl Repair {
    fn new(
        source: &Source,
        Verified {
            text,
            boards,
            is_noisy,
            ..
        }: Verified,
    ) -> Self {
        let changes = TextDiff::from_lines(&source.text, &text);
        // A name may hold a line break, which would end the header.
        let name = source.name.replace(char::is_control, "?");
        let diff = changes.unified_diff().header(&name, &name).to_string();
        let differing = changes
            .ops()
            .iter()
            .filter(|op| op.tag() != similar::DiffTag::Equal);
        let (removed, added): (Vec<_>, Vec<_>) = differing
            .map(|op| op.old_range())
            .partition(|old| !old.is_empty());
        let removed = removed.into_iter().flatten().map(|index| index + 1);
        let mut lines: Vec<u32> = removed
            .chain(added.iter().map(|old| old.start.max(1)))
            .map(|line| line as u32)
            .collect();
        lines.dedup();
        Self {
            text,
            diff,
            lines,
            boards,
            is_noisy,
        }
    }
}
