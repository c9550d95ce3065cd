//! The rules that a program breaks: each wrong fact in the situation that tells its wrong events from
//! its right ones, less those that are broken only because of another.

use std::collections::BTreeSet;

use super::{Difference, Stage};
use crate::check::{Event, Fact, Hunt, Manner, Situation};
use crate::game::Heading;
use crate::set::Set;

/// The log-likelihood that a situation must add to be told. Chance gives as much about one time in 200.
const NO_CHANCE: f64 = 4.0;
/// Two faults may break one fact in two situations.
const MOST_FOR_A_FACT: usize = 2;
/// Beside another fault, a rule needs so many wrong events from unspoilt boards, or else so many from any.
const LEAST_UNSPOILT: usize = 3;
const LEAST_SPOILT: usize = 8;
/// A rule with this many times fewer wrong events than another may be that one's fault, met in a corner.
const FEWER: usize = 4;
/// One event in so many is hardly any.
const HARDLY_ANY: usize = 20;
/// The share of a rule's events that is nearly all of them.
const NEARLY_ALL: f64 = 0.8;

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

    pub fn is_broken_by(&self, event: &Event) -> bool {
        self.covers(event) && event.wrong.has(self.fact)
    }

    /// Whether it is about a fish's turn.
    pub fn is_of_a_move(&self) -> bool {
        self.fact.is_of_a_move()
    }

    /// The way that its fish, or its shark, should go.
    pub fn heading(&self) -> Option<Heading> {
        self.situation?.heading()
    }

    /// A jump takes out fish that it passes over. Unlike a prey that is not put back, they are there again later.
    pub fn clears_passed_fish(&self) -> bool {
        self.manners.has(Manner::PassedGone) && self.manners.has(Manner::PreyBack)
    }

    /// It is kept until a branch has returned.
    pub fn is_after_branch(&self) -> bool {
        [Fact::Restored, Fact::SharkRestored].contains(&self.fact)
            || self.since == Some(Situation::AfterBranch)
    }

    fn is_rare(&self) -> bool {
        2 * self.wrong < self.checked
    }

    fn is_regular(&self) -> bool {
        is_nearly_all(self.wrong, self.checked)
    }

    fn wrong_cases<'a>(&self, hunts: &'a [Hunt]) -> impl Iterator<Item = Case<'a>> + Clone {
        cases(hunts).filter(|(_, it)| self.is_broken_by(it))
    }

    fn unspoilt(&self, hunts: &[Hunt]) -> usize {
        self.wrong_cases(hunts).filter(|it| !it.1.is_spoilt).count()
    }

    /// Whether it is broken by no accident. The first wrong event of a run has no other to come of. From a
    /// spoilt board, right code goes wrong now and then, but not as a rule. Putting back seldom does.
    fn is_sure(&self, hunts: &[Hunt]) -> bool {
        let mut firsts = hunts.iter().filter_map(|it| it.wrong_events().next());
        let is_usual =
            self.is_regular() || self.fact == Fact::Restored && 3 * self.wrong > 2 * self.checked;
        firsts.any(|it| self.is_broken_by(it))
            || self.unspoilt(hunts) >= LEAST_UNSPOILT
            || self.wrong >= LEAST_SPOILT && is_usual
    }

    /// Whether `other` would be kept but for this one.
    fn explains(&self, other: &Self, hunts: &[Hunt]) -> bool {
        use Fact::*;
        let has = |manner| self.manners.has(manner);
        let is_crash = [FinishesTurn, Ends].contains(&other.fact);
        let is_fewer = FEWER * other.wrong < self.wrong;
        let is_hardly_broken = other.wrong < LEAST_UNSPOILT && other.is_rare() && is_fewer
            || self.fact < other.fact
                && !other.is_of_a_move()
                && HARDLY_ANY * other.wrong < other.checked;
        let is_in_same_turns = || {
            let turn = |(hunt, event): Case<'_>| (hunt, event.times.start);
            let own = BTreeSet::from_iter(self.wrong_cases(hunts).map(turn));
            let shared = (other.wrong_cases(hunts)).filter(|&it| own.contains(&turn(it)));
            is_nearly_all(shared.count(), other.wrong)
        };
        match (self.fact, other.fact) {
            // A board whose headings are all turned alike can be followed, but for those out of range.
            (InputHeld, _) if self.example.element().is_some() => {
                is_crash || !other.is_regular() || other.situation == Some(Situation::Unwrapped)
            }
            (InputHeld, _) => true,
            (Target, _) if has(Manner::Rotated) => {
                (HeadingKept..=Tried).contains(&other.fact)
                    && ![CellLeft, OwnPlace, OtherPlace].contains(&other.fact)
            }
            (CellEntered, _) if has(Manner::Mirrored) => other.is_of_a_move(),
            (Target, _) if has(Manner::Outside) && is_crash => true,
            (EatenRests, PreyGone) => other.unspoilt(hunts) == 0,
            (PreyGone, EatenRests | Eats) | (OthersStay, Restored) | (FinishesTurn, Ends) => true,
            (PreyGone, Restored) => {
                !other.manners.has(Manner::Places) && !other.manners.has(Manner::Headings)
            }
            (Eats, Restored) => has(Manner::OtherCopy),
            (Restored | SharkRestored, InReach | Eats) if other.is_rare() => true,
            (Restored | SharkRestored, _) if other.fact <= Tried => {
                (other.wrong_cases(hunts)).all(|it| it.1.situations.has(Situation::AfterBranch))
            }
            // With the shark elsewhere than its jump says, the fish around it seem to move wrongly.
            (Eats | InReach | PreyGone | OthersStay, _) if other.is_of_a_move() => {
                other.since.is_some() || is_fewer
            }
            _ if is_hardly_broken => true,
            // Until some fish moves, it is not known which way the program means by a heading.
            (TakesTurn, InReach | Tried) => self.wrong == self.checked && self.situation.is_none(),
            // Fish that take the shark to be elsewhere both enter its cell and avoid that one.
            (Target, Target) if has(Manner::OntoShark) && self.since.is_some() => true,
            // One that finds no way open stays.
            (Target, TakesTurn) if self.situation == other.situation || other.is_rare() => true,
            // A fish that goes astray may be taken for the one that it swaps with, or come to its cell by chance.
            (Target | TakesTurn | MovesOnce, InOrder | MovesOnce | HeadingKept | OtherHeading)
                if other.is_rare() =>
            {
                true
            }
            // With no order to go by, a swap may be taken for the other fish's turn.
            (InOrder, TakesTurn) if other.is_rare() && !self.is_rare() => true,
            (Target, HeadingKept) if HARDLY_ANY * other.wrong < self.wrong => true,
            (_, BestKept | Ends) => {
                self.fact < other.fact && other.is_rare() && other.situation.is_none()
            }
            // One write to a wrong place breaks several facts of its turn.
            _ => {
                self.is_of_a_move()
                    && other.is_of_a_move()
                    && !other.is_regular()
                    && is_in_same_turns()
            }
        }
    }
}

