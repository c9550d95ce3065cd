//! The rules that a program breaks: each wrong fact in the situation that tells its wrong events from
//! its right ones, less those that are broken only because of another.

use super::{Difference, Stage};
use crate::check::{Event, Fact, Hunt, Manner, Situation};
use crate::decode::Set;

/// The log-likelihood that a situation must add to be told. Chance gives as much about one time in 200.
const NO_CHANCE: f64 = 4.0;
/// Two faults may break one fact in two situations.
const MOST_FOR_A_FACT: usize = 2;
/// A rule that fails seldom, and this many times less often than another of the moves, is that one's fault
/// met in a corner.
const FEWER: usize = 4;

#[derive(Clone, Debug)]
pub struct Broken {
    pub fact: Fact,
    pub situation: Option<Situation>,
    /// It is kept until the shark has jumped, or until a branch has returned.
    pub since: Option<Situation>,
    /// What nearly all its wrong events do.
    pub manners: Set<Manner>,
    pub wrong: usize,
    pub checked: usize,
    /// Its first wrong event, on the earliest board that has one.
    pub example: Difference,
    /// Where its fault may lie. With more than one, the evidence fits each.
    pub stages: Set<Stage>,
    /// Likeliest first.
    pub lines: Vec<u32>,
}

/// An event, and the index of its hunt.
type Case<'a> = (usize, &'a Event);

impl Broken {
    /// Whether it is one of the events that the rule is about, right or wrong.
    pub fn covers(&self, event: &Event) -> bool {
        let mut situations = self.situation.into_iter().chain(self.since);
        event.checked.has(self.fact) && situations.all(|it| event.situations.has(it))
    }

    /// Whether it is about a fish's turn.
    pub fn is_of_a_move(&self) -> bool {
        (Fact::TakesTurn..Fact::Eats).contains(&self.fact)
    }

    fn is_after_branch(&self) -> bool {
        [Fact::Restored, Fact::SharkRestored].contains(&self.fact)
            || self.since == Some(Situation::AfterBranch)
    }

    /// Whether `other` would be kept but for this one.
    fn explains(&self, other: &Self) -> bool {
        let is_rare = |rule: &Self| 2 * rule.wrong < rule.checked;
        match (self.fact, other.fact) {
            // What is checked from a board that is misread is misread too.
            (Fact::InputHeld, _) => other.fact != Fact::InputHeld && other.fact < Fact::Restored,
            (Fact::Target, _) if self.manners.has(Manner::Rotated) => {
                (Fact::HeadingKept..=Fact::Tried).contains(&other.fact)
                    && ![Fact::CellLeft, Fact::OwnPlace, Fact::OtherPlace].contains(&other.fact)
            }
            (Fact::Target, Fact::FinishesTurn | Fact::Ends)
                if self.manners.has(Manner::Outside) =>
            {
                true
            }
            // It came to its right cell by chance.
            (Fact::Target, Fact::HeadingKept) => self.wrong > 10 * other.wrong,
            (Fact::PreyGone, Fact::EatenRests | Fact::Eats)
            | (Fact::OthersStay, Fact::Restored) => true,
            (Fact::PreyGone, Fact::Restored) => {
                other.manners == [Manner::Lives].into() || other.manners.is_empty()
            }
            (Fact::Eats, Fact::Restored) => self.manners.has(Manner::OtherCopy),
            (Fact::Restored | Fact::SharkRestored, _)
                if other.since == Some(Situation::AfterBranch) =>
            {
                true
            }
            (Fact::Restored | Fact::SharkRestored, Fact::InReach | Fact::Eats) => is_rare(other),
            // Where most moves go astray, a swap is easily taken for the other fish's.
            (Fact::Target, Fact::InOrder | Fact::MovesOnce) => !is_rare(self) && is_rare(other),
            _ if other.wrong <= 2 && is_rare(other) && self.wrong > FEWER * other.wrong => true,
            // With the shark elsewhere than its jump says, the fish around it seem to move wrongly.
            (Fact::Eats | Fact::InReach | Fact::PreyGone | Fact::OthersStay, _)
                if other.is_of_a_move() =>
            {
                other.since.is_some() || FEWER * other.wrong < self.wrong
            }
            _ if self.fact < other.fact && 20 * other.wrong < other.checked => true,
            // Fish that take the shark to be elsewhere both enter its cell and avoid that one.
            (Fact::Target, Fact::Target)
                if self.manners.has(Manner::OntoShark) && self.since.is_some() =>
            {
                true
            }
            // One that finds no way open stays.
            (Fact::Target, Fact::TakesTurn)
                if self.situation == other.situation || is_rare(other) =>
            {
                true
            }
            (_, Fact::BestKept | Fact::Ends) => {
                self.fact < other.fact && is_rare(other) && other.situation.is_none()
            }
            _ => {
                self.is_of_a_move()
                    && other.is_of_a_move()
                    && is_rare(other)
                    && FEWER * other.wrong < self.wrong
            }
        }
    }
}

