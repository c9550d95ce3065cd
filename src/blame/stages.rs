//! The six stages of a solution. Only this file says which stage a fault, a site or a change is in.

use std::collections::BTreeSet;
use std::ops::{Index, IndexMut, Range};

use super::replay::Path;
use super::{Broken, boards};
use crate::check::{Answers, Event, Fact, Hunt, Manner, Node, Situation};
use crate::decode::Layout;
use crate::instrument::{Site, Sites};
use crate::search::Tree;
use crate::set::{Set, members};
use crate::syntax::Kind;
use Stage::{Branches, FishMoves, Input, Jumps, Output, Total};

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
pub struct Evidence<'a> {
    pub sites: &'a Sites,
    pub layout: &'a Layout,
    pub hunts: &'a [Hunt],
    pub paths: &'a [Path],
    answers: &'a Answers,
    /// The names of the variables that the answer passes through.
    pub totals: BTreeSet<&'a str>,
    /// For each site, the stages that its statement may be a part of.
    pub site_stages: Vec<Set<Stage>>,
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
            .or(stages.only())
            .or(rule.stages.first())
    }
}

impl<'a> Evidence<'a> {
    pub fn new(
        sites: &'a Sites,
        layout: &'a Layout,
        hunts: &'a [Hunt],
        answers: &'a Answers,
        paths: &'a [Path],
    ) -> Self {
        let mut evidence = Self {
            sites,
            layout,
            hunts,
            paths,
            answers,
            totals: BTreeSet::new(),
            site_stages: Vec::new(),
        };
        evidence.totals = evidence.find_totals();
        evidence.site_stages = (0..sites.all.len())
            .map(|it| evidence.of_site(it))
            .collect();
        evidence
    }

