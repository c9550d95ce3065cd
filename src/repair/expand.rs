//! Trying the edits of one version, in the order that its run suggests.

use std::cmp::Reverse;
use std::rc::Rc;

use super::baseline::Baseline;
use super::order::in_order;
use super::search::Case;
use super::sift::{Gain, Sieve};
use super::version::Version;
use super::{Step, rules};
use crate::blame::{Diagnosis, Trying, boards};
use crate::cases::suite;
use crate::execution::{Phase, Progress, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion, Instrumented, Sites};
use crate::steps::{self, Fix, NoFix};
use crate::syntax::{Code, Edit};

const MOST_EDITS: usize = 4000;
/// More that write to the variable that was seen to be wrong.
const MOST_ASSIGNMENTS: usize = 400;
/// In the first build of a version that has been watched, in that of one that has not, and in each later one.
const AIMED_BUILD: usize = 300;
const FIRST_BUILD: usize = 800;
const LATER_BUILD: usize = 1200;
const MOST_BUILDS: usize = 3;
/// Edits tried before the best of them so far is looked at.
const WAVE: usize = 100;
/// Edits that get a build to themselves, in each of a version's builds.
const MOST_ALONE: usize = 3;
/// Versions kept from one, and sources verified in all.
const BEAM: usize = 2;
const MOST_VERIFIED: usize = 4;
/// An edit with these gains and no loss is followed up before the less likely edits are tried.
const CLEAR_GAINS: usize = 3;
/// The suite's first boards catch nearly every mistake, and are cheaper than a build.
const SIFTING_BOARDS: usize = 96;

pub struct Expander<'e, 'p, R> {
    case: &'e Case<'e, 'p, R>,
    expansion: &'e Expansion<'e>,
    budget: &'e Budget,
    /// Boards that some version has failed on.
    failed: Vec<Board>,
    verified: usize,
}

pub struct Expanded {
    pub baseline: Rc<Baseline>,
    pub fix: Option<Fix>,
    /// The best steps from it, each with the progress that it adds.
    pub gains: Vec<(Step, isize)>,
    /// Some of its edits were not tried.
    pub has_more: bool,
}

/// What has come of a version's edits so far.
#[derive(Default)]
struct Found {
    fix: Option<Fix>,
    gains: Vec<(Step, Gain)>,
    /// Steps that give right answers by a run that is not right, or that are not the usual kind.
    last_resorts: Vec<Step>,
    is_settled: bool,
}

impl<'e, 'p, R: Runner> Expander<'e, 'p, R> {
    pub fn new(case: &'e Case<'e, 'p, R>, expansion: &'e Expansion<'e>, first: &Baseline) -> Self {
        let failed = first.boards[..first.boards.len() - boards::compared().len()].to_vec();
        Self {
            case,
            expansion,
            budget: case.budget,
            failed,
            verified: 0,
        }
    }

