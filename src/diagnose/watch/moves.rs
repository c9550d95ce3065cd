//! What a program does in place of a fish's move.

use super::analysis::{Analysis, Finding, Origin};
use super::code::Line;
use super::encoding::{Key, Role, Subject};
use super::movers::Turn;
use super::parting::{Event, Stored};
use super::rounds::{Round, WRITES_IN_A_MOVE, WRITES_TO_WAIT};
use super::trace::Time;
use super::views::{View, Write, cells};

impl<'v, 'a> Analysis<'v, 'a> {
    pub fn wrong_move(&self, round: &'v Round) -> Finding<'v, 'a> {
        let (views, moved) = (self.views, round.moves.len());
        let (seas, swims) = (
            &views.seas[round.position],
            views.position(round.position).swims(),
        );
        let (before, after) = (&seas[moved], &seas[moved + 1]);
        // The first fish may turn before it moves.
        let opening = (0..round.start)
            .rev()
            .take_while(|&time| self.layout.round_lines.contains(&views.number(time)));
        let last_round = self
            .followed
            .rounds
            .last()
            .map_or(0, |last| self.settled(last));
        let shown = match opening.last().filter(|_| moved == 0) {
            Some(time) => time.saturating_sub(1).max(last_round),
            None => round.time(moved),
        };
        let is_catching_up = |write: &&Write| {
            let view = &views.all[write.view];
            let was_behind = !view.matches(before, write.time - 1);
            moved > 0 && was_behind && self.wrong_in(write, before).is_empty()
        };
        let late = views
            .writes_in(shown + 1..=Time::MAX)
            .iter()
            .take(WRITES_IN_A_MOVE);
        let turn = Turn {
            round,
            swim: swims[moved],
            previous: moved.checked_sub(1).map(|last| swims[last].fish),
            before,
            after,
            since: late
                .take_while(is_catching_up)
                .last()
                .map_or(shown, |write| write.time),
        };
        let finding = self.instead(&turn);
        let (event, end) = (finding.parting.event, *finding.steps.end());
        let earlier = self.earlier_slip(&turn, event, end).or_else(|| {
            let turns = turn.swim.faced.degrees_to(turn.swim.heading) / 45;
            let tried: Vec<_> = (0..=turns)
                .rev()
                .map(|turns| turn.swim.faced.turned(turns as u8))
                .collect();
            let refuses = matches!(
                event,
                Event::WrongWay(_) | Event::Outside | Event::Stays | Event::Ends { .. }
            );
            self.offset(&tried, turn.since + 1..=end)
                .filter(|_| refuses)
                .or_else(|| {
                    self.blocked(turn.swim.to, before, round, turn.since)
                        .filter(|_| refuses)
                })
        });
        match earlier {
            Some(_) => finding.caused_by(earlier),
            None => finding,
        }
    }

