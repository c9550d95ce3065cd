//! Trying the edits of one version, in the order that its run suggests.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::minimise::minimise;
use super::search::{Case, Version};
use super::sift::{Gain, Sieve};
use super::verify::{Rejection, verify};
use super::{Observed, Step, Verified, rules};
use crate::cases::suite;
use crate::execution::{Phase, Progress, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion, Instrumented, Sites};
use crate::observe::{Observer, boards};
use crate::syntax::{Code, Cost, Edit, regex};

const MOST_EDITS: usize = 4000;
/// More that write to the variable that was seen to be wrong.
const MOST_ASSIGNMENTS: usize = 400;
/// In the first build, which is made before anything is seen, and in each later one.
const FIRST_BUILD: usize = 800;
const LATER_BUILD: usize = 1200;
const MOST_BUILDS: usize = 3;
/// Edits tried before the best of them so far is looked at.
const WAVE: usize = 100;
/// Edits that get a build to themselves, in each of a version's builds.
const MOST_APART: usize = 3;
/// Versions kept from one, and sources verified in all.
const BEAM: usize = 2;
const MOST_VERIFIED: usize = 4;
/// An edit with these gains and no loss is followed up before the less likely edits are tried.
const CLEAR_GAINS: usize = 3;
/// The suite's first boards catch nearly every mistake, and are cheaper than a build.
const SIFTING_BOARDS: usize = 96;
/// Taken off the cost of an edit on a line that a tool or a wrong value points at, and of one in the code
/// that ran as the difference came about.
const AT_FAULT: Cost = 14;
const NEAR_FAULT: Cost = 10;

pub struct Expander<'e, 'p, R> {
    case: &'e Case<'e, 'p, R>,
    expansion: &'e Expansion<'e>,
    budget: &'e Budget,
    /// Boards that some version has failed on.
    failed: Vec<Board>,
    verified: usize,
}

pub struct Expanded {
    pub observed: Rc<Observed>,
    pub fix: Option<(Vec<Step>, Verified)>,
    /// The best steps from it, each with the progress that it adds and whether that is clearly no luck.
    pub gains: Vec<(Step, isize, bool)>,
    /// Some of its edits were not tried.
    pub has_more: bool,
}

/// What has come of a version's edits so far.
#[derive(Default)]
struct Found {
    fix: Option<(Vec<Step>, Verified)>,
    gains: Vec<(Step, Gain)>,
    /// Steps that give right answers by a run that is not right, or that are not the usual kind.
    last_resorts: Vec<Step>,
    is_settled: bool,
}

