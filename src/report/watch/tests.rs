//! What watching says of slips planted in real programs.
//!
//! Each paragraph of `tests/programs/watch/accounts.txt` is a slip (`path:line`, then the lines taken
//! out and put in) and its account. To add one, write the slip, run this with `SNAPSHOTS=overwrite`,
//! and check the account against the program.

use std::path::Path;

use super::story;
use crate::cases::suite;
use crate::diagnose::watch::{Watched, watch};
use crate::diagnose::{Counterexample, Observation, Program, testing};
use crate::language::{Mode, Source};
use crate::report::blocks::Block;
use crate::report::{Lang, join};
use crate::runner::Native;
use crate::search::Tree;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn planted(slip: &[&str]) -> Source {
    let (path, line) = slip[0].split_once(':').unwrap();
    let signed = |sign| slip.iter().filter_map(move |line| line.strip_prefix(sign));
    let text = std::fs::read_to_string(Path::new(ROOT).join(path)).unwrap();
    let mut lines: Vec<&str> = text.lines().collect();
    let start = line.parse::<usize>().unwrap() - 1;
    let removed = lines.splice(start..start + signed('-').count(), signed('+'));
    assert!(removed.eq(signed('-')), "{path} has changed at line {line}");
    Source::of(path.rsplit('/').next().unwrap(), &(lines.join("\n") + "\n"))
}

/// The program, its failure on the smallest of the suite's boards, and the runs up to that.
async fn failing<'a>(
    runner: &'a Native<'a>,
    source: &Source,
) -> Option<(Program<'a, Native<'a>>, Counterexample, Vec<Observation>)> {
    let program = testing::program(runner)
        .versions(&[(source, Mode::Quick)])
        .await
        .ok()?;
    let program = program.into_iter().flatten().next()?;
    let mut boards = suite::boards();
    boards.sort_by_cached_key(|board| Tree::new(board).positions().len());
    let mut seen = Vec::new();
    for board in boards {
        let attempt = program.attempts(&[board], Program::job).await.ok()?.pop()?;
        seen.push(attempt.seen);
        if attempt.seen.failed() {
            return Some((program, Counterexample::new(attempt), seen));
        }
    }
    None
}

fn account(source: &Source, shown: &Counterexample, watched: &Watched) -> Vec<String> {
    let likeliest = watched.lines.first().copied();
    let told = story(Lang::En, source, shown, watched, likeliest);
    let mut lines = Vec::from_iter(told.heading.map(|heading| heading.text));
    for block in told.blocks {
        match block {
            Block::Paragraph { text, .. } => lines.push(text),
            Block::Source(source) => lines.push(format!("line {}: {}", source.line, source.note)),
            Block::Seas { seas } => lines.extend(seas.iter().map(|sea| {
                let cells = join(sea.cells.iter().map(|cell| &cell.text), " ");
                format!("{cells}  marked {:?}", sea.marked)
            })),
            _ => panic!("{block:?}"),
        }
    }
    lines.push(format!("lines {}", join(watched.lines.iter().take(5), " ")));
    let assignments = watched.assignments.iter().take(2);
    lines.extend(assignments.map(|it| format!("try at {}: {} = {}", it.line, it.target, it.value)));
    let differing = watched.first_difference.map(|step| {
        let (at, count) = (&watched.steps[step], watched.steps.len());
        format!("step {step} of {count} differs, at line {}", at.line)
    });
    lines.extend(differing);
    lines.extend(watched.reach.map(|reach| format!("{reach} moments right")));
    lines
}

#[test]
#[ignore = "needs Python, a JDK, gcc and g++"]
fn planted_slips_get_their_accounts() {
    let path = Path::new(ROOT).join("tests/programs/watch/accounts.txt");
    let expected = std::fs::read_to_string(&path).unwrap();
    let paragraph = |paragraph: &str| {
        let slip: Vec<&str> = (paragraph.lines().take_while(|it| !it.starts_with(' '))).collect();
        let (source, runner) = (planted(&slip), Native::new(&|_| {}).ok().unwrap());
        let (program, shown, seen) = pollster::block_on(failing(&runner, &source)).expect(slip[0]);
        let watched = pollster::block_on(watch(&program, &source, &shown, &seen))
            .ok()
            .unwrap();
        let account = join(account(&source, &shown, &watched), "\n  ");
        format!("{}\n  {account}\n", slip.join("\n"))
    };
    let actual = join(expected.split("\n\n").map(paragraph), "\n");
    snapbox::assert_data_eq!(actual, snapbox::Data::read_from(&path, None).raw());
}
