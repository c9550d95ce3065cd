//! The lines of a broken rule: those that do what the rule is about, the ones that go most with its wrong
//! events first. Where a due write never happens, they are the writes around its place.

use super::stages::Evidence;
use super::{Broken, Stage};
use crate::check::{Fact, Manner, Situation};
use crate::decode::{Layout, Store};
use crate::instrument::Site;
use crate::syntax::Kind;

const MOST_LINES: usize = 5;

/// What a statement does.
#[derive(Clone, Copy)]
enum Job {
    /// It is a statement of the loop that reads the input, or a loop around one.
    Read,
    ReadLoop,
    /// It is the loop over the fish, or the first statement in it.
    FishLoop,
    TurnStart,
    /// It defines a number that that loop goes by.
    Bound,
    /// It defines a table of steps, reads one, or gives a value that such a step is taken with.
    Table,
    Step,
    Feed,
    /// It gives the heading that a step is taken with.
    Turn,
    /// It tests the cell that a step leads to, or is the result of a function that does.
    Test,
    Result,
    /// It is any condition, as a test may be where a function takes the step.
    Condition,
    /// Such a test of a fish's step, whichever stage the rule is in.
    MoveTest,
    /// It is a loop around a step, or leaves a loop or a function.
    Around,
    Exit,
    /// It is a test by which the search returns before its jumps.
    EarlyExit,
    /// It was seen to change this store. With none, it writes to anything that may be a board.
    Write(Option<Store>),
    /// It makes the write that is due, but only in right events. Or it is the test around that.
    Skipped,
    Skipping,
    /// It is the last of those in its block, and so is where one more would go.
    LastWrite,
    /// It is about the board, and was never seen to change it.
    Idle,
    Copy,
    /// It calls the search or the moves, calls the search from within, or starts it.
    Call,
    Search,
    FirstCall,
    /// It changes the board after a call of the search.
    Undo,
    /// It writes a total, or is the test around such a write.
    Total,
    Guard,
    Print,
}