fn is_nearly_all(part: usize, whole: usize) -> bool {
    part as f64 >= NEARLY_ALL * whole as f64
}

fn cases(hunts: &[Hunt]) -> impl Iterator<Item = Case<'_>> + Clone {
    (hunts.iter().enumerate())
        .flat_map(|(index, hunt)| hunt.events.iter().map(move |it| (index, it)))
}

/// In the order of the facts, with no stages or lines yet.
pub fn find(hunts: &[Hunt]) -> Vec<Broken> {
    let facts = Fact::ALL.into_iter().filter(|&fact| fact != Fact::Tried);
    let mut all = Vec::from_iter(facts.flat_map(|fact| of_fact(hunts, fact, cases(hunts))));
    // A shark that jumps wrongly, or from a wrong board, misses right jumps too.
    let jumps_wrongly = |it: &Broken| {
        [Fact::Eats, Fact::InReach, Fact::OthersStay].contains(&it.fact) && !it.is_after_branch()
    };
    let costs_an_answer =
        (hunts.iter().flat_map(Hunt::wrong_events)).any(|it| it.wrong.has(Fact::Tried));
    if costs_an_answer && !all.iter().any(jumps_wrongly) {
        let is_spoilt = all.iter().any(Broken::is_after_branch);
        let tries = cases(hunts)
            .filter(|(_, it)| !(is_spoilt && it.situations.has(Situation::AfterBranch)));
        all.extend(of_fact(hunts, Fact::Tried, tries));
    }
    all.sort_by_key(|it| it.fact);
    // The later of two that explain each other is the one to go.
    for index in (0..all.len()).rev() {
        if (0..all.len()).any(|other| other != index && all[other].explains(&all[index], hunts)) {
            all.remove(index);
        }
    }
    all
}

