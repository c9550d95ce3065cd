//! What each group of changes mends, seen in the version that has all the others. That version has one
//! fault, so nothing hides it.

use std::rc::Rc;

use super::align::{Alignment, Chosen};
use super::group::{NEAR, by_nearness, distance, groups};
use super::trial::{Trials, Tried};
use super::{ChangeKind, Step, changed_lines};
use crate::blame::{Broken, Diagnosis, Stage, Trying, boards};
use crate::execution::Runner;
use crate::instrument::{Expansion, Sites};
use crate::language::Source;
use crate::set::Set;

/// Each takes an instrumented build. Later groups are told by their kind alone.
const MOST_WATCHED: usize = 8;
pub const READERS: &str = "cin scanf input readline nextInt nextToken";

struct Group {
    changes: Chosen,
    without: Tried,
    mends: Option<Broken>,
    stage: Option<Stage>,
}

pub struct Explainer<'e, 'a, 'p, R> {
    pub alignment: &'e Alignment<'e>,
    pub chosen: &'e Chosen,
    pub trials: &'e mut Trials<'a, 'p, R>,
    /// Of the version with all the changes, where that is still wrong.
    pub rest: Option<&'e Diagnosis>,
}

impl<R: Runner> Explainer<'_, '_, '_, R> {
    /// In the order of their stages.
    pub async fn steps(mut self) -> Result<Vec<Step>, R::Error> {
        let mut all = Vec::new();
        for changes in self.buildable(groups(self.alignment, self.chosen)).await? {
            all.push(self.watch(changes, all.len() < MOST_WATCHED).await?);
        }
        while let Some((index, into)) =
            (0..all.len()).find_map(|it| Some((it, self.partner(&all, it)?)))
        {
            let changes = all[index].changes.clone();
            all[into].changes.extend(changes);
            all.remove(index);
        }
        let rank = |it: &Group| {
            (
                !matches!(it.without, Tried::NotBuilt),
                self.is_about_prints(it),
                it.stage.is_none(),
                it.stage,
            )
        };
        all.sort_by_key(rank);

        let (first, mut made, mut steps) = (
            &self.trials.case.own.text,
            Chosen::new(),
            Vec::<Step>::new(),
        );
        for group in all {
            made.extend(&group.changes);
            // One that cannot be written without the next goes with that.
            let Some(text) = self.alignment.text(&made) else {
                continue;
            };
            steps.push(Step {
                lines: changed_lines(first, steps.last().map_or(first, |it| &it.text), &text),
                text,
                kind: self.kind(&group),
                stage: group.stage,
                mends: group.mends,
                without: group.without,
            });
        }
        Ok(steps)
    }

    fn text_without(&self, changes: &Chosen) -> Option<String> {
        self.alignment.text(&(self.chosen - changes))
    }

    async fn without(&mut self, changes: &Chosen) -> Result<Tried, R::Error> {
        match self.text_without(changes) {
            Some(text) => self.trials.one(&text).await,
            None => Ok(Tried::NotBuilt),
        }
    }

    /// A group that only lets another compile, as an import does, joins that one.
    async fn buildable(&mut self, mut groups: Vec<Chosen>) -> Result<Vec<Chosen>, R::Error> {
        let mut index = 0;
        while index < groups.len() && !matches!(self.trials.case.tried, Tried::NotBuilt) {
            if !matches!(self.without(&groups[index]).await?, Tried::NotBuilt) {
                index += 1;
                continue;
            }
            let group = groups.remove(index);
            let nearest = by_nearness(self.alignment, &group, &groups);
            let mut partner = nearest[0];
            for other in nearest.into_iter().take(MOST_WATCHED) {
                if !matches!(
                    self.without(&(&group | &groups[other])).await?,
                    Tried::NotBuilt
                ) {
                    partner = other;
                    break;
                }
            }
            groups[partner].extend(group);
            index = 0;
        }
        Ok(groups)
    }

    async fn watch(&mut self, changes: Chosen, may_build: bool) -> Result<Group, R::Error> {
        let mut group = Group {
            without: self.without(&changes).await?,
            changes,
            mends: None,
            stage: None,
        };
        if self.is_about_prints(&group) {
            group.stage = self.trials.case.diagnosis.map(|_| Stage::Output);
            return Ok(group);
        }
        let (Tried::Fails(seen), Some(text)) = (group.without, self.text_without(&group.changes))
        else {
            return Ok(group);
        };
        let (case, source) = (self.trials.case, self.trials.source(text));
        let trying = Trying {
            boards: &boards::after(&[seen.board]),
            throws: case.diagnosis.is_some_and(|it| it.layout.throws),
        };
        let diagnosis = match case.diagnosis {
            known if group.changes == *self.chosen => known.cloned(),
            _ if may_build => (Diagnosis::of_source(case.program, &source, trying, case.budget)
                .await?)
                .ok()
                .map(Rc::new),
            _ => None,
        };
        if let Some(diagnosis) = diagnosis {
            let whole = self.alignment.text(self.chosen).unwrap_or_default();
            let stages = match self.kind(&group) {
                ChangeKind::CopiesDeeper => [Stage::Branches].into(),
                _ if !diagnosis.layout.has_input && self.reads(&group) => [Stage::Input].into(),
                _ => stages_changed(&source, &whole, &diagnosis),
            };
            let is_cleared = |rule: &&Broken| self.rest.is_none_or(|rest| rest.rate(rule)[0] == 0);
            let cleared = diagnosis.broken.iter().filter(is_cleared);
            group.mends = cleared
                .min_by_key(|rule| (rule.stages & stages).is_empty())
                .cloned();
            let seen_bad = diagnosis
                .stages
                .first_bad()
                .filter(|&it| stages.is_empty() || stages.has(it));
            group.stage = Stage::of_change(stages, group.mends.as_ref()).or(seen_bad);
        }
        Ok(group)
    }

    /// The group that one is a part of: one that mends the same, or else the nearest if it only makes up for
    /// what another does.
    fn partner(&self, all: &[Group], index: usize) -> Option<usize> {
        let group = &all[index];
        let rule = |it: &Group| {
            it.mends
                .as_ref()
                .map(|rule| (rule.fact, rule.situation, it.stage))
        };
        let is_alike = |it: &Group| match rule(group) {
            Some(own) => rule(it) == Some(own),
            None => self.is_about_prints(group) && self.is_about_prints(it),
        };
        let is_support = match group.mends.as_ref().zip(self.trials.case.diagnosis) {
            Some((rule, own)) => own.keeps(rule),
            None => self.rest.is_some() && !self.is_about_prints(group),
        };
        let is_in_reach = |it: &Group| {
            self.rest.is_some() || distance(self.alignment, &group.changes, &it.changes) <= NEAR
        };
        let nearest = by_nearness(
            self.alignment,
            &group.changes,
            all.iter().map(|it| &it.changes),
        );
        let mut others = nearest.into_iter().filter(|&it| it != index);
        let alike = others.clone().find(|&it| it < index && is_alike(&all[it]));
        alike.or(others
            .find(|&it| is_support && is_in_reach(&all[it]) && !self.is_about_prints(&all[it])))
    }

    /// Whether it changes a statement that reads the input.
    fn reads(&self, group: &Group) -> bool {
        let changes = group.changes.iter().map(|&it| &self.alignment.changes[it]);
        let mut tokens = changes.flat_map(|it| &it.within);
        tokens.any(|token| READERS.split(' ').any(|it| it == token))
    }

    fn is_about_prints(&self, group: &Group) -> bool {
        self.kind(group) == ChangeKind::DeletesPrints
    }

    fn kind(&self, group: &Group) -> ChangeKind {
        let changes = Vec::from_iter(group.changes.iter().map(|&it| &self.alignment.changes[it]));
        match (ChangeKind::of(&changes), group.without) {
            (ChangeKind::Deletes, Tried::IsNoisy) => ChangeKind::DeletesPrints,
            (ChangeKind::DeletesPrints, Tried::NotBuilt) => ChangeKind::Deletes,
            (kind, _) => kind,
        }
    }
}

/// The stages of the statements that `mended` changes, or adds one between. `diagnosis` is the source's.
fn stages_changed(source: &Source, mended: &str, diagnosis: &Diagnosis) -> Set<Stage> {
    let Some(Expansion {
        source: expanded,
        probe,
        ..
    }) = Expansion::new(source)
    else {
        return Set::default();
    };
    let tree = (probe.parse)(&expanded);
    let sites = expanded
        .code(&tree)
        .map_or(Vec::new(), |code| Sites::new(&code, &code.all_gaps()).all);
    let mut lines = changed_lines(&source.text, &source.text, mended);
    if mended.lines().count() > source.text.lines().count() {
        let next = |&line: &u32| sites.iter().map(|it| it.line).filter(|&it| it > line).min();
        lines.extend(Vec::from_iter(lines.iter().filter_map(next)));
    }
    let changed = sites
        .iter()
        .zip(&diagnosis.site_stages)
        .filter(|it| lines.contains(&it.0.line));
    changed.flat_map(|it| it.1.iter()).collect()
}
