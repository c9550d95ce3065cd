//! Following a run through the tree, one round of fish moves at a time.
//!
//! Between rounds a program copies, eats and restores as it likes, and nothing is checked. A round
//! begins when a line that moves fish changes the sea. It belongs to any position whose parent has
//! had its round, so the order of the search does not matter. A move is made once any view shows it,
//! so half-done swaps and stale tables do no harm.

use super::layout::Layout;
use super::trace::Time;
use super::views::{Views, Write};

/// A move of both a grid and a table is up to eight writes. After three moves' worth, it is not coming.
pub const WRITES_TO_WAIT: usize = 24;
/// One move's writes.
pub const WRITES_IN_A_MOVE: usize = 8;
/// The steps after a round's last move shows, within which a second view catches up.
pub const STEPS_TO_SETTLE: usize = 30;

#[derive(Clone)]
pub struct Round {
    pub position: usize,
    /// Its first write.
    pub start: Time,
    /// When each move showed.
    pub moves: Vec<Time>,
}

pub struct Followed {
    /// Those played to the end.
    pub rounds: Vec<Round>,
    pub failed: Option<Failed>,
}

/// A round that is no position's.
pub struct Failed {
    pub start: Time,
    /// How far it goes as each position that it could start from.
    pub tries: Vec<Round>,
}

impl Round {
    /// When its sea was that of `moved` moves.
    pub fn time(&self, moved: usize) -> Time {
        (moved.checked_sub(1)).map_or(self.start - 1, |last| self.moves[last])
    }

    pub fn end(&self) -> Time {
        self.time(self.moves.len())
    }
}

impl Followed {
    pub fn has(&self, position: usize) -> bool {
        self.rounds.iter().any(|round| round.position == position)
    }

    /// A position's last round that ended by `time`.
    pub fn round_of(&self, position: usize, time: Time) -> Option<&Round> {
        (self.rounds.iter()).rfind(|round| round.position == position && round.end() <= time)
    }

    /// How many moves were right.
    pub fn reach(&self) -> usize {
        let mut rounds: Vec<_> = (self
            .rounds
            .iter()
            .map(|round| (round.position, round.moves.len())))
        .collect();
        rounds.sort_unstable();
        rounds.dedup();
        let tries = self.failed.iter().flat_map(|failed| &failed.tries);
        let last = tries.map(|round| round.moves.len()).max();
        rounds.iter().map(|(_, moves)| moves).sum::<usize>() + last.unwrap_or(0)
    }
}