fn jobs(rule: &Broken) -> Vec<(Job, usize)> {
    use Job::*;
    let store = Write(rule.example.element().map(|it| it.store));
    let is = |situations: &[Situation]| rule.situation.is_some_and(|it| situations.contains(&it));
    let is_of_a_way = rule.heading().is_some()
        || rule.manners.has(Manner::Rotated)
        || rule.manners.has(Manner::Mirrored);
    let turns = [
        Situation::Turns,
        Situation::ByWall,
        Situation::TurnsFar,
        Situation::TurnsPastLast,
        Situation::Unwrapped,
    ];
    match rule.fact {
        Fact::Ends if rule.stages.only() == Some(Stage::Input) => vec![(ReadLoop, 2), (Read, 4)],
        Fact::InputHeld
            if rule
                .example
                .value
                .as_ref()
                .is_some_and(|it| it.line.is_some()) =>
        {
            vec![(Table, 1)]
        }
        Fact::InputHeld if rule.stages.has(Stage::Input) => vec![(Read, 5), (ReadLoop, 2)],
        Fact::InputHeld => vec![(Copy, 3), (Write(None), 2)],
        Fact::BestKept if rule.manners.has(Manner::Leaks) => vec![(Total, 3), (Call, 1)],
        Fact::SharkRestored => vec![(Feed, 3), (Search, 1)],
        _ if rule.stages.only() == Some(Stage::Branches) => {
            vec![(Search, 1), (Undo, 3), (Copy, 3), (Write(None), 2)]
        }
        _ if is(&[Situation::Unwrapped]) => vec![
            (Write(Some(Store::Headings)), 1),
            (Write(Some(Store::CellHeadings)), 1),
            (Feed, 3),
        ],
        Fact::Ends if rule.stages.only() != Some(Stage::Jumps) => vec![],
        Fact::Ends => vec![(Test, 2), (Result, 1), (Step, 2)],
        Fact::Restored => vec![(Write(None), 4), (Search, 1)],
        _ if rule.is_of_a_move() && !is_in_move(rule) => {
            let tests = usize::from(rule.stages.has(Stage::FishMoves));
            vec![
                (MoveTest, tests),
                (Idle, 1),
                (Write(None), 2),
                (Call, 1),
                (MoveTest, 2),
            ]
        }
        Fact::TakesTurn if is(&[Situation::FirstFish, Situation::LastFish]) => {
            vec![(FishLoop, 1), (Bound, 2)]
        }
        Fact::InOrder => vec![(FishLoop, 1), (TurnStart, 1)],
        Fact::MovesOnce => vec![(LastWrite, 1), (Exit, 3), (Around, 1)],
        Fact::EatenRests => vec![(TurnStart, 1), (FishLoop, 1), (Test, 1)],
        _ if is(&[Situation::AfterEaten]) => vec![(TurnStart, 1), (Exit, 1), (FishLoop, 1)],
        Fact::Target if rule.manners.has(Manner::Outside) => {
            vec![(Test, 2), (Result, 1), (Step, 2)]
        }
        Fact::Target | Fact::TakesTurn if is_of_a_way => vec![(Table, 2), (Step, 2), (Test, 1)],
        Fact::TakesTurn | Fact::Target | Fact::FinishesTurn
            if is(&turns) && !rule.manners.has(Manner::OntoShark) =>
        {
            vec![
                (Turn, 2),
                (Test, 1),
                (Step, 1),
                (Write(Some(Store::Headings)), 1),
                (Result, 1),
                (Around, 1),
            ]
        }
        Fact::TakesTurn => vec![
            (Test, 2),
            (Exit, 1),
            (Around, 1),
            (Result, 1),
            (Step, 1),
            (Condition, 2),
        ],
        Fact::Target | Fact::FinishesTurn => {
            vec![(Test, 2), (Step, 2), (Result, 1), (Feed, 1), (Condition, 2)]
        }
        Fact::HeadingKept => vec![(Idle, 1), (store, 2), (LastWrite, 2), (Turn, 1)],
        _ if rule.is_of_a_move() => vec![
            (Idle, 1),
            (store, 4),
            (LastWrite, 1),
            (Skipped, 1),
            (Skipping, 1),
            (Write(None), 3),
        ],
        Fact::Eats if rule.manners.has(Manner::OtherCopy) => vec![(Call, 2), (FishLoop, 1)],
        Fact::PreyGone | Fact::OthersStay => {
            vec![(Idle, 1), (Write(None), 3), (Copy, 1), (Search, 1)]
        }
        Fact::InReach => vec![(Step, 2), (Test, 1), (Search, 1), (Feed, 2)],
        Fact::Eats => vec![(Test, 2), (Idle, 1), (Call, 1), (Step, 2), (Exit, 1)],
        Fact::Tried if rule.situation.is_none() => {
            vec![(Test, 2), (EarlyExit, 1), (Exit, 1), (Around, 1), (Step, 1)]
        }
        Fact::Tried => vec![(Test, 2), (Exit, 1), (Around, 1), (Step, 1), (Result, 1)],
        Fact::Printed => vec![(Print, 1)],
        _ if rule.manners.has(Manner::FirstMeal) => vec![(FirstCall, 1), (Total, 3)],
        _ => vec![
            (Total, 2),
            (Guard, 2),
            (Search, 1),
            (Total, 4),
            (FirstCall, 1),
        ],
    }
}

/// The sites that may be at fault for one rule, and the names by which their jobs are known.
struct Suspects<'a> {
    rule: &'a Broken,
    evidence: &'a Evidence<'a>,
    sites: &'a [Site],
    layout: &'a Layout,
    /// For each site, the rule's right and wrong events that run it.
    counts: Vec<[u32; 2]>,
    /// Those of its stages, likeliest first.
    near: Vec<usize>,
    /// All that take a step.
    steps: Vec<usize>,
}

pub fn of(rule: &Broken, evidence: &Evidence<'_>) -> Vec<u32> {
    let suspects = Suspects::new(rule, evidence);
    let written = rule.example.value.as_ref().and_then(|it| it.line);
    let crashed = evidence.last_site(rule).map(|it| suspects.sites[it].line);
    let jobs = jobs(rule).into_iter();
    let chosen = jobs.flat_map(|(job, count)| suspects.lines(job).into_iter().take(count));
    let mut lines = Vec::new();
    for line in written.into_iter().chain(crashed).chain(chosen) {
        lines.extend((!lines.contains(&line) && lines.len() < MOST_LINES).then_some(line));
    }
    lines
}

