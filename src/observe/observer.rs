//! The runs that it takes to observe a program, and what they add up to.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::stages::is_sure;
use super::{Account, Difference, Event, Layout, Seen, Snapshot, Stage, Stages, Status, replay};
use crate::cases::random::Dice;
use crate::execution::{Program, Runner, Verdict};
use crate::game::Board;
use crate::instrument::{Budget, Expansion, Instrumented, Recording, Trial, Watch};
use crate::language::Source;
use crate::search::Tree;

/// A recording of every site is stopped here. A board of five states takes about 5,000.
const MOST_VISITS: usize = 12_000;
/// A right run visits the checkpoints about 18 times for each state. Some loops have 16 times the turns.
const VISITS_PER_STATE: usize = 300;
/// A loop over the fish counts up to this, so a smaller number in a variable need not be a total.
const LARGEST_COUNTER: u8 = 17;

/// Random boards, whose values are like nothing else in a program.
pub mod boards {
    use super::*;

    /// The counts of states in the boards of the ladder, from "the shark cannot move" to "a later branch wins".
    /// A shark that can move at all has three fish in reach.
    const LADDER: [usize; 8] = [1, 4, 4, 5, 6, 7, 9, 12];
    const FURTHER: [usize; 12] = [1, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 15];

    fn with_states(counts: &[usize], seed: u64) -> Vec<Board> {
        let mut dice = Dice::new(seed, 0);
        let is_telling = |board: &Board, states: usize| {
            let tree = Tree::new(board);
            let (root, first) = (tree.root(), board.cells()[0].id.get());
            let has_later_best = root.best_line().any(|at| {
                at.children()
                    .next()
                    .is_some_and(|first| first.best() < at.best())
            });
            // With a fish from the middle eaten, a list that closes up is told from one that does not.
            tree.positions().len() == states
                && (4..=12).contains(&first)
                && (states < 4 || has_later_best && root.best() > LARGEST_COUNTER)
        };
        let mut next = |&states: &usize| {
            std::iter::repeat_with(|| dice.board()).find(|board| is_telling(board, states))
        };
        counts.iter().filter_map(&mut next).collect()
    }

    /// Those on which edits are compared.
    pub fn ladder() -> &'static [Board] {
        static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| with_states(&LADDER, 0x1ADDE2));
        &BOARDS
    }

    /// Those that no edit is chosen by.
    pub fn further() -> &'static [Board] {
        static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| with_states(&FURTHER, 0xF2E54));
        &BOARDS
    }

    /// The one on which a program's layout is learnt.
    pub fn practice() -> Board {
        ladder()[3]
    }
}

pub struct Observer<'o, 'c, 't, R> {
    pub build: &'o Instrumented<'c, 't, R>,
    pub layout: &'o Layout,
    pub watch: Watch,
}

/// What a program does on a list of boards.
#[derive(Clone, Default)]
pub struct Survey {
    pub accounts: Vec<Account>,
    pub stages: Stages,
    pub seen: Seen,
}

impl Layout {
    /// For each of these edits, from a run on the practice board, with the account of that run.
    pub async fn of<R: Runner>(
        build: &Instrumented<'_, '_, R>,
        edits: &[Option<usize>],
    ) -> Result<Vec<(Self, Account)>, R::Error> {
        let (watch, sites) = (Watch::default(), &build.sites);
        let trial = |&edit| Trial {
            edit,
            board: boards::practice(),
            watch: &watch,
            visits: MOST_VISITS,
        };
        let learn = |_, recording: &Recording<'_>| {
            let layout = Self::learn(sites, recording);
            let account = Account::new(&layout, recording);
            (layout, account)
        };
        build
            .run(&Vec::from_iter(edits.iter().map(trial)), learn)
            .await
    }
}

impl<'o, 'c, 't, R: Runner> Observer<'o, 'c, 't, R> {
    pub fn new(build: &'o Instrumented<'c, 't, R>, layout: &'o Layout) -> Self {
        Self {
            build,
            layout,
            watch: layout.watch(),
        }
    }

    /// An account of each run of an edit on a board. It is stopped after so many visits, if that is given.
    pub async fn accounts(
        &self,
        runs: &[(Option<usize>, Board)],
        visits: Option<usize>,
    ) -> Result<Vec<Account>, R::Error> {
        let nothing = Watch::NOTHING;
        let (layout, checkpoints) = (self.layout, self.layout.checkpoints());
        let is_hidden: Vec<bool> = runs
            .iter()
            .map(|(edit, _)| edit.is_some_and(|edit| self.build.hides(edit, &checkpoints)))
            .collect();
        let trial = |(&(edit, board), &is_hidden): (&(Option<usize>, Board), &bool)| Trial {
            edit,
            board,
            watch: if is_hidden { &nothing } else { &self.watch },
            visits: visits
                .unwrap_or_else(|| VISITS_PER_STATE * (Tree::new(&board).positions().len() + 1)),
        };
        let trials: Vec<Trial<'_>> = runs.iter().zip(&is_hidden).map(trial).collect();
        self.build
            .run(&trials, |_, recording| Account::new(layout, recording))
            .await
    }