    fn find_totals(&self) -> BTreeSet<&'a str> {
        let (sites, answers, shark) = (&self.sites.all, self.answers, &self.answers.shark);
        let seen = [
            &shark.totals,
            &shark.earlier_totals,
            &answers.bests,
            &answers.printed,
        ];
        let seen = seen.into_iter().flatten().chain(&shark.leaking_total);
        let seen = seen.filter_map(|name| name.rsplit(['.', '>']).next());
        let has_searched = self.hunts.iter().any(|it| it.has_searched);
        let print = (self.layout.last.map(|site| &sites[site]))
            .filter(|it| it.prints && has_searched)
            .or(sites.iter().filter(|it| it.prints).max_by_key(|it| it.line));
        let printed = print.into_iter().flat_map(|site| &site.names);
        let printed = printed.filter(|it| self.layout.small.contains(*it));
        seen.chain(printed.map(String::as_str)).collect()
    }

    /// By when it runs, and what it writes.
    fn of_site(&self, index: usize) -> Set<Stage> {
        let (layout, site) = (self.layout, &self.sites.all[index]);
        let is_in_loop =
            (self.sites.loops.iter()).any(|it| it.range.contains(&site.statement.start));
        let is_total = |name: &String| self.totals.contains(&**name);
        let stages: &[Stage] = match (
            layout.moving.contains(&index),
            layout.setting_up.contains(&index),
        ) {
            _ if site.writes.iter().any(|it| layout.tables.contains(it)) => &[FishMoves, Jumps],
            (true, _) if layout.searching.contains(&index) => &[FishMoves, Jumps],
            (true, _) => &[FishMoves],
            _ if site.prints || layout.closing.contains(&index) => &[Output],
            _ if !site.writes.is_empty() && site.writes.iter().all(is_total) => &[Total],
            (_, true) if is_in_loop => &[Input],
            (_, true) => &[Input, FishMoves, Jumps, Total],
            _ if site.kind == Kind::If && site.names.iter().any(is_total) => &[Total],
            _ if layout.calls_moves(index) => &[FishMoves, Jumps, Branches, Total],
            _ => &[Jumps, Branches, Total],
        };
        stages.iter().copied().collect()
    }

    /// The site at which the example of a crash or a hang ends.
    pub fn last_site(&self, rule: &Broken) -> Option<usize> {
        let path = self.paths.iter().find(|it| it.hunt == rule.example.hunt)?;
        let site = path.last_site()?;
        // The statement that called the search may crash once that has returned.
        let has_returned = self.layout.searching.contains(&site) && self.crashes_after_search(rule);
        ([Fact::FinishesTurn, Fact::Ends].contains(&rule.fact) && !has_returned).then_some(site)
    }

    /// Where a rule's fault may lie.
    pub fn of_rule(&self, rule: &Broken) -> Set<Stage> {
        let (layout, views) = (self.layout, self.layout.views(0));
        let has = |manner| rule.manners.has(manner);
        let is_later = rule.since == Some(Situation::AfterBranch);
        let is_held_back = match rule.fact {
            Fact::TakesTurn => views.is_some_and(|it| it.has_blank_flags),
            fact => fact == Fact::FinishesTurn && has(Manner::Hangs),
        };
        let stages: &[Stage] = match rule.fact {
            // It was there once, so a copy or the first meal has lost it.
            Fact::InputHeld if layout.lacking() != layout.never_filled => &[Jumps, Branches],
            Fact::InputHeld => &[Input],
            // Only a move can leave a heading so.
            _ if rule.situation == Some(Situation::Unwrapped) => &[FishMoves],
            Fact::Ends => return self.of_crash(rule),
            // A jump that is not the first is a longer one too.
            Fact::Eats | Fact::InReach if is_later => &[Jumps, Branches],
            _ if is_later => &[Branches],
            // Moves that are handed the shark's cell have no need to avoid its mark. And with no other
            // mark for an empty cell, the shark's may be meant to stay.
            _ if rule.situation == Some(Situation::AheadMarked) => {
                match self.moves_see_shark() && !self.moves_in_search() || !self.knows_empty_cells()
                {
                    true => &[FishMoves, Jumps],
                    false => &[Jumps],
                }
            }
            _ if has(Manner::Rotated) || has(Manner::Mirrored) => &[Input, FishMoves],
            _ if !views.is_some_and(|it| it.are_whole()) => &[Input, FishMoves, Branches],
            // What holds every fish back from the start may be a store that was not recognised.
            _ if is_held_back && !self.has_first_move() => &[Input, FishMoves],
            Fact::PreyGone if rule.since.is_none() && self.eats_late() => &[FishMoves, Jumps],
            Fact::Target
                if has(Manner::OntoShark) || rule.situation == Some(Situation::AheadLeft) =>
            {
                self.of_misplaced_shark(rule)
            }
            _ if rule.is_of_a_move() && rule.since.is_some() => &[FishMoves, Jumps],
            _ if rule.is_of_a_move() => &[FishMoves],
            Fact::Eats if has(Manner::OtherCopy) => &[FishMoves],
            // A jump touches two cells. More is likely to be a faulty copy.
            Fact::OthersStay if rule.example.wrong_cells().len() > 1 => &[Jumps, Branches],
            Fact::Restored if rule.clears_passed_fish() => &[Jumps],
            Fact::Restored | Fact::SharkRestored => &[Branches],
            // It may be handed on without being changed, or be put back.
            Fact::BestKept if has(Manner::Leaks) => &[Branches, Total],
            Fact::BestKept => &[Total],
            Fact::Printed => &[Output],
            _ => &[Jumps],
        };
        stages.iter().copied().collect()
    }

    fn of_crash(&self, rule: &Broken) -> Set<Stage> {
        let site = self.last_site(rule);
        let own = site.map_or(Stage::ALL.into(), |it| self.site_stages[it]);
        let late = own & [Total, Output].into();
        if self.crashes_after_search(rule) && !late.is_empty() {
            return late;
        }
        let Some(site) = site else {
            return own;
        };
        let is_in_search = own == [Jumps, Branches, Total].into();
        let last = self.hunts[rule.example.hunt].nodes.last();
        match own {
            _ if is_in_search && rule.since == Some(Situation::AfterBranch) => {
                [Jumps, Branches].into()
            }
            _ if is_in_search && self.sites.all[site].copies => [Branches].into(),
            _ if is_in_search && self.layout.has_rounds() => [Jumps].into(),
            // With no round seen, it may be the one that was to move the fish.
            own if is_in_search => own | [FishMoves].into(),
            // A function that both use was called by a jump, if the round was over.
            own if own == [FishMoves, Jumps].into()
                && last.is_some_and(|it| it.round.is_closed) =>
            {
                [Jumps].into()
            }
            own => own,
        }
    }

    /// Whether most runs crash, and only once their whole search is over. A short search would show nothing.
    fn crashes_after_search(&self, rule: &Broken) -> bool {
        let crashes = |hunt: &&Hunt| hunt.events.iter().any(|it| rule.is_broken_by(it));
        let mut hunts = self.hunts.iter().filter(crashes);
        !self.has_ended()
            && hunts.clone().any(|it| it.board == boards::practice())
            && hunts.all(|it| it.nodes.len() == Tree::new(&it.board).positions().len())
    }

    /// Of fish that take the shark to be elsewhere than it is.
    fn of_misplaced_shark(&self, rule: &Broken) -> &'static [Stage] {
        let first = self.hunts[0].nodes.first();
        match (self.marks_shark(), rule.since) {
            ([true, false], Some(_)) => &[Jumps],
            ([true, _], None) => &[FishMoves],
            _ if self.moves_see_shark() => &[FishMoves],
            (_, Some(_)) => &[Jumps],
            // The shark's cell may only lack its mark, if it still has the prey's id.
            _ if first.is_some_and(|it| it.round.start().grid[0].is_some()) => &[FishMoves, Jumps],
            _ => &[FishMoves],
        }
    }

    fn moves_see_shark(&self) -> bool {
        let seen = &self.answers.seen_by_moves;
        !seen.rows.is_empty() && !seen.cols.is_empty()
    }

    /// Whether the loop over the fish is in the function that searches.
    fn moves_in_search(&self) -> bool {
        let function = |site: usize| self.sites.all[site].function;
        self.layout.loops().any(|own| {
            let mut calls = self.sites.calls.iter();
            calls.any(|it| function(it.before) == function(own.entry) && it.before > own.entry)
        })
    }

    /// Whether the grid was seen with two marks, or the code asks whether a cell holds 0.
    fn knows_empty_cells(&self) -> bool {
        let starts = (self.hunts.iter().flat_map(|it| &it.nodes)).map(|it| it.round.start());
        let marks = starts
            .flat_map(|it| it.marks)
            .flatten()
            .filter(|it| !(1..=16).contains(it));
        let asks = |(index, site): (usize, &Site)| {
            site.tests_for_zero
                && (self.layout.moving.contains(&index)
                    || site.names.iter().any(|it| self.layout.is_board(it)))
        };
        BTreeSet::from_iter(marks).len() > 1 || self.sites.all.iter().enumerate().any(asks)
    }

    /// Whether the first fish is taken out only after the first round. Either of the two may be misplaced.
    fn eats_late(&self) -> bool {
        let mut late = self.hunts.iter().filter_map(|hunt| {
            let [first, second] = hunt.nodes.first_chunk()?;
            let is_there = |node: &Node| node.round.start().place(first.eaten[0]).is_some();
            Some(is_there(first) && !is_there(second))
        });
        late.next() == Some(true) && late.all(|it| it)
    }

    /// Whether any fish moves in a first round.
    fn has_first_move(&self) -> bool {
        Hunt::all_events(self.hunts).any(|it| it.node == 0 && it.checked.has(Fact::Target))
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
        let met = Hunt::all_events(self.hunts).fold(Set::default(), |all, it| all | it.situations);
        let usual = Set::from([Situation::IntoEmpty, Situation::ByWall, Situation::ByShark]);
        (usual - met)
            .iter()
            .filter(|_| met.has(Situation::IntoFish))
            .collect()
    }

    /// The marks, and whether jumps that are not tried are only not written yet.
    pub fn stages(&self, broken: &[Broken]) -> (Stages, bool) {
        let mut stages = Stages(Stage::ALL.map(|stage| {
            let own = broken.iter().filter(|it| it.stages.has(stage));
            match own.map(|it| it.stages.count()).min() {
                Some(1) => Status::Wrong,
                None if self.is_seen_right(stage, broken) => Status::Right,
                _ => Status::Unknown,
            }
        }));
        let missing = self.missing(broken);
        if missing == [Branches] {
            stages[Jumps] = Status::Unknown;
        }
        // A draft's moves are right so far. Those of a whole search are right only once all kinds are seen.
        if stages[FishMoves] == Status::Right && missing.is_empty() && !self.unchecked().is_empty()
        {
            stages[FishMoves] = Status::Unknown;
        }
        let is_silent = self.has_ended() && !self.answers();
        for &stage in missing.iter().chain(is_silent.then_some(&Output)) {
            stages[stage] = Status::Missing;
        }
        // The program fails, so if nothing was seen to be wrong, something was not seen.
        if stages == Stages::ALL_RIGHT && !self.hunts.iter().all(Hunt::is_answer_right) {
            stages.0[1..].fill(Status::Unknown);
        }
        (stages, !missing.is_empty())
    }

    /// Of a stage in which no broken rule may lie.
    fn is_seen_right(&self, stage: Stage, broken: &[Broken]) -> bool {
        // With no jump, the first fish is the answer whatever is done with totals.
        let events =
            Hunt::all_events(self.hunts).filter(|it| !it.situations.has(Situation::NoJump));
        let any = |holds: &dyn Fn(&Event) -> bool| events.clone().any(holds);
        let is_checked = (stage.facts().iter()).all(|fact| any(&|it| it.checked.has(fact)));
        let is_untold =
            |facts: Range<Fact>| any(&|it| it.wrong.first().is_some_and(|it| facts.contains(&it)));
        match stage {
            Input => is_checked || self.layout.has_input,
            FishMoves => {
                any(&|it| it.checked.has(Fact::Target) && !it.is_spoilt)
                    && !is_untold(Fact::HeadingKept..Fact::Eats)
            }
            // Another fault may keep its harder cases from being seen.
            Jumps if !broken.is_empty() => {
                let is_tried =
                    |situation| any(&|it| it.situations.has(situation) && !it.is_wrong());
                is_checked
                    && [Situation::ThreeAway, Situation::PastEmpty]
                        .into_iter()
                        .all(is_tried)
            }
            Branches if broken.iter().any(Broken::clears_passed_fish) => is_checked,
            Branches => is_checked && !is_untold(Fact::Restored..Fact::SharkRestored),
            _ => is_checked,
        }
    }

    /// The stages of the search that are not written yet.
    fn missing(&self, broken: &[Broken]) -> &'static [Stage] {
        let layout = self.layout;
        let has_jumped = self.hunts.iter().any(|hunt| hunt.nodes.len() > 1);
        let has_branched = Hunt::all_events(self.hunts).any(|it| it.checked.has(Fact::Restored));
        let only_skips = (broken.iter()).all(|it| !it.stages.has(Jumps) || it.fact == Fact::Tried);
        // A search that is there and never runs is as good as unwritten, unless a fault keeps it from running.
        let is_left_out = !layout.runs_more_code && broken.iter().all(|it| it.fact >= Fact::Tried);
        match has_jumped {
            _ if !self.has_ended() => &[],
            false if layout.has_rounds() && (!layout.has_more_code || is_left_out) => {
                &[Jumps, Branches, Total]
            }
            false if layout.has_input && !layout.has_more_code => {
                &[FishMoves, Jumps, Branches, Total]
            }
            // A search that follows one path, and prints nothing, is on its way to being written.
            true if !self.answers() && !has_branched && only_skips => &[Branches],
            _ => &[],
        }
    }

    /// Most of its runs neither crash nor hang.
    fn has_ended(&self) -> bool {
        2 * self.hunts.iter().filter(|hunt| hunt.has_ended).count() > self.hunts.len()
    }

    fn answers(&self) -> bool {
        (self.hunts.iter()).any(|hunt| hunt.outcome.is_some_and(|it| it.answer.is_some()))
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
