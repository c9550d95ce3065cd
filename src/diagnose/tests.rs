//! The way through `judge`, with programs that are closures.

use super::cause::Cause;
use super::plain::Plain;
use super::testing::{PLAN, Pretend, run_of};
use super::*;
use crate::cases::suite;
use crate::game::Board;
use crate::mistakes::{Mistake, Prediction};
use crate::search::solve;

const QUICK: Plan = Plan { budget: 10, ..PLAN };

/// These programs skip a count, and so gain nothing by one.
fn board(job: &Job) -> Board {
    job.input.trim_start_matches("1\n").parse().unwrap()
}

fn printing(text: impl ToString) -> Run {
    Run {
        stdout: text.to_string(),
        ..Run::default()
    }
}

/// A program that answers in one way when it is warm, and in another when it is fresh.
fn two_faced(warm: impl Fn(&Board) -> u8, fresh: impl Fn(&Board) -> u8, plan: Plan) -> Report {
    let run = |job: &Job| Run {
        is_warm: job.may_be_warm,
        ..printing(if job.may_be_warm {
            warm(&board(job))
        } else {
            fresh(&board(job))
        })
    };
    Pretend(&run).judge(plan)
}

fn plain_cause(report: &Report) -> Option<&Plain> {
    match &report.failure().unwrap().cause {
        Cause::Plain(cause) => Some(cause),
        _ => None,
    }
}

#[test]
fn a_fresh_process_has_the_last_word() {
    let late = suite::boards()[300];
    let wrong_late = |board: &Board| solve(board) + u8::from(*board == late);
    assert_eq!(
        two_faced(wrong_late, solve, QUICK).headline.verdict,
        Verdict::Accepted
    );
    let report = two_faced(solve, |board| solve(board) + 1, QUICK);
    assert_eq!(report.headline.verdict, Verdict::WrongAnswer);

    // Warm runs also fail simpler boards, which must not be shown.
    let wrong_on_new =
        |board: &Board| wrong_late(board) + u8::from(!suite::boards().contains(board));
    let report = two_faced(wrong_on_new, wrong_late, QUICK);
    let shown = &report.counterexample().unwrap().attempt;
    assert_eq!(
        (shown.seen.board, shown.run.is_warm, &report.warnings[..]),
        (late, false, &[][..])
    );
}

#[test]
fn the_run_shown_is_a_fresh_one() {
    let greedy = |board: &Board| match Mistake::named("greedy").unwrap().run(board) {
        Prediction::Answer(answer) => answer as u8,
        _ => unreachable!(),
    };
    for budget in [0, 1, 20] {
        let report = two_faced(greedy, greedy, Plan { budget, ..PLAN });
        assert!(
            !report.counterexample().unwrap().attempt.run.is_warm,
            "{budget}"
        );
    }
}

#[test]
fn fresh_runs_can_be_forced() {
    let plan = Plan {
        is_fresh: true,
        ..QUICK
    };
    let report = two_faced(|_| panic!("it ran warm"), solve, plan);
    assert_eq!(
        (report.headline.verdict, report.runs),
        (Verdict::Accepted, 400)
    );
}

#[test]
fn an_answer_that_is_not_printed_last_is_found() {
    let timed = |job: &Job| printing(format!("1 2\n{}\n0.5 s", solve(&board(job))));
    assert_eq!(
        Pretend(&timed).judge(QUICK).headline.verdict,
        Verdict::Presentation
    );

    let late = suite::boards()[20];
    let timed = |job: &Job| {
        printing(format!(
            "{}\n0.5 s",
            solve(&board(job)) + u8::from(board(job) == late)
        ))
    };
    let answers = Pretend(&timed).judge(QUICK).headline.answers;
    assert_eq!(
        answers,
        Some((solve(&late), (solve(&late) + 1).to_string()))
    );
}

#[test]
fn a_plain_cause_needs_its_experiment_to_succeed() {
    let exits = |offset: u8| {
        move |job: &Job| Run {
            ending: Ending::Exited(Exit::Status(1)),
            ..printing(job.input.parse().map_or(0, |board| solve(&board) + offset))
        }
    };
    let cause = |run: &dyn Fn(&Job) -> Run| plain_cause(&Pretend(run).judge(QUICK)).cloned();
    assert_eq!(cause(&exits(0)), Some(Plain::FailsAfterAnswer { right: 6 }));
    assert_eq!(cause(&exits(1)), None);

    let counts = |job: &Job| match job.input.strip_prefix("1\n") {
        Some(rest) => printing(solve(&rest.parse().unwrap())),
        None => run_of(Prediction::Crash),
    };
    assert_eq!(cause(&counts), Some(Plain::ReadsCount { right: 6 }));
    assert_eq!(cause(&|_| run_of(Prediction::Crash)), None);

    let constant = |left_input_unread, when_empty| {
        move |job: &Job| Run {
            left_input_unread,
            ..printing(if job.input.is_empty() { when_empty } else { 43 })
        }
    };
    assert_eq!(
        cause(&constant(true, 43)),
        Some(Plain::IgnoresInput {
            answer: "43".into()
        })
    );
    assert_eq!(
        [cause(&constant(false, 43)), cause(&constant(true, 0))],
        [None, None]
    );
}

#[test]
fn a_program_that_meets_a_limit_is_run_only_a_few_times_and_keeps_its_verdict() {
    let runs = std::cell::Cell::new(0);
    let first = suite::boards()[0];
    let spins = |job: &Job| {
        runs.set(runs.get() + 1);
        Run {
            ending: if job.input.parse() == Ok(first) {
                Ending::OutOfCpu
            } else {
                Ending::OutOfMemory
            },
            ..Run::default()
        }
    };
    let report = Pretend(&spins).judge(PLAN);
    let shown = report
        .counterexample()
        .unwrap()
        .attempt
        .seen
        .outcome
        .verdict;
    assert_eq!([report.headline.verdict, shown], [Verdict::TimeLimit; 2]);
    assert!(runs.get() <= 8, "{}", runs.get());
}