fn of_fact<'a>(hunts: &[Hunt], fact: Fact, cases: impl Iterator<Item = Case<'a>>) -> Vec<Broken> {
    let mut rest = Vec::from_iter(cases.filter(|(_, it)| it.checked.has(fact)));
    let mut found: Vec<Broken> = Vec::new();
    while let Some(rule) = likeliest(hunts, fact, &rest).filter(|_| found.len() < MOST_FOR_A_FACT) {
        // What is left of one fault has no situation of its own. A wrong step spoils the turns past it too.
        let is_another = |first: &Broken| {
            rule.situation.is_some()
                && !rule.is_rare()
                && first.heading().is_some() == rule.heading().is_some()
        };
        if !rule.is_sure(hunts) || !found.first().is_none_or(is_another) {
            break;
        }
        rest.retain(|(_, event)| !rule.covers(event));
        found.push(rule);
    }
    found
}

/// The rule that best fits the wrong ones of these cases, if there are any.
fn likeliest(hunts: &[Hunt], fact: Fact, cases: &[Case<'_>]) -> Option<Broken> {
    let mut cases = cases.to_vec();
    let is_wrong = |case: &&Case<'_>| case.1.wrong.has(fact);
    cases.iter().find(is_wrong)?;
    let times = Set::from([Situation::AfterJump, Situation::AfterBranch]);
    let mut kinds = Set::from(Situation::ALL) - times;
    kinds.add_if(Situation::AfterBranch, fact == Fact::Tried);
    let situation = most_telling(&cases, fact, kinds);
    cases.retain(|(_, it)| situation.is_none_or(|own| it.situations.has(own)));
    let always = (cases.iter().filter(is_wrong)).fold(times, |all, (_, it)| all & it.situations);
    let since = most_telling(&cases, fact, always)
        .filter(|_| !(Fact::Tried..=Fact::Printed).contains(&fact));
    cases.retain(|(_, it)| since.is_none_or(|own| it.situations.has(own)));

    let wrong = Vec::from_iter(cases.iter().filter(is_wrong));
    let is_usual = |&manner: &Manner| {
        let count = wrong.iter().filter(|it| it.1.manners.has(manner)).count();
        match manner {
            // One wrong step in a table is often its neighbour, or its mirror image.
            Manner::Rotated | Manner::Mirrored
                if situation.and_then(Situation::heading).is_some() =>
            {
                false
            }
            // What was not put back need not show in every branch.
            Manner::Places | Manner::Headings | Manner::Lives => 4 * count > wrong.len(),
            // The first wrong jump spoils the later ones, and only those can show that a fish is back.
            Manner::PreyBack => count >= LEAST_UNSPOILT,
            Manner::PassedGone => {
                count > 0 && (wrong.iter()).all(|it| it.1.is_spoilt || it.1.manners.has(manner))
            }
            _ => is_nearly_all(count, wrong.len()),
        }
    };
    let manners = Set::from_iter(Manner::ALL.into_iter().filter(is_usual));
    let is_typical = |event: &Event| manners.first().is_none_or(|own| event.manners.has(own));
    let &&(hunt, event) = (wrong.iter())
        .min_by_key(|(hunt, event)| (!is_typical(event), *hunt > 0 && event.is_spoilt))?;
    Some(Broken {
        fact,
        situation,
        since,
        manners,
        wrong: wrong.len(),
        checked: cases.len(),
        example: Difference::new(hunts, hunt, event, fact),
        stages: Set::default(),
        lines: Vec::new(),
    })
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
        let events = (0..).zip(events).map(|(time, event)| Event {
            times: time..time + 1,
            ..event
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
    fn a_rare_rule_is_kept_beside_a_frequent_one_of_other_turns() {
        let groups = [
            (Fact::HeadingKept, &[][..], 200, 500),
            (Fact::OtherPlace, &[], 19, 300),
        ];
        assert_eq!(rules(&groups).len(), 2);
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