    fn instead(&self, turn: &Turn<'_>) -> Finding<'v, 'a> {
        let (views, round) = (self.views, turn.round);
        let moment = (round.position, round.moves.len());
        let is_moving = |write: &&Write| {
            self.layout.round_lines.contains(&views.number(write.site))
                || views.is_by_mover(write, self.layout)
        };
        let level = views.trace.call_at(round.start).level;
        let writes: Vec<&Write> = (views.moves_from(turn.since + 1).take(WRITES_TO_WAIT))
            .enumerate()
            .take_while(|(index, write)| {
                is_moving(write)
                    || (*index < WRITES_IN_A_MOVE
                        && self.is_in_round(turn.since, write.time, level))
            })
            .map(|(_, write)| write)
            .collect();
        let since = writes.last().map_or(turn.since, |write| write.time);
        let rest = (since + 1..=views.trace.end())
            .take_while(|&time| self.is_in_round(turn.since, time, level));
        let end = rest.last().unwrap_or(since);
        // A move that the end of the run cuts short is not known to be wrong.
        let is_cut_short = end == views.trace.end()
            && writes
                .iter()
                .all(|write| self.stray_element(write, turn).is_none());
        if is_cut_short {
            let line = views.number(end);
            return self.finding(moment, Event::Ends { line }, turn.since..=end);
        }
        let Some(last) = writes.last() else {
            return self.finding(moment, Event::Stays, turn.since..=end);
        };
        let is_passed_over = (views.turn_of(writes[0].site, self.layout))
            .is_some_and(|fish| fish > turn.swim.fish && turn.before.find(fish).is_some());
        if is_passed_over {
            return self.finding(moment, Event::Stays, turn.since + 1..=writes[0].time);
        }
        // The first write that has no part in the right move.
        let stray = writes
            .iter()
            .position(|write| self.stray_element(write, turn).is_some());
        let own = &writes[..stray.unwrap_or(writes.len())];
        let is_next_move = |write: &Write| {
            let next = views.seas[round.position].get(round.moves.len() + 2);
            next.is_some_and(|sea| self.wrong_in(write, sea).is_empty())
                || own
                    .iter()
                    .any(|own| views.number(own.site) == views.number(write.site))
        };
        let lead = |time| self.lead(turn, time);
        let arrives = |write: &&&Write| {
            let views = self.in_use(turn.after, write.time);
            let has_it = |view: &&View<'_>| {
                cells(&[*view], turn.after, write.time)[turn.swim.to.index()]
                    .is_some_and(|(fish, _)| fish == turn.swim.fish)
            };
            views.iter().any(has_it)
                || cells(&lead(write.time), turn.after, write.time)[turn.swim.to.index()]
                    .is_some_and(|(fish, _)| fish == turn.swim.fish)
        };
        let is_unfinished = own.iter().find(arrives).is_some()
            && stray.is_none_or(|index| is_next_move(writes[index]));
        let Some(index) = stray.filter(|_| !is_unfinished) else {
            let end = own.last().unwrap_or(last).time;
            let finding = self.finding(moment, Event::Garbled, turn.since + 1..=end);
            return finding
                .showing(&lead(end), turn.after, end)
                .caused_by(self.left_wrong(turn, end));
        };

