//! A runner for tests, whose one program is a closure.

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::task::Poll;

use super::{
    Build, Ending, Exit, Job, Plan, ProgramId, Report, Run, Runner, Step, Submission, judge,
};
use crate::language::{Recipe, System};
use crate::mistakes::Prediction;

pub const PLAN: Plan = Plan::DEFAULT;

/// With a type for each closure, the whole diagnosis would be compiled again for each test.
pub struct Pretend<'a>(pub &'a dyn Fn(&Job) -> Run);

impl Pretend<'_> {
    pub fn judge(&self, plan: Plan) -> Report {
        let Ok(report) = pollster::block_on(judge(self, Submission::Command(ProgramId(0)), plan));
        report
    }
}

impl Runner for Pretend<'_> {
    type Error = Infallible;

    const SYSTEM: System = System::Unix;

    async fn build(&self, recipes: &[&Recipe]) -> Result<Vec<Build>, Infallible> {
        let ready = |_| Build::Ready {
            program: ProgramId(0),
            messages: String::new(),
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
            match read(index, self.0(job)) {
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

    fn progress(&self, _: Step<'_>) {}
}

/// The run of a program that does as predicted.
pub fn run_of(prediction: Prediction) -> Run {
    match prediction {
        Prediction::Answer(answer) => Run {
            stdout: answer.to_string(),
            ..Run::default()
        },
        Prediction::Crash | Prediction::Endless => Run {
            ending: Ending::Exited(Exit::Status(1)),
            ..Run::default()
        },
    }
}