impl Views<'_> {
    /// The root's round, as far as it goes. It needs no knowledge of which lines move fish.
    pub fn first_round(&self, layout: &Layout) -> Option<Round> {
        let sea = &self.seas[0][0];
        let leaves = |write: &&Write| {
            let view = &self.all[write.view];
            write.elements.len() <= 2
                && view.matches(sea, write.time - 1)
                && !view.matches(sea, write.time)
        };
        let starts = self.moves_from(0).filter(leaves).take(WRITES_TO_WAIT);
        // A first meal in the wrong cell leaves the sea too, but its line does not run again.
        let repeated = starts.clone().filter(|write| self.again(write).is_some());
        let mut plays = (repeated.chain(starts.clone())).map(|write| self.play(0, write.time));
        let played = plays.find(|round| !round.moves.is_empty());
        played.or_else(|| {
            // A line that moves fish runs again and again.
            let is_mover = |write: &&Write| match layout.has_movers() {
                true => self.is_by_mover(write, layout),
                false => self.again(write).is_some(),
            };
            Some(self.play(0, starts.clone().find(is_mover)?.time))
        })
    }

    pub fn follow(&self, layout: &mut Layout) -> Followed {
        let mut followed = Followed {
            rounds: Vec::new(),
            failed: None,
        };
        let Some(first) = self.first_round(layout) else {
            return followed;
        };
        let (mut start, mut tries) = (first.start, vec![first]);
        loop {
            let is_whole =
                |round: &&Round| round.moves.len() + 1 == self.seas[round.position].len();
            let whole = tries.iter().filter(is_whole);
            let resume = match whole.min_by_key(|round| followed.has(round.position)) {
                Some(round) => {
                    self.learn(round, layout);
                    followed.rounds.push(round.clone());
                    round.end()
                }
                None => match self.retraced(start, &tries, &followed) {
                    Some(time) => time,
                    None => break,
                },
            };
            let Some(next) = self.next_start(resume, &followed, layout) else {
                return followed;
            };
            start = next;
            let positions = self.starting_positions(start, &followed).into_iter();
            tries = positions
                .map(|position| self.play(position, start))
                .collect();
        }
        if let Some(best) = tries.iter().max_by_key(|round| round.moves.len()) {
            self.learn(best, layout);
        }
        followed.failed = Some(Failed { start, tries });
        followed
    }

    fn play(&self, position: usize, start: Time) -> Round {
        let mut moves = Vec::new();
        let mut from = start;
        for sea in &self.seas[position][1..] {
            let mut writes = self.moves_from(from).take(WRITES_TO_WAIT);
            let shown = |write: &&Write| self.shows(&self.all[write.view], sea, write.time);
            let Some(write) = writes.find(shown) else {
                break;
            };
            moves.push(write.time);
            from = write.time + 1;
        }
        Round {
            position,
            start,
            moves,
        }
    }

    /// When the line that made `write` next moves a fish, if that is soon.
    pub fn again(&self, write: &Write) -> Option<Time> {
        let mut later = self.moves_from(write.time + 1).take(WRITES_TO_WAIT);
        let same = later.find(|later| self.number(later.site) == self.number(write.site));
        same.map(|later| later.time)
    }

    /// When the writes of a round's last move are over: the loop over the fish is still running, and
    /// nothing else has touched the sea.
    pub fn settled(&self, round: &Round, layout: &Layout) -> Time {
        let (steps, end) = (&self.trace.steps, round.end());
        let depth = (round.start..=end).map(|time| steps[time].depth).min();
        let is_inside = |&time: &Time| Some(steps[time].depth) >= depth;
        let inside = (end..=self.trace.end())
            .take(STEPS_TO_SETTLE)
            .take_while(is_inside);
        let writes = self.writes_in(end..=inside.last().unwrap_or(end)).iter();
        let is_in_round = |write: &&Write| {
            layout.round_lines.contains(&self.number(write.site)) || self.is_by_mover(write, layout)
        };
        writes
            .take_while(is_in_round)
            .last()
            .map_or(end, |write| write.time)
    }

    pub fn is_by_mover(&self, write: &Write, layout: &Layout) -> bool {
        let function = &self.trace.call_at(write.site).function;
        layout.is_mover(function, self.number(write.site))
    }

    fn next_start(&self, after: Time, followed: &Followed, layout: &Layout) -> Option<Time> {
        let last = followed.rounds.last()?;
        let sea = self.position(last.position).after_swims();
        let settled = self.settled(last, layout);
        let is_catching_up = |write: &Write| {
            write.time <= settled && !self.all[write.view].matches(sea, write.time - 1)
        };
        let mut writes = self.moves_from(after + 1);
        let first = writes.find(|write| self.is_by_mover(write, layout) && !is_catching_up(write));
        first.map(|write| write.time)
    }

    /// The positions whose sea a view holds just before the round at `start` changes it.
    fn starting_positions(&self, start: Time, followed: &Followed) -> Vec<usize> {
        let mut firsts: Vec<&Write> = self.moves_from(start).take(WRITES_IN_A_MOVE).collect();
        firsts.sort_by_key(|write| self.all[write.view].encoding);
        firsts.dedup_by_key(|write| self.all[write.view].encoding);
        let is_held = |index: usize| {
            let holds =
                |write: &&Write| self.all[write.view].matches(&self.seas[index][0], write.time - 1);
            firsts.iter().any(holds)
        };
        let open = (self.tree.positions()).filter(|at| {
            at.parent()
                .is_none_or(|parent| followed.has(parent.index()))
        });
        let mut found: Vec<usize> = open
            .map(|at| at.index())
            .filter(|&index| is_held(index))
            .collect();
        // A sea with few fish left matches by accident.
        let most = found.iter().map(|&index| self.seas[index].len()).max();
        found.retain(|&index| Some(self.seas[index].len()) == most && most > Some(1));
        found
    }

    /// When the writes at `start` lead to a sea that the program has been through, as undoing a move does.
    ///
    /// A round's first move may happen to undo the last of the round before. So where one of `tries` has
    /// a right move, the next must be undone too.
    fn retraced(&self, start: Time, tries: &[Round], followed: &Followed) -> Option<Time> {
        let path = self.position(followed.rounds.last()?.position).path();
        let seas = || path.iter().flat_map(|at| &self.seas[at.index()]);
        let shown = |write: &Write| {
            let sea = seas().position(|sea| self.shows(&self.all[write.view], sea, write.time));
            Some((write.time, sea?))
        };
        let writes = |from| self.moves_from(from).take(WRITES_IN_A_MOVE);
        let (time, sea) = writes(start).find_map(shown)?;
        let goes_on = || (writes(time + 1).filter_map(shown)).any(|(_, next)| next < sea);
        match tries.iter().map(|round| round.moves.len()).max() {
            None | Some(0) => Some(time),
            Some(1) => goes_on().then_some(time),
            Some(_) => None,
        }
    }
}