    pub async fn survey(&self, edit: Option<usize>, boards: &[Board]) -> Result<Survey, R::Error> {
        let mut accounts = self
            .accounts(
                &Vec::from_iter(boards.iter().map(|&board| (edit, board))),
                None,
            )
            .await?;
        let ending = self.ending(edit, boards, &accounts).await?;
        for difference in accounts
            .iter_mut()
            .flat_map(|account| &mut account.differences)
        {
            if let (Event::WrongTotal { best }, Some(Status::Right)) =
                (difference.event, ending.total)
            {
                (difference.stage, difference.event) = (Stage::Output, Event::WrongOutput { best });
            }
        }
        let seen: Seen = accounts.iter().map(|account| account.seen).sum();
        let differences: Vec<&Difference> = accounts
            .iter()
            .flat_map(|account| &account.differences)
            .collect();
        let mut stages = Stages::new(&differences, seen);
        let layout = self.layout;
        let absent = if layout.has_more_code {
            Status::Wrong
        } else {
            Status::Missing
        };
        if layout.misread.is_some() {
            stages[Stage::Input] = Status::Wrong;
        } else if layout.has_input {
            stages[Stage::Input] = Status::Right;
        }
        if layout.has_input && !layout.has_rounds() && ending.has_ended && !layout.has_more_code {
            Stage::ALL[1..5]
                .iter()
                .for_each(|&stage| stages[stage] = Status::Missing);
        }
        let only_skips = differences
            .iter()
            .all(|it| it.stage != Stage::Jumps || matches!(it.event, Event::Skipped { .. }));
        let is_unwritten = stages[Stage::FishMoves] == Status::Right && !layout.has_more_code;
        if seen.jumps == 0 && only_skips && (stages[Stage::Jumps] == Status::Wrong || is_unwritten)
        {
            stages[Stage::Jumps] = absent;
            if !layout.has_more_code {
                (stages[Stage::Branches], stages[Stage::Total]) = (absent, absent);
            }
        }
        if let Some(total) = ending
            .total
            .filter(|_| stages[Stage::Total] == Status::Unknown)
        {
            stages[Stage::Total] = total;
        }
        // A thread that crashes on some boards leaves the program to end well, with nothing printed.
        let ever_answers = ending.has_answer
            || (accounts.iter()).any(|it| it.outcome.is_some_and(|it| it.answer.is_some()));
        if ending.has_ended && !ever_answers {
            stages[Stage::Output] = Status::Missing;
            // A search that follows one path, and prints nothing, is on its way to being written.
            if seen.jumps > 0
                && seen.branches == 0
                && only_skips
                && stages[Stage::Jumps] == Status::Wrong
            {
                (stages[Stage::Jumps], stages[Stage::Branches]) =
                    (Status::Unknown, Status::Missing);
            }
        } else if stages[Stage::Total] == Status::Wrong {
            stages[Stage::Output] = if ending.prints_variable {
                Status::Right
            } else {
                Status::Unknown
            };
        }
        Ok(Survey {
            accounts,
            stages,
            seen,
        })
    }