/// In the order of the facts, with no stages or lines yet.
pub fn find(hunts: &[Hunt]) -> Vec<Broken> {
    let cases = || {
        (hunts.iter().enumerate())
            .flat_map(|(index, hunt)| hunt.events.iter().map(move |it| (index, it)))
    };
    let facts = Fact::ALL.into_iter().filter(|&fact| fact != Fact::Tried);
    let mut all = Vec::from_iter(facts.flat_map(|fact| of_fact(hunts, fact, cases())));
    // A shark that jumps wrongly, or from a wrong board, misses right jumps too.
    let jumps_wrongly = |it: &Broken| {
        [Fact::Eats, Fact::InReach, Fact::OthersStay].contains(&it.fact) && !it.is_after_branch()
    };
    let costs_an_answer = hunts
        .iter()
        .flat_map(Hunt::wrong_events)
        .any(|it| it.wrong.has(Fact::Tried));
    if costs_an_answer && !all.iter().any(jumps_wrongly) {
        let is_spoilt = all.iter().any(Broken::is_after_branch);
        let tries =
            cases().filter(|(_, it)| !(is_spoilt && it.situations.has(Situation::AfterBranch)));
        all.extend(of_fact(hunts, Fact::Tried, tries));
    }
    all.sort_by_key(|it| it.fact);
    // The later of two that explain each other is the one to go.
    for index in (0..all.len()).rev() {
        if (0..all.len()).any(|other| other != index && all[other].explains(&all[index])) {
            all.remove(index);
        }
    }
    all
}

fn of_fact<'a>(hunts: &[Hunt], fact: Fact, cases: impl Iterator<Item = Case<'a>>) -> Vec<Broken> {
    let mut rest = Vec::from_iter(cases.filter(|(_, it)| it.checked.has(fact)));
    let is_wrong = |case: &&Case<'_>| case.1.wrong.has(fact);
    let mut found: Vec<Broken> = Vec::new();
    while found.len() < MOST_FOR_A_FACT && rest.iter().any(|it| is_wrong(&it)) {
        let times = Set::from([Situation::AfterJump, Situation::AfterBranch]);
        let kinds = Set::from(Situation::ALL)
            - if fact == Fact::Tried {
                [Situation::AfterJump].into()
            } else {
                times
            };
        let situation = most_telling(&rest, fact, kinds);
        let within = |cases: &[Case<'a>], situation: Option<Situation>| {
            Vec::from_iter(
                cases
                    .iter()
                    .copied()
                    .filter(|(_, it)| situation.is_none_or(|own| it.situations.has(own))),
            )
        };
        let cases = within(&rest, situation);
        let always = cases
            .iter()
            .filter(is_wrong)
            .fold(times, |all, (_, it)| all & it.situations);
        let since = most_telling(&cases, fact, always)
            .filter(|_| !(Fact::Tried..=Fact::Printed).contains(&fact));
        let cases = within(&cases, since);
        let wrong = Vec::from_iter(cases.iter().filter(is_wrong));
        // What was not put back need not show in every branch.
        let share = if fact == Fact::Restored { 0.3 } else { 0.85 };
        let is_usual = |&manner: &Manner| {
            wrong.iter().filter(|it| it.1.manners.has(manner)).count() as f64
                >= share * wrong.len() as f64
        };
        // One wrong step in a table is often its neighbour, or its mirror image.
        let of_all_ways = [Manner::Rotated, Manner::Mirrored]
            .into_iter()
            .filter(|_| situation.and_then(Situation::heading).is_some());
        let manners =
            Set::from_iter(Manner::ALL.into_iter().filter(is_usual)) - of_all_ways.collect();
        let is_typical = |event: &Event| manners.first().is_none_or(|own| event.manners.has(own));
        let example = wrong
            .iter()
            .min_by_key(|(hunt, event)| (!is_typical(event), *hunt > 0 && event.is_spoilt));
        let &&(hunt, event) = example.expect("one is wrong");
        let rule = Broken {
            fact,
            situation,
            since,
            manners,
            wrong: wrong.len(),
            checked: cases.len(),
            example: Difference::new(hunts, hunt, event, fact),
            stages: Set::default(),
            lines: Vec::new(),
        };
        rest.retain(|(_, event)| !rule.covers(event));
        // From a spoilt board, a right program goes wrong now and then, but not as a rule.
        let is_sure = wrong.iter().any(|it| !it.1.is_spoilt)
            || rule.wrong >= 4 && 3 * rule.wrong > 2 * rule.checked;
        // What is left of one fault has no situation of its own. A wrong step spoils the turns past it too.
        let is_of_a_way = |it: Option<Situation>| it.and_then(Situation::heading).is_some();
        let is_another = |first: &Broken| {
            situation.is_some()
                && 2 * rule.wrong > rule.checked
                && is_of_a_way(first.situation) == is_of_a_way(situation)
        };
        if is_sure && found.first().is_none_or(is_another) {
            found.push(rule);
        } else {
            break;
        }
    }
    found
}

