//! The lines of a broken rule: those that do what the rule is about, the ones that go most with its wrong
//! events first. Where a due write never happens, they are the writes around its place.

use std::collections::BTreeSet;

use super::replay::Path;
use super::stages::Evidence;
use super::{Broken, Stage};
use crate::check::{Fact, Manner, Situation};
use crate::decode::Store;
use crate::instrument::Site;
use crate::syntax::Kind;

const MOST_LINES: usize = 5;

/// What a statement does.
#[derive(Clone, Copy)]
enum Job {
    /// It is a statement of the loop that reads the input.
    Read,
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
    /// Such a test of a fish's step, whichever stage the rule is in.
    MoveTest,
    /// It is a loop around a step, or leaves a loop or a function.
    Around,
    Exit,
    /// It was seen to change this store. With none, it writes to anything that may be a board.
    Write(Option<Store>),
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
    let is_of_a_way = rule.situation.and_then(Situation::heading).is_some()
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
        Fact::InputHeld => vec![(Read, 4)],
        _ if rule.stages.only() == Some(Stage::Input) => vec![(Read, 4), (Table, 1)],
        Fact::BestKept if rule.manners.has(Manner::Leaks) => vec![(Total, 3), (Call, 1)],
        Fact::SharkRestored => vec![(Feed, 3), (Search, 1)],
        _ if rule.stages.only() == Some(Stage::Branches) => {
            vec![(Search, 1), (Undo, 2), (Copy, 2), (Write(None), 2)]
        }
        _ if is(&[Situation::Unwrapped]) => vec![
            (Write(Some(Store::Headings)), 1),
            (Write(Some(Store::CellHeadings)), 1),
            (Feed, 3),
        ],
        Fact::Ends if rule.stages.only() != Some(Stage::Jumps) => vec![],
        Fact::Ends => vec![(Test, 1), (Result, 1), (Step, 2)],
        _ if rule.is_of_a_move() && rule.stages.only() == Some(Stage::Jumps) => {
            vec![(Idle, 1), (Write(None), 2), (Call, 1), (MoveTest, 2)]
        }
        Fact::TakesTurn if is(&[Situation::FirstFish, Situation::LastFish]) => {
            vec![(FishLoop, 1), (Bound, 2)]
        }
        Fact::InOrder => vec![(FishLoop, 1), (TurnStart, 1)],
        Fact::MovesOnce => vec![(LastWrite, 1), (Exit, 3), (Around, 1)],
        Fact::EatenRests => vec![(TurnStart, 1), (FishLoop, 1), (Test, 1)],
        Fact::Target | Fact::TakesTurn if is_of_a_way => vec![(Table, 2), (Step, 2)],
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
        Fact::TakesTurn => vec![(Test, 2), (Exit, 1), (Around, 1), (Result, 1), (Step, 1)],
        Fact::Target | Fact::FinishesTurn => vec![(Test, 2), (Step, 2), (Result, 1), (Feed, 1)],
        Fact::HeadingKept => vec![(Idle, 1), (store, 2), (LastWrite, 2), (Turn, 1)],
        _ if rule.is_of_a_move() => vec![(Idle, 1), (store, 4), (LastWrite, 1), (Write(None), 3)],
        Fact::Eats if rule.manners.has(Manner::OtherCopy) => vec![(Call, 2), (FishLoop, 1)],
        Fact::PreyGone | Fact::OthersStay => {
            vec![(Idle, 1), (Write(None), 3), (Copy, 1), (Search, 1)]
        }
        Fact::InReach => vec![(Step, 2), (Test, 1), (Search, 1), (Feed, 2)],
        Fact::Eats => vec![(Test, 2), (Idle, 1), (Call, 1), (Exit, 1)],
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

/// `known` are lines that were seen to write its wrong value, or to crash.
pub fn of(
    rule: &Broken,
    evidence: &Evidence<'_>,
    paths: &[Path],
    known: impl Iterator<Item = u32>,
) -> Vec<u32> {
    let Evidence {
        sites,
        layout,
        hunts,
        ..
    } = *evidence;
    // For each site, the rule's right and wrong events that run it.
    let mut counts = vec![[0.0_f64; 2]; sites.all.len()];
    for path in paths {
        for event in hunts[path.hunt]
            .events
            .iter()
            .filter(|it| rule.covers(it) || it.checked.has(rule.fact) && !it.is_wrong())
        {
            for site in path.sites_in(event.times.clone()) {
                counts[site][usize::from(event.wrong.has(rule.fact))] += 1.0;
            }
        }
    }
    let ochiai =
        |site: usize| counts[site][1] / (counts[site][0] + counts[site][1]).max(1.0).sqrt();
    let (stages, totals) = (evidence.of_sites(), evidence.totals());
    let is_in_move = rule.stages.has(Stage::FishMoves) && rule.fact != Fact::Eats;
    let is_near = |site: usize| match rule.stages.first() {
        Some(Stage::Input) if rule.stages.count() == 1 => stages[site] == [Stage::Input].into(),
        _ if is_in_move => {
            layout.moving.contains(&site) && (counts[site][1] > 0.0 || !rule.is_of_a_move())
        }
        _ => !layout.setting_up.contains(&site) && stages[site] != [Stage::FishMoves].into(),
    };
    let mut near = Vec::from_iter((0..sites.all.len()).filter(|&site| is_near(site)));
    near.sort_by(|&one, &other| {
        let place = |site: usize| {
            (
                !is_in_move && !layout.searching.contains(&site),
                sites.all[site].line,
            )
        };
        ochiai(other)
            .total_cmp(&ochiai(one))
            .then(place(one).cmp(&place(other)))
    });

    let any =
        |names: &[String], others: &dyn Fn(&str) -> bool| names.iter().any(|name| others(name));
    let is_table = |name: &str| layout.tables.contains(name);
    let reads = |site: &Site, names: &dyn Fn(&str) -> bool| {
        any(&site.names, names) && !any(&site.writes, names)
    };
    // As in `dx, dy = steps[d]`, which the next statement adds.
    let taken = sites
        .all
        .windows(2)
        .filter(|pair| reads(&pair[0], &is_table) && !reads(&pair[1], &is_table));
    let adding = taken.filter(|pair| {
        !pair[1].writes.is_empty()
            && reads(&pair[1], &|it| pair[0].writes.iter().any(|own| own == it))
    });
    let adding = Vec::from_iter(adding.map(|pair| pair[1].offset));
    let is_step = |site: &Site| reads(site, &is_table) || adding.contains(&site.offset);
    let steps = Vec::from_iter(
        near.iter()
            .map(|&site| &sites.all[site])
            .filter(|it| is_step(it)),
    );
    let stepped = BTreeSet::from_iter(
        sites
            .all
            .iter()
            .filter(|it| is_step(it))
            .flat_map(|it| &it.writes)
            .map(String::as_str),
    );
    let read = BTreeSet::from_iter(steps.iter().flat_map(|it| &it.names).map(String::as_str));
    // What follows a table's name is its index.
    let indices = steps
        .iter()
        .flat_map(|it| it.names.windows(2))
        .filter(|pair| is_table(&pair[0]));
    let indices = BTreeSet::from_iter(indices.map(|pair| &*pair[1]));
    let boards = Vec::from_iter(
        layout
            .views(0)
            .iter()
            .flat_map(|views| views.variables())
            .map(|it| it.1),
    );
    let is_board = |name: &str| boards.contains(&name);
    let is_test = |site: &Site| {
        [Kind::If, Kind::Loop].contains(&site.kind)
            && any(&site.names, &|it| stepped.contains(it) || is_table(it))
    };
    let writes = |index: usize| {
        let site = &sites.all[index];
        !layout.writes[index].is_empty()
            || site.kind == Kind::Simple
                && !site.copies
                && any(&site.writes, &|it| !layout.small.contains(it))
    };
    let searches = |index: usize| {
        sites.calls.iter().any(|it| it.before == index) && !layout.moving.contains(&index)
    };
    let writes_total = |site: &Site| site.is_simple && any(&site.writes, &|it| totals.contains(it));
    let depth = |&site: &usize| {
        sites
            .loops
            .iter()
            .filter(|it| it.range.contains(&sites.all[site].offset))
            .count()
    };
    let deepest = near
        .iter()
        .filter(|&&site| sites.all[site].is_simple)
        .map(depth)
        .max()
        .unwrap_or(0);
    let does = |index: usize, job: Job| {
        let site = &sites.all[index];
        let is_board_only =
            site.is_simple && any(&site.names, &is_board) && !layout.is_call(index) && !site.prints;
        match job {
            Job::Read => site.is_simple && depth(&index) == deepest,
            Job::FishLoop => layout.loops().any(|it| it.entry == index),
            Job::TurnStart => layout.loops().any(|it| it.turn == index),
            Job::Table | Job::Bound => false,
            Job::Step => is_step(site),
            Job::Feed => {
                !is_step(site) && !writes(index) && any(&site.writes, &|it| read.contains(it))
            }
            Job::Turn => any(&site.writes, &|it| indices.contains(it)),
            Job::Test => {
                let is_within = |outer: &Site| {
                    outer.kind == Kind::If
                        && is_test(outer)
                        && outer.statement.contains(&site.offset)
                };
                is_test(site)
                    || rule.manners.has(Manner::OntoShark)
                        && site.kind == Kind::If
                        && sites.all.iter().any(is_within)
            }
            Job::MoveTest => is_test(site) && layout.moving.contains(&index),
            Job::Result => {
                site.kind == Kind::Return
                    && steps.iter().all(|it| it.function != site.function)
                    && site.names.len() > 3
            }
            Job::Around => {
                site.kind == Kind::Loop
                    && steps
                        .iter()
                        .any(|it| site.statement.contains(&it.statement.start))
            }
            Job::Exit => {
                [Kind::Break, Kind::Continue, Kind::Return].contains(&site.kind)
                    && site.names.len() <= 1
            }
            Job::Write(Some(store)) => layout.writes[index].has(store),
            Job::Write(None) => writes(index),
            Job::LastWrite => writes(index) && !writes(index + 1),
            Job::Idle => {
                (is_in_move
                    || rule.since.is_none() && rule.fact == Fact::PreyGone
                    || layout.searching.contains(&index))
                    && is_board_only
                    && site.kind == Kind::Simple
                    && layout.writes[index].is_empty()
                    && !any(&site.writes, &|it| !is_board(it))
                    && !site.copies
            }
            Job::Copy => {
                site.copies
                    || is_board_only
                        && layout.writes[index].is_empty()
                        && !any(&site.writes, &|it| layout.small.contains(it))
            }
            Job::Call => layout.is_call(index),
            Job::Search => searches(index) && layout.searching.contains(&index),
            Job::FirstCall => searches(index) && !layout.searching.contains(&index),
            Job::Undo => {
                let mut calls = sites.calls.iter().map(|it| &sites.all[it.before]);
                (writes(index) || is_board_only)
                    && calls.any(|it| it.function == site.function && it.line < site.line)
            }
            Job::Total => writes_total(site),
            Job::Guard => {
                site.kind == Kind::If
                    && sites
                        .all
                        .iter()
                        .any(|it| writes_total(it) && site.statement.contains(&it.statement.start))
            }
            Job::Print => Some(index) == layout.last,
        }
    };
    let is_bound = |name: &String| {
        let is_in_head = layout.loops().any(|it| {
            sites.all[it.entry].names.contains(name) && !sites.all[it.entry].writes.contains(name)
        });
        is_in_head
            && layout.small.contains(name)
            && sites.definitions.iter().filter(|it| it.0 == *name).count() == 1
    };
    let anywhere = Vec::from_iter(0..sites.all.len());
    let chosen = jobs(rule).into_iter().flat_map(|(job, count)| {
        let is_far = matches!(
            job,
            Job::FishLoop | Job::TurnStart | Job::MoveTest | Job::Print
        );
        let found = (if is_far { &anywhere } else { &near })
            .iter()
            .filter(move |&&site| does(site, job));
        let tables = sites.definitions.iter().filter(move |(name, _)| match job {
            Job::Table => is_table(name),
            Job::Bound => is_bound(name),
            _ => false,
        });
        found
            .map(|&site| sites.all[site].line)
            .chain(tables.map(|it| it.1))
            .take(count)
    });
    let mut lines = Vec::new();
    for line in known.chain(chosen) {
        lines.extend((!lines.contains(&line) && lines.len() < MOST_LINES).then_some(line));
    }
    lines
}
