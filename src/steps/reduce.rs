//! Dropping each change that the rest do not need: by functions, then blocks, statements and clauses.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::align::{Alignment, Chosen};
use super::group::{NEAR, joined};
use super::trial::Trials;
use crate::execution::Runner;
use crate::language::System;

/// A rewriting that works only as a whole seldom takes in more statements than this.
const MOST_TOGETHER: usize = 4;

/// The fewest of `chosen` that pass, as all of them do. Once the trials are spent, those found so far.
pub async fn reduce<R: Runner>(
    alignment: &Alignment<'_>,
    mut chosen: Chosen,
    trials: &mut Trials<'_, '_, R>,
) -> Result<Chosen, R::Error> {
    if trials.case.is_searched {
        let tries = joined(alignment, &chosen);
        return drop_any(alignment, &chosen, tries, false, trials).await;
    }
    let mut tries = halves(alignment, &chosen);
    // Dropping one change can free another, so the end is a round of singles and one of sets that drop nothing.
    let mut idle_rounds = 0;
    while idle_rounds < 2 {
        let kept = drop_any(alignment, &chosen, tries, idle_rounds == 0, trials).await?;
        idle_rounds = if kept == chosen { idle_rounds + 1 } else { 0 };
        chosen = kept;
        tries = match idle_rounds == 0 {
            true => chosen.iter().map(|&it| Chosen::from([it])).collect(),
            false => related(alignment, &chosen),
        };
    }
    Ok(chosen)
}

/// Tries to drop each set in turn. One that cannot go is tried again in halves, if it `may_split`.
async fn drop_any<R: Runner>(
    alignment: &Alignment<'_>,
    chosen: &Chosen,
    tries: Vec<Chosen>,
    may_split: bool,
    trials: &mut Trials<'_, '_, R>,
) -> Result<Chosen, R::Error> {
    // A browser makes one build at a time.
    let width = if R::SYSTEM == System::Browser { 1 } else { 2 };
    let (mut chosen, mut tries) = (chosen.clone(), VecDeque::from(tries));
    while !tries.is_empty() && !trials.are_spent() {
        let (mut batch, mut new) = (Vec::new(), 0);
        while new < width
            && let Some(set) = tries.pop_front()
        {
            let set = &set & &chosen;
            let kept = alignment.without(&chosen, &set);
            let text = alignment.text(&kept).filter(|_| !set.is_empty());
            new += usize::from(text.as_ref().is_some_and(|it| trials.known(it).is_none()));
            batch.push((set, kept, text));
        }
        trials
            .all(&Vec::from_iter(
                batch.iter().filter_map(|it| it.2.as_deref()),
            ))
            .await?;
        let mut has_dropped = false;
        for (set, kept, text) in batch {
            let tried = text.and_then(|it| trials.known(&it));
            match tried.is_some_and(|it| trials.is_right(it)) {
                // Two that can each go may not both.
                true if has_dropped => tries.push_back(set),
                true => (chosen, has_dropped) = (kept, true),
                false if may_split => tries.extend(halves(alignment, &set)),
                false => {}
            }
        }
    }
    Ok(chosen)
}

/// It is cut where the changes have least to do with each other. None for a single change.
fn halves(alignment: &Alignment<'_>, set: &Chosen) -> Vec<Chosen> {
    let all = Vec::from_iter(set.iter().copied());
    let depth = |cut: usize| alignment.depth_between(all[cut - 1], all[cut]);
    let is_balanced = |cut: usize| 4 * cut.min(all.len() - cut) + 3 >= all.len();
    let cuts = (1..all.len()).filter(|&cut| is_balanced(cut));
    let cut = cuts.min_by_key(|&cut| (depth(cut), cut.abs_diff(all.len() / 2)));
    cut.map_or(Vec::new(), |cut| {
        [&all[..cut], &all[cut..]]
            .map(|it| it.iter().copied().collect())
            .into()
    })
}

/// Sets that may go together though none of their changes can alone, the largest first: those of a few
/// statements in a row, and those that share a name.
fn related(alignment: &Alignment<'_>, chosen: &Chosen) -> Vec<Chosen> {
    let place = |&change: &usize| alignment.changes[change].place;
    let all = Vec::from_iter(chosen.iter().copied());
    let statements = Vec::from_iter(all.chunk_by(|one, next| place(one) == place(next)));
    let runs = (1..=MOST_TOGETHER).flat_map(|count| statements.windows(count));
    let is_near = |run: &&[&[usize]]| {
        run.windows(2)
            .all(|it| place(&it[1][0]) - place(&it[0][0]) <= NEAR)
    };
    let mut sets = Vec::from_iter(
        runs.filter(is_near)
            .map(|run| Chosen::from_iter(run.concat())),
    );
    sets.extend(joined(alignment, chosen));
    sets.retain(|it| it.len() > 1 && it != chosen);
    sets.sort_by_key(|it| Reverse(it.len()));
    sets
}