/// Of these situations, the one that best parts the wrong events from the right ones, unless that may be chance.
fn most_telling(cases: &[Case<'_>], fact: Fact, situations: Set<Situation>) -> Option<Situation> {
    let count = |situation: Option<Situation>| {
        let own = cases
            .iter()
            .filter(|(_, it)| situation.is_none_or(|own| it.situations.has(own)));
        own.fold([0.0; 2], |[wrong, all], (_, it)| {
            [wrong + f64::from(it.wrong.has(fact)), all + 1.0]
        })
    };
    let likelihood = |[wrong, all]: [f64; 2]| {
        let parts = [wrong, all - wrong].into_iter().filter(|&part| part > 0.0);
        parts.map(|part| part * (part / all).ln()).sum::<f64>()
    };
    let whole = count(None);
    let gains = situations.iter().filter_map(|situation| {
        let own = count(Some(situation));
        let gain = likelihood(own) + likelihood([whole[0] - own[0], whole[1] - own[1]])
            - likelihood(whole);
        // It must hold a good part of the wrong events, and leave the rest mostly right.
        let is_apart = 3.0 * own[0] >= whole[0]
            && own[0] * (whole[1] - own[1]) > 2.0 * own[1] * (whole[0] - own[0]);
        (gain > NO_CHANCE && is_apart).then_some((gain, situation))
    });
    gains
        .reduce(|best, next| if next.0 > best.0 + 1e-9 { next } else { best })
        .map(|it| it.1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{SMALL, board};

    type Rule = (Fact, Option<Situation>, Option<Situation>, usize, usize);

    /// So many events of a fact in these situations, of which so many are wrong.
    fn rules(groups: &[(Fact, &[Situation], usize, usize)]) -> Vec<Rule> {
        let events = groups.iter().flat_map(|&(fact, situations, wrong, all)| {
            (0..all).map(move |index| {
                let mut event = Event::new(situations.iter().copied().collect());
                event.check(fact, index >= wrong);
                event
            })
        });
        let (nodes, last_values) = Default::default();
        let hunt = Hunt {
            board: board(SMALL),
            nodes,
            events: events.collect(),
            outcome: None,
            has_ended: true,
            has_searched: true,
            last_values,
        };
        Vec::from_iter(
            find(&[hunt])
                .iter()
                .map(|it| (it.fact, it.situation, it.since, it.wrong, it.checked)),
        )
    }

    #[test]
    fn a_fact_is_told_in_the_situation_that_holds_its_wrong_events() {
        use Situation::{IntoEmpty, IntoFish, Straight, Turns};
        let left =
            |situations: &'static [Situation], wrong, all| (Fact::CellLeft, situations, wrong, all);
        let found = rules(&[
            left(&[IntoEmpty, Turns], 11, 11),
            left(&[IntoEmpty, Straight], 30, 30),
            left(&[IntoFish, Straight], 0, 312),
        ]);
        assert_eq!(found, [(Fact::CellLeft, Some(IntoEmpty), None, 41, 41)]);
        let anywhere = rules(&[left(&[IntoEmpty], 4, 10), left(&[IntoFish], 30, 100)]);
        assert_eq!(anywhere, [(Fact::CellLeft, None, None, 34, 110)]);
    }

    #[test]
    fn what_goes_wrong_only_after_a_branch_that_is_not_put_back_is_left_out() {
        let later: &[Situation] = &[Situation::AfterBranch];
        let mut groups = vec![(Fact::InReach, later, 20, 30), (Fact::InReach, &[], 0, 30)];
        assert_eq!(
            rules(&groups),
            [(Fact::InReach, None, Some(Situation::AfterBranch), 20, 30)]
        );
        groups.extend([(Fact::Restored, later, 58, 60), (Fact::Tried, later, 9, 20)]);
        assert_eq!(rules(&groups), [(Fact::Restored, None, None, 58, 60)]);
    }
}
