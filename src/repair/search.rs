//! The search over versions of a program, the one that has come furthest first.

use std::cmp::Reverse;
use std::rc::Rc;

use super::baseline::Baseline;
use super::expand::{Expanded, Expander};
use super::step::{changed_lines, first_line};
use super::version::Version;
use super::{Step, Verified};
use crate::blame::Diagnosis;
use crate::execution::{Phase, Program, Progress, Runner};
use crate::instrument::{Budget, Expansion};
use crate::language::{Message, Source};

const MOST_STEPS: usize = 5;
/// The search ends once so many versions in a row have led to none that comes further.
const MOST_DEAD_ENDS: usize = 3;
const MOST_VERSIONS: usize = 10;

/// A program that has failed.
pub struct Case<'a, 'p, R> {
    pub program: &'a Program<'p, R>,
    pub source: &'a Source,
    pub diagnosis: Rc<Diagnosis>,
    pub budget: &'a Budget,
    /// What an exception, a sanitizer or the compiler says of a line.
    pub messages: &'a [Message],
}

#[derive(Default)]
pub struct Mending {
    /// A whole fix if `verified` is given, and otherwise those that were proved.
    pub steps: Vec<Step>,
    pub verified: Option<Verified>,
    /// With the last of the steps, where they are no whole fix.
    pub rest: Option<Rc<Diagnosis>>,
    pub is_cut_short: bool,
    /// No edit was tried, since the code that it uses is far larger than any solution's.
    pub is_too_large: bool,
}

pub async fn mend<R: Runner>(case: Case<'_, '_, R>) -> Result<Mending, R::Error> {
    let (mut mending, budget) = (Mending::default(), case.budget);
    let Some(expansion) = Expansion::new(case.source).filter(|_| case.diagnosis.may_be_mended())
    else {
        return Ok(mending);
    };
    let (tree, first) = (
        (expansion.probe.parse)(&expansion.source),
        &case.source.text,
    );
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
        if let Some((steps, verified)) = fix {
            (mending.steps, mending.verified, mending.rest) = (steps, Some(verified), None);
            break;
        }
        if version.net > proved && version.steps.iter().all(|step| step.is_proved) {
            (proved, mending.steps, mending.rest) = (
                version.net,
                version.steps.clone(),
                Some(baseline.diagnosis.clone()),
            );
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
    mending.is_cut_short = mending.verified.is_none() && budget.is_spent();
    let mut before = first.clone();
    for step in &mut mending.steps {
        step.text = expansion.restore(&step.text).text;
        step.lines = changed_lines(first, &before, &step.text);
        for line in step.mends.iter_mut().flat_map(|rule| &mut rule.lines) {
            *line = first_line(first, &before, *line);
        }
        before.clone_from(&step.text);
    }
    Ok(mending)
}
