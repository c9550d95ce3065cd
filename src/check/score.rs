//! Runs in a few numbers, by which two versions of a program are compared.

use std::iter::Sum;

use super::{Answers, Event, Fact, Hunt, Manner, Situation};
use crate::decode::Layout;
use crate::set::Set;

/// What a change is worth for each fact that it clears, that it lets be checked for the first time, and
/// that it breaks or leaves with too few events.
const CLEARED: f32 = 2.0;
const OPENED: f32 = 0.5;
const HARMED: f32 = -1.5;
/// A run that no longer crashes may only do less.
const ENDED: f32 = 0.5;
/// The least share of its worth that a gain keeps, however wrong the earlier facts are.
const LEAST_TRUST: f32 = 0.15;
/// Another search meets other events, so a rate moves by this share of itself for no reason.
const NOISE: f32 = 0.25;
/// Fewer events than this may come or go by chance.
pub const FEW: usize = 4;

/// The events of one fact.
#[derive(Clone, Copy, Default, PartialEq)]
struct Count {
    right: usize,
    wrong: usize,
    /// The situations of any right event, and those of every wrong one.
    right_in: Set<Situation>,
    wrong_in: Set<Situation>,
    /// The moves of its run before the first wrong one.
    first: Option<usize>,
}

/// Versions with equal scores nearly always do the same.
#[derive(Clone, Default, PartialEq)]
pub struct Score {
    /// Without the events that an earlier wrong one has spoilt, and with them.
    facts: [Count; Fact::ALL.len()],
    with_spoilt: [Count; Fact::ALL.len()],
    answers: Count,
    /// Those of the fish and the shark.
    moves: usize,
    /// The sum of the answers.
    printed: f64,
}

/// A fact that is known to be broken, and in which situation if not in all.
pub type Rule = (Fact, Option<Situation>);

/// What a change does to a score.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effect {
    pub worth: f32,
    /// A fact that was wrong by no accident is now always right.
    pub clears: bool,
    /// A fact is now wrong where it was seen to be right, or has lost most of its events.
    pub harms: bool,
}

impl Hunt {
    pub fn is_answer_right(&self) -> bool {
        self.outcome.is_some_and(|it| !it.verdict.is_failure())
    }

    /// A program whose answer is right may prune its search.
    fn is_excused(&self, event: &Event) -> bool {
        event.wrong.has(Fact::Tried) && self.is_answer_right()
    }

    pub fn wrong_events(&self) -> impl Iterator<Item = &Event> {
        (self.events.iter()).filter(|it| it.is_wrong() && !self.is_excused(it))
    }

    pub fn score(&self, layout: &Layout) -> Score {
        // These take the shark's variables, which the run of an edit does not record.
        let late = Set::from([Fact::SharkRestored, Fact::BestKept, Fact::Printed]);
        let is_counted = |it: &&Event| (it.checked & late).is_empty() && !self.is_excused(it);
        let events = Vec::from_iter(self.events.iter().filter(is_counted));
        let mut score = Score {
            answers: Count::of(self.is_answer_right(), Set::default(), 0),
            printed: self.outcome.and_then(|it| it.answer).unwrap_or(0.0),
            ..Score::default()
        };
        let mut count = |fact: Fact, count| score.facts[fact as usize].add(count);
        let (mut place, mut has_gone_wrong) = (0, false);
        for event in &events {
            // The first wrong event has no other to come of.
            for fact in event.checked.iter() {
                let own = Count::of(!event.wrong.has(fact), event.situations, place);
                score.with_spoilt[fact as usize].add(own);
                if !event.is_spoilt || !has_gone_wrong {
                    count(fact, own);
                }
            }
            has_gone_wrong |= event.is_wrong();
            // A turn may be told in one event or in several.
            place += usize::from(
                !(event.checked & [Fact::Target, Fact::InReach, Fact::Tried].into()).is_empty(),
            );
        }
        let answer = Answers::default()
            .check(self)
            .filter(|it| it.checked.has(Fact::BestKept));
        if let Some(answer) = answer.filter(|_| !events.iter().any(|it| it.is_spoilt)) {
            // The first fish is counted by other code, so an answer that lacks only that is half right.
            let is_near = !answer.is_wrong() || answer.manners.has(Manner::FirstMeal);
            for (is_right, place) in [(is_near, place), (!answer.is_wrong(), place + 1)] {
                count(
                    Fact::BestKept,
                    Count::of(is_right, answer.situations, place),
                );
            }
        }
        if !layout.has_rounds() && (layout.has_input || layout.misread.is_some()) {
            count(
                Fact::InputHeld,
                Count::of(layout.has_input, Set::default(), 0),
            );
        }
        Score {
            moves: place,
            ..score
        }
    }
}

impl Count {
    fn of(is_right: bool, situations: Set<Situation>, place: usize) -> Self {
        let mut count = Self::default();
        match is_right {
            true => (count.right, count.right_in) = (1, situations),
            false => (count.wrong, count.wrong_in, count.first) = (1, situations, Some(place)),
        }
        count
    }