impl<'e, 'p, R: Runner> Expander<'e, 'p, R> {
    pub fn new(
        case: &'e Case<'e, 'p, R>,
        expansion: &'e Expansion<'e>,
        budget: &'e Budget,
        failed: Vec<Board>,
    ) -> Self {
        Self {
            case,
            expansion,
            budget,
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
        let count = if is_loaded {
            usize::MAX
        } else if version.is_resumed {
            0
        } else {
            FIRST_BUILD
        };
        let Some(mut current) = build(edits.iter().take(count).collect()).await? else {
            return Ok(None);
        };
        let Some(observed) =
            Observed::new(&mut current, &self.failed, version.steps.is_empty()).await?
        else {
            return Ok(None);
        };
        if let Some((before, step)) = version.before.as_ref().zip(version.steps.last_mut()) {
            before.review(step, &observed.survey);
        }
        let observed = Rc::new(observed);
        let mut expanded = Expanded {
            observed: observed.clone(),
            fix: None,
            gains: Vec::new(),
            has_more: false,
        };
        if observed.is_draft() {
            return Ok(Some(expanded));
        }

        program
            .runner
            .progress(Progress::Begin(Phase::Repair, MOST_EDITS as u64));
        let wrong = observed.difference().and_then(|it| it.value);
        let assignments = wrong.map_or(Vec::new(), |value| {
            rules::assignments(&code, &value.variable, MOST_ASSIGNMENTS)
        });
        let mut pending = self.in_order(
            edits.iter().chain(&assignments),
            &current.sites,
            &observed,
            version,
            &code,
        );
        let mut found = Found::default();
        // What memory that was never copied makes a run do is nothing to compare an edit with.
        if let Some(edit) = edits
            .iter()
            .find(|it| it.rule == "measure-array" && !version.is_resumed)
        {
            self.try_apart(edit, &code, &current.sites, &observed, version, &mut found)
                .await?;
        }
        let (mut tried, mut apart) = (0, Vec::new());
        for count in 1..=MOST_BUILDS {
            let mut held = Vec::new();
            pending.retain(|&edit| {
                let index = current
                    .edits
                    .iter()
                    .position(|&own| std::ptr::eq(own, edit));
                match index {
                    Some(index) if current.holds(index) => held.push(index),
                    Some(index) if current.needs_own_build(index) => apart.push(edit),
                    _ => {}
                }
                index.is_none()
            });
            let sieve = Sieve {
                build: &current,
                observed: &observed,
            };
            for wave in held.chunks(WAVE) {
                tried += wave.len();
                self.sift(&sieve, wave, false, &code, version, &mut found)
                    .await?;
                let is_enough =
                    !version.is_resumed && tried >= FIRST_BUILD && found.has_clear_gain();
                if found.fix.is_some() || found.is_settled && !version.is_resumed || is_enough {
                    break;
                }
            }
            let is_last = pending.is_empty() || count == MOST_BUILDS;
            if found.fix.is_none() && !found.is_settled {
                if !observed.layout.has_rounds() && count == 1 {
                    let gains = sieve.openings(&held[..held.len().min(FIRST_BUILD)]).await?;
                    self.take(&sieve, gains, &code, version, &mut found).await?;
                }
                let checkpoints = observed.layout.checkpoints();
                apart.extend(
                    held.iter()
                        .filter(|&&edit| current.hides(edit, &checkpoints))
                        .map(|&edit| current.edits[edit])
                        .filter(|edit| is_large(edit)),
                );
                apart.sort_by_key(|edit| (!is_large(edit), edit.cost));
                let count = apart
                    .iter()
                    .take(MOST_APART)
                    .filter(|edit| is_last || is_large(edit))
                    .count();
                for edit in apart.drain(..count).collect::<Vec<_>>() {
                    self.try_apart(edit, &code, &current.sites, &observed, version, &mut found)
                        .await?;
                }
            }
            // Two faults may meet in one move. And the observer may be wrong, or unable to see what an edit mends.
            for wave in held.chunks(WAVE).take(FIRST_BUILD / WAVE).filter(|_| {
                observed.layout.has_rounds()
                    && count == 1 + usize::from(version.is_resumed && !is_loaded)
            }) {
                if found.fix.is_none() && !found.has_clear_gain() {
                    self.sift(&sieve, wave, true, &code, version, &mut found)
                        .await?;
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
            let Some(next) = build(
                pending
                    .iter()
                    .copied()
                    .take(if is_loaded { usize::MAX } else { LATER_BUILD })
                    .collect(),
            )
            .await?
            else {
                break;
            };
            current = next.with_steps_of(&current);
        }
        for step in std::mem::take(&mut found.last_resorts) {
            if found.fix.is_none() {
                found.fix = self.finish(version, step).await?;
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
            .map(|(step, gain)| {
                (
                    step,
                    gain.net,
                    gain.losses == 0 && gain.gains >= CLEAR_GAINS,
                )
            })
            .collect();
        expanded.fix = found.fix;
        Ok(Some(expanded))
    }

    /// The edits that could change the run before its first difference, likeliest first.
    fn in_order<'c, 't>(
        &self,
        edits: impl Iterator<Item = &'c Edit<'t>>,
        sites: &Sites,
        observed: &Observed,
        version: &Version,
        code: &Code<'t>,
    ) -> Vec<&'c Edit<'t>> {
        let messages = self
            .case
            .messages
            .iter()
            .filter(|_| version.steps.is_empty());
        let replay = observed.replay.as_ref();
        let mut at_fault: BTreeSet<u32> = messages.clone().map(|message| message.line).collect();
        at_fault.extend(replay.and_then(|replay| replay.value.as_ref()?.line));
        at_fault.extend(
            replay
                .filter(|replay| replay.has_crashed)
                .and_then(|replay| replay.last_line),
        );
        let undefined = regex(r"name '([^']+)' is not defined|No module named|cannot import");
        let lacking = messages
            .filter_map(|message| Some((message.line, undefined.captures(&message.text)?.get(1))))
            .next();
        let may_help = |edit: &&Edit<'t>| {
            let is_run = |site: Option<usize>| {
                site.zip(replay)
                    .is_none_or(|(site, replay)| replay.visited.contains(&site))
            };
            let is_about = |(line, name): (u32, Option<regex_lite::Match<'_>>)| {
                let mut texts = edit.changes.iter().flat_map(|change| code.splices(change));
                edit.lines.contains(&line) && name.is_some()
                    || name.is_some_and(|name| texts.any(|(_, text)| text.contains(name.as_str())))
            };
            edit.changes
                .iter()
                .any(|change| is_run(sites.before(change)))
                && lacking.is_none_or(is_about)
        };
        let mut edits: Vec<&Edit<'t>> = edits.filter(may_help).collect();
        edits.sort_by_cached_key(|edit| {
            let mut changed = edit.changes.iter().map(|change| sites.before(change));
            // What is declared outside any function may bear on any line.
            let is_near = changed.any(|site| {
                site.zip(replay).is_none_or(|(site, replay)| {
                    replay.near.contains(&site) || observed.layout.setting_up.contains(&site)
                })
            });
            let is_at_fault = edit.lines.iter().any(|line| at_fault.contains(line));
            edit.cost
                - if is_at_fault { AT_FAULT } else { 0 }
                - if is_near { NEAR_FAULT } else { 0 }
        });
        edits
    }

    async fn sift<'t>(
        &mut self,
        sieve: &Sieve<'_, '_, 't, R>,
        wave: &[usize],
        is_second_try: bool,
        code: &Code<'t>,
        version: &Version,
        found: &mut Found,
    ) -> Result<(), R::Error> {
        let observed = sieve.observed;
        let gains = match observed
            .target
            .filter(|_| !is_second_try)
            .or_else(|| observed.second_target())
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
                    .climb(wave.iter().filter(is_pointed_at).copied().collect())
                    .await?
            }
        };
        self.take(sieve, gains, code, version, found).await
    }

    /// Verifies those of `gains` that get every board right, and keeps the others that are steps.
    async fn take<'t>(
        &mut self,
        sieve: &Sieve<'_, '_, 't, R>,
        mut gains: Vec<Gain>,
        code: &Code<'t>,
        version: &Version,
        found: &mut Found,
    ) -> Result<(), R::Error> {
        let (build, observed) = (sieve.build, sieve.observed);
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
            observed.explain(&mut step, edit, &build.sites, &gain.accounts);
            if gain.is_whole() && found.fix.is_none() && self.verified < MOST_VERIFIED {
                let later = &self.failed[observed.boards.len() - boards::ladder().len()..];
                let boards =
                    [later, boards::further(), &suite::boards()[..SIFTING_BOARDS]].concat();
                match sieve.first_failure(gain.edit, &boards).await? {
                    Some(board) => self.note_failure(board),
                    None => {
                        if step.stage.is_none() {
                            let learnt = crate::observe::Layout::of(build, &[Some(gain.edit)])
                                .await?
                                .pop();
                            let layout = learnt.map(|(layout, _)| layout).unwrap_or_default();
                            observed.review(
                                &mut step,
                                &Observer::new(build, &layout)
                                    .survey(Some(gain.edit), boards::ladder())
                                    .await?,
                            );
                        }
                        match gain.keeps_the_rules() {
                            true => found.fix = self.finish(version, step.clone()).await?,
                            false => found.last_resorts.push(step.clone()),
                        }
                    }
                }
            }
            found.keep(step, gain, observed);
        }
        Ok(())
    }

    /// For an edit that a switch cannot make, or whose run cannot be followed in the build that holds it.
    async fn try_apart<'t>(
        &mut self,
        edit: &Edit<'t>,
        code: &Code<'t>,
        sites: &Sites,
        observed: &Observed,
        version: &Version,
        found: &mut Found,
    ) -> Result<(), R::Error> {
        let mut step = step_of(edit, code);
        let (source, probe) = (
            self.expansion.source.copy(step.text.clone()),
            self.expansion.probe,
        );
        let tree = (probe.parse)(&source);
        let Some(code) = source.code(&tree).filter(|_| found.fix.is_none()) else {
            return Ok(());
        };
        let Some(mut build) = Instrumented::new(
            self.case.program,
            &source,
            probe,
            &code,
            Vec::new(),
            self.budget,
        )
        .await?
        else {
            return Ok(());
        };
        let failed = &observed.boards[..observed.boards.len() - boards::ladder().len()];
        if let Some(mut later) = Observed::new(&mut build, failed, false).await? {
            observed.explain(&mut step, edit, sites, &later.survey.accounts);
            observed.review(&mut step, &later.survey);
            if later
                .survey
                .accounts
                .iter()
                .all(|account| account.is_answer_right)
            {
                found.fix = self.finish(version, step.clone()).await?;
            }
            later.survey.accounts.truncate(observed.boards.len());
            found.keep(
                step,
                Gain::new(0, later.survey.accounts, &observed.survey.accounts),
                observed,
            );
        }
        Ok(())
    }

    /// The steps of a version that has passed every board so far, less the needless ones, if it is verified.
    async fn finish(
        &mut self,
        version: &Version,
        last: Step,
    ) -> Result<Option<(Vec<Step>, Verified)>, R::Error> {
        let (program, all) = (
            self.case.program,
            [version.steps.clone(), vec![last]].concat(),
        );
        while self.verified < MOST_VERIFIED {
            self.verified += 1;
            let boards = [
                &self.failed,
                boards::ladder(),
                &suite::boards()[..SIFTING_BOARDS],
            ]
            .concat();
            let steps =
                minimise(program, self.expansion, all.clone(), &boards, self.budget).await?;
            let source = self.expansion.restore(&steps[steps.len() - 1].text);
            match verify(program, &source, &self.failed, self.budget).await? {
                Ok(verified) => return Ok(Some((steps, verified))),
                Err(Rejection::Fails(board)) => self.note_failure(board),
                Err(Rejection::Unsound) => break,
            }
            // A step that was dropped may be needed on that board alone.
            if steps.len() == all.len() {
                break;
            }
        }
        Ok(None)
    }

    fn note_failure(&mut self, board: Board) {
        const MOST_KEPT: usize = 8;
        if !self.failed.contains(&board) && self.failed.len() < MOST_KEPT {
            self.failed.push(board);
        }
    }
}

impl Found {
    fn keep(&mut self, step: Step, gain: Gain, observed: &Observed) {
        // Where only the answers are seen, one more that is right is mostly luck.
        let least = if observed.layout.has_rounds() { 1 } else { 3 };
        if gain.net > 0 && gain.gains >= gain.losses + least {
            self.is_settled |= gain.settles(observed) && !gain.is_whole();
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
fn is_large(edit: &Edit<'_>) -> bool {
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
    Step::new(edit.rule, code.source, code.edit_splices(edit))
}
