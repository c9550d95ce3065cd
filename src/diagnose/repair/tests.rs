//! The program is a closure. It is right where the chosen edit's text holds [`FIX`], and as a real
//! source it does whatever the test says.

use std::collections::HashSet;

use super::*;
use crate::cases::suite;
use crate::diagnose::testing::{PLAN, Pretend};
use crate::diagnose::{Attempt, Job, ProgramId, Run};
use crate::game::Board;
use crate::search::solve;

const WRONG: &str = "# 상어\r\nx = read()\r\nx == 0\r\nprint(x)\r\n";
const FIX: &str = "\nx = 0\r\nprint";

fn repaired(text: &str, real: impl Fn(&Job, Board) -> String) -> Option<Repair> {
    repaired_after(Run::default(), text, real)
}

fn repaired_after(
    failure: Run,
    text: &str,
    real: impl Fn(&Job, Board) -> String,
) -> Option<Repair> {
    let runner = Pretend(&|job: &Job| {
        let board: Board = job.input.parse().unwrap();
        let stdout = match job.files.last() {
            Some(choice) if choice.text.contains(FIX) => solve(&board).to_string(),
            Some(_) => "0".into(),
            None => real(job, board),
        };
        Run {
            stdout,
            ..Run::default()
        }
    });
    let program = Program {
        runner: &runner,
        id: ProgramId(0),
        limits: PLAN.limits,
        input_files: Vec::new(),
        answer_at: Default::default(),
        may_be_warm: true,
    };
    let shown = Counterexample::new(Attempt::new(suite::boards()[0], failure));
    let (source, seen) = (Source::of("a.py", text), [shown.attempt.seen]);
    let Ok(found) = pollster::block_on(repair(
        &program,
        &source,
        &shown,
        &seen,
        &Watched::default(),
        &[],
    ));
    found
}

#[test]
fn a_repair_has_its_text_diff_lines_and_count() {
    let repair = repaired(WRONG, |_, board| solve(&board).to_string()).unwrap();
    assert_eq!(repair.text, WRONG.replace("==", "="));
    let diff = "--- a.py\n+++ a.py\n@@ -1,4 +1,4 @@\n # 상어\r\n x = read()\r\n-x == 0\r\n+x = 0\r\n print(x)\r\n";
    assert_eq!(repair.diff, diff);
    assert_eq!(
        (repair.lines, repair.boards, repair.is_noisy),
        (vec![3], verify::BOARDS, false)
    );
}

#[test]
fn nothing_is_tried_on_a_program_that_dies_in_an_import() {
    let dying_at = |line| {
        let stderr = format!(
            "Traceback (most recent call last):\n  File \"a.py\", line {line}, in <module>\nNameError: x\n"
        );
        let failure = Run {
            stderr,
            ..Run::default()
        };
        let text = format!("import pandas\r\n{WRONG}");
        repaired_after(failure, &text, |_, board| solve(&board).to_string())
    };
    assert!(dying_at(1).is_none());
    assert!(dying_at(4).is_some());
}

#[test]
fn other_output_is_noted() {
    assert!(
        repaired(WRONG, |_, board| format!("7 7\n{}", solve(&board)))
            .unwrap()
            .is_noisy
    );
}

#[test]
fn nothing_is_offered_that_fails_one_fresh_board_or_in_a_fresh_process() {
    let last = verify::fresh_boards().last().unwrap();
    let answer = |is_wrong: bool, board: Board| (solve(&board) + u8::from(is_wrong)).to_string();
    assert!(repaired(WRONG, |_, board| answer(board == last, board)).is_none());
    assert!(repaired(WRONG, |job, board| answer(!job.may_be_warm, board)).is_none());
}

#[test]
fn the_boards_counted_are_all_different() {
    let boards = suite::boards().into_iter().chain(verify::fresh_boards());
    let boards: HashSet<String> = boards.map(|board| board.to_string()).collect();
    assert_eq!(boards.len(), verify::BOARDS);
}

#[test]
fn a_long_source_is_not_run() {
    let long = WRONG.to_owned() + &"#".repeat(MOST_SOURCE_BYTES);
    assert!(repaired(&long, |_, board| solve(&board).to_string()).is_none());
}

#[test]
fn errors_are_found_in_each_compilers_words() {
    let messages = "a.cpp: In function 'f':\na.cpp:7:3: error: no\na.cpp:8:1: note: here\na.cpp:9: error: no\na.cpp(12): error C2065\n/usr/include/vector:40:2: error: no";
    assert_eq!(trial::error_lines("a.cpp", messages), [7, 9, 12]);
}
