//! The search over versions of a program, the one that has come furthest first.

use std::cmp::Reverse;
use std::rc::Rc;

use super::baseline::Baseline;
use super::expand::{Expanded, Expander};
use super::version::Version;
use crate::blame::Diagnosis;
use crate::execution::{Observation, Phase, Program, Progress, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion};
use crate::language::{Message, Source};
use crate::steps::{self, Mending, Tried};

const MOST_STEPS: usize = 5;
/// The search ends once so many versions in a row have led to none that comes further.
const MOST_DEAD_ENDS: usize = 3;
const MOST_VERSIONS: usize = 10;

/// A program that has failed.
pub struct Case<'a, 'p, R> {
    pub program: &'a Program<'p, R>,
    pub source: &'a Source,
    pub seen: Observation,
    pub diagnosis: Rc<Diagnosis>,
    pub budget: &'a Budget,
    /// What an exception, a sanitizer or the compiler says of a line.
    pub messages: &'a [Message],
}

impl<'p, R> Case<'_, 'p, R> {
    pub(super) fn for_steps<'a>(
        &'a self,
        failed: &'a [Board],
        budget: &'a Budget,
    ) -> steps::Case<'a, 'p, R> {
        steps::Case {
            program: self.program,
            own: self.source,
            tried: Tried::Fails(self.seen),
            diagnosis: Some(&self.diagnosis),
            failed,
            budget,
        }
    }
}

pub async fn mend<R: Runner>(case: Case<'_, '_, R>) -> Result<Mending, R::Error> {
    let (mut mending, budget) = (Mending::default(), case.budget);
    let Some(expansion) = Expansion::new(case.source).filter(|_| case.diagnosis.may_be_mended())
    else {
        return Ok(mending);
    };
    let tree = (expansion.probe.parse)(&expansion.source);
    mending.is_too_large = expansion
        .source
        .code(&tree)
        .is_some_and(|it| it.is_too_large());
    let baseline = Rc::new(Baseline::new(case.diagnosis.clone()));
    let mut expander = Expander::new(&case, &expansion, &baseline);
    let mut open = vec![Version {
        baseline: Some(baseline),
        ..Version::default()
    }];
    let (mut furthest, mut proved, mut dead_ends) = (0, 0, 0);
    let mut better = None;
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
            baseline,
            fix,
            gains,
            has_more,
        }) = expander.expand(&mut version).await?
        else {
            continue;
        };
        if let Some(fix) = fix {
            return Ok(fix.into());
        }
        if version.net > proved && version.steps.iter().all(|step| step.is_proved) {
            let last = version.steps.last().map(|it| expansion.restore(&it.text));
            (proved, better) = (version.net, last.zip(Some(baseline.diagnosis.clone())));
        }
        dead_ends += 1;
        let best = gains.first().map_or(0, |&(_, net)| net);
        for (step, net) in gains
            .into_iter()
            .filter(|_| version.steps.len() + 1 < MOST_STEPS)
        {
            let net = version.net + net;
            if net > furthest {
                (furthest, dead_ends) = (net, 0);
            }
            open.push(Version {
                steps: [version.steps.clone(), vec![step]].concat(),
                before: Some(baseline.clone()),
                net,
                ..Version::default()
            });
        }
        if has_more {
            // An edit that has not been tried is likelier to be right than the second best of those that have.
            open.push(Version {
                net: version.net + best - 1,
                is_resumed: true,
                before: None,
                baseline: Some(baseline),
                ..version
            });
        }
    }
    mending.is_cut_short = budget.is_spent();
    if let Some((better, rest)) = better {
        let (failed, budget) = ([case.seen.board], Budget::default());
        mending.steps = steps::partial(&case.for_steps(&failed, &budget), &better, &rest).await?;
        mending.rest = Some(rest);
    }
    Ok(mending)
}
