//! Follows right programs over boards from the whole suite, and counts the false alarms.
//!
//! `cargo run --release --features internals --example follow -- SOURCE...`
//!
//! Any broken rule that it prints is a false alarm. A program counts as followed to the end if each of its
//! runs is, and all six stages are seen to be right.

use std::collections::BTreeMap;
use std::path::Path;
use std::time::Duration;

use teenage_shark::internals::blame::{Diagnosis, Stages, Trying, boards};
use teenage_shark::internals::cases::suite;
use teenage_shark::internals::diagnose::Plan;
use teenage_shark::internals::execution::{Limits, ProgramId, Runner};
use teenage_shark::internals::instrument::Budget;
use teenage_shark::internals::language::{Language, Source};
use teenage_shark::internals::runner::Native;
use teenage_shark::{Board, Tree};

/// Every twentieth of the suite's boards, and the three with the largest searches.
fn sample() -> Vec<Board> {
    let mut all = suite::boards();
    let mut boards = Vec::from_iter(all.iter().step_by(20).copied());
    all.sort_by_key(|board| Tree::new(board).positions().len());
    boards.extend(all.iter().rev().take(3));
    [boards::compared(), &boards].concat()
}

#[derive(Debug, PartialEq)]
enum Result {
    Followed,
    NotFollowed(String),
    FalseAlarm(String),
}

async fn follow<R: Runner>(runner: &R, source: &Source) -> Option<Result> {
    let limits = Limits {
        cpu: Duration::from_secs(10),
        wall: Duration::from_secs(120),
        ..Limits::DEFAULT
    };
    let mut program = Plan {
        limits,
        ..Plan::DEFAULT
    }
    .program(runner, ProgramId(0));
    let files = source
        .named_files()
        .into_iter()
        .filter(|file| !file.is_outside());
    program.input_files = files.map(|file| file.path).collect();
    let found = Diagnosis::of_source(
        &program,
        source,
        Trying {
            boards: &sample(),
            throws: false,
        },
        &Budget::default(),
    )
    .await
    .ok()?
    .ok()?;
    Some(match (found.broken.first(), found.stages.first_bad()) {
        (Some(rule), _) => Result::FalseAlarm(format!(
            "{:?} {:?} in {} of {}, as after {:?} on {}",
            rule.fact,
            rule.situation,
            rule.wrong,
            rule.checked,
            rule.example.eaten,
            rule.example.board.to_string().replace('\n', "/")
        )),
        (_, Some(stage)) => Result::FalseAlarm(format!("{stage:?} is {:?}", found.stages[stage])),
        _ if found.stages != Stages::ALL_RIGHT
            || !found.hunts.iter().all(|hunt| hunt.has_ended) =>
        {
            Result::NotFollowed(format!("{:?}", found.stages))
        }
        _ => Result::Followed,
    })
}

/// None if it is in a language that has no probe.
fn follow_file(path: &Path) -> Option<(&'static Language, Option<Result>)> {
    let language = Language::of_file(path).filter(|it| it.probe.is_some())?;
    let bytes = std::fs::read(path).expect("the source can be read");
    let name = format!("main.{}", language.extensions[0]);
    let source = Source::decode(name, language, &bytes, None);
    let scratch =
        teenage_shark::internals::runner::platform::Scratch::new().expect("a temporary folder");
    let runner = Native::new(&scratch, &|_| {})
        .ok()
        .expect("there is a scratch folder");
    Some((language, pollster::block_on(follow(&runner, &source))))
}

fn main() {
    // For each language: followed to the end, false alarms, and programs.
    let mut counts: BTreeMap<&str, [usize; 3]> = BTreeMap::new();
    for path in std::env::args().skip(1) {
        let Some((language, result)) = follow_file(Path::new(&path)) else {
            continue;
        };
        let count = counts.entry(language.name).or_default();
        count[2] += 1;
        match result {
            Some(Result::Followed) => count[0] += 1,
            Some(Result::FalseAlarm(what)) => {
                count[1] += 1;
                println!("{path}: FALSE ALARM: {what}");
            }
            Some(Result::NotFollowed(how_far)) => println!("{path}: not followed: {how_far}"),
            None => println!("{path}: not instrumented"),
        }
    }
    for (language, [followed, alarms, all]) in counts {
        println!(
            "{language}: {followed} of {all} followed to the end, {alarms} with a false alarm"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[ignore = "needs Python, gcc, g++ and a JDK"]
    fn our_right_programs_are_followed_to_the_end_with_no_alarm() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut count = 0;
        for folder in ["tests/programs/right", "tools/slips/programs"] {
            for entry in std::fs::read_dir(root.join(folder)).unwrap() {
                let path = entry.unwrap().path();
                if let Some((_, result)) = follow_file(&path) {
                    assert_eq!(result, Some(Result::Followed), "{}", path.display());
                    count += 1;
                }
            }
        }
        assert!(count >= 19);
    }

    #[test]
    fn a_wrong_program_raises_an_alarm() {
        let path = concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/programs/wrong/not_undone.py"
        );
        let (_, result) = follow_file(Path::new(path)).unwrap();
        assert!(matches!(result, Some(Result::FalseAlarm(_))), "{result:?}");
    }
}
