//! The search over versions of a program: a list of tasks, of which the most promising is done next.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::rules;
use super::sift::LEAST_GAIN;
use super::version::Version;
use super::visit::{AT_ONCE, BREAKS_RULES, Tried, visit};
use crate::blame::{Diagnosis, Stage, Trying, boards};
use crate::execution::{Observation, Phase, Program, Progress, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion};
use crate::language::{Message, Source};
use crate::set::Set;
use crate::steps::{self, Fix, Mending, NoFix};
use crate::syntax::spliced;

const MOST_EDITS_AT_ONCE: usize = 8;
const MOST_VERIFIED: usize = 4;
const MOST_FAILED: usize = 8;
/// No task is done whose promise is this far below the best version's worth.
const HOPELESS: f32 = 5.5;

/// A program that has failed.
pub struct Case<'a, 'p, R> {
    pub program: &'a Program<'p, R>,
    pub source: &'a Source,
    pub seen: Observation,
    pub diagnosis: Rc<Diagnosis>,
    /// What an exception, a sanitizer or the compiler says of a line.
    pub messages: &'a [Message],
    pub time: Duration,
}

pub(super) enum Task {
    Watch(Lead),
    Visit(Rc<Version>, Tried),
    /// Verifying a text that has been right on every board so far.
    Finish(String),
}

/// A version with one more edit, to code of these stages.
pub(super) struct Lead {
    pub from: Rc<Version>,
    pub text: String,
    pub stages: Set<Stage>,
}

pub(super) struct Search<'s, 'p, R> {
    pub case: &'s Case<'s, 'p, R>,
    pub expansion: &'s Expansion<'s>,
    /// For trying edits. What is found is verified and explained from the other.
    pub budget: &'s Budget,
    for_steps: Budget,
    /// Boards that some version has failed on.
    pub failed: Vec<Board>,
    /// Each with its promise, in the unit of a version's worth.
    tasks: Vec<(f32, Task)>,
    watched: HashSet<String>,
    verified: usize,
    fix: Option<Fix>,
    /// Of the versions whose edits are all proved, the best.
    proved: Rc<Version>,
    best_worth: f32,
}

pub async fn mend<R: Runner>(case: Case<'_, '_, R>) -> Result<Mending, R::Error> {
    let Some(expansion) = Expansion::new(case.source).filter(|_| case.diagnosis.may_be_mended())
    else {
        return Ok(Mending::default());
    };
    let tree = (expansion.probe.parse)(&expansion.source);
    if (expansion.source.code(&tree)).is_some_and(|it| it.is_too_large()) {
        return Ok(Mending {
            is_too_large: true,
            ..Mending::default()
        });
    }
    let own = Rc::new(Version::new(
        expansion.source.text.clone(),
        case.diagnosis.clone(),
    ));
    let hunts = &case.diagnosis.hunts;
    let search = Search {
        case: &case,
        expansion: &expansion,
        budget: &Budget::of_search(case.time),
        for_steps: Budget::default(),
        failed: Vec::from_iter(
            hunts[..hunts.len() - boards::after(&[]).len()]
                .iter()
                .map(|it| it.board),
        ),
        tasks: vec![(0.0, Task::Visit(own.clone(), Tried::default()))],
        watched: HashSet::new(),
        verified: 0,
        fix: None,
        proved: own,
        best_worth: 0.0,
    };
    search.run().await
}

/// The same program with its debug prints taken out, if it has any.
pub fn without_prints(source: &Source) -> Option<Source> {
    let expansion = Expansion::new(source)?;
    let tree = (expansion.probe.parse)(&expansion.source);
    let code = expansion.source.code(&tree)?;
    let splices = code.edit_splices(&rules::deleting_prints(&code)?);
    Some(expansion.restore(&spliced(code.source, 0..code.source.len(), splices)))
}

impl<R: Runner> Search<'_, '_, R> {
    async fn run(mut self) -> Result<Mending, R::Error> {
        while !self.is_over()
            && let Some((promise, task)) = self.next()
        {
            self.work(promise, task).await?;
        }
        let is_cut_short = self.budget.is_spent();
        // What was found just before the time ran out is not lost.
        self.tasks.retain(|it| !matches!(it.1, Task::Visit(..)));
        if let Some((promise, task)) = self.next().filter(|_| self.fix.is_none()) {
            self.work(promise, task).await?;
        }
        self.tasks.retain(|it| matches!(it.1, Task::Finish(_)));
        while let Some((promise, task)) = self.next() {
            self.work(promise, task).await?;
        }
        if let Some(fix) = self.fix {
            return Ok(fix.into());
        }
        let mut mending = Mending {
            is_cut_short,
            ..Mending::default()
        };
        let Version {
            text,
            diagnosis,
            edits,
            ..
        } = &*self.proved;
        if *edits > 0 {
            let better = self.expansion.restore(text);
            mending.steps = steps::partial(&self.for_steps(), &better, diagnosis).await?;
            mending.rest = Some(diagnosis.clone());
        }
        Ok(mending)
    }