    /// None if it cannot be instrumented.
    pub async fn expand(&mut self, version: &mut Version) -> Result<Option<Expanded>, R::Error> {
        let Expansion {
            source: first,
            probe,
            ..
        } = self.expansion;
        let source = first.copy(
            version
                .steps
                .last()
                .map_or(&first.text, |step| &step.text)
                .clone(),
        );
        let tree = (probe.parse)(&source);
        let Some(code) = source.code(&tree) else {
            return Ok(None);
        };
        let (program, budget) = (self.case.program, self.budget);
        let build =
            async |edits| Instrumented::new(program, &source, probe, &code, edits, budget).await;
        let edits = rules::propose(&code, MOST_EDITS);
        let is_loaded = matches!(probe.form, crate::language::probe::Form::Loaded(_));
        let room = |count: usize| if is_loaded { usize::MAX } else { count };
        let (mut current, baseline) = match version.baseline.clone() {
            Some(baseline) => (None, baseline),
            None => {
                let Some(mut current) =
                    build(edits.iter().take(room(FIRST_BUILD)).collect()).await?
                else {
                    return Ok(None);
                };
                let Some(diagnosis) =
                    Diagnosis::new(&mut current, self.trying(&boards::after(&self.failed))).await?
                else {
                    return Ok(None);
                };
                if let Some((before, step)) = version.before.as_ref().zip(version.steps.last_mut())
                {
                    before.review(step, &diagnosis);
                }
                (Some(current), Rc::new(Baseline::new(diagnosis.into())))
            }
        };
        let mut expanded = Expanded {
            baseline: baseline.clone(),
            fix: None,
            gains: Vec::new(),
            has_more: false,
        };
        if !baseline.diagnosis.may_be_mended() {
            return Ok(Some(expanded));
        }

        program
            .runner
            .progress(Progress::Begin(Phase::Repair, MOST_EDITS as u64));
        let wrong = baseline.difference().and_then(|it| it.value.as_ref());
        let assignments = wrong.map_or(Vec::new(), |value| {
            rules::assignments(&code, &value.variable, MOST_ASSIGNMENTS)
        });
        let messages = if version.steps.is_empty() {
            self.case.messages
        } else {
            &[]
        };
        let sites = Sites::new(&code, &code.all_gaps());
        let mut pending = in_order(
            edits.iter().chain(&assignments),
            &code,
            &sites,
            &baseline,
            messages,
        );
        let mut found = Found::default();
        // What memory that was never copied makes a run do is nothing to compare an edit with.
        if let Some(edit) = edits
            .iter()
            .find(|it| it.rule == "measure-array" && !version.is_resumed)
        {
            self.try_alone(edit, &code, &sites, &baseline, &mut found)
                .await?;
        }
        let (mut tried, mut alone) = (0, Vec::new());
        for count in 1..=MOST_BUILDS {
            if found.fix.is_some() {
                break;
            }
            let size = room(if count == 1 && !version.is_resumed {
                AIMED_BUILD
            } else {
                LATER_BUILD
            });
            let next = match current.take() {
                Some(current) => Some(current),
                None => build(pending.iter().copied().take(size).collect()).await?,
            };
            let Some(mut current) = next else { break };
            current.steps = baseline.diagnosis.steps;
            let mut held = Vec::new();
            pending.retain(|&edit| {
                let index = current
                    .edits
                    .iter()
                    .position(|&own| std::ptr::eq(own, edit));
                match index {
                    Some(index) if current.holds(index) => held.push(index),
                    Some(index) if current.needs_own_build(index) => alone.push(edit),
                    _ => {}
                }
                index.is_none_or(|index| current.lacks_room_for(index))
            });
            let sieve = Sieve {
                build: &current,
                baseline: &baseline,
            };
            for wave in held.chunks(WAVE) {
                tried += wave.len();
                self.sift(&sieve, wave, false, &code, &mut found).await?;
                let is_enough =
                    !version.is_resumed && tried >= FIRST_BUILD && found.has_clear_gain();
                if found.fix.is_some() || found.is_settled && !version.is_resumed || is_enough {
                    break;
                }
            }
            let is_last = pending.is_empty() || count == MOST_BUILDS;
            if found.fix.is_none() && !found.is_settled {
                if !baseline.diagnosis.layout.has_rounds() && count == 1 {
                    let gains = sieve.openings(&held[..held.len().min(FIRST_BUILD)]).await?;
                    self.take(&sieve, gains, &code, &mut found).await?;
                }
                let checkpoints = baseline.diagnosis.layout.checkpoints();
                alone.extend(
                    held.iter()
                        .filter(|&&edit| current.hides(edit, &checkpoints))
                        .map(|&edit| current.edits[edit])
                        .filter(|edit| is_seldom_wrong(edit)),
                );
                alone.sort_by_key(|edit| (!is_seldom_wrong(edit), edit.cost));
                let count = alone
                    .iter()
                    .take(MOST_ALONE)
                    .filter(|edit| is_last || is_seldom_wrong(edit))
                    .count();
                for edit in alone.drain(..count).collect::<Vec<_>>() {
                    self.try_alone(edit, &code, &current.sites, &baseline, &mut found)
                        .await?;
                }
            }
            // Two faults may meet in one move. And the checks may be wrong, or unable to see what an edit mends.
            for wave in held
                .chunks(WAVE)
                .take(FIRST_BUILD / WAVE)
                .filter(|_| baseline.diagnosis.layout.has_rounds() && count == 1)
            {
                if found.fix.is_none() && !found.has_clear_gain() {
                    self.sift(&sieve, wave, true, &code, &mut found).await?;
                }
            }
            expanded.has_more = !version.is_resumed && found.has_clear_gain();
            if found.fix.is_some()
                || expanded.has_more
                || is_last
                || !found.last_resorts.is_empty() && count > 1
            {
                break;
            }
        }
        for step in std::mem::take(&mut found.last_resorts) {
            if found.fix.is_none() {
                found.fix = self.finish(&step).await?;
            }
        }
        found
            .gains
            .sort_by_key(|(_, gain)| (gain.losses > 0, Reverse(gain.net)));
        // Edits that do just the same are one and the same lead.
        found.gains.dedup_by_key(|(_, gain)| gain.net);
        expanded.gains = found
            .gains
            .into_iter()
            .take(BEAM)
            .map(|(step, gain)| (step, gain.net))
            .collect();
        expanded.fix = found.fix;
        Ok(Some(expanded))
    }

