//! One build of a version with the next of its edits in it, and what comes of them.

use std::rc::Rc;

use super::finish::Finisher;
use super::order::{Candidate, in_order};
use super::rules;
use super::sift::{Gain, LEAST_GAIN, Sieve};
use super::tasks::{
    AT_ONCE, BREAKS_RULES, HARMS, IS_ALONE, IS_RESUMED, IS_SECOND_BEST, IS_UNLIKELY, Lead, NEXT,
    Task, Tasks, Tried, VISITED, price,
};
use super::version::Version;
use crate::blame::boards;
use crate::check::Fact;
use crate::execution::{Phase, Progress, Runner};
use crate::instrument::{Budget, Instrumented, Sites};
use crate::syntax::{Change, Code, Edit};

const MOST_EDITS: usize = 4000;
/// More that write to the variable that was seen to be wrong.
const MOST_ASSIGNMENTS: usize = 400;
/// In a version's first build, its second, and each later one.
const BUILDS: [usize; 3] = [300, 700, 1200];
/// Edits tried before the best of them so far is looked at.
const WAVE: usize = 60;
/// Of those that need a build to themselves, and of those that gain, so many are followed up from a visit.
const MOST_ALONE: usize = 3;
const MOST_GAINS: usize = 2;
/// Edits that may change how the board is read, and so where it is to be looked for.
const MOST_READINGS: usize = 16;
/// An edit of more lines than this waits for the small ones.
const SMALL: usize = 3;

struct Visit<'v, 's, 'p, 't, R> {
    tasks: &'v mut Tasks,
    finisher: &'v mut Finisher<'s, 'p, R>,
    budget: &'v Budget,
    version: &'v Rc<Version>,
    code: &'v Code<'t>,
    promise: f32,
    /// Those that are not whole fixes.
    gains: Vec<Gain>,
    /// A fix waits to be verified.
    has_fix: bool,
    has_doubtful_fix: bool,
}

/// Adds the tasks that come of it.
pub async fn visit<R: Runner>(
    tasks: &mut Tasks,
    finisher: &mut Finisher<'_, '_, R>,
    budget: &Budget,
    version: Rc<Version>,
    mut tried: Tried,
    promise: f32,
) -> Result<(), R::Error> {
    let (case, probe) = (finisher.case, finisher.expansion.probe);
    let source = finisher.expansion.source.copy(version.text.clone());
    let tree = (probe.parse)(&source);
    let Some(code) = source.code(&tree) else {
        return Ok(());
    };
    let mut edits = rules::propose(&code, MOST_EDITS);
    let wrong = (version.diagnosis.broken.first()).and_then(|it| it.example.value.as_ref());
    edits.extend(
        wrong
            .into_iter()
            .flat_map(|it| rules::assignments(&code, &it.variable, MOST_ASSIGNMENTS)),
    );
    let messages = if version.edits == 0 {
        case.messages
    } else {
        &[]
    };
    let sites = Sites::new(&code, &code.all_gaps());
    let all = in_order(&edits, &code, &sites, &version, messages);
    let left = all
        .iter()
        .enumerate()
        .filter(|it| !tried.edits.contains(&it.0));
    let room = BUILDS[tried.visits.min(BUILDS.len() - 1)];
    let (places, next): (Vec<usize>, Vec<&Candidate<'_, '_>>) = left.take(room).unzip();
    let mut visit = Visit {
        tasks,
        finisher,
        budget,
        version: &version,
        code: &code,
        promise,
        gains: Vec::new(),
        has_fix: false,
        has_doubtful_fix: false,
    };
    // Its fault may hide others, or leave a run that is nothing to compare an edit with.
    if let Some(first) = next.iter().position(|it| it.edit.cost <= rules::CERTAIN) {
        tried.edits.insert(places[first]);
        visit.follow(next[first].edit, &sites, AT_ONCE);
        visit
            .tasks
            .add(promise, Task::Visit(version.clone(), tried));
        return Ok(());
    }

    (case.program.runner).progress(Progress::Begin(Phase::Repair, 2 * next.len() as u64));
    let edits = next.iter().map(|it| it.edit).collect();
    let Some(mut build) =
        Instrumented::new(case.program, &source, probe, &code, edits, budget).await?
    else {
        return Ok(());
    };
    build.steps = version.diagnosis.steps;
    let (held, apart): (Vec<usize>, Vec<usize>) = (0..next.len()).partition(|&it| build.holds(it));
    let sieve = Sieve::new(&build, &version).await?;
    let sifted = visit.sift(&sieve, &held, &next, tried.visits == 0).await?;

    // An edit that takes the place of a checkpoint shows nothing but its answer in this build.
    let checkpoints = version.diagnosis.layout.checkpoints();
    let hiding = (sifted.iter()).filter(|&&it| build.hides(it, &checkpoints) && next[it].is_usual);
    let alone = apart.iter().filter(|&&it| build.needs_own_build(it));
    let mut alone = Vec::from_iter(alone.chain(hiding).map(|&it| next[it]));
    // Most of the others change the size of an array, which only a crash calls for.
    let crashes = !messages.is_empty() || version.diagnosis.hunts.iter().any(|it| !it.has_ended);
    alone.retain(|it| it.is_usual || crashes || size(it.edit, &code) > 1);
    alone.sort_by_key(|it| (!it.is_usual, it.edit.cost));
    for it in alone.into_iter().take(MOST_ALONE) {
        let promise = match it.is_usual {
            // It may do with the learner's own backup what a large fix does with a new one.
            true if visit.has_fix => AT_ONCE,
            true => promise - IS_ALONE,
            false => promise - IS_UNLIKELY,
        };
        visit.follow(it.edit, &sites, promise);
    }
    let best = visit.follow_gains(&build);

    let done = apart
        .iter()
        .filter(|&&it| !build.lacks_room_for(it) || held.is_empty());
    (tried.edits).extend(done.chain(sifted).map(|&it| places[it]));
    tried.visits += 1;
    if tried.edits.len() < all.len() {
        // An edit that has not been tried is likelier to be right than the second best of those that have.
        let promise = (promise - VISITED).max(best - IS_RESUMED * tried.visits as f32);
        visit
            .tasks
            .add(promise, Task::Visit(version.clone(), tried));
    }
    Ok(())
}

