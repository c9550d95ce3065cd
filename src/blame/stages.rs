//! The six stages of a solution. Only this file says which stage a fault, a site or a change is in.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut};

use super::Broken;
use crate::check::{Answers, Event, Fact, Hunt, Manner, Situation};
use crate::decode::{Layout, Set, members};
use crate::instrument::Sites;
use crate::syntax::Kind;

members! {
    /// A part of a solution.
    Stage {
        Input = "input",
        FishMoves = "fish-moves",
        Jumps = "jumps",
        Branches = "branches",
        Total = "total",
        Output = "output",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    /// As far as it was seen.
    Right,
    Wrong,
    /// The rest was followed, and this never happens.
    Missing,
    /// It was not seen, or a fault may lie either in it or in another.
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stages([Status; 6]);

/// What the runs show of a program as a whole.
#[derive(Clone, Copy)]
pub struct Evidence<'a> {
    pub sites: &'a Sites,
    pub layout: &'a Layout,
    pub hunts: &'a [Hunt],
    pub answers: &'a Answers,
}

impl Status {
    /// Promised: scripts match on it.
    pub const fn id(self) -> &'static str {
        ["right", "wrong", "missing", "unknown"][self as usize]
    }

    pub fn is_bad(self) -> bool {
        matches!(self, Self::Wrong | Self::Missing)
    }
}

impl Stage {
    /// The facts that show it to be right.
    pub fn facts(self) -> Set<Fact> {
        match self {
            Self::Input => [Fact::InputHeld].into(),
            Self::FishMoves => [Fact::Target].into(),
            Self::Jumps => [Fact::InReach, Fact::Tried].into(),
            Self::Branches => [Fact::Restored].into(),
            Self::Total => [Fact::BestKept].into(),
            Self::Output => [Fact::Printed].into(),
        }
    }

    /// Of a statement that is put in before one in these `stages`. It moves no fish unless it `is_in_moves`.
    pub fn of_new_statement(stages: Set<Self>, is_in_moves: bool) -> Set<Self> {
        stages - Set::from_iter((!is_in_moves).then_some(Self::FishMoves))
    }

    /// Of a change to code that is in these `stages`, which mends this rule. A rule may only show in its own.
    pub fn of_change(stages: Set<Self>, rule: Option<&Broken>) -> Option<Self> {
        let Some(rule) = rule else {
            return stages.only();
        };
        (rule.stages & stages)
            .first()
            .or(stages.first())
            .or(rule.stages.first())
    }
}

