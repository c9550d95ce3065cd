//! The way through `judge`, with programs that are closures.

use std::time::Duration;

use super::cause::Cause;
use super::plain::Plain;
use super::testing::{Built, PLAN, Pretend, out_of_cpu, printing, program, run_of};
use super::*;
use crate::cases::suite;
use crate::execution::*;
use crate::game::Board;
use crate::language::{Message, Mode, Source};
use crate::mistakes::{Mistake, Prediction};
use crate::search::{best_hunt, solve};

const QUICK: Plan = Plan { budget: 10, ..PLAN };

/// These programs skip a count, and so gain nothing by one.
fn board(job: &Job) -> Board {
    job.input.trim_start_matches("1\n").parse().unwrap()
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
    Pretend::new(run).judge(plan)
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
fn the_slowest_warm_board_is_timed_in_a_fresh_process() {
    let slow = suite::boards()[200];
    let run = |job: &Job| match (board(job) == slow, job.may_be_warm) {
        (true, false) => out_of_cpu(),
        (is_slow, is_warm) => Run {
            is_warm,
            cpu: Duration::from_millis(if is_slow { 900 } else { 1 }),
            ..printing(solve(&board(job)))
        },
    };
    let headline = Pretend::new(run).judge(QUICK).headline;
    assert_eq!(
        (headline.verdict, headline.board),
        (Verdict::TimeLimit, Some(201))
    );
}

#[test]
fn a_stall_on_a_simpler_board_does_not_turn_a_wrong_answer_into_a_time_out() {
    let suite = suite::boards();
    let stalls = std::cell::Cell::new(0);
    let run = |job: &Job| match board(job) {
        board if suite.contains(&board) => printing(solve(&board) + u8::from(board == suite[300])),
        _ => {
            stalls.set(stalls.get() + 1);
            out_of_cpu()
        }
    };
    let headline = Pretend::new(run).judge(PLAN).headline;
    assert_eq!(headline.verdict, Verdict::WrongAnswer);
    assert!((1..=8).contains(&stalls.get()), "{stalls:?}");
}

#[test]
fn the_first_noisy_run_is_shown_unless_a_later_one_is_wrong() {
    let boards = suite::boards();
    let shown = |wrong: Option<Board>| {
        let run = |job: &Job| {
            let answer = solve(&board(job)) + u8::from(Some(board(job)) == wrong);
            let is_noisy = [boards[5], boards[9]].contains(&board(job));
            printing(format!("{}{answer}", if is_noisy { "best\n" } else { "" }))
        };
        let report = Pretend::new(run).judge(Plan { budget: 0, ..PLAN });
        let board = report.counterexample().unwrap().attempt.seen.board;
        (report.headline.verdict, board)
    };
    assert_eq!(shown(None), (Verdict::Presentation, boards[5]));
    assert_eq!(shown(Some(boards[20])), (Verdict::WrongAnswer, boards[20]));
}

#[test]
fn other_output_is_placed_beside_the_answer() {
    let surplus = |text| Surplus::of(&printing(text));
    assert!(matches!(surplus("33.0\n"), Surplus::Form(word) if word == "33.0"));
    assert!(matches!(surplus("33\ndone\n"), Surplus::After));
    for text in ["best 33\n", "33\n33\n", "best 33 done"] {
        assert!(matches!(surplus(text), Surplus::Before), "{text}");
    }
}

#[test]
fn extra_boards_are_deep_and_counted() {
    let suite = suite::boards();
    let run = |job: &Job| {
        let board = board(job);
        assert!(suite.contains(&board) || best_hunt(&board).len() >= EXTRA_MEALS.into());
        printing(solve(&board))
    };
    let plan = Plan { extra: 7, ..QUICK };
    assert_eq!(
        (Pretend::new(run).judge(plan).runs, plan.length()),
        (407, 407)
    );
}

#[test]
fn an_answer_is_too_low_too_high_or_more_than_all_the_fish() {
    let board = suite::boards()[0];
    let sides = |answer: u8| {
        let seen = Observation::new(board, &printing(answer));
        [
            seen.is_too_low(),
            seen.is_too_high(),
            seen.is_over_all_fish(),
        ]
    };
    assert_eq!(sides(solve(&board) - 1), [true, false, false]);
    assert_eq!(sides(solve(&board)), [false; 3]);
    assert_eq!(sides(136), [false, true, false]);
    assert_eq!(sides(137), [false, true, true]);
}

#[test]
fn a_file_is_supplied_only_if_the_program_is_lost_without_it() {
    let source = "open('in.txt')\nopen('log.txt')\nopen('/home/me/in.txt')\n";
    let supplied = |answer: fn(u8, bool) -> u8| {
        let run = |job: &Job| {
            assert!(job.files.iter().all(|file| !file.path.starts_with('/')));
            let has_file = job.files.iter().any(|file| file.path == "in.txt");
            printing(answer(solve(&board(job)), has_file))
        };
        let runner = Pretend::new(run);
        let mut program = program(&runner);
        let board = suite::boards()[0];
        let first = Attempt::new(board, run(&program.job(&board)));
        let source = Source::of("a.py", source);
        let Ok(_) = pollster::block_on(input_files::supply(&mut program, &source, &first));
        program.input_files
    };
    // Without it, the answer is the same everywhere; with it, the answer becomes right.
    assert_eq!(
        supplied(|right, has| u8::from(has) * (right + 1)),
        ["in.txt"]
    );
    assert_eq!(supplied(|right, has| right + u8::from(!has)), ["in.txt"]);
    // It is wrong either way, or is right on some boards without it.
    assert!(supplied(|right, has| right + 1 + u8::from(has)).is_empty());
    let on_one =
        |right: u8, has: bool| right + u8::from(!has && right == solve(&suite::boards()[0]));
    assert!(supplied(on_one).is_empty());
}

#[test]
fn undefined_behaviour_is_claimed_only_where_a_build_shows_it() {
    let source = Source::of("a.c", "int main() {}\n");
    let shown = Attempt::new(suite::boards()[0], printing(200));
    let unset = Message {
        line: 3,
        text: "'x' is used uninitialized".into(),
    };
    let found = |[sanitized, quick]: [&Run; 2], warnings: &[Message]| {
        let run = |built: &Built, _: &Job| match &built.flags {
            flags if flags.contains("-fsanitize") => sanitized.clone(),
            _ => quick.clone(),
        };
        let runner = Pretend::by_build(run);
        let Ok((_, checks)) = pollster::block_on(builds::with_checks(
            &runner,
            &mut source.clone(),
            PLAN.limits,
        ));
        let program = program(&runner).beside(ProgramId(0), checks);
        let Ok(found) = pollster::block_on(undefined::find(&program, &source, warnings, &shown));
        found.map(|it| {
            (
                it.message().map(|it| it.line),
                it.difference.map(|it| it.mode),
            )
        })
    };
    let (same, other, third) = (&shown.run, &printing(201), &printing(202));
    let (slow, unstarted) = (&out_of_cpu(), &run_of(Prediction::Crash));
    let stopped = &Run {
        stderr: "a.c:9:1: runtime error: index 4 out of bounds".into(),
        ..run_of(Prediction::Crash)
    };
    let warned = &[unset][..];
    for (row, (runs, warnings, expected)) in [
        ([same, same], warned, None),
        ([slow, slow], warned, None),
        ([unstarted, same], warned, None),
        (
            [other, same],
            warned,
            Some((Some(3), Some(Mode::Sanitized))),
        ),
        ([stopped, same], warned, Some((Some(9), None))),
        ([other, other], warned, Some((None, Some(Mode::Quick)))),
        ([third, other], &[], Some((None, Some(Mode::Quick)))),
    ]
    .into_iter()
    .enumerate()
    {
        assert_eq!(found(runs, warnings), expected, "{row}");
    }
}

#[test]
fn a_right_program_and_an_edited_one_are_checked_alike() {
    let source = Source::of("a.c", "int main() {}\n");
    // Builds with this flag run so, and the others are right.
    let checked = |flag: &str, odd: Run| {
        let runner = Pretend::by_build(|built, job| match built.flags.contains(flag) {
            true => odd.clone(),
            false => printing(solve(&board(job))),
        });
        let Ok(report) = pollster::block_on(judge(
            &runner,
            Submission::Source(source.clone()),
            &Default::default(),
            QUICK,
            |_| {},
        ));
        let Ok(edited) = pollster::block_on(checks::edited(&program(&runner), &source, &[]));
        let is_sound = matches!(edited, checks::Edited::Sound(_));
        assert_eq!(report.is_submittable(), Some(is_sound));
        (report.headline.verdict.code(), is_sound)
    };
    let stopped = Run {
        stderr: "a.c:1:1: runtime error: index 4 out of bounds".into(),
        ..run_of(Prediction::Crash)
    };
    assert_eq!(checked("-O0", out_of_cpu()), ("AC", true));
    assert_eq!(
        checked("-fsanitize", run_of(Prediction::Crash)),
        ("AC", true)
    );
    assert_eq!(checked("-fsanitize", stopped), ("AC", false));
    assert_eq!(checked("-O0", printing(200)), ("WA", false));
    assert_eq!(checked("auto-var-init", printing(200)), ("WA", false));
    assert_eq!(checked("-O0", run_of(Prediction::Crash)), ("RE", false));
}

#[test]
fn a_count_is_not_blamed_where_it_only_shifts_the_board() {
    // It reads 32 numbers, and crashes unless the first is 1.
    let shifted = |job: &Job| match job.input.starts_with("1\n") {
        true => printing(200),
        false => run_of(Prediction::Crash),
    };
    assert_eq!(plain_cause(&Pretend::new(shifted).judge(QUICK)), None);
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
        Pretend::new(timed).judge(QUICK).headline.verdict,
        Verdict::Presentation
    );

    let late = suite::boards()[20];
    let timed = |job: &Job| {
        printing(format!(
            "{}\n0.5 s",
            solve(&board(job)) + u8::from(board(job) == late)
        ))
    };
    let answers = Pretend::new(timed).judge(QUICK).headline.answers;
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
    let cause = |run: &dyn Fn(&Job) -> Run| plain_cause(&Pretend::new(run).judge(QUICK)).cloned();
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
            answer: Some("43".into())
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
    let report = Pretend::new(spins).judge(PLAN);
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
