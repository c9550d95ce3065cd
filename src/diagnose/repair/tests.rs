//! The program is a closure. It is right where the chosen edit's text holds [`FIX`], and as a real
//! source it does whatever the test says.

use std::cell::Cell;
use std::collections::HashSet;

use super::*;
use crate::cases::suite;
use crate::diagnose::testing::{Built, Pretend, out_of_cpu, printing, program};
use crate::diagnose::{Attempt, EXTRA_MEALS, Job, Run};
use crate::game::Board;
use crate::search::{best_hunt, solve};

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
    let runner = Pretend::new(|job: &Job| {
        let board: Board = job.input.parse().unwrap();
        match job.files.last() {
            Some(choice) if choice.text.contains(FIX) => printing(solve(&board)),
            Some(_) => printing(0),
            None => printing(real(job, board)),
        }
    });
    let seen = Observation::new(suite::boards()[0], &failure);
    repaired_by(&runner, failure, text, &[seen])
}

fn repaired_by(
    runner: &Pretend<'_>,
    failure: Run,
    text: &str,
    seen: &[Observation],
) -> Option<Repair> {
    let shown = Counterexample::new(Attempt::new(suite::boards()[0], failure));
    let Ok(found) = pollster::block_on(repair(
        &program(runner),
        &Source::of("a.py", text),
        &shown,
        seen,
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

/// The lines mended, if a run is right where `is_right` says so of its real source or of its edit.
fn mended(is_right: impl Fn(Text<'_>, Board) -> bool) -> Option<Vec<u32>> {
    let run = |built: &Built, job: &Job| {
        let board = job.input.parse().unwrap();
        let text = match job.files.last() {
            Some(choice) => Text::Edit(&choice.text),
            None => Text::Real(&built.text),
        };
        printing(solve(&board) * u8::from(is_right(text, board)))
    };
    let boards = suite::boards().into_iter().take(20);
    let seen: Vec<_> = boards
        .map(|it| Observation::new(it, &printing(0)))
        .collect();
    let text = "x = y = read()\nx == 0\nprint(x)\ny = 1\nprint(y)\n";
    let repair = repaired_by(&Pretend::by_build(run), printing(0), text, &seen);
    repair.map(|repair| repair.lines)
}

#[derive(Clone, Copy)]
enum Text<'a> {
    Real(&'a str),
    Edit(&'a str),
}

impl Text<'_> {
    fn zeroes(self, name: char) -> bool {
        let (Self::Real(text) | Self::Edit(text)) = self;
        text.contains(&format!("\n{name} = 0\nprint"))
    }
}

/// Mending `x` gets the first `count` boards right, and only then does mending `y` show.
fn in_rounds(count: usize) -> impl Fn(Text<'_>, Board) -> bool {
    let first = suite::boards()[..count].to_vec();
    move |text, board| text.zeroes('x') && (text.zeroes('y') || first.contains(&board))
}

#[test]
fn a_second_round_follows_an_edit_that_mends_many_boards() {
    assert_eq!(mended(in_rounds(100)), Some(vec![2, 4]));
    assert_eq!(mended(in_rounds(15)), Some(vec![2, 4]));
    assert_eq!(mended(in_rounds(1)), None);
}

#[test]
fn a_first_edit_is_left_out_if_the_second_is_enough() {
    let in_rounds = in_rounds(100);
    let lines = mended(|text, board| match text {
        Text::Real(_) => text.zeroes('y'),
        Text::Edit(_) => in_rounds(text, board),
    });
    assert_eq!(lines, Some(vec![4]));
}

#[test]
fn the_search_gives_up_after_a_few_verifications_or_runaways() {
    let fresh = Vec::from_iter(verify::fresh_boards().take(2));
    let verified = Cell::new(0);
    // Every edit looks right, and as a real source fails the second fresh board.
    let lines = mended(|text, board| {
        let is_real = matches!(text, Text::Real(_));
        verified.set(verified.get() + usize::from(is_real && board == fresh[0]));
        !is_real || board != fresh[1]
    });
    assert_eq!((lines, verified.get()), (None, 3));

    let runs = Cell::new(0);
    let spins = |_: &Job| {
        runs.set(runs.get() + 1);
        out_of_cpu()
    };
    assert!(repaired_by(&Pretend::new(spins), printing(0), WRONG, &[]).is_none());
    assert_eq!(runs.get(), 4);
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
    let fresh = Vec::from_iter(verify::fresh_boards());
    let answer = |is_wrong: bool, board: Board| (solve(&board) + u8::from(is_wrong)).to_string();
    for one in [fresh[1000], fresh[fresh.len() - 1]] {
        assert!(repaired(WRONG, |_, board| answer(board == one, board)).is_none());
    }
    assert!(repaired(WRONG, |job, board| answer(!job.may_be_warm, board)).is_none());
}

#[test]
fn the_boards_counted_are_all_different_and_some_are_deep() {
    let is_deep = |board| best_hunt(&board).len() >= EXTRA_MEALS.into();
    assert!(verify::fresh_boards().take(200).all(is_deep));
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
