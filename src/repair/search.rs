//! The search over versions of a program, the one that has come furthest first.

use std::cmp::Reverse;
use std::rc::Rc;

use super::expand::{Expanded, Expander};
use super::step::{changed_lines, first_line};
use super::{Observed, Step, Verified};
use crate::execution::{Observation, Outcome, Phase, Program, Progress, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion};
use crate::language::{Message, Source};
use crate::search::Tree;

/// A longer source is not followed or repaired. The longest of a hundred public solutions has 9 KB.
pub const MOST_SOURCE_BYTES: usize = 64 << 10;
const MOST_STEPS: usize = 5;
/// The search ends once so many versions in a row have led to none that comes further.
const MOST_DEAD_ENDS: usize = 3;
const MOST_VERSIONS: usize = 10;
/// Beside the board that is shown. Each makes every good edit cost a run more.
const MOST_FAILED: usize = 2;
const MOST_STATES: usize = 16;

/// A program that has failed.
pub struct Case<'a, 'p, R> {
    pub program: &'a Program<'p, R>,
    pub source: &'a Source,
    /// The board that the report shows, and how the program ends on it.
    pub shown: (Board, Outcome),
    /// Every run of it so far.
    pub seen: &'a [Observation],
    /// What an exception, a sanitizer or the compiler says of a line.
    pub messages: &'a [Message],
}

pub struct Mending {
    /// Of the learner's own program.
    pub observed: Result<Rc<Observed>, Unobserved>,
    /// A whole fix if `verified` is given, and otherwise those that were proved.
    pub steps: Vec<Step>,
    pub verified: Option<Verified>,
    /// With the last of the steps, where they are no whole fix.
    pub rest: Option<Rc<Observed>>,
    /// Lines at which some edit makes the run keep the rules for longer, the best first.
    pub leads: Vec<u32>,
    pub is_cut_short: bool,
    /// No edit was tried, since the code that it uses is far larger than any solution's.
    pub is_too_large: bool,
}

/// Why nothing is said of a program's variables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unobserved {
    /// Its language cannot be instrumented, or there was no call to.
    NotTried,
    LongSource,
    DeepSource,
    /// The instrumented build failed, or recorded too little.
    NotBuilt,
    /// The instrumented build did not end as the program did.
    Unlike,
}

impl From<Unobserved> for Mending {
    fn from(reason: Unobserved) -> Self {
        Self {
            observed: Err(reason),
            steps: Vec::new(),
            verified: None,
            rest: None,
            leads: Vec::new(),
            is_cut_short: false,
            is_too_large: false,
        }
    }
}

/// A version whose edits are still to be tried.
pub(super) struct Version {
    pub steps: Vec<Step>,
    /// The version before the last step.
    pub before: Option<Rc<Observed>>,
    /// The progress that the steps add.
    pub net: isize,
    /// Its likeliest edits have been tried, and the others are to be.
    pub is_resumed: bool,
}

pub async fn mend<R: Runner>(case: Case<'_, '_, R>) -> Result<Mending, R::Error> {
    let Some(expansion) = Expansion::new(case.source) else {
        return Ok(Unobserved::NotTried.into());
    };
    if expansion.source.text.len() > MOST_SOURCE_BYTES {
        return Ok(Unobserved::LongSource.into());
    }
    let tree = (expansion.probe.parse)(&expansion.source);
    let Some(is_too_large) = expansion.source.code(&tree).map(|it| it.is_too_large()) else {
        return Ok(Unobserved::DeepSource.into());
    };
    let budget = Budget::default();
    let others = case
        .seen
        .iter()
        .filter(|it| it.failed() && it.board != case.shown.0)
        .map(|it| it.board);
    let others =
        others.filter(|board| (2..=MOST_STATES).contains(&Tree::new(board).positions().len()));
    let failed = [case.shown.0]
        .into_iter()
        .chain(others.take(MOST_FAILED))
        .collect();
    let mut expander = Expander::new(&case, &expansion, &budget, failed);
    let (mut mending, first) = (Mending::from(Unobserved::NotBuilt), &case.source.text);
    mending.is_too_large = is_too_large;
    let mut open = vec![Version {
        steps: Vec::new(),
        before: None,
        net: 0,
        is_resumed: false,
    }];
    let (mut furthest, mut proved, mut dead_ends) = (0, 0, 0);
    for _ in 0..MOST_VERSIONS {
        // A version is taken up again only after those that it has led to.
        let next = (0..open.len()).max_by_key(|&index| (open[index].net, Reverse(index)));
        let Some(mut version) = next
            .filter(|_| dead_ends < MOST_DEAD_ENDS && !budget.is_spent())
            .map(|index| open.remove(index))
        else {
            break;
        };
        (case.program.runner).progress(Progress::Begin(Phase::Watch, 30));
        let Some(Expanded {
            observed,
            fix,
            gains,
            has_more,
        }) = expander.expand(&mut version).await?
        else {
            continue;
        };
        if version.steps.is_empty() && !version.is_resumed {
            let outcome = observed.survey.accounts[0].outcome;
            mending.observed = Some(observed.clone())
                .filter(|_| outcome.is_none_or(|it| it.repeats(&case.shown.1)))
                .ok_or(Unobserved::Unlike);
            if observed.is_partial && (!observed.layout.has_rounds() || observed.lacks_a_stage()) {
                mending.observed = mending.observed.and(Err(Unobserved::NotBuilt));
            }
            let leads = gains.iter().filter(|(.., is_clear)| *is_clear);
            mending.leads = leads
                .flat_map(|(step, ..)| {
                    changed_lines(first, first, &expansion.restore(&step.text).text)
                })
                .collect();
        }
        if let Some((steps, verified)) = fix {
            (mending.steps, mending.verified, mending.rest) = (steps, Some(verified), None);
            break;
        }
        if version.net > proved && version.steps.iter().all(|step| step.is_proved) {
            (proved, mending.steps, mending.rest) =
                (version.net, version.steps.clone(), Some(observed.clone()));
        }
        dead_ends += 1;
        let best = gains.first().map_or(0, |&(_, net, _)| net);
        for (step, net, _) in gains
            .into_iter()
            .filter(|_| version.steps.len() + 1 < MOST_STEPS)
        {
            let net = version.net + net;
            if net > furthest {
                (furthest, dead_ends) = (net, 0);
            }
            open.push(Version {
                steps: [version.steps.clone(), vec![step]].concat(),
                before: Some(observed.clone()),
                net,
                is_resumed: false,
            });
        }
        if has_more {
            // An edit that has not been tried is likelier to be right than the second best of those that have.
            open.push(Version {
                net: version.net + best - 1,
                is_resumed: true,
                before: None,
                ..version
            });
        }
    }
    mending.is_cut_short = mending.verified.is_none() && budget.is_spent();
    let mut before = first.clone();
    for step in &mut mending.steps {
        step.text = expansion.restore(&step.text).text;
        step.lines = changed_lines(first, &before, &step.text);
        if let Some(line) = step
            .difference
            .as_mut()
            .and_then(|it| it.value.as_mut()?.line.as_mut())
        {
            *line = first_line(first, &before, *line);
        }
        before.clone_from(&step.text);
    }
    Ok(mending)
}