impl<'a> Suspects<'a> {
    fn new(rule: &'a Broken, evidence: &'a Evidence<'a>) -> Self {
        let (sites, layout) = (&evidence.sites.all[..], evidence.layout);
        let mut counts = vec![[0; 2]; sites.len()];
        for path in evidence.paths {
            let events = evidence.hunts[path.hunt].events.iter();
            for event in
                events.filter(|it| rule.covers(it) || it.checked.has(rule.fact) && !it.is_wrong())
            {
                for site in path.sites_in(event.times.clone()) {
                    counts[site][usize::from(event.wrong.has(rule.fact))] += 1;
                }
            }
        }
        let is_near = |&site: &usize| match evidence.site_stages[site].only() {
            own if rule.stages.only() == Some(Stage::Input) => own == Some(Stage::Input),
            _ if is_in_move(rule) => {
                layout.moving.contains(&site) && (counts[site][1] > 0 || !rule.is_of_a_move())
            }
            own => !layout.setting_up.contains(&site) && own != Some(Stage::FishMoves),
        };
        let ochiai = |site: usize| {
            let [right, wrong] = counts[site].map(f64::from);
            wrong / (right + wrong).max(1.0).sqrt()
        };
        let mut near = Vec::from_iter((0..sites.len()).filter(is_near));
        near.sort_by_key(|&it| {
            (
                !is_in_move(rule) && !layout.searching.contains(&it),
                sites[it].line,
            )
        });
        near.sort_by(|&one, &other| ochiai(other).total_cmp(&ochiai(one)));
        let reads = |site: &Site, is_one: &dyn Fn(&String) -> bool| {
            site.names.iter().any(is_one) && !site.writes.iter().any(is_one)
        };
        let reads_table = |site: usize| reads(&sites[site], &|it| layout.tables.contains(it));
        // As in `dx, dy = steps[d]`, which the next statement adds.
        let adds_step = |site: usize| {
            site > 0
                && reads_table(site - 1)
                && !sites[site].writes.is_empty()
                && reads(&sites[site], &|it| sites[site - 1].writes.contains(it))
        };
        let steps = (0..sites.len())
            .filter(|&it| reads_table(it) || adds_step(it))
            .collect();
        Self {
            rule,
            evidence,
            sites,
            layout,
            counts,
            near,
            steps,
        }
    }

    /// Of all that do a job, likeliest first.
    fn lines(&self, job: Job) -> Vec<u32> {
        let definitions = &self.evidence.sites.definitions;
        let defining = |is_it: &dyn Fn(&String) -> bool| {
            Vec::from_iter(definitions.iter().filter(|it| is_it(&it.0)).map(|it| it.1))
        };
        let is_bound = |name: &String| {
            let mut heads = self.layout.loops().map(|it| &self.sites[it.entry]);
            heads.any(|it| it.names.contains(name) && !it.writes.contains(name))
                && self.layout.small.contains(name)
                && definitions.iter().filter(|it| it.0 == *name).count() == 1
        };
        let sites = match job {
            Job::Table => return defining(&|name| self.layout.tables.contains(name)),
            Job::Bound => return defining(&is_bound),
            Job::FishLoop | Job::TurnStart | Job::MoveTest | Job::Skipped | Job::Print => {
                Vec::from_iter(0..self.sites.len())
            }
            _ => self.near.clone(),
        };
        let doing = sites.into_iter().filter(|&it| self.does(it, job));
        doing.map(|it| self.sites[it].line).collect()
    }