    fn add(&mut self, other: Self) {
        self.wrong_in = match (self.wrong, other.wrong) {
            (0, _) => other.wrong_in,
            (_, 0) => self.wrong_in,
            _ => self.wrong_in & other.wrong_in,
        };
        self.right_in |= other.right_in;
        self.right += other.right;
        self.wrong += other.wrong;
        self.first = self.first.or(other.first);
    }

    fn all(self) -> usize {
        self.right + self.wrong
    }

    fn rate(self) -> f32 {
        self.wrong as f32 / self.all().max(1) as f32
    }

    /// The share by which the rate has fallen, unless that is noise.
    fn fall_from(self, before: Self) -> f32 {
        let fall = (1.0 - self.rate() / before.rate()).max(-1.0);
        let events = (before.rate() - self.rate()) * self.all().max(before.all()) as f32;
        match fall.abs() >= NOISE && events.abs() + 0.5 >= FEW as f32 {
            true => fall,
            false => 0.0,
        }
    }

    fn is_wrong_later(self, before: Self) -> bool {
        (before.first).is_some_and(|old| self.first.is_none_or(|new| new > old))
    }

    /// It is wrong only in a situation that was not met before, so another fault may have hidden that.
    fn is_uncovered(self, before: Self) -> bool {
        let is_new = before.right == 0 || !(self.wrong_in - before.right_in).is_empty();
        before.wrong == 0 && self.wrong > 0 && is_new
    }
}

impl<'a> Sum<&'a Score> for Score {
    fn sum<I: Iterator<Item = &'a Score>>(scores: I) -> Self {
        scores.fold(Self::default(), |mut all, score| {
            for (count, &own) in all.facts.iter_mut().zip(&score.facts) {
                count.add(own);
            }
            for (count, &own) in all.with_spoilt.iter_mut().zip(&score.with_spoilt) {
                count.add(own);
            }
            all.answers.add(score.answers);
            all.moves += score.moves;
            all.printed += score.printed;
            all
        })
    }
}

impl Score {
    pub fn are_answers_right(&self) -> bool {
        self.answers.wrong == 0 && self.answers.right > 0
    }

    /// Right answers may come of a second fault that cancels the first.
    pub fn keeps_the_rules(&self) -> bool {
        self.facts.iter().all(|it| it.wrong == 0)
    }

    pub fn breaks(&self, fact: Fact) -> bool {
        self.facts[fact as usize].wrong > 0
    }

    /// Of two runs on one board, which may have been stopped early: whether an event that was wrong is now
    /// right, and none before the first wrong one has gone. Only such an edit is worth more runs.
    pub fn may_improve_on(&self, before: &Self, rules: &[Rule]) -> bool {
        let reach = |it: &Self| it.facts.iter().filter_map(|it| it.first).min();
        let is_later = |(new, old): (&Count, &Count)| new.is_wrong_later(*old);
        let is_kept_longer = |rule: &Rule| {
            let [new, old] = [self, before].map(|it| it.with_spoilt[rule.0 as usize]);
            new.right > old.right && new.is_wrong_later(old) || self.first_keeps(before, rule)
        };
        // The run of an edit that hides the checkpoints has nothing but its answer.
        self.are_answers_right() && (!before.are_answers_right() || self.moves == 0)
            || reach(self).unwrap_or(self.moves) >= reach(before).unwrap_or(0)
                && (self.facts.iter().zip(&before.facts).any(is_later)
                    || rules.iter().any(is_kept_longer))
    }

    /// Whether it is the first to have a right event in a rule's situation.
    fn first_keeps(&self, before: &Self, &(fact, situation): &Rule) -> bool {
        let [new, old] = [self, before].map(|it| it.with_spoilt[fact as usize]);
        new.right > old.right && situation.is_some_and(|it| (new.right_in - old.right_in).has(it))
    }

    /// What it gains on a rule beyond the rate of its fact, which a second fault may keep where it was, or
    /// leave with no events that are not spoilt.
    fn hidden_gain(&self, before: &Self, rule: &Rule) -> f32 {
        let [new, old] = [self, before].map(|it| it.with_spoilt[rule.0 as usize]);
        let fall = new.fall_from(old);
        let is_unseen = before.facts[rule.0 as usize].wrong < FEW && new.right > old.right;
        match fall >= 0.0 {
            true => {
                fall * f32::from(is_unseen)
                    + OPENED * f32::from(new.wrong > 0 && self.first_keeps(before, rule))
            }
            false => 0.0,
        }
    }