    /// Of equals, the first.
    fn next(&mut self) -> Option<(f32, Task)> {
        let least = self.best_worth - HOPELESS;
        (self.tasks).retain(|(promise, task)| *promise > least || matches!(task, Task::Finish(_)));
        let order =
            |&one: &usize, &other: &usize| self.tasks[other].0.total_cmp(&self.tasks[one].0);
        let index = (0..self.tasks.len()).min_by(order)?;
        Some(self.tasks.remove(index))
    }

    async fn work(&mut self, promise: f32, task: Task) -> Result<(), R::Error> {
        match task {
            Task::Watch(lead) => self.watch(lead, promise).await,
            Task::Visit(version, tried) => visit(self, version, tried, promise).await,
            Task::Finish(text) => self.finish(&text).await,
        }
    }

    pub fn add(&mut self, promise: f32, task: Task) {
        self.tasks.push((promise, task));
    }

    pub fn is_over(&self) -> bool {
        self.fix.is_some() || self.budget.is_spent()
    }

    async fn watch(
        &mut self,
        Lead { from, text, stages }: Lead,
        promise: f32,
    ) -> Result<(), R::Error> {
        if !self.watched.insert(text.clone()) {
            return Ok(());
        }
        let (program, source) = (self.case.program, self.expansion.source.copy(text.clone()));
        let trying = Trying {
            boards: &boards::after(&self.failed),
            throws: self.case.diagnosis.layout.throws,
        };
        (program.runner).progress(Progress::Begin(
            Phase::Watch,
            trying.boards.len() as u64 + 4,
        ));
        let budget = Budget::default();
        let watched = Diagnosis::of_source(program, &source, trying, &budget).await?;
        self.budget.count_all(&budget);
        let Ok(diagnosis) = watched else {
            return Ok(());
        };
        let (version, effect) = from.next(text, diagnosis, stages);
        let (score, version) = (version.score(), Rc::new(version));
        if score.are_answers_right() {
            let failed = self.failed.len();
            match score.keeps_the_rules() {
                true => self.finish(&version.text).await?,
                false => self.add(
                    promise.min(from.worth) - BREAKS_RULES,
                    Task::Finish(version.text.clone()),
                ),
            }
            // It is to be watched again, on the board that it has failed.
            if self.failed.len() > failed {
                let text = self.watched.take(&version.text).expect("it was put in");
                self.add(promise, Task::Watch(Lead { from, text, stages }));
            }
            return Ok(());
        }
        let is_better = (version.edits, version.worth) > (self.proved.edits, self.proved.worth);
        if version.is_proved && is_better {
            self.proved = version.clone();
        }
        let is_gain = effect.worth >= LEAST_GAIN || version.is_proved;
        if (is_gain || promise == AT_ONCE)
            && version.edits < MOST_EDITS_AT_ONCE
            && version.diagnosis.may_be_mended()
        {
            self.best_worth = self.best_worth.max(version.worth);
            self.add(version.worth, Task::Visit(version, Tried::default()));
        }
        Ok(())
    }

    /// Makes the fix of a text that has been right on every board so far, if it is verified.
    pub async fn finish(&mut self, text: &str) -> Result<(), R::Error> {
        if self.fix.is_some() || self.verified == MOST_VERIFIED {
            return Ok(());
        }
        self.verified += 1;
        let noisy = self.expansion.restore(text);
        let mut failure = None;
        for source in without_prints(&noisy).into_iter().chain([noisy]) {
            match steps::whole(&self.for_steps(), &source).await? {
                Ok(fix) => {
                    self.fix = Some(fix);
                    return Ok(());
                }
                Err(NoFix::Fails(board)) => failure = Some(board),
                Err(_) => failure = None,
            }
        }
        failure.into_iter().for_each(|it| self.note_failure(it));
        Ok(())
    }

    fn for_steps(&self) -> steps::Case<'_, '_, R> {
        steps::Case {
            program: self.case.program,
            own: self.case.source,
            tried: steps::Tried::Fails(self.case.seen),
            diagnosis: Some(&self.case.diagnosis),
            failed: &self.failed,
            budget: &self.for_steps,
        }
    }

    pub fn note_failure(&mut self, board: Board) {
        if !self.failed.contains(&board) && self.failed.len() < MOST_FAILED {
            self.failed.push(board);
        }
    }
}
