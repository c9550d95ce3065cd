//! Running edits on boards, through one combined program.

use std::ops::ControlFlow;

use regex_lite::Regex;

use crate::diagnose::{Build, Job, Observation, Program, Run, Runner};
use crate::game::Board;
use crate::instrument::Combined;
use crate::language::{Mode, Settings};
use crate::search::Tree;

/// A build that fails is tried again without the edits at fault. `javac` reports errors of flow only
/// once there are none of type, and `g++` reports an unknown name once in a scope.
const MOST_BUILDS: usize = 5;
/// Steps allowed for each position of a board's tree, and for [`SPARE_POSITIONS`] more. Most right
/// programs need under the first. The least that the unedited program keeps well within is used.
const STEPS: [usize; 4] = [3_000, 12_000, 48_000, 192_000];
const SPARE_POSITIONS: usize = 2;
/// After so many runs that met a real limit, each of which takes a second, the search ends.
const MOST_RUNAWAYS: usize = 4;

pub struct Trial<'a, 'c, 't, R> {
    pub combined: Combined<'c, 't>,
    program: Program<'a, R>,
    steps: usize,
    runaways: usize,
}

impl<'a, 'c, 't, R: Runner> Trial<'a, 'c, 't, R> {
    /// `right` has a few boards that the unedited program gets right. None if nothing builds.
    pub async fn new(
        original: &Program<'a, R>,
        mut combined: Combined<'c, 't>,
        right: &[Board],
    ) -> Result<Option<Self>, R::Error> {
        let settings = Settings {
            mode: Mode::Combined,
            system: R::SYSTEM,
            memory: original.limits.memory,
        };
        let mut choice = 0;
        let mut builds = 0;
        while builds < MOST_BUILDS {
            let source = combined.source();
            let recipes = source.recipes(settings);
            let Some(recipe) = recipes.get(choice) else {
                break;
            };
            match original.runner.build(&[recipe]).await?.remove(0) {
                Build::Ready { program, .. } => {
                    let program = Program {
                        id: program,
                        input_files: original.input_files.clone(),
                        ..*original
                    };
                    let mut trial = Self {
                        combined,
                        program,
                        steps: STEPS[0],
                        runaways: 0,
                    };
                    trial.allow_for(right).await?;
                    return Ok(Some(trial));
                }
                Build::Failed(compiler) if compiler.has_exited() => {
                    match combined.give_up(&error_lines(&source.name, &compiler.stderr)) {
                        true => builds += 1,
                        // No edit is at fault, so the source itself needs another recipe.
                        false => choice += 1,
                    }
                }
                Build::Failed(_) | Build::NoTool => break,
            }
        }
        Ok(None)
    }

    async fn allow_for(&mut self, right: &[Board]) -> Result<(), R::Error> {
        let mut most_passed = 0;
        for steps in STEPS {
            let jobs: Vec<Job> = right
                .iter()
                .map(|board| self.job(None, board, steps * 2 / 3 * positions(board)))
                .collect();
            let passed = self.run(&jobs, |index| right[index], false).await?;
            let passed = passed.into_iter().filter(|&passed| passed).count();
            if passed > most_passed {
                (most_passed, self.steps) = (passed, steps);
            }
            if passed == right.len() {
                break;
            }
        }
        Ok(())
    }

    fn job(&self, edit: Option<usize>, board: &Board, steps: usize) -> Job {
        let mut job = self.program.job(board);
        job.files.push(self.combined.choice(edit, steps));
        job
    }

    /// Whether each job gave the right answer. Once there have been too many runaways, none does.
    async fn run(
        &mut self,
        jobs: &[Job],
        board: impl Fn(usize) -> Board + Sync,
        stops_at_failure: bool,
    ) -> Result<Vec<bool>, R::Error> {
        let mut passed = Vec::new();
        while passed.len() < jobs.len() && self.runaways < MOST_RUNAWAYS {
            let start = passed.len();
            let read = |index, run: Run| {
                let result = (
                    !Observation::new(board(start + index), &run).failed(),
                    run.has_exited(),
                );
                match result {
                    (_, false) => ControlFlow::Break(result),
                    (false, _) if stops_at_failure => ControlFlow::Break(result),
                    _ => ControlFlow::Continue(result),
                }
            };
            for (is_right, has_exited) in self.program.run(&jobs[start..], read).await? {
                passed.push(is_right);
                self.runaways += usize::from(!has_exited);
            }
            if stops_at_failure {
                break;
            }
        }
        passed.resize(jobs.len(), false);
        Ok(passed)
    }

    /// Those of `edits` that get `board` right.
    pub async fn right_on(
        &mut self,
        board: Board,
        edits: &[usize],
    ) -> Result<Vec<usize>, R::Error> {
        let steps = self.steps * positions(&board);
        let jobs: Vec<Job> = edits
            .iter()
            .map(|&edit| self.job(Some(edit), &board, steps))
            .collect();
        let passed = self.run(&jobs, |_| board, false).await?;
        Ok(edits
            .iter()
            .zip(passed)
            .filter_map(|(&edit, passed)| passed.then_some(edit))
            .collect())
    }

    /// The first of `boards` that an edit gets wrong.
    pub async fn first_failure(
        &mut self,
        edit: usize,
        boards: &[Board],
    ) -> Result<Option<Board>, R::Error> {
        let job = |board| self.job(Some(edit), board, 2 * self.steps * positions(board));
        let jobs: Vec<Job> = boards.iter().map(job).collect();
        let passed = self.run(&jobs, |index| boards[index], true).await?;
        Ok(passed
            .iter()
            .position(|passed| !passed)
            .map(|index| boards[index]))
    }
}

fn positions(board: &Board) -> usize {
    Tree::new(board).positions().len() + SPARE_POSITIONS
}

/// The lines of `file` that a compiler's errors point at.
pub fn error_lines(file: &str, messages: &str) -> Vec<usize> {
    let place = Regex::new(r"^[:(](\d+)[:,)]").expect("it is valid");
    let line = |message: &str| {
        let is_error = !message.contains("note:") && !message.contains("warning");
        let rest = message.split_once(file).filter(|_| is_error)?.1;
        place.captures(rest)?[1].parse().ok()
    };
    messages.lines().filter_map(line).collect()
}
