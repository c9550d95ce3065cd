//! Checking one round's moves, from the grid that it starts with.

use super::rounds::Round;
use super::view::{Role, living};
use super::{Event, Subject};
use crate::game::{Cell, FishId, Sea, Swim};

/// A round, set against the rules.
pub struct Played {
    /// Before the first move, and after each.
    pub seas: Vec<Sea>,
    pub swims: Vec<Swim>,
    /// For each frame before the first wrong one, how many fish have moved.
    pub moved: Vec<usize>,
    pub is_right: bool,
    /// The first wrong frame has each fish in its right cell, but by the move of the other one in a swap.
    pub is_others_swap: bool,
}

/// An element of a view: the one for this cell of this frame's right grid.
#[derive(Clone, Copy)]
pub struct Element {
    pub view: usize,
    pub frame: usize,
    pub cell: Cell,
}

impl Played {
    pub fn new(round: &Round<'_>, start: Sea) -> Self {
        let (mut sea, mut seas, mut swims) = (start, vec![start], Vec::new());
        for fish in FishId::all() {
            if let Some(swim) = sea.swim(fish) {
                swims.push(swim);
                seas.push(sea);
            }
        }
        let mut moved = vec![0];
        for frame in 1..round.frames.len() {
            let count = moved[frame - 1];
            let next = match departed(round, frame, &seas[count]) {
                Some(_) => (count + 1..seas.len()).find(|&later| round.places(frame, &seas[later])),
                None => Some(count),
            };
            let Some(next) = next else { break };
            moved.push(next);
        }
        let is_right = round.pass.is_closed && round.shows(round.last(), &sea);
        // A swap looks the same whichever of the two fish made it, but for their headings.
        let last = moved[moved.len() - 1];
        let frame = moved.partition_point(|&count| count < last);
        let is_others_swap = !is_right
            && last > 0
            && moved[frame - 1] + 1 == last
            && swims.get(last).is_some_and(|next| {
                let mut other = seas[last - 1];
                other.swim(next.fish);
                round.count_wrong(frame, &other) == 0 && round.count_wrong(frame, &seas[last]) > 0
            });
        moved.truncate(if is_others_swap { frame } else { usize::MAX });
        Self {
            is_right,
            is_others_swap,
            seas,
            swims,
            moved,
        }
    }

    pub fn right_moves(&self) -> usize {
        if self.is_right {
            self.swims.len()
        } else {
            self.moved[self.moved.len() - 1]
        }
    }

    pub fn end(&self) -> &Sea {
        &self.seas[self.swims.len()]
    }

    /// What the rules have at a frame, or just after the move that goes wrong there.
    pub fn sea_at(&self, frame: usize) -> &Sea {
        let moved = self
            .moved
            .get(frame)
            .copied()
            .unwrap_or(self.right_moves() + 1);
        &self.seas[moved.min(self.swims.len())]
    }

    /// The frame at which a round that is not right first shows it.
    pub fn wrong_frame(&self, round: &Round<'_>) -> usize {
        self.moved.len().min(round.last())
    }