    /// Both are of the same boards. It goes by rates, since by sums a longer search would win.
    pub fn effect_on(&self, before: &Self, rules: &[Rule]) -> Effect {
        let pairs = || self.facts.iter().copied().zip(before.facts);
        // A fault that comes to light spoils the events after it, which is no harm of this change.
        let uncovered = pairs().position(|(new, old)| new.is_uncovered(old));
        // A runaway search has far more events than any right one.
        let enough = FEW * before.answers.all().max(FEW);
        // Where the fish hardly move, it is easy to get the later facts right.
        let (mut effect, mut trust) = (Effect::default(), 1.0_f32);
        // A crash is one harm, however much of the search it cuts off.
        let [ends, ended] = [self, before].map(|it| it.facts[Fact::Ends as usize]);
        for (fact, (new, old)) in pairs().enumerate() {
            let is_cut_off =
                ends.wrong > ended.wrong && (Fact::Eats..Fact::Ends).contains(&Fact::ALL[fact]);
            let has_lost = old.right >= FEW
                && !is_cut_off
                && match uncovered {
                    Some(first) => fact < first && new.right == 0,
                    None => 2 * new.right < old.right.min(enough),
                };
            let is_broken = old.wrong == 0 && new.wrong > 0 && !new.is_uncovered(old);
            effect.harms |= has_lost || is_broken || is_cut_off;
            let worth = match () {
                _ if has_lost || is_broken => HARMED,
                _ if new.all() == 0 => 0.0,
                _ if old.all() == 0 => OPENED * (1.0 - new.rate()),
                _ if old.wrong == 0 => 0.0,
                _ if Fact::ALL[fact] == Fact::Ends => ENDED * new.fall_from(old),
                _ if new.wrong > 0 => new.fall_from(old),
                _ => {
                    effect.clears |= old.wrong >= FEW;
                    CLEARED * old.wrong.min(FEW) as f32 / FEW as f32
                }
            };
            effect.worth += worth.min(worth * trust.max(LEAST_TRUST));
            // A fault that was there before is no reason to doubt what is mended beside it.
            trust *= 1.0 - (new.rate() - old.rate()).max(0.0);
        }
        let hidden = rules.iter().map(|it| self.hidden_gain(before, it));
        effect.worth += hidden.fold(0.0, f32::max);
        if self.answers.wrong < before.answers.wrong {
            effect.worth += self.answers.fall_from(before.answers);
        }
        effect
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Situation::{IntoEmpty, IntoFish};

    /// So many right and wrong events of each fact, in one situation.
    fn score(groups: &[(Fact, Situation, usize, usize)]) -> Score {
        let mut score = Score::default();
        for &(fact, situation, right, wrong) in groups {
            for place in 0..right + wrong {
                let count = Count::of(place < right, [situation].into(), place);
                score.facts[fact as usize].add(count);
                score.with_spoilt[fact as usize].add(count);
            }
            score.moves += right + wrong;
        }
        score
    }

    #[test]
    fn a_rule_is_cleared_by_right_events_and_not_by_fewer() {
        let with = |right, wrong| score(&[(Fact::Restored, IntoFish, right, wrong)]);
        let effect = with(60, 0).effect_on(&with(20, 40), &[]);
        assert!(effect.clears && !effect.harms);
        for after in [with(0, 0), with(3, 0)] {
            let effect = after.effect_on(&with(20, 40), &[]);
            assert!(effect.harms && effect.worth < 0.0);
        }
        assert_eq!(with(200, 400).effect_on(&with(20, 40), &[]).worth, 0.0);
    }

    #[test]
    fn a_fault_that_was_hidden_is_no_harm_and_a_new_one_is() {
        let moves = (Fact::CellLeft, IntoFish, 90, 0);
        let before = score(&[(Fact::Target, IntoFish, 90, 10), moves]);
        let harms = |situation| {
            let new = (Fact::CellLeft, situation, 0, 9);
            let after = score(&[(Fact::Target, IntoFish, 99, 0), moves, new]);
            after.effect_on(&before, &[]).harms
        };
        assert_eq!([IntoEmpty, IntoFish].map(harms), [false, true]);
    }

    #[test]
    fn keeping_a_broken_rule_is_a_gain_though_the_rate_stays() {
        let with = |past_empty| {
            let near = (Fact::Tried, Situation::OneAway, 20, 20 + past_empty);
            score(&[
                near,
                (
                    Fact::Tried,
                    Situation::PastEmpty,
                    past_empty,
                    9 - past_empty,
                ),
            ])
        };
        let (before, rules) = (with(0), [(Fact::Tried, Some(Situation::PastEmpty))]);
        assert_eq!(with(5).effect_on(&before, &[]).worth, 0.0);
        assert!(with(5).may_improve_on(&before, &rules));
        assert_eq!(with(5).effect_on(&before, &rules).worth, OPENED);
    }

    #[test]
    fn one_of_two_faults_in_a_move_may_be_mended_alone() {
        let with = |wrong| {
            let kept = (Fact::HeadingKept, IntoFish, 3 - wrong, wrong);
            score(&[kept, (Fact::OwnPlace, IntoFish, 2, 1)])
        };
        assert!(with(0).may_improve_on(&with(1), &[]));
        assert!(!with(1).may_improve_on(&with(1), &[]) && !with(2).may_improve_on(&with(1), &[]));
    }
}
