//! All that watching one version of a program shows, with no search.

use std::collections::BTreeSet;

use super::replay::{Path, Replay, Snapshot};
use super::stages::Evidence;
use super::watcher::MOST_VISITS;
use super::{Broken, Difference, Stage, Stages, Status, Watcher, boards, broken, lines};
use crate::check::{Answers, Event, Fact, Hunt, Situation};
use crate::decode::{Layout, Set};
use crate::execution::{Program, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion, Instrumented, Recording, Trial, Watch};
use crate::language::Source;

/// A longer source is not followed or repaired. The longest of a hundred public solutions has 9 KB.
pub const MOST_SOURCE_BYTES: usize = 64 << 10;

pub struct Diagnosis {
    pub layout: Layout,
    /// One for each board. The first board is the one that a report shows.
    pub hunts: Vec<Hunt>,
    /// In the order of the stages.
    pub broken: Vec<Broken>,
    pub stages: Stages,
    /// Those of a fish's turn that no run has met.
    pub unchecked: Vec<Situation>,
    /// The first wrong event on the first board, with the index of its rule, and the run up to it.
    pub difference: Option<(Difference, usize)>,
    pub snapshots: Vec<Snapshot>,
    /// The stages of each site's statement.
    pub site_stages: Vec<Set<Stage>>,
    /// The steps that its runs were allowed.
    pub steps: usize,
    /// See [`Instrumented::is_partial`].
    pub is_partial: bool,
    paths: Vec<Path>,
}

/// How a program is watched.
#[derive(Clone, Copy)]
pub struct Trying<'a> {
    pub boards: &'a [Board],
    /// It is known to hide an exception, so a run that gives no answer has crashed.
    pub throws: bool,
}

/// Why nothing is said of a program's variables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unwatched {
    /// Its language cannot be instrumented, or there was no call to.
    NotTried,
    LongSource,
    DeepSource,
    /// The instrumented build failed, or recorded too little.
    NotBuilt,
    /// The instrumented build did not end as the program did.
    Unlike,
}

impl Diagnosis {
    /// From a build with no edits in it, which is the quickest to make.
    pub async fn of_source<R: Runner>(
        program: &Program<'_, R>,
        source: &Source,
        trying: Trying<'_>,
        budget: &Budget,
    ) -> Result<Result<Self, Unwatched>, R::Error> {
        let Some(Expansion { source, probe, .. }) = Expansion::new(source) else {
            return Ok(Err(Unwatched::NotTried));
        };
        if source.text.len() > MOST_SOURCE_BYTES {
            return Ok(Err(Unwatched::LongSource));
        }
        let tree = (probe.parse)(&source);
        let Some(code) = source.code(&tree) else {
            return Ok(Err(Unwatched::DeepSource));
        };
        let found =
            match Instrumented::new(program, &source, probe, &code, Vec::new(), budget).await? {
                Some(mut build) => Self::new(&mut build, trying).await?,
                None => None,
            };
        Ok(found.ok_or(Unwatched::NotBuilt))
    }

    /// None if the budget is spent first.
    pub async fn new<R: Runner>(
        build: &mut Instrumented<'_, '_, R>,
        trying: Trying<'_>,
    ) -> Result<Option<Self>, R::Error> {
        build.calibrate(boards::practice()).await?;
        Self::of_edit(build, None, trying).await
    }

    pub async fn of_edit<R: Runner>(
        build: &Instrumented<'_, '_, R>,
        edit: Option<usize>,
        trying: Trying<'_>,
    ) -> Result<Option<Self>, R::Error> {
        let Some(layout) = Watcher::layouts(build, &[edit]).await?.pop() else {
            return Ok(None);
        };
        let (boards, layout) = (trying.boards, layout.throwing(trying.throws));
        let mut hunts = Watcher {
            build,
            layout: &layout,
        }
        .hunts(edit, boards)
        .await?;
        if hunts.len() < boards.len() {
            return Ok(None);
        }
        let answers = Answers::recognise(&hunts);
        for hunt in &mut hunts {
            let misread = (layout.misread.as_ref())
                .filter(|_| hunt.board == boards::practice())
                .map(|_| {
                    let facts = [Fact::InputHeld].into();
                    Event {
                        checked: facts,
                        wrong: facts,
                        ..Event::default()
                    }
                });
            let late = answers
                .comebacks(hunt)
                .into_iter()
                .chain(answers.check(hunt));
            hunt.events.extend(late.chain(misread));
        }
        let mut broken = broken::find(&hunts);
        // Its last line is the handler's, and the exception is told with its own.
        broken.retain(|rule| !(trying.throws && rule.fact == Fact::Ends));
        // Whatever else is wrong may come of the store that was never filled.
        broken.truncate(if layout.views(0).is_some_and(|it| it.is_partial) {
            1
        } else {
            usize::MAX
        });
        let first = hunts[0].wrong_events().next().and_then(|event| {
            let rule = broken.iter().find(|rule| {
                rule.covers(event)
                    && event.wrong.has(rule.fact)
                    && ![Fact::Ends, Fact::SharkRestored].contains(&rule.fact)
            })?;
            Some(Difference::new(&hunts, 0, event, rule.fact))
        });

        // Each example's board is run again with every site recorded, and so is one with several branches.
        let practice = boards.iter().position(|&it| it == boards::practice());
        let replayed = BTreeSet::from_iter(
            broken
                .iter()
                .map(|it| it.example.hunt)
                .chain([0])
                .chain(practice),
        );
        let replayed = Vec::from_iter(replayed);
        let has_values = |hunt: usize| {
            hunt == 0
                || broken
                    .iter()
                    .any(|it| it.example.hunt == hunt && it.example.element().is_some())
        };
        let (values, coverage) = (
            Watch {
                sites: None,
                ..layout.watch(true)
            },
            Watch::COVERAGE,
        );
        let trials = Vec::from_iter(replayed.iter().map(|&hunt| {
            let watch = if has_values(hunt) { &values } else { &coverage };
            Trial {
                edit,
                board: boards[hunt],
                watch,
                visits: 4 * MOST_VISITS,
            }
        }));
        let sites = &build.sites;
        let read = |index: usize, run: &Recording<'_>| {
            let hunt = replayed[index];
            let path = Path::new(hunt, &layout, run.trace, !run.is_cut);
            let replay = Replay {
                sites,
                layout: &layout,
                trace: run.trace,
                hunt: &hunts[hunt],
                path: &path,
            };
            let examples = broken.iter().map(|it| &it.example).chain(&first);
            let values = Vec::from_iter(
                examples.map(|it| (it.hunt == hunt).then(|| replay.wrong_value(it)).flatten()),
            );
            let snapshots = if hunt == 0 {
                replay.snapshots(first.as_ref())
            } else {
                Vec::new()
            };
            (path, values, snapshots)
        };
        let replays = build.run(&trials, read).await?;
        let (mut first, mut paths, mut snapshots) = (first, Vec::new(), Vec::new());
        for (path, values, own) in replays {
            let examples = broken
                .iter_mut()
                .map(|it| &mut it.example)
                .chain(&mut first);
            examples
                .zip(values)
                .for_each(|(it, value)| it.value = value.or(it.value.take()));
            paths.push(path);
            snapshots.extend(own);
        }

