//! A runner for tests, whose programs are closures.

use std::cell::RefCell;
use std::convert::Infallible;
use std::ops::ControlFlow;
use std::task::Poll;

use super::{Plan, Report, Submission, judge};
use crate::execution::{Build, Ending, Exit, Job, Program, ProgramId, Progress, Run, Runner};
use crate::language::{Recipe, System};
use crate::mistakes::Prediction;

pub const PLAN: Plan = Plan::DEFAULT;

/// How a program was made.
pub struct Built {
    pub flags: String,
}

/// With a type for each closure, the whole diagnosis would be compiled again for each test.
type Behaviour<'a> = Box<dyn Fn(&[Built], &Job) -> Run + 'a>;

pub struct Pretend<'a> {
    built: RefCell<Vec<Built>>,
    run: Behaviour<'a>,
}

impl<'a> Pretend<'a> {
    pub fn new(run: impl Fn(&Job) -> Run + 'a) -> Self {
        Self {
            built: RefCell::default(),
            run: Box::new(move |_, job| run(job)),
        }
    }

    /// The closure is told which build it is.
    pub fn by_build(run: impl Fn(&Built, &Job) -> Run + 'a) -> Self {
        Self {
            built: RefCell::default(),
            run: Box::new(move |built, job| run(&built[job.program.0], job)),
        }
    }

    pub fn judge(&self, plan: Plan) -> Report {
        let Ok(report) = pollster::block_on(judge(
            self,
            Submission::Command(ProgramId(0)),
            &Default::default(),
            plan,
            |_| {},
        ));
        report
    }
}

impl Runner for Pretend<'_> {
    type Error = Infallible;

    const SYSTEM: System = System::Unix;

    async fn build(&self, recipes: &[&Recipe]) -> Result<Vec<Build>, Infallible> {
        let mut built = self.built.borrow_mut();
        let ready = |recipe: &&Recipe| {
            built.push(Built {
                flags: recipe.commands[0].build.join(" "),
            });
            Build::Ready {
                program: ProgramId(built.len() - 1),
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
        // As in a browser, the answer is not there at the first poll.
        let mut has_waited = false;
        std::future::poll_fn(|context| {
            context.waker().wake_by_ref();
            match std::mem::replace(&mut has_waited, true) {
                true => Poll::Ready(()),
                false => Poll::Pending,
            }
        })
        .await;
        let mut results = Vec::new();
        for (index, job) in jobs.iter().enumerate() {
            match read(index, (self.run)(&self.built.borrow(), job)) {
                ControlFlow::Continue(result) => results.push(result),
                ControlFlow::Break(result) => {
                    results.push(result);
                    break;
                }
            }
        }
        Ok(results)
    }

    fn missing_tool(&self, _: &Recipe) -> Infallible {
        unreachable!("every build is ready")
    }

    fn progress(&self, _: Progress<'_>) {}
}

/// The runner's first program, as the judge starts with it.
pub fn program<R>(runner: &R) -> Program<'_, R> {
    PLAN.program(runner, ProgramId(0))
}

pub fn printing(text: impl ToString) -> Run {
    Run {
        stdout: text.to_string(),
        ..Run::default()
    }
}

pub fn out_of_cpu() -> Run {
    Run {
        ending: Ending::OutOfCpu,
        ..Run::default()
    }
}

/// The run of a program that does as predicted.
pub fn run_of(prediction: Prediction) -> Run {
    match prediction {
        Prediction::Answer(answer) => printing(answer),
        Prediction::Crash | Prediction::Endless => Run {
            ending: Ending::Exited(Exit::Status(1)),
            ..Run::default()
        },
    }
}
