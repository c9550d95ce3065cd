//! All that watching one version of a program shows, with no search.

use std::collections::BTreeSet;

use super::replay::{self, Path, Snapshot};
use super::stages::Evidence;
use super::{Broken, Difference, Stage, Stages, Status, Watcher, boards, broken, lines};
use crate::check::{Answers, Event, Fact, Hunt, Situation};
use crate::decode::Layout;
use crate::execution::{Program, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion, Instrumented};
use crate::language::Source;
use crate::set::Set;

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
        let build = Instrumented::new(program, &source, probe, &code, Vec::new(), budget).await?;
        let found = match build {
            Some(build) => Self::of_build(build, trying).await?,
            None => None,
        };
        Ok(found.ok_or(Unwatched::NotBuilt))
    }

    /// None if the budget is spent first.
    async fn of_build<R: Runner>(
        mut build: Instrumented<'_, '_, R>,
        trying: Trying<'_>,
    ) -> Result<Option<Self>, R::Error> {
        build.calibrate(boards::practice()).await?;
        let build = &build;
        let Some(layout) = Watcher::layouts(build, &[None]).await?.pop() else {
            return Ok(None);
        };
        let layout = layout.throwing(trying.throws);
        let watcher = Watcher {
            build,
            layout: &layout,
        };
        let hunts = watcher.hunts(trying.boards).await?;
        let recounted = watcher.recounted(&hunts).await?;
        let (layout, mut hunts) = recounted.unwrap_or((layout, hunts));
        if hunts.len() < trying.boards.len() {
            return Ok(None);
        }
        let answers = Answers::recognise(&hunts);
        for hunt in &mut hunts {
            add_late_events(hunt, &layout, &answers);
        }
        let mut broken = broken::find(&hunts);
        // Its last line is the handler's, and the exception is told with its own.
        broken.retain(|rule| !(trying.throws && rule.fact == Fact::Ends));
        let event = hunts[0].wrong_events().next();
        let rule_of_first = |broken: &[Broken]| {
            let is_shown = |rule: &Broken| ![Fact::Ends, Fact::SharkRestored].contains(&rule.fact);
            (broken.iter())
                .position(|it| is_shown(it) && event.is_some_and(|own| it.is_broken_by(own)))
        };
        let mut first = (event.zip(rule_of_first(&broken)))
            .map(|(event, rule)| Difference::new(&hunts, 0, event, broken[rule].fact));
        let examples = broken.iter_mut().map(|it| &mut it.example).collect();
        let (paths, snapshots) =
            replay::run(build, &layout, &hunts, examples, first.as_mut()).await?;

        let evidence = Evidence::new(&build.sites, &layout, &hunts, &answers, &paths);
        for rule in &mut broken {
            rule.stages = evidence.of_rule(rule);
            rule.lines = lines::of(rule, &evidence);
        }
        let (stages, is_unfinished) = evidence.stages(&broken);
        broken
            .retain(|rule| !(is_unfinished && rule.fact >= Fact::Tried && rule.fact != Fact::Ends));
        broken.sort_by_key(|rule| rule.stages.first());
        Ok(Some(Self {
            difference: first.zip(rule_of_first(&broken)),
            unchecked: evidence.unchecked(),
            site_stages: evidence.site_stages,
            steps: build.steps,
            is_partial: build.is_partial(),
            layout,
            hunts,
            broken,
            stages,
            snapshots,
            paths,
        }))
    }

    /// The events in which a fact was checked.
    pub fn count(&self, fact: Fact) -> usize {
        let events = Hunt::all_events(&self.hunts);
        events.filter(|it| it.checked.has(fact)).count()
    }

    /// How many of the events that a rule is about are wrong here, and how many there are.
    pub fn rate(&self, rule: &Broken) -> [usize; 2] {
        let events = Hunt::all_events(&self.hunts).filter(|it| rule.covers(it));
        let wrong = events.clone().filter(|it| it.wrong.has(rule.fact));
        [wrong.count(), events.count()]
    }

    /// The end of the round in which a difference shows. None if only the whole run shows it.
    pub fn shown_by(&self, difference: &Difference) -> Option<usize> {
        let nodes = self.hunts[difference.hunt].nodes.iter();
        let mut ends = nodes.map(|it| it.round.times().end);
        ends.find(|&end| end >= difference.times.end && difference.fact != Fact::Tried)
    }

    /// The sites that the run on the board of a difference visits up to the end of its round, and those
    /// that it visits as the difference comes about. None if that run was not recorded.
    pub fn sites_around(&self, difference: &Difference) -> Option<[BTreeSet<usize>; 2]> {
        let path = self.paths.iter().find(|it| it.hunt == difference.hunt)?;
        let end = self.shown_by(difference);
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

/// Adds what one run's checkpoints do not show by themselves.
fn add_late_events(hunt: &mut Hunt, layout: &Layout, answers: &Answers) {
    // A store that was never filled is no view, so only the recording of everything has shown it.
    let is_lacking = !layout.lacking().is_empty() && hunt.events.iter().any(Event::is_wrong);
    if is_lacking || layout.misread.is_some() {
        hunt.events.retain(|it| !it.checked.has(Fact::InputHeld));
        let mut event = Event::default();
        event.check(Fact::InputHeld, false);
        if is_lacking || hunt.board == boards::practice() {
            hunt.events.insert(0, event);
        }
    }
    let late = answers.comebacks(hunt).into_iter();
    hunt.events.extend(late.chain(answers.check(hunt)));
}
