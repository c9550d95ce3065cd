mod evidence;

use std::sync::atomic::{AtomicU32, Ordering};

use super::*;
use crate::cases::suite;
use crate::diagnose::testing::{PLAN, Pretend, run_of};
use crate::diagnose::{Detail, Failure};
use crate::execution::Job;
use crate::game::Board;
use crate::mistakes::{Habits, Mistake, Prediction};
use crate::search::{Position, Tree, solve};

fn examine(program: impl Fn(&Board) -> Prediction + Sync) -> Failure {
    let report = Pretend::new(|job: &Job| {
        run_of(
            job.input
                .parse()
                .map_or(Prediction::Crash, |board| program(&board)),
        )
    })
    .judge(PLAN);
    let first_failure = report.headline.board.unwrap();
    assert!(report.runs - first_failure as usize <= DEFAULT_BUDGET);
    let Detail::Failed(failure) = report.detail else {
        panic!("it passed")
    };
    let Attempt { seen, run } = &failure.counterexample.attempt;
    assert!(seen.failed() && seen.outcome.fits(Prediction::Endless) == run.stdout.is_empty());
    *failure
}

fn names(failure: &Failure) -> Vec<&'static str> {
    match &failure.cause {
        Cause::Named(naming) => naming.mistakes.iter().map(|mistake| mistake.id).collect(),
        _ => Vec::new(),
    }
}

fn findings(failure: &Failure) -> Vec<String> {
    let Cause::Narrowed { findings, .. } = &failure.cause else {
        panic!("named {:?}", names(failure))
    };
    findings
        .iter()
        .map(|finding| finding.id().to_owned())
        .collect()
}

fn positions(board: &Board) -> usize {
    Tree::new(board).positions().len()
}

fn mistake(id: &str) -> &'static Mistake {
    Mistake::named(id).unwrap()
}

fn with(slip: fn(&mut Habits)) -> impl Fn(&Board) -> Prediction {
    let mut habits = Habits::RIGHT;
    slip(&mut habits);
    move |board| habits.run(board)
}

