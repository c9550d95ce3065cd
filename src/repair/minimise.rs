//! Dropping the steps that the rest do not need.

use super::Step;
use super::verify::first_failure;
use crate::execution::{Program, Runner};
use crate::game::Board;
use crate::instrument::{Budget, Expansion};
use crate::language::Mode;
use crate::syntax::Splice;

/// `steps` end in a version that is right on `boards`, and so do those returned.
pub async fn minimise<R: Runner>(
    program: &Program<'_, R>,
    expansion: &Expansion<'_>,
    mut steps: Vec<Step>,
    boards: &[Board],
    budget: &Budget,
) -> Result<Vec<Step>, R::Error> {
    'steps: loop {
        // The version before the last step is known to fail.
        let shorter =
            (1..steps.len()).filter_map(|count| without(&expansion.source.text, &steps, count - 1));
        let shorter: Vec<Vec<Step>> = shorter.collect();
        let sources = Vec::from_iter(
            shorter
                .iter()
                .map(|steps| expansion.restore(&steps[steps.len() - 1].text)),
        );
        budget.count_builds(sources.len() / 2);
        let versions = program
            .versions(&Vec::from_iter(
                sources.iter().map(|source| (source, Mode::Quick)),
            ))
            .await?;
        for (shorter, version) in shorter.into_iter().zip(versions) {
            if let Some(version) = version
                && first_failure(&version, boards, Program::job, budget)
                    .await?
                    .is_ok()
            {
                steps = shorter;
                continue 'steps;
            }
        }
        return Ok(steps);
    }
}

/// None if a later step changes what the dropped one wrote.
fn without(first: &str, steps: &[Step], dropped: usize) -> Option<Vec<Step>> {
    let mut kept = steps[..dropped].to_vec();
    // Where the dropped changes stand in the text that has them, and how long each was before.
    let mut written = Vec::from_iter(steps[dropped].splices.iter().map(|(range, new)| {
        let start = moved(range.start, &steps[dropped].splices[..], Some(range));
        (start..start + new.len(), range.len())
    }));
    for step in &steps[dropped + 1..] {
        let is_apart = |(range, _): &Splice| {
            written
                .iter()
                .all(|(own, _)| own.end <= range.start || range.end <= own.start)
        };
        step.splices.iter().all(is_apart).then_some(())?;
        let undone = |(range, new): &Splice| {
            let earlier = written.iter().filter(|(own, _)| own.end <= range.start);
            let start = earlier.fold(range.start, |start, (own, length)| {
                start + length - own.len()
            });
            (start..start + range.len(), new.clone())
        };
        let before = kept.last().map_or(first, |step| &step.text);
        let Step { text, splices, .. } =
            Step::new(step.rule, before, step.splices.iter().map(undone).collect());
        kept.push(Step {
            text,
            splices,
            settles: None,
            is_proved: false,
            ..step.clone()
        });
        for (own, _) in &mut written {
            let start = moved(own.start, &step.splices, None);
            *own = start..start + own.len();
        }
    }
    Some(kept)
}

/// Where an offset is once the splices before it are made, but for `own`.
fn moved(offset: usize, splices: &[Splice], own: Option<&std::ops::Range<usize>>) -> usize {
    let earlier = splices.iter().take_while(|(range, _)| {
        range.end <= offset && own.is_none_or(|own| !std::ptr::eq(range, own))
    });
    earlier.fold(offset, |offset, (range, new)| {
        offset + new.len() - range.len()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_taken_out_from_under_later_ones_unless_they_change_it() {
        let first = "aa bb cc dd";
        let mut steps = vec![Step::new(
            "",
            first,
            vec![(0..2, "A".into()), (6..8, "CCCC".into())],
        )];
        for (range, new) in [(2..4, "B"), (9..11, "DDD")] {
            steps.push(Step::new(
                "",
                &steps[steps.len() - 1].text,
                vec![(range, new.into())],
            ));
        }
        let texts = |steps: Vec<Step>| Vec::from_iter(steps.into_iter().map(|step| step.text));
        assert_eq!(steps[2].text, "A B CCCC DDD");
        assert_eq!(
            texts(without(first, &steps, 0).unwrap()),
            ["aa B cc dd", "aa B cc DDD"]
        );
        assert_eq!(
            texts(without(first, &steps, 1).unwrap()),
            ["A bb CCCC dd", "A bb CCCC DDD"]
        );
        steps.push(Step::new("", &steps[2].text, vec![(5..6, "x".into())]));
        assert!(without(first, &steps, 0).is_none());
    }
}