        let burst = &writes[index..writes.len().min(index + WRITES_IN_A_MOVE)];
        let first = burst[0];
        let whole = burst.iter().find_map(|write| {
            Some((
                write.time,
                self.displaced(&lead(write.time), turn.before, write.time)?,
            ))
        });
        let end = whole.as_ref().map_or(first.time, |&(time, _)| time);
        let outside = self.outside(first);
        let counted = views.turn_of(first.site, self.layout);
        let eaten = self.eaten_mover(&writes[..index + burst.len().min(3)], turn);
        let event = match (
            counted.or(eaten).filter(|&fish| fish != turn.swim.fish),
            whole,
        ) {
            (Some(fish), _) if turn.before.find(fish).is_none() => Event::Eaten(fish),
            (Some(fish), _) if Some(fish) == turn.previous => Event::Again(fish),
            (Some(fish), _) if own.is_empty() => Event::OutOfTurn(fish),
            (None, _) if outside.is_some() => Event::Outside,
            (None, Some((_, displaced))) => match self.who_moved(turn, &displaced) {
                event @ Event::WrongWay(_) => event,
                event if counted.is_none() => event,
                _ => Event::Garbled,
            },
            _ => Event::Garbled,
        };
        // The writes are then the next fish's, and may well be right.
        if event == Event::Stays {
            return self.finding(moment, event, turn.since + 1..=first.time);
        }
        let mut finding =
            self.finding(moment, event, turn.since + 1..=end)
                .showing(&lead(end), turn.after, end);
        let (view, element) = (&views.all[first.view], self.stray_element(first, turn));
        finding.parting.write =
            element.map(|element| self.stored(view, element, first.time, Some(first.site)));
        if event == Event::Outside {
            finding.parting.write = outside;
        }
        finding.site = Some(first.site);
        finding
    }

    /// A row or a column that `write`'s line uses, that a table of steps gave, and that is outside the sea.
    fn outside(&self, write: &Write) -> Option<Stored> {
        let (views, encoding) = (self.views, self.views.all[write.view].encoding);
        let first = match encoding.role {
            Role::Row | Role::Col => encoding.zero,
            Role::Id if encoding.key != Key::Flat => encoding.first as i32,
            _ => return None,
        };
        let tables = self.offset_tables(write.time);
        let steps = |line: &Line| tables.iter().any(|table| line.mentions(table.variable()));
        let is_ahead = |name: &str| {
            let mut lines = self
                .layout
                .round_lines
                .iter()
                .map(|&line| views.code.line(line));
            lines.any(|line| line.assigns(name) && line.adds && steps(line))
        };
        let mut singles = views.trace.singles(write.site);
        let (slot, value) = singles.find(|&(slot, value)| {
            [first - 1, first + 4].contains(&value)
                && views.line(write.site).mentions(slot.variable())
                && is_ahead(slot.variable())
        })?;
        Some(Stored {
            element: slot.path.clone(),
            value: Some(value),
            line: Some(views.number(write.site)),
        })
    }

    /// Whether every line from `since` to `time` is one of a round's, or is called by one.
    fn is_in_round(&self, since: Time, time: Time, level: usize) -> bool {
        let lines = &self.layout.round_lines;
        let (steps, line) = (&self.views.trace.steps, self.views.number(time));
        let is_near = lines
            .range(line.saturating_sub(2)..=line + 2)
            .next()
            .is_some();
        self.views.trace.call_at(time).level >= level
            && (is_near || steps[time].depth > steps[since].depth)
    }

    fn stray_element(&self, write: &Write, turn: &Turn<'_>) -> Option<usize> {
        let view = &self.views.all[write.view];
        let is_passing = |subject| match subject {
            // A cell may be emptied first, and filled afterwards.
            Subject::Cell(cell) => {
                [turn.swim.from, turn.swim.to].contains(&cell)
                    && view
                        .encoding
                        .fish(view.value(subject, turn.after, write.time))
                        .is_none()
            }
            Subject::Fish(_) => false,
        };
        let mut wrong = self.wrong_in(write, turn.after).into_iter();
        let stray = wrong.find(|&(_, subject)| {
            !view.is_right(subject, turn.before, write.time) && !is_passing(subject)
        });
        stray.map(|(element, _)| element)
    }

    /// An element that the move should have changed by `end`.
    fn left_wrong(&self, turn: &Turn<'_>, end: Time) -> Option<Origin<'v, 'a>> {
        let mut made = turn.round.clone();
        made.moves.push(end);
        let mut views = self.in_use(turn.after, end).into_iter();
        let (view, subject) = views.find_map(|view| {
            let mut wrong = view.differences(turn.after, end);
            Some((
                view,
                wrong.find(|&subject| {
                    view.is_right(subject, turn.before, turn.since) || !view.exists(turn.since)
                })?,
            ))
            .filter(|_| view.role().is_position())
        })?;
        self.slip(view, subject, &made, end)
    }

    /// A value that the move depends on, and that was wrong before it began.
    fn earlier_slip(&self, turn: &Turn<'_>, event: Event, end: Time) -> Option<Origin<'v, 'a>> {
        let (swim, sea) = (turn.swim, turn.before);
        let depends = |role| match (event, role) {
            (Event::Eaten(fish), Role::Flag) => vec![Subject::Fish(fish)],
            (Event::Eaten(_) | Event::Again(_), _) => Vec::new(),
            (Event::Garbled, Role::Flag) => Vec::new(),
            (_, Role::Id) => [swim.from, swim.to].map(Subject::Cell).into(),
            (_, _) => vec![Subject::Fish(swim.fish)],
        };
        let views = self.in_use(sea, turn.since);
        let is_read = |view: &&View<'_>| {
            (turn.since..=end).any(|time| self.views.line(time).mentions(view.array.variable()))
                || turn.round.moves.is_empty()
        };
        let mut wrong = views.into_iter().filter(is_read).flat_map(|view| {
            let subjects = depends(view.role()).into_iter();
            subjects
                .filter(|&subject| !view.is_right(subject, sea, turn.since))
                .map(move |subject| (view, subject))
        });
        wrong.find_map(|(view, subject)| self.slip(view, subject, turn.round, turn.since))
    }
}
