//! A run in a few numbers, by which edits are compared.

use super::{Answers, Event, Fact, Hunt};
use crate::decode::Layout;
use crate::set::Set;

/// The most progress that a run with no round can have.
const UNFOLLOWED: usize = 4;

#[derive(Clone, Default)]
pub struct Score {
    /// The right events before the first wrong one, with a little more for ending and for the answer.
    pub progress: usize,
    pub is_answer_right: bool,
    /// The fact of that first wrong event.
    pub first_wrong: Option<Fact>,
    /// The end of the round in which it shows. None if only the whole run shows it.
    pub shown_by: Option<usize>,
    pub wrong: Set<Fact>,
}

impl Hunt {
    pub fn is_answer_right(&self) -> bool {
        self.outcome.is_some_and(|it| !it.verdict.is_failure())
    }

    /// A program whose answer is right may prune its search.
    pub fn wrong_events(&self) -> impl Iterator<Item = &Event> {
        (self.events.iter())
            .filter(|it| it.is_wrong() && !(it.wrong.has(Fact::Tried) && self.is_answer_right()))
    }

    pub fn score(&self, layout: &Layout) -> Score {
        let (is_answer_right, first) = (self.is_answer_right(), self.wrong_events().next());
        let right = self
            .events
            .iter()
            .take_while(|&it| first.is_none_or(|first| !std::ptr::eq(it, first)));
        let counted = Set::from([
            Fact::InputHeld,
            Fact::Target,
            Fact::EatenRests,
            Fact::InReach,
        ]);
        let right = right
            .filter(|it| !(it.checked & counted).is_empty())
            .count();
        let answers = self.outcome.is_some_and(|it| it.answer.is_some());
        let ending = 1 + usize::from(answers) + 2 * usize::from(is_answer_right);
        let is_searched =
            self.has_ended && first.is_none_or(|it| it.wrong.first() > Some(Fact::SharkRestored));
        let mut rounds = self.nodes.iter().map(|node| node.round.times().end);
        let in_a_round =
            first.filter(|it| it.times.end != usize::MAX && !it.wrong.has(Fact::Tried));
        // Only the shark's variables tell these two apart, and an edit's run does not record them.
        let of_answer = Set::from([Fact::BestKept, Fact::Printed]);
        let mut wrong =
            Set::from_iter(self.wrong_events().flat_map(|it| it.wrong.iter())) - of_answer;
        if Answers::default()
            .check(self)
            .is_some_and(|it| it.is_wrong())
        {
            wrong |= of_answer;
        }
        // And a shark that is not put back shows only in its later jumps.
        let of_jumps = Set::from([Fact::Tried, Fact::InReach, Fact::Eats]);
        wrong = wrong - [Fact::SharkRestored].into();
        wrong.add_if(Fact::SharkRestored, !(wrong & of_jumps).is_empty());
        Score {
            progress: match &self.nodes[..] {
                [] if layout.has_rounds() => 0,
                // With no round to follow, the input and the answer are the only measure.
                [] => 2 * (usize::from(layout.has_input) + usize::from(is_answer_right)),
                [root, ..] => {
                    UNFOLLOWED
                        + usize::from(root.round.start().has_headings())
                        + right
                        + usize::from(is_searched) * ending
                }
            },
            is_answer_right,
            first_wrong: first.and_then(|it| it.wrong.first()),
            shown_by: in_a_round.and_then(|it| rounds.find(|&end| end >= it.times.end)),
            wrong,
        }
    }
}