impl<'t, R: Runner> Visit<'_, '_, '_, 't, R> {
    /// Gives those of the `held` that were tried. It stops once one is clearly worth going on from.
    async fn sift<'h>(
        &mut self,
        sieve: &Sieve<'_, '_, 't, R>,
        held: &'h [usize],
        candidates: &[&Candidate<'_, 't>],
        is_first: bool,
    ) -> Result<&'h [usize], R::Error> {
        let (version, mut count) = (self.version, 0);
        let first = version.diagnosis.broken.first();
        if is_first && first.is_some_and(|it| it.fact == Fact::InputHeld) {
            let gains = sieve
                .with_own_layouts(&held[..held.len().min(MOST_READINGS)])
                .await?;
            self.take(sieve, gains).await?;
        }
        for wave in held.chunks(WAVE) {
            if self.is_settled() || self.has_fix && !is_first {
                return Ok(&held[..count]);
            }
            let mut better = Vec::new();
            for (index, target) in version.targets.iter().enumerate() {
                let own = wave.iter().filter(|&&it| candidates[it].target == index);
                better.extend(sieve.aim(&Vec::from_iter(own.copied()), target).await?);
            }
            if version.targets.is_empty() {
                // This build hides the fault, as it does an unset variable. A tool's own word is all there is.
                let told = Vec::from_iter(self.finisher.case.messages.iter().map(|it| it.line));
                let is_told =
                    |&&it: &&usize| (candidates[it].edit.lines.iter()).any(|it| told.contains(it));
                better.extend(wave.iter().filter(is_told));
            }
            let gains = sieve.compare(better).await?;
            count += wave.len();
            self.take(sieve, gains).await?;
        }
        if !is_first || self.has_fix || self.is_settled() {
            return Ok(held);
        }
        if !version.diagnosis.layout.has_rounds() {
            self.take(sieve, sieve.openings(held).await?).await?;
        } else if let Some(target) = version.second_target() {
            // The checks may be wrong, or unable to see what an edit mends.
            for wave in held.chunks(WAVE) {
                if !self.is_settled() && !self.has_fix {
                    let mut better = sieve.aim(wave, &target).await?;
                    better.retain(|&edit| self.gains.iter().all(|it| it.edit != edit));
                    self.take(sieve, sieve.compare(better).await?).await?;
                }
            }
        }
        Ok(held)
    }

    fn is_over(&self) -> bool {
        self.finisher.fix.is_some() || self.budget.is_spent()
    }

    fn is_settled(&self) -> bool {
        let is_clear =
            |it: &Gain| it.effect.clears && !it.effect.harms && !self.tasks.repeats(&it.score);
        self.is_over() || self.gains.iter().any(is_clear)
    }

    /// Verifies the smallest of `gains` that gets every board right, and keeps the others.
    async fn take(
        &mut self,
        sieve: &Sieve<'_, '_, 't, R>,
        mut gains: Vec<Gain>,
    ) -> Result<(), R::Error> {
        let build = sieve.build;
        gains.sort_by_key(|it| (!it.score.keeps_the_rules(), self.simplicity(build, it)));
        for gain in gains {
            let edit = build.edits[gain.edit];
            let is_small = size(edit, self.code) <= SMALL && gain.score.keeps_the_rules();
            if !gain.score.are_answers_right() {
                self.gains.push(gain);
                continue;
            } else if self.finisher.fix.is_some() || self.has_fix && !is_small {
                continue;
            }
            let boards = [&self.finisher.failed, boards::further(), boards::quick()];
            if let Some(board) = sieve.first_failure(gain.edit, &boards.concat()).await? {
                self.finisher.note_failure(board);
                self.gains.push(gain);
            } else if is_small {
                self.finisher.finish(&self.code.apply(edit)).await?;
                self.gains.push(gain);
            } else if gain.score.keeps_the_rules() {
                self.has_fix = true;
                self.tasks.add(NEXT, Task::Finish(self.code.apply(edit)));
            } else if sieve.watcher().may_hide_board(gain.edit) || !self.has_doubtful_fix {
                // It may only seem to break the rules, by a layout that was learnt from a wrong run.
                self.has_fix |= sieve.watcher().may_hide_board(gain.edit);
                self.has_doubtful_fix = true;
                self.follow(edit, &build.sites, AT_ONCE);
            } else {
                self.tasks.add(
                    self.promise - BREAKS_RULES,
                    Task::Finish(self.code.apply(edit)),
                );
            }
        }
        Ok(())
    }

    /// Gives the promise of the best.
    fn follow_gains(&mut self, build: &Instrumented<'_, 't, R>) -> f32 {
        let mut gains = std::mem::take(&mut self.gains);
        gains.retain(Gain::is_worth_following);
        // Worths that are close differ by chance, and then the likelier edit is the better.
        let cost = |it: &Gain| price(build.edits[it.edit]) + HARMS * f32::from(it.effect.harms);
        let net = |it: &Gain| ((it.effect.worth - cost(it)) / LEAST_GAIN).floor();
        gains.sort_by_key(|it| self.simplicity(build, it));
        gains.sort_by(|one, other| net(other).total_cmp(&net(one)));
        // An edit that does just what deleting its statement does has only switched that off.
        let deletes = |it: &Gain| matches!(build.edits[it.edit].changes[..], [Change::Delete(_)]);
        let deleting = Vec::from_iter(
            gains
                .iter()
                .filter(|it| deletes(it))
                .map(|it| it.score.clone()),
        );
        gains.retain(|it| {
            deletes(it) || !deleting.contains(&it.score) || it.score.are_answers_right()
        });
        let mut best = f32::MIN;
        let mut followed = [0, 0];
        for gain in &gains {
            let rank = &mut followed[usize::from(self.tasks.repeats(&gain.score))];
            if *rank < MOST_GAINS {
                let doubt = IS_SECOND_BEST * *rank as f32 + self.tasks.note(&gain.score);
                let promise = self.version.worth + gain.effect.worth - cost(gain) - doubt;
                self.follow(build.edits[gain.edit], &build.sites, promise);
                (best, *rank) = (best.max(promise), *rank + 1);
            }
        }
        best
    }

    /// Least for the edit that a tutor would give first. A new statement often only makes up for a slip that
    /// another edit removes. With the best total it is the other way round.
    fn simplicity(&self, build: &Instrumented<'_, 't, R>, gain: &Gain) -> (usize, bool, usize) {
        let edit = build.edits[gain.edit];
        let makes_up = edit.only_adds_statements() && edit.rule != rules::KEEP_BEST;
        (size(edit, self.code), makes_up, gain.edit)
    }

    fn follow(&mut self, edit: &Edit<'t>, sites: &Sites, promise: f32) {
        let lead = Lead {
            from: self.version.clone(),
            text: self.code.apply(edit),
            stages: self.version.stages_of(edit, sites),
            price: price(edit),
        };
        self.tasks.add(promise, Task::Watch(lead));
    }
}

/// The lines that it changes, adds or deletes.
fn size<'t>(edit: &Edit<'t>, code: &Code<'t>) -> usize {
    let lines = |change: &Change<'t>| match change {
        Change::Replace(range, text) => {
            let old = Vec::from_iter(code.source[range.clone()].lines().map(str::trim));
            text.lines().filter(|it| !old.contains(&it.trim())).count()
        }
        Change::Insert { text, .. } => text.lines().count(),
        Change::Delete(statement) => code.text(*statement).lines().count(),
    };
    let more = edit.changes.iter().map(|it| lines(it).saturating_sub(1));
    edit.lines.len() + more.sum::<usize>()
}