impl Evidence<'_> {
    /// The names of the variables that the answer passes through.
    pub fn totals(&self) -> BTreeSet<&str> {
        let (
            sites,
            Answers {
                shark,
                bests,
                printed,
                ..
            },
        ) = (&self.sites.all, self.answers);
        let seen = [&shark.totals, &shark.earlier_totals, bests, printed]
            .into_iter()
            .flatten();
        let seen = seen
            .chain(&shark.leaking_total)
            .filter_map(|name| name.rsplit(['.', '>']).next());
        let print = sites
            .iter()
            .filter(|site| site.prints)
            .max_by_key(|site| site.line);
        let print = self
            .layout
            .last
            .map(|site| &sites[site])
            .filter(|it| it.prints && self.hunts.iter().any(|it| it.has_searched))
            .or(print);
        let printed = print
            .iter()
            .flat_map(|site| &site.names)
            .filter(|it| self.layout.small.contains(*it));
        seen.chain(printed.map(String::as_str)).collect()
    }

    /// For each site, the stages that its statement may be a part of: by when it runs, and what it writes.
    pub fn of_sites(&self) -> Vec<Set<Stage>> {
        let (
            Layout {
                moving,
                searching,
                setting_up,
                tables,
                ..
            },
            totals,
        ) = (self.layout, self.totals());
        let last = self
            .layout
            .last
            .filter(|_| self.layout.prints_at_last)
            .map(|it| &self.sites.all[it]);
        let stages = |(index, site): (usize, &crate::instrument::Site)| -> Set<Stage> {
            let is_in_loop = || {
                self.sites
                    .loops
                    .iter()
                    .any(|it| it.range.contains(&site.statement.start))
            };
            let is_total = |name: &String| totals.contains(&**name);
            if site.writes.iter().any(|name| tables.contains(name)) {
                [Stage::FishMoves, Stage::Jumps].into()
            } else if moving.contains(&index) {
                Set::from_iter(
                    [Stage::FishMoves]
                        .into_iter()
                        .chain(searching.contains(&index).then_some(Stage::Jumps)),
                )
            } else if site.prints
                || last
                    .is_some_and(|last| last.function == site.function && last.offset < site.offset)
            {
                [Stage::Output].into()
            } else if !site.writes.is_empty() && site.writes.iter().all(is_total) {
                [Stage::Total].into()
            } else if setting_up.contains(&index) && is_in_loop() {
                [Stage::Input].into()
            } else if setting_up.contains(&index) {
                [Stage::Input, Stage::FishMoves, Stage::Jumps, Stage::Total].into()
            } else if site.kind == Kind::If && site.names.iter().any(is_total) {
                [Stage::Total].into()
            } else if self.layout.calls_moves(index) {
                [
                    Stage::FishMoves,
                    Stage::Jumps,
                    Stage::Branches,
                    Stage::Total,
                ]
                .into()
            } else {
                [Stage::Jumps, Stage::Branches, Stage::Total].into()
            }
        };
        self.sites.all.iter().enumerate().map(stages).collect()
    }

    /// Where a rule's fault may lie. `last_site` is the one at which its example's run ends.
    pub fn of_rule(&self, rule: &Broken, last_site: Option<usize>) -> Set<Stage> {
        use Stage::{Branches, FishMoves, Input, Jumps, Output, Total};
        let (views, seen) = (self.layout.views(0), &self.answers.seen_by_moves);
        let sees_shark = !seen.rows.is_empty() && !seen.cols.is_empty();
        let function = |site: usize| self.sites.all[site].function;
        let moves_in_search = (self.layout.loops()).any(|own| {
            self.sites
                .calls
                .iter()
                .any(|it| function(it.before) == function(own.entry) && it.before > own.entry)
        });
        let has = |manner| rule.manners.has(manner);
        let is_about_shark = has(Manner::OntoShark) || rule.situation == Some(Situation::AheadLeft);
        match rule.fact {
            Fact::InputHeld => [Input].into(),
            _ if rule.is_of_a_move() && views.is_some_and(|it| it.is_partial) => {
                [Input, FishMoves, Branches].into()
            }
            // Only a move can leave a heading so.
            _ if rule.situation == Some(Situation::Unwrapped) => [FishMoves].into(),
            Fact::Ends => {
                let site = last_site.map_or(Set::from(Stage::ALL), |site| self.of_sites()[site]);
                let copies = last_site.is_some_and(|site| self.sites.all[site].copies);
                match (site == [Jumps, Branches, Total].into(), rule.since) {
                    (true, Some(Situation::AfterBranch)) => [Jumps, Branches].into(),
                    (true, _) if copies => [Branches].into(),
                    (true, _) if self.layout.has_rounds() => [Jumps].into(),
                    _ => site,
                }
            }
            _ if rule.since == Some(Situation::AfterBranch) => [Branches].into(),
            // Moves that are handed the shark's cell have no need to avoid its mark.
            _ if rule.situation == Some(Situation::AheadMarked) => {
                match sees_shark && !moves_in_search {
                    true => [FishMoves, Jumps].into(),
                    false => [Jumps].into(),
                }
            }
            Fact::Target
                if has(Manner::Rotated) && views.is_some_and(|it| it.count_headings_from_one()) =>
            {
                [Input].into()
            }
            Fact::Target if has(Manner::Rotated) || has(Manner::Mirrored) => {
                [Input, FishMoves].into()
            }
            _ if !views.is_some_and(|it| it.are_whole()) => [Input, FishMoves, Branches].into(),
            Fact::Target if is_about_shark => match (self.marks_shark(), rule.since) {
                ([true, false], Some(_)) => [Jumps].into(),
                ([true, _], None) => [FishMoves].into(),
                _ if sees_shark => [FishMoves].into(),
                (_, Some(_)) => [Jumps].into(),
                // The shark's cell may only lack its mark, if it still has the prey's id.
                (_, None)
                    if self.hunts[0]
                        .nodes
                        .first()
                        .is_some_and(|it| it.round.start().grid[0].is_some()) =>
                {
                    [FishMoves, Jumps].into()
                }
                (_, None) => [FishMoves].into(),
            },
            _ if rule.is_of_a_move() && rule.since.is_some() => [FishMoves, Jumps].into(),
            _ if rule.is_of_a_move() => [FishMoves].into(),
            Fact::Eats if has(Manner::OtherCopy) => [FishMoves].into(),
            // A jump touches two cells. More is likely to be a faulty copy.
            Fact::OthersStay if rule.example.wrong_cells().len() > 1 => [Jumps, Branches].into(),
            Fact::Restored | Fact::SharkRestored => [Branches].into(),
            Fact::BestKept if has(Manner::Leaks) => [Branches].into(),
            Fact::BestKept => [Total].into(),
            Fact::Printed => [Output].into(),
            _ => [Jumps].into(),
        }
    }

    /// Whether the grid has a mark of its own for the shark in the first round, and the same after each jump.
    fn marks_shark(&self) -> [bool; 2] {
        let nodes = self.hunts.iter().flat_map(|hunt| &hunt.nodes);
        let mut marks =
            nodes.filter_map(|node| Some(node.round.start().marks[node.shark?.index()]));
        let first = marks
            .next()
            .filter(|mark| mark.is_some_and(|it| !(0..=16).contains(&it)));
        [first.is_some(), marks.all(|mark| Some(mark) == first)]
    }

    /// The usual situations of a move that no run has met, if any fish has moved.
    pub fn unchecked(&self) -> Vec<Situation> {
        let events = self.hunts.iter().flat_map(|hunt| &hunt.events);
        let met = events.fold(Set::default(), |all, it| all | it.situations);
        let usual = Set::from([Situation::IntoEmpty, Situation::ByWall, Situation::ByShark]);
        (usual - met)
            .iter()
            .filter(|_| met.has(Situation::IntoFish))
            .collect()
    }

    /// The marks, and whether jumps that are not tried are only not written yet.
    pub fn stages(&self, broken: &[Broken]) -> (Stages, bool) {
        let Self { layout, hunts, .. } = *self;
        let events = || hunts.iter().flat_map(|hunt| &hunt.events);
        // With no jump, the first fish is the answer whatever is done with totals.
        let telling = events().filter(|it| !it.situations.has(Situation::NoJump));
        let checked = Set::from_iter(telling.flat_map(|it| it.checked.iter()));
        let mut stages = Stages(Stage::ALL.map(|stage| {
            match broken
                .iter()
                .filter(|it| it.stages.has(stage))
                .map(|it| it.stages.count())
                .min()
            {
                Some(1) => Status::Wrong,
                None if (stage.facts() - checked).is_empty()
                    || stage == Stage::Input && layout.has_input =>
                {
                    Status::Right
                }
                _ => Status::Unknown,
            }
        }));
        let has_ended = 2 * hunts.iter().filter(|hunt| hunt.has_ended).count() > hunts.len();
        let answers = hunts
            .iter()
            .any(|hunt| hunt.outcome.is_some_and(|it| it.answer.is_some()));
        let has_jumped = hunts.iter().any(|hunt| hunt.nodes.len() > 1);
        let only_skips = broken
            .iter()
            .all(|it| !it.stages.has(Stage::Jumps) || it.fact == Fact::Tried);
        // A search that is there and never runs is as good as unwritten, unless a fault keeps it from running.
        let is_left_out = !layout.runs_more_code && broken.iter().all(|it| it.fact >= Fact::Tried);
        let is_unwritten = has_ended && !has_jumped && (!layout.has_more_code || is_left_out);
        let missing: &[Stage] = if is_unwritten && layout.has_rounds() {
            &Stage::ALL[2..5]
        } else if is_unwritten && !layout.has_more_code && layout.has_input {
            &Stage::ALL[1..5]
        // A search that follows one path, and prints nothing, is on its way to being written.
        } else if has_jumped && has_ended && !answers && !checked.has(Fact::Restored) && only_skips
        {
            stages[Stage::Jumps] = Status::Unknown;
            &[Stage::Branches]
        } else {
            &[]
        };
        for &stage in missing
            .iter()
            .chain((has_ended && !answers).then_some(&Stage::Output))
        {
            stages[stage] = Status::Missing;
        }
        // The first jump has three fish in reach, however much a branch spoils of the rest.
        let tries_three =
            |hunt: &Hunt| hunt.nodes.iter().filter(|it| it.parent == Some(0)).count() >= 3;
        if stages[Stage::Jumps] == Status::Right
            && stages[Stage::Branches] != Status::Right
            && !hunts.iter().any(tries_three)
        {
            stages[Stage::Jumps] = Status::Unknown;
        }
        // A draft's moves are right so far. Those of a whole search are right only once all kinds are seen.
        let is_untold = |event: &Event| {
            event
                .wrong
                .first()
                .is_some_and(|it| (Fact::HeadingKept..Fact::Eats).contains(&it))
        };
        if stages[Stage::FishMoves] == Status::Right
            && missing.is_empty()
            && (!self.unchecked().is_empty() || events().any(is_untold))
        {
            stages[Stage::FishMoves] = Status::Unknown;
        }
        if stages[Stage::Branches] == Status::Right
            && events().any(|it| it.wrong.has(Fact::Restored))
        {
            stages[Stage::Branches] = Status::Unknown;
        }
        // The program fails, so if nothing was seen to be wrong, something was not seen.
        if broken.is_empty()
            && stages == Stages::ALL_RIGHT
            && !hunts.iter().all(Hunt::is_answer_right)
        {
            stages.0[1..].fill(Status::Unknown);
        }
        (stages, !missing.is_empty())
    }
}

impl Stages {
    pub const ALL_RIGHT: Self = Self([Status::Right; 6]);

    pub fn first_bad(&self) -> Option<Stage> {
        Stage::ALL.into_iter().find(|&stage| self[stage].is_bad())
    }

    /// With what steps in these stages prove. A whole fix shows that the stages that it leaves alone are right.
    pub fn with_steps(self, steps: &[Option<Stage>], is_whole: bool) -> Self {
        Self(Stage::ALL.map(|stage| match self[stage] {
            Status::Missing if steps.contains(&Some(stage)) => Status::Missing,
            _ if steps.contains(&Some(stage)) => Status::Wrong,
            _ if is_whole && !steps.contains(&None) => Status::Right,
            status => status,
        }))
    }
}

impl Index<Stage> for Stages {
    type Output = Status;

    fn index(&self, stage: Stage) -> &Status {
        &self.0[stage as usize]
    }
}

impl IndexMut<Stage> for Stages {
    fn index_mut(&mut self, stage: Stage) -> &mut Status {
        &mut self.0[stage as usize]
    }
}