    async fn sift<'t>(
        &mut self,
        sieve: &Sieve<'_, '_, 't, R>,
        wave: &[usize],
        is_second_try: bool,
        code: &Code<'t>,
        found: &mut Found,
    ) -> Result<(), R::Error> {
        let baseline = sieve.baseline;
        let gains = match baseline
            .target
            .filter(|_| !is_second_try)
            .or_else(|| baseline.second_target())
        {
            Some(target) => sieve.gains(wave, target, is_second_try).await?,
            // This build hides the fault, as it does an unset variable. A tool's own word is all there is.
            None => {
                let is_pointed_at = |&&edit: &&usize| {
                    self.case
                        .messages
                        .iter()
                        .any(|it| sieve.build.edits[edit].lines.contains(&it.line))
                };
                sieve
                    .compare(wave.iter().filter(is_pointed_at).copied().collect())
                    .await?
            }
        };
        self.take(sieve, gains, code, found).await
    }

    /// Verifies those of `gains` that get every board right, and keeps the others that are steps.
    async fn take<'t>(
        &mut self,
        sieve: &Sieve<'_, '_, 't, R>,
        mut gains: Vec<Gain>,
        code: &Code<'t>,
        found: &mut Found,
    ) -> Result<(), R::Error> {
        let (build, baseline) = (sieve.build, sieve.baseline);
        // A new statement often only makes up for a slip that another edit removes.
        gains.sort_by_key(|gain| {
            (
                !gain.is_whole(),
                !gain.keeps_the_rules(),
                build.edits[gain.edit].only_adds_statements(),
            )
        });
        for gain in gains {
            if found.fix.is_some() {
                break;
            }
            let edit = build.edits[gain.edit];
            let mut step = step_of(edit, code);
            baseline.explain(&mut step, edit, &build.sites, &gain.scores);
            if gain.is_whole() && found.fix.is_none() && self.verified < MOST_VERIFIED {
                let later = &self.failed[baseline.boards.len() - boards::compared().len()..];
                let boards =
                    [later, boards::further(), &suite::boards()[..SIFTING_BOARDS]].concat();
                match sieve.first_failure(gain.edit, &boards).await? {
                    Some(board) => self.note_failure(board),
                    None if !gain.keeps_the_rules()
                        && sieve.watcher().may_hide_board(gain.edit) =>
                    {
                        self.try_alone(edit, code, &build.sites, baseline, found)
                            .await?;
                    }
                    None => {
                        if step.stage.is_none() {
                            let later = Diagnosis::of_edit(
                                build,
                                Some(gain.edit),
                                self.trying(&boards::after(&[])),
                            )
                            .await?;
                            later
                                .iter()
                                .for_each(|later| baseline.review(&mut step, later));
                        }
                        match gain.keeps_the_rules() {
                            true => found.fix = self.finish(&step).await?,
                            false => found.last_resorts.push(step.clone()),
                        }
                    }
                }
            }
            found.keep(step, gain, baseline);
        }
        Ok(())
    }

    /// For an edit that a switch cannot make, or whose run cannot be followed in the build that holds it.
    async fn try_alone<'t>(
        &mut self,
        edit: &Edit<'t>,
        code: &Code<'t>,
        sites: &Sites,
        baseline: &Baseline,
        found: &mut Found,
    ) -> Result<(), R::Error> {
        let mut step = step_of(edit, code);
        if found.fix.is_some() {
            return Ok(());
        }
        let source = self.expansion.source.copy(step.text.clone());
        let boards = Vec::from_iter(baseline.diagnosis.hunts.iter().map(|hunt| hunt.board));
        if let Ok(later) = Diagnosis::of_source(
            self.case.program,
            &source,
            self.trying(&boards),
            self.budget,
        )
        .await?
        {
            let mut scores =
                Vec::from_iter(later.hunts.iter().map(|hunt| hunt.score(&later.layout)));
            baseline.explain(&mut step, edit, sites, &scores);
            baseline.review(&mut step, &later);
            if scores.iter().all(|score| score.is_answer_right) {
                found.fix = self.finish(&step).await?;
            }
            scores.truncate(baseline.boards.len());
            found.keep(step, Gain::new(0, scores, &baseline.scores), baseline);
        }
        Ok(())
    }

    /// The steps to a version that has passed every board so far, if it is verified.
    async fn finish(&mut self, last: &Step) -> Result<Option<Fix>, R::Error> {
        if self.verified == MOST_VERIFIED {
            return Ok(None);
        }
        self.verified += 1;
        let case = self.case.for_steps(&self.failed, self.budget);
        let found = steps::whole(&case, &self.expansion.restore(&last.text)).await?;
        if let Err(NoFix::Fails(board)) = found {
            self.note_failure(board);
        }
        Ok(found.ok())
    }

    fn trying<'b>(&self, boards: &'b [Board]) -> Trying<'b> {
        Trying {
            boards,
            throws: self.case.diagnosis.layout.throws,
        }
    }

    fn note_failure(&mut self, board: Board) {
        const MOST_KEPT: usize = 8;
        if !self.failed.contains(&board) && self.failed.len() < MOST_KEPT {
            self.failed.push(board);
        }
    }
}

impl Found {
    fn keep(&mut self, step: Step, gain: Gain, baseline: &Baseline) {
        // Where only the answers are seen, one more that is right is mostly luck.
        let least = if baseline.diagnosis.layout.has_rounds() {
            1
        } else {
            3
        };
        if gain.net > 0 && gain.gains >= gain.losses + least {
            self.is_settled |= gain.settles(baseline) && !gain.is_whole();
            self.gains.push((step, gain));
        }
    }

    fn has_clear_gain(&self) -> bool {
        self.is_settled
            || self
                .gains
                .iter()
                .any(|(_, gain)| gain.losses == 0 && gain.gains >= CLEAR_GAINS && !gain.is_whole())
    }
}

/// Whether it comes of a rule that seldom applies, and is then nearly always right. The other edits that
/// need a build of their own change the size of an array.
fn is_seldom_wrong(edit: &Edit<'_>) -> bool {
    [
        "try-every-candidate",
        "make-local",
        "pass-value",
        "change-reference",
        "copy-value",
        "save-and-restore",
    ]
    .contains(&edit.rule)
}

fn step_of<'t>(edit: &Edit<'t>, code: &Code<'t>) -> Step {
    Step::new(code.source, code.edit_splices(edit))
}