        let evidence = Evidence {
            sites,
            layout: &layout,
            hunts: &hunts,
            answers: &answers,
        };
        for rule in &mut broken {
            let path = paths.iter().find(|it| it.hunt == rule.example.hunt);
            let last = path
                .and_then(Path::last_site)
                .filter(|_| [Fact::FinishesTurn, Fact::Ends].contains(&rule.fact));
            let misread = layout
                .misread
                .clone()
                .filter(|_| rule.fact == Fact::InputHeld);
            rule.example.value = rule.example.value.take().or(misread);
            rule.stages = evidence.of_rule(rule, last);
            let written = rule.example.value.as_ref().and_then(|it| it.line);
            let known = written
                .into_iter()
                .chain(last.map(|site| sites.all[site].line));
            rule.lines = lines::of(rule, &evidence, &paths, known);
        }
        let (stages, is_unfinished) = evidence.stages(&broken);
        broken
            .retain(|rule| !(is_unfinished && rule.fact >= Fact::Tried && rule.fact != Fact::Ends));
        broken.sort_by_key(|rule| rule.stages.first());
        let difference = first.and_then(|first| {
            let event = hunts[0]
                .events
                .iter()
                .find(|it| it.times == first.times && it.wrong.has(first.fact))?;
            Some((
                first.clone(),
                broken
                    .iter()
                    .position(|rule| rule.fact == first.fact && rule.covers(event))?,
            ))
        });
        let (site_stages, unchecked, steps) =
            (evidence.of_sites(), evidence.unchecked(), build.steps);
        Ok(Some(Self {
            layout,
            hunts,
            broken,
            stages,
            unchecked,
            difference,
            snapshots,
            site_stages,
            steps,
            is_partial: build.is_partial(),
            paths,
        }))
    }

    /// The events in which a fact was checked.
    pub fn count(&self, fact: Fact) -> usize {
        self.hunts
            .iter()
            .flat_map(|hunt| &hunt.events)
            .filter(|it| it.checked.has(fact))
            .count()
    }

    /// How many of the events that a rule is about are wrong here, and how many there are.
    pub fn rate(&self, rule: &Broken) -> [usize; 2] {
        let events = self
            .hunts
            .iter()
            .flat_map(|hunt| &hunt.events)
            .filter(|it| rule.covers(it));
        events.fold([0, 0], |[wrong, all], it| {
            [wrong + usize::from(it.wrong.has(rule.fact)), all + 1]
        })
    }

    /// The sites that the run on the board of a difference visits up to the end of its round, and those
    /// that it visits as the difference comes about. None if that run was not recorded.
    pub fn sites_around(&self, difference: &Difference) -> Option<[BTreeSet<usize>; 2]> {
        let path = self.paths.iter().find(|it| it.hunt == difference.hunt)?;
        let mut ends = self.hunts[difference.hunt]
            .nodes
            .iter()
            .map(|it| it.round.times().end);
        let end = ends.find(|&end| end >= difference.times.end && difference.fact != Fact::Tried);
        Some(
            [0..end.unwrap_or(usize::MAX), difference.times.clone()]
                .map(|times| path.sites_in(times)),
        )
    }

    /// Whether a rule was checked too often for luck, and never broken.
    pub fn keeps(&self, rule: &Broken) -> bool {
        matches!(self.rate(rule), [0, all] if all >= 4)
    }

    /// The sites that any recorded run visits.
    pub fn visited(&self) -> BTreeSet<usize> {
        self.paths
            .iter()
            .flat_map(|it| it.sites_in(0..usize::MAX))
            .collect()
    }

    /// A part of the search is not written yet.
    pub fn is_unfinished(&self) -> bool {
        Stage::ALL[..4]
            .iter()
            .any(|&stage| self.stages[stage] == Status::Missing)
    }

    /// The judge does not write a search, but one that is written may only need to be called.
    pub fn may_be_mended(&self) -> bool {
        !self.is_draft()
            || self.is_partial
            || self.layout.has_more_code && !self.layout.runs_more_code
    }

    /// It is unfinished, and all that is written is right.
    pub fn is_draft(&self) -> bool {
        self.is_unfinished() && self.broken.is_empty()
    }
}