    fn does(&self, index: usize, job: Job) -> bool {
        let (site, layout, rule) = (&self.sites[index], self.layout, self.rule);
        let (calls, stores) = (&self.evidence.sites.calls, layout.writes[index]);
        let searches = calls.iter().any(|it| it.before == index) && !layout.moving.contains(&index);
        let own_store = rule.example.element().map(|it| it.store);
        let writes_own = |site: usize| own_store.is_some_and(|it| layout.writes[site].has(it));
        let holds = |is_it: &dyn Fn(usize) -> bool| {
            (0..self.sites.len()).any(|it| {
                it != index && site.statement.contains(&self.sites[it].statement.start) && is_it(it)
            })
        };
        match job {
            Job::Table | Job::Bound => false,
            Job::Read => {
                let simple = self.near.iter().filter(|&&it| self.sites[it].is_simple);
                site.is_simple && Some(self.depth(index)) == simple.map(|&it| self.depth(it)).max()
            }
            Job::ReadLoop => site.kind == Kind::Loop && holds(&|it| self.does(it, Job::Read)),
            Job::FishLoop => layout.loops().any(|it| it.entry == index),
            Job::TurnStart => layout.loops().any(|it| it.turn == index),
            Job::Step => self.steps.contains(&index),
            Job::Feed => {
                let is_read = |name| self.near_steps().any(|it| it.names.contains(name));
                !self.steps.contains(&index)
                    && !self.writes(index)
                    && site.writes.iter().any(is_read)
            }
            // What follows a table's name is its index.
            Job::Turn => (self.near_steps().flat_map(|it| it.names.windows(2)))
                .any(|pair| layout.tables.contains(&pair[0]) && site.writes.contains(&pair[1])),
            Job::Test => {
                let is_within = |outer: &Site| {
                    outer.kind == Kind::If
                        && self.tests(outer)
                        && outer.statement.contains(&site.offset)
                };
                self.tests(site)
                    || rule.manners.has(Manner::OntoShark)
                        && site.kind == Kind::If
                        && self.sites.iter().any(is_within)
            }
            Job::MoveTest => self.tests(site) && layout.moving.contains(&index),
            Job::Result => {
                site.kind == Kind::Return
                    && self.near_steps().all(|it| it.function != site.function)
                    && site.names.len() >= 3
            }
            Job::Around => site.kind == Kind::Loop && holds(&|it| self.steps.contains(&it)),
            Job::Exit => {
                [Kind::Break, Kind::Continue, Kind::Return].contains(&site.kind)
                    && site.names.len() <= 1
            }
            Job::EarlyExit => {
                let mut searching = calls.iter().map(|it| &self.sites[it.before]);
                site.kind == Kind::If
                    && self.depth(index) == 0
                    && searching
                        .any(|it| it.function == site.function && it.offset > site.statement.end)
                    && holds(&|it| self.sites[it].kind == Kind::Return)
            }
            Job::Write(Some(store)) => stores.has(store),
            Job::Write(None) => self.writes(index),
            Job::Skipped => writes_own(index) && matches!(self.counts[index], [(1..), 0]),
            Job::Skipping => {
                site.kind == Kind::If
                    && index + 1 < self.sites.len()
                    && self.does(index + 1, Job::Skipped)
            }
            Job::Condition => {
                [Kind::If, Kind::Loop].contains(&site.kind) && !self.does(index, Job::FishLoop)
            }
            Job::LastWrite => self.writes(index) && !self.writes(index + 1),
            Job::Idle => {
                let is_first_meal = rule.since.is_none() && rule.fact == Fact::PreyGone;
                (is_in_move(rule) || is_first_meal || layout.searching.contains(&index))
                    && self.is_about_board(index)
                    && site.kind == Kind::Simple
                    && stores.is_empty()
                    && site.writes.iter().all(|it| self.layout.is_board(it))
                    && !site.copies
            }
            Job::Copy => {
                site.copies
                    || self.is_about_board(index)
                        && stores.is_empty()
                        && !site.writes.iter().any(|it| layout.small.contains(it))
            }
            Job::Call => layout.is_call(index),
            Job::Search => searches && layout.searching.contains(&index),
            Job::FirstCall => searches && !layout.searching.contains(&index),
            Job::Undo => {
                let mut calls = calls.iter().map(|it| &self.sites[it.before]);
                (self.writes(index) || self.is_about_board(index))
                    && calls.any(|it| it.function == site.function && it.line < site.line)
            }
            Job::Total => {
                site.is_simple
                    && (site.writes.iter()).any(|it| self.evidence.totals.contains(&**it))
            }
            Job::Guard => site.kind == Kind::If && holds(&|it| self.does(it, Job::Total)),
            Job::Print => Some(index) == layout.last,
        }
    }

    fn near_steps(&self) -> impl Iterator<Item = &Site> {
        let near = self.steps.iter().filter(|it| self.near.contains(it));
        near.map(|&it| &self.sites[it])
    }

    /// Whether it is a condition on the cell that a step leads to.
    fn tests(&self, site: &Site) -> bool {
        let is_stepped = |name| {
            self.layout.tables.contains(name)
                || (self.steps.iter()).any(|&it| self.sites[it].writes.contains(name))
        };
        [Kind::If, Kind::Loop].contains(&site.kind) && site.names.iter().any(is_stepped)
    }

    fn writes(&self, index: usize) -> bool {
        let site = &self.sites[index];
        !self.layout.writes[index].is_empty()
            || site.kind == Kind::Simple
                && !site.copies
                && site.writes.iter().any(|it| !self.layout.small.contains(it))
    }

    fn is_about_board(&self, index: usize) -> bool {
        let site = &self.sites[index];
        site.is_simple
            && site.names.iter().any(|it| self.layout.is_board(it))
            && !self.layout.is_call(index)
            && !site.prints
    }

    /// The loops around a site, but for those that search.
    fn depth(&self, index: usize) -> usize {
        let loops = self.evidence.sites.loops.iter();
        loops
            .filter(|it| it.range.contains(&self.sites[index].offset))
            .count()
    }
}

fn is_in_move(rule: &Broken) -> bool {
    rule.stages.has(Stage::FishMoves)
        && rule.fact != Fact::Eats
        && rule.situation != Some(Situation::AheadMarked)
}
