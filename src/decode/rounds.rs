//! A run as rounds of fish moves, each seen at the checkpoints of its loop.

use super::view::View;
use super::{State, Views};
use crate::instrument::{Call, Key, Loop, Trace, Visit};

/// One run of a loop.
#[derive(Clone)]
pub struct Pass<'a> {
    /// At its checkpoints.
    pub visits: Vec<Visit<'a>>,
    /// The loop was seen to end.
    pub is_closed: bool,
}

#[derive(Clone, Default)]
pub struct Round {
    /// The state at the start, and each that differs from the one before. Each has the times of the
    /// first and the last visit that show it.
    pub states: Vec<(State, [usize; 2])>,
    pub is_closed: bool,
    /// The last round that came before it in a call that is still going on.
    pub caller: Option<usize>,
    /// Which of the layout's loops it is a run of, and which layer of the board it changes.
    pub fish_loop: usize,
    pub layer: Option<Key>,
    /// The numbers in the small variables as it starts. Those that the loop can see come first, and
    /// then those of the function in which the shark has eaten.
    pub values: Vec<(String, i32)>,
    pub own_values: usize,
    /// Those that the shark's first jump from it is worked out from, and its last after a branch has returned.
    pub jump_values: [Vec<(String, i32)>; 2],
}

/// Each run of these loops in order, with the index of its loop.
pub fn passes<'a>(trace: &'a Trace<'a>, loops: &[&Loop]) -> Vec<(usize, Pass<'a>)> {
    let mut passes: Vec<(usize, Pass<'a>)> = Vec::new();
    for visit in trace.visits() {
        if let Some((own, pass)) = passes.last_mut().filter(|(_, pass)| !pass.is_closed) {
            pass.is_closed = loops[*own].exits.contains(&visit.site);
            if pass.is_closed || visit.site == loops[*own].turn {
                pass.visits.push(visit);
            }
        }
        if let Some(own) = loops.iter().position(|it| it.entry == visit.site) {
            // A jump may leave the loop for some other place, and it is then over by its next start.
            if let Some((_, pass)) = passes.last_mut() {
                pass.is_closed = true;
            }
            let visits = vec![visit];
            passes.push((
                own,
                Pass {
                    visits,
                    is_closed: false,
                },
            ));
        }
    }
    passes
}

/// A call that is going on.
#[derive(Default)]
struct Frame {
    /// The site that the run comes back to.
    after: Option<usize>,
    /// The last round that started in it, and the one that its jumps are from.
    round: Option<usize>,
    origin: Option<usize>,
    has_called: bool,
}

/// Gives each round its caller and its jumps' values, from the visits around these calls. `jump_values`
/// are those that a visit's statement works out a jump from.
pub fn follow_calls(
    rounds: &mut [Round],
    trace: &Trace<'_>,
    calls: &[Call],
    jump_values: impl Fn(Visit<'_>) -> Vec<(String, i32)>,
) {
    let (mut open, mut next) = (vec![Frame::default()], 0);
    for visit in trace.visits().filter(|_| !calls.is_empty()) {
        if let Some(depth) = open.iter().rposition(|it| it.after == Some(visit.site)) {
            open.truncate(depth);
        }
        let (own, outer) = open.split_last_mut().expect("the outermost never ends");
        if let Some(round) = rounds
            .get_mut(next)
            .filter(|it| it.times().start == visit.time)
        {
            round.caller = outer.iter().rev().find_map(|it| it.round);
            (own.round, next) = (Some(next), next + 1);
        }
        let values = jump_values(visit);
        if let Some(last) = next.checked_sub(1).filter(|_| !values.is_empty()) {
            let kept = &mut rounds[*own.origin.get_or_insert(last)].jump_values
                [usize::from(own.has_called)];
            // The first values before any call, and the last after one.
            kept.retain(|old| !own.has_called || values.iter().all(|new| new.0 != old.0));
            let is_new = |new: &&(String, i32)| kept.iter().all(|old| new.0 != old.0);
            kept.extend(Vec::from_iter(values.iter().filter(is_new).cloned()));
        }
        if let Some(call) = calls.iter().find(|call| call.before == visit.site) {
            own.has_called = true;
            open.push(Frame {
                after: call.after,
                ..Frame::default()
            });
        }
    }
}

impl<'a> Pass<'a> {
    pub fn start(&self) -> Visit<'a> {
        self.visits[0]
    }

    pub fn end(&self) -> Visit<'a> {
        self.visits[self.visits.len() - 1]
    }

    pub fn changes(&self, view: &View, layer: Option<&Key>) -> bool {
        let (first, text) = (
            view.read(self.start(), layer),
            self.start().text(&view.variable),
        );
        let is_new = |it: &&Visit<'_>| it.text(&view.variable).is_some_and(|own| Some(own) != text);
        (self.visits.iter().rev().filter(is_new)).any(|&visit| view.read(visit, layer) != first)
    }
}

impl Round {
    pub(super) fn new(views: &Views, pass: &Pass<'_>) -> Self {
        let (layer, start) = (views.layer(pass), pass.start());
        let first = views.state(|name| start.value(name), layer.as_ref());
        let mut states = vec![(first, [start.time; 2])];
        for &visit in &pass.visits[1..] {
            match (views.at(visit, layer.as_ref()), states.last_mut()) {
                (Some(state), Some((last, times))) if state == *last => times[1] = visit.time,
                (state, _) => states.extend(state.map(|state| (state, [visit.time; 2]))),
            }
        }
        Self {
            states,
            layer,
            is_closed: pass.is_closed,
            ..Self::default()
        }
    }

    pub fn start(&self) -> &State {
        &self.states[0].0
    }

    pub fn end(&self) -> &State {
        &self.states[self.states.len() - 1].0
    }

    /// From its first visit to its last.
    pub fn times(&self) -> std::ops::Range<usize> {
        self.states[0].1[0]..self.states[self.states.len() - 1].1[1]
    }
}
