//! The program is a closure. It is right where the chosen edit's text holds [`FIX`], and as a real
//! source it does whatever the test says.

use std::collections::HashSet;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::sync::Mutex;

use super::*;
use crate::cases::suite;
use crate::diagnose::testing::{PLAN, Pretend};
use crate::diagnose::{Attempt, Build, Job, ProgramId, Run};
use crate::game::Board;
use crate::language::{Recipe, System};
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
    repaired_by(&runner, failure, text)
}

fn repaired_by(
    runner: &impl Runner<Error = Infallible>,
    failure: Run,
    text: &str,
) -> Option<Repair> {
    let program = Program {
        runner,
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

/// Its programs answer rightly where `is_right` says so of the source built, the chosen edit, and the board.
struct BySource {
    sources: Mutex<Vec<String>>,
    is_right: fn(&str, Option<&str>, Board) -> bool,
}

impl Runner for BySource {
    type Error = Infallible;

    const SYSTEM: System = System::Unix;

    async fn build(&self, recipes: &[&Recipe]) -> Result<Vec<Build>, Infallible> {
        let mut sources = self.sources.lock().unwrap();
        let ready = |recipe: &&Recipe| {
            sources.push(recipe.files[0].text.clone());
            Build::Ready {
                program: ProgramId(sources.len() - 1),
                messages: String::new(),
            }
        };
        Ok(recipes.iter().map(ready).collect())
    }

    async fn run<T: Send>(
        &self,
        jobs: &[Job],
        read: impl Fn(usize, Run) -> ControlFlow<T, T> + Sync,
    ) -> Result<Vec<T>, Infallible> {
        let sources = self.sources.lock().unwrap().clone();
        let run = |job: &Job| {
            let board = job.input.parse().unwrap();
            let choice = job.files.last().map(|file| file.text.as_str());
            let is_right = (self.is_right)(&sources[job.program.0], choice, board);
            Run {
                stdout: (solve(&board) * u8::from(is_right)).to_string(),
                ..Run::default()
            }
        };
        Pretend(&run).run(jobs, read).await
    }

    fn missing_tool(&self, _: &Recipe) -> Infallible {
        unreachable!("every build is ready")
    }

    fn progress(&self, _: Step<'_>) {}
}

#[test]
fn a_first_edit_stays_only_if_the_second_needs_it() {
    fn has(text: &str, name: char) -> bool {
        text.contains(&format!("\n{name} = 0\n"))
    }
    // Mending `x` gets all but one board right, and only then does mending `y` show.
    fn in_rounds(choice: &str, board: Board) -> bool {
        has(choice, 'x') && (has(choice, 'y') || board != suite::boards()[4])
    }
    let lines = |is_right| {
        let runner = BySource {
            sources: Mutex::default(),
            is_right,
        };
        let text = "x = y = read()\nx == 0\nprint(x)\ny = 1\nprint(y)\n";
        repaired_by(&runner, Run::default(), text).unwrap().lines
    };
    let needs_both =
        |source: &str, choice: Option<&str>, board| in_rounds(choice.unwrap_or(source), board);
    assert_eq!(lines(needs_both), [2, 4]);
    let needs_one = |source: &str, choice: Option<&str>, board| {
        choice.map_or(has(source, 'y'), |choice| in_rounds(choice, board))
    };
    assert_eq!(lines(needs_one), [4]);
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