    /// Looks at the variables at the end of two runs that do not print their best total.
    async fn ending(
        &self,
        edit: Option<usize>,
        boards: &[Board],
        accounts: &[Account],
    ) -> Result<Ending, R::Error> {
        let is_amiss = |(_, account): &(&Board, &Account)| {
            account.seen.totals == 0
                && account
                    .best
                    .is_some_and(|best| best > LARGEST_COUNTER && account.seen.jumps > 0)
        };
        let mut amiss: Vec<(Board, Option<u8>)> = boards
            .iter()
            .zip(accounts)
            .filter(is_amiss)
            .map(|(&board, it)| (board, it.best))
            .collect();
        amiss.sort_by_cached_key(|(board, _)| Tree::new(board).positions().len());
        amiss.truncate(2);
        let outside =
            (0..self.build.sites.all.len()).filter(|site| !self.layout.moving.contains(site));
        let watch = match amiss.len() {
            2 => Watch {
                sites: Some(outside.collect()),
                names: None,
            },
            _ => Watch::NOTHING,
        };
        amiss.resize(2, (boards::practice(), None));
        let trials = Vec::from_iter(amiss.iter().map(|&(board, _)| Trial {
            edit,
            board,
            watch: &watch,
            visits: MOST_VISITS,
        }));
        let look = |index: usize, recording: &Recording<'_>| {
            let holds = |visit: crate::instrument::Visit<'_>, number: Option<f64>| {
                number.is_some()
                    && visit
                        .variables()
                        .any(|(_, value)| value.integer().map(f64::from) == number)
            };
            let (best, last) = (
                amiss[index].1.map(f64::from),
                recording.trace.visits().next_back(),
            );
            let (verdict, answer) = (recording.outcome.verdict, recording.outcome.answer);
            [
                !verdict.is_failure() || verdict == Verdict::WrongAnswer,
                answer.is_some(),
                last.is_some_and(|last| holds(last, best)),
                last.is_some_and(|last| holds(last, answer)),
            ]
        };
        let looks = self.build.run(&trials, look).await?;
        let [has_ended, has_answer, keeps_total, prints_variable] =
            [0, 1, 2, 3].map(|it| looks.len() == 2 && looks.iter().all(|look| look[it]));
        Ok(Ending {
            has_ended,
            has_answer,
            total: keeps_total.then_some(Status::Right),
            prints_variable,
        })
    }

    /// The run on one board with every site recorded, up to just past `difference`.
    pub async fn replay(
        &self,
        board: Board,
        difference: Option<&Difference>,
    ) -> Result<Option<Replay>, R::Error> {
        let (layout, sites) = (self.layout, &self.build.sites);
        let watch = Watch {
            sites: None,
            names: self
                .watch
                .names
                .clone()
                .filter(|_| difference.is_none_or(|it| it.value.is_none())),
        };
        let trial = Trial {
            edit: None,
            board,
            watch: &watch,
            visits: 4 * MOST_VISITS,
        };
        let read = |_, recording: &Recording<'_>| {
            let account = Account::new(layout, recording);
            let is_it = |it: &&Difference| {
                difference.is_some_and(|own| (own.stage, own.event) == (it.stage, it.event))
            };
            let mut found = account.differences.iter().find(is_it).cloned();
            let sites_in = |start: usize, end: usize| {
                recording
                    .trace
                    .visits()
                    .take(end.saturating_add(1))
                    .skip(start)
                    .map(|visit| visit.site)
                    .collect()
            };
            let (start, end) = found
                .as_ref()
                .map_or((0, usize::MAX), |it| (it.times.start, it.times.end));
            if let Some(value) = found.as_mut().and_then(|it| it.value.as_mut()) {
                value.find_line(sites, recording, start..end);
            }
            Replay {
                snapshots: replay::snapshots(layout, sites, recording, &account),
                visited: sites_in(
                    0,
                    found
                        .as_ref()
                        .and_then(|it| it.shown_by)
                        .unwrap_or(usize::MAX),
                ),
                near: sites_in(start, end),
                last_line: recording
                    .trace
                    .visits()
                    .next_back()
                    .filter(|_| !recording.is_cut)
                    .map(|visit| sites.all[visit.site].line),
                has_crashed: recording.outcome.verdict == Verdict::RuntimeError,
                value: found.and_then(|it| it.value),
            }
        };
        Ok(self.build.run(&[trial], read).await?.pop())
    }
}

/// The grids that a program holds as it runs on `board`. Empty if it cannot be followed.
pub async fn snapshots<R: Runner>(
    program: &Program<'_, R>,
    source: &Source,
    board: Board,
) -> Result<Vec<Snapshot>, R::Error> {
    let Some(Expansion { source, probe, .. }) = Expansion::new(source) else {
        return Ok(Vec::new());
    };
    let (tree, budget) = ((probe.parse)(&source), Budget::default());
    let Some(code) = source.code(&tree) else {
        return Ok(Vec::new());
    };
    let Some(mut build) =
        Instrumented::new(program, &source, probe, &code, Vec::new(), &budget).await?
    else {
        return Ok(Vec::new());
    };
    build.calibrate(boards::practice()).await?;
    let (layout, _) = Layout::of(&build, &[None]).await?.pop().unzip();
    let replay = Observer::new(&build, &layout.unwrap_or_default())
        .replay(board, None)
        .await?;
    Ok(replay.map_or(Vec::new(), |replay| replay.snapshots))
}

struct Ending {
    has_ended: bool,
    has_answer: bool,
    /// Right if a variable holds the best total.
    total: Option<Status>,
    prints_variable: bool,
}

pub struct Replay {
    pub snapshots: Vec<Snapshot>,
    /// The sites visited before the difference shows, and those visited as it comes about.
    pub visited: BTreeSet<usize>,
    pub near: BTreeSet<usize>,
    /// The difference's value, with its line.
    pub value: Option<super::WrongValue>,
    pub has_crashed: bool,
    /// Unless the run was too long to record.
    pub last_line: Option<u32>,
}

impl Survey {
    /// The first difference of one board's run, if nothing else could be the cause of it.
    pub fn difference(&self, board: usize) -> Option<&Difference> {
        let all: Vec<&Difference> = self
            .accounts
            .iter()
            .flat_map(|account| &account.differences)
            .collect();
        let first = self.accounts.get(board)?.differences.first()?;
        (is_sure(first, &all) && self.stages[first.stage] == Status::Wrong).then_some(first)
    }
}