/// A program that searches only the positions that `enters`, and scores only those that it `counts`.
fn searching(
    enters: fn(Position<'_>) -> bool,
    counts: fn(Position<'_>) -> bool,
) -> impl Fn(&Board) -> Prediction {
    move |board| {
        let tree = Tree::new(board);
        let seen = tree
            .positions()
            .filter(|at| counts(*at) && at.path().into_iter().skip(1).all(enters));
        Prediction::Answer(seen.map(|at| at.score().into()).max().unwrap_or(0))
    }
}

#[test]
fn every_mistake_is_named_on_a_board_as_simple_as_the_catalogues() {
    for mistake in Mistake::all() {
        let failure = examine(|board| mistake.run(board));
        assert_eq!(names(&failure), [mistake.id]);
        assert!(
            positions(&failure.counterexample.attempt.seen.board)
                <= positions(&suite::simplest_for(mistake)),
            "{}",
            mistake.id
        );
    }
}

#[test]
fn two_mistakes_at_once_are_both_named() {
    for pair in [
        ["greedy", "turn-forgotten"],
        ["empty-blocks-shark", "cumulative-turn"],
    ] {
        let habits = mistake(pair[1]).added_to(mistake(pair[0]).habits());
        assert_eq!(names(&examine(|board| habits.run(board))), pair);
    }
}

#[test]
fn a_crash_at_some_depth_of_every_hunt_is_not_named() {
    for meals in 1..=4 {
        let failure = examine(|board| {
            let tree = Tree::new(board);
            match tree.positions().any(|at| at.path().len() >= meals) {
                true => Prediction::Crash,
                false => Prediction::Answer(solve(board).into()),
            }
        });
        assert_eq!(names(&failure), [""; 0], "{meals}");
    }
}

#[test]
fn a_near_variant_is_not_named() {
    let exceptions: [fn(&Board) -> bool; 3] = [
        |board| solve(board) > 120,
        |board| board.cells()[0].id.get() == 9,
        |board| positions(board) > 100,
    ];
    for id in ["greedy", "turn-forgotten", "score-only-at-wall"] {
        for (number, is_exception) in exceptions.into_iter().enumerate() {
            let variant = |board: &Board| {
                if is_exception(board) {
                    Prediction::Answer(7)
                } else {
                    mistake(id).run(board)
                }
            };
            assert_eq!(names(&examine(variant)), [""; 0], "{id} {number}");
        }
    }
}

#[test]
fn leaks_are_known_as_a_family() {
    let leaks: [fn(&mut Habits); 5] = [
        |habits| {
            habits.restore = |memory, saved| {
                (memory.grid, memory.headings, memory.eaten) = (
                    saved.before_jump.grid,
                    saved.before_jump.headings,
                    saved.before_jump.eaten,
                )
            }
        },
        |habits| {
            habits.restore = |memory, saved| {
                (memory.grid, memory.cells) = (saved.before_jump.grid, saved.before_jump.cells)
            }
        },
        |habits| habits.restore = |memory, saved| *memory = *saved.latest,
        |habits| {
            habits.restore = |memory, saved| {
                let late = memory.headings;
                *memory = *saved.before_jump;
                memory.headings[8..].copy_from_slice(&late[8..]);
            }
        },
        |habits| {
            habits.restore = |memory, saved| {
                let late = memory.grid;
                *memory = *saved.before_jump;
                memory.grid[12..].copy_from_slice(&late[12..]);
            }
        },
    ];
    for (number, leak) in leaks.into_iter().enumerate() {
        let found = findings(&examine(with(leak)));
        assert_eq!(
            found.first().map(String::as_str),
            Some("state-leaks"),
            "{number}"
        );
    }
}

#[test]
fn probes_say_where_the_trouble_lies() {
    let found = |program: &(dyn Fn(&Board) -> Prediction + Sync)| findings(&examine(program));
    assert_eq!(found(&|_| Prediction::Answer(0)), ["same-everywhere"]);
    assert_eq!(
        found(&|board| Prediction::Answer(u32::from(solve(board)) + 1)),
        ["before-shark-moves", "always-too-high"]
    );
    assert_eq!(
        found(&with(
            |habits| habits.turn = |faced, attempt| faced.turned(3 * attempt)
        )),
        ["with-no-choice"]
    );
    let skips_the_second = searching(
        |at| at.parent().unwrap().children().nth(1) != Some(at),
        |_| true,
    );
    assert_eq!(
        found(&skips_the_second),
        ["choice-unexplored", "always-too-low"]
    );
    assert_eq!(
        found(&searching(|at| at.path().len() <= 10, |_| true)),
        ["only-long-hunts", "always-too-low"]
    );
    let at_walls = searching(|_| true, |at| at.after_swims().shark.ray().next().is_none());
    assert_eq!(found(&at_walls), ["only-ending-empty", "always-too-low"]);
    let stuck_by_empty = with(|habits| {
        habits.swim = |memory, way| {
            if memory.fish_at(way.to).is_some() {
                (Habits::RIGHT.swim)(memory, way);
            }
        }
    });
    let found = found(&stuck_by_empty);
    assert!(found.contains(&"only-with-empty-cells".into()), "{found:?}");
}

#[test]
fn a_crash_or_a_search_cut_short_is_no_leak() {
    let crashes_late = |board: &Board| match positions(board) {
        ..=16 => Prediction::Answer(solve(board).into()),
        _ => Prediction::Crash,
    };
    let gives_up = searching(|at| at.index() < 12, |_| true);
    for found in [
        findings(&examine(crashes_late)),
        findings(&examine(gives_up)),
    ] {
        assert!(!found.contains(&"state-leaks".into()), "{found:?}");
    }
}

#[test]
fn a_rare_mistake_with_no_model_shrinks() {
    let never_from_the_corner = searching(
        |at| !(at.parent().unwrap().meal().cell.index() == 15 && at.meal().cell.index() == 0),
        |_| true,
    );
    let fails =
        |board: &Board| never_from_the_corner(board) != Prediction::Answer(solve(board).into());
    let first = suite::boards().into_iter().find(fails).unwrap();
    let failure = examine(&never_from_the_corner);
    let sizes = (
        positions(&first),
        positions(&failure.counterexample.attempt.seen.board),
    );

    assert!(sizes.0 > 20 && sizes.1 <= 8, "{sizes:?}");
}

#[test]
fn a_program_that_changes_its_answer_is_told_so() {
    let runs = AtomicU32::new(200);
    let failure = examine(|_| Prediction::Answer(runs.fetch_add(1, Ordering::Relaxed)));
    assert!(matches!(failure.cause, Cause::Unsteady(..)));
}