    /// The map that changes at the wrong frame.
    pub fn map<'a>(&self, round: &Round<'a>) -> &'a [usize] {
        let changed = departed(
            round,
            self.wrong_frame(round),
            &self.seas[self.right_moves()],
        );
        changed.unwrap_or(&round.views.maps[0])
    }

    /// What a round that is not right does first, and a wrong element that was there by then.
    pub fn fault(&self, round: &Round<'_>) -> Option<(Event, Option<Element>)> {
        let last_right = self.moved.len() - 1;
        let before = &self.seas[self.right_moves()];
        let Some(&swim) = self.swims.get(self.right_moves()) else {
            if last_right < round.last() {
                let fish = self.moved_again(round, before)?;
                return Some((fish, None));
            }
            let view = round
                .views
                .with(Role::Heading)
                .next()
                .filter(|_| round.pass.is_closed)?;
            let wrong = round.wrong_cells(view, last_right, before);
            let cell = wrong.min_by_key(|&cell| before.fish_at(cell).map(|fish| fish.id))?;
            return Some((
                Event::WrongHeading(before.fish_at(cell)?.id),
                Some(Element {
                    view,
                    frame: last_right,
                    cell,
                }),
            ));
        };
        let Swim {
            fish,
            from,
            to: expected,
            ..
        } = swim;
        let element = |frame: usize, cells: &[Cell], views: &mut dyn Iterator<Item = usize>| {
            let mut wrong = views.flat_map(|view| {
                round
                    .wrong_cells(view, frame, self.sea_at(frame))
                    .map(move |cell| Element { view, frame, cell })
            });
            wrong.find(|it| cells.contains(&it.cell))
        };
        // The move needs the fish's own values, and to know what is in the cell ahead.
        let needed = element(last_right, &[from], &mut (0..round.views.all.len())).or_else(|| {
            element(
                last_right,
                &[expected],
                &mut round.views.maps.iter().flatten().copied(),
            )
        });
        if last_right == round.last() || self.is_others_swap {
            let event = if round.pass.is_closed || self.is_others_swap {
                Event::Stays {
                    fish,
                    from,
                    expected,
                }
            } else {
                Event::Stops(fish)
            };
            return Some((event, needed));
        }
        let (frame, map) = (last_right + 1, self.map(round));
        let to = round
            .sea(map, frame, before)
            .and_then(|now| Some(now.find(fish)?.0));
        let is_own_move = to.is_some_and(|to| {
            let mut after = *before;
            after.cells.swap(from.index(), to.index());
            to != from && round.map_shows(map, frame, &after)
        });
        let mover = self.mover(round, before);
        let event = match (to, mover) {
            (Some(to), None) if is_own_move => Event::WrongCell {
                fish,
                from,
                to,
                expected,
            },
            (_, Some(later)) if !is_own_move && later > fish => Event::Stays {
                fish,
                from,
                expected,
            },
            _ if to == Some(from) || !is_own_move && mover.is_some() => {
                (self.moved_again(round, before)).unwrap_or(Event::WrongMove {
                    fish,
                    from,
                    expected,
                })
            }
            _ => Event::WrongMove {
                fish,
                from,
                expected,
            },
        };
        // A move that is half made leaves one of its two cells wrong.
        let has_arrived = map.iter().any(|&view| {
            round
                .wrong_cells(view, frame, self.sea_at(frame))
                .all(|cell| cell != expected)
        }) || round.cells(map, frame, before)[from.index()]
            .is_none_or(|(held, _)| held != fish)
            && to.is_none();
        let is_half_made = matches!(event, Event::WrongMove { .. }) && has_arrived;
        let left =
            element(frame, &[from, expected], &mut map.iter().copied()).filter(|_| is_half_made);
        Some((event, needed.or(left)))
    }

    /// The living fish whose right move is what the wrong frame shows.
    fn mover(&self, round: &Round<'_>, before: &Sea) -> Option<FishId> {
        let is_shown = |&fish: &FishId| {
            let mut after = *before;
            after.swim(fish).is_some() && round.map_shows(self.map(round), self.moved.len(), &after)
        };
        let last = self
            .right_moves()
            .checked_sub(1)
            .map(|last| self.swims[last].fish);
        FishId::all()
            .filter(|&fish| Some(fish) >= last)
            .chain(FishId::all())
            .find(is_shown)
    }

    /// A fish that moves at the wrong frame and should not: one that is eaten, or one that has moved.
    fn moved_again(&self, round: &Round<'_>, before: &Sea) -> Option<Event> {
        let (frame, map) = (self.moved.len(), self.map(round));
        let [last, next] = [self.right_moves().wrapping_sub(1), self.right_moves()]
            .map(|index| self.swims.get(index).map(|swim| swim.fish));
        let place = |fish: FishId, frame: usize| {
            let cells =
                super::rounds::cells(round.views, &round.frames[frame], map, |one| one == fish);
            cells.iter().position(Option::is_some)
        };
        let mut eaten =
            FishId::all().filter(|&fish| Some(fish) > last && next.is_none_or(|next| fish < next));
        let has_moved = |&fish: &FishId| {
            place(fish, frame).is_some_and(|now| Some(now) != place(fish, frame - 1))
        };
        let again = self.mover(round, before).filter(|&fish| Some(fish) <= last);
        eaten
            .find(has_moved)
            .map(Event::EatenMoves)
            .or(again.map(Event::MovesAgain))
    }

    /// The first frame from which an element has been wrong.
    pub fn since(&self, round: &Round<'_>, element: Element) -> Element {
        let view = &round.views.all[element.view];
        let subject = view.subject(self.sea_at(element.frame), element.cell);
        let at = |frame: usize| {
            let cell = cell_of(subject, self.sea_at(frame))?;
            (!view.is_right_at(&round.frames[frame][element.view], self.sea_at(frame), cell))
                .then_some(Element {
                    frame,
                    cell,
                    ..element
                })
        };
        (0..element.frame)
            .rev()
            .map_while(at)
            .last()
            .unwrap_or(element)
    }

    /// The grid that the round really ends with, if its maps agree on one.
    pub fn real_end(&self, round: &Round<'_>) -> Option<Sea> {
        if self.is_right {
            return Some(*self.end());
        }
        let sea = round.sea(&round.views.maps[0], round.last(), self.end())?;
        let is_sure = round.pass.is_closed && round.views.are_whole() && living(&sea).count() > 0;
        (is_sure && round.count_wrong(round.last(), &sea) == 0).then_some(sea)
    }
}

pub fn cell_of(subject: Subject, sea: &Sea) -> Option<Cell> {
    match subject {
        Subject::Cell(cell) => Some(cell),
        Subject::Fish(fish) => Some(sea.find(fish)?.0),
    }
}

/// A map that showed `sea` at the frame before, and no longer does.
fn departed<'a>(round: &Round<'a>, frame: usize, sea: &Sea) -> Option<&'a [usize]> {
    let has_left = |map: &&Vec<usize>| {
        let is_changed = map
            .iter()
            .any(|&view| round.frames[frame][view] != round.frames[frame.max(1) - 1][view]);
        is_changed && round.map_shows(map, frame - 1, sea) && !round.map_shows(map, frame, sea)
    };
    round.views.maps.iter().find(has_left).map(Vec::as_slice)
}
