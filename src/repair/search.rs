//! The search over versions of a program: the most promising task is done next, until one gives a fix.

use std::collections::HashSet;
use std::rc::Rc;

use super::finish::{Case, Finisher};
use super::sift::is_promising;
use super::tasks::{AT_ONCE, BREAKS_RULES, Lead, Task, Tasks};
use super::version::Version;
use super::visit::visit;
use crate::blame::{Diagnosis, Trying, boards};
use crate::execution::{Phase, Progress, Runner};
use crate::instrument::{Budget, Expansion};
use crate::steps::Mending;

const MOST_EDITS_AT_ONCE: usize = 8;

struct Search<'s, 'p, R> {
    tasks: Tasks,
    finisher: Finisher<'s, 'p, R>,
    budget: Budget,
    watched: HashSet<String>,
    /// Of the versions whose edits are all proved, the best.
    proved: Rc<Version>,
    own: Rc<Version>,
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
    let mut search = Search {
        tasks: Tasks::default(),
        finisher: Finisher::new(&case, &expansion),
        budget: Budget::of_search(case.time),
        watched: HashSet::new(),
        proved: own.clone(),
        own,
    };
    search.tasks.add_version(search.proved.clone(), true);
    while !search.budget.is_spent() && search.work(|_| true).await? {}
    let is_cut_short = search.budget.is_spent();
    // What was found just before the time ran out is not lost.
    search.work(|it| matches!(it, Task::Watch(_))).await?;
    while search.work(|it| matches!(it, Task::Finish(_))).await? {}
    search.finisher.mending(&search.proved, is_cut_short).await
}

impl<R: Runner> Search<'_, '_, R> {
    /// Does one of the tasks that are wanted. False if there is none, or no need for one.
    async fn work(&mut self, is_wanted: fn(&Task) -> bool) -> Result<bool, R::Error> {
        let Self {
            tasks,
            finisher,
            budget,
            ..
        } = self;
        match tasks.take(is_wanted).filter(|_| finisher.fix.is_none()) {
            None => return Ok(false),
            Some((promise, Task::Watch(lead))) => self.watch(lead, promise).await?,
            Some((promise, Task::Visit(version, tried))) => {
                visit(tasks, finisher, budget, version, tried, promise).await?;
            }
            Some((_, Task::Finish(text))) => finisher.finish(&text).await?,
        }
        Ok(true)
    }

    async fn watch(&mut self, lead: Lead, promise: f32) -> Result<(), R::Error> {
        if !self.watched.insert(lead.text.clone()) {
            return Ok(());
        }
        let Finisher {
            case,
            expansion,
            failed,
            ..
        } = &self.finisher;
        let (source, failures) = (expansion.source.copy(lead.text.clone()), failed.len());
        let trying = Trying {
            boards: &boards::after(failed),
            throws: case.diagnosis.layout.throws,
        };
        let (runs, budget) = (trying.boards.len() as u64 + 4, Budget::default());
        (case.program.runner).progress(Progress::Begin(Phase::Watch, runs));
        let watched = Diagnosis::of_source(case.program, &source, trying, &budget).await?;
        self.budget.count_all(&budget);
        let Ok(diagnosis) = watched else {
            return Ok(());
        };
        let (version, effect) = lead
            .from
            .next(source.text, diagnosis, lead.stages, lead.price);
        let (score, version) = (version.score(), Rc::new(version));
        if score.are_answers_right() && score.keeps_the_rules() {
            self.finisher.finish(&lead.text).await?;
            // It is to be watched again, on the board that it has failed.
            if self.finisher.failed.len() > failures {
                self.watched.remove(&lead.text);
                self.tasks.add(promise, Task::Watch(lead));
            }
        } else if score.are_answers_right() {
            let promise = promise.min(lead.from.worth) - BREAKS_RULES;
            self.tasks.add(promise, Task::Finish(lead.text));
        } else {
            let is_better = (version.edits, version.worth) > (self.proved.edits, self.proved.worth);
            if version.is_proved && is_better {
                self.proved = version.clone();
            } else if Rc::ptr_eq(&lead.from, &self.proved)
                && effect.clears
                && version.relapses(&self.own, &lead.from, lead.stages)
            {
                self.proved = self.own.clone();
            }
            let is_gain = is_promising(effect) || version.is_proved || promise == AT_ONCE;
            if is_gain && version.edits < MOST_EDITS_AT_ONCE && version.diagnosis.may_be_mended() {
                self.tasks.add_version(version, promise == AT_ONCE);
            }
        }
        Ok(())
    }
}
