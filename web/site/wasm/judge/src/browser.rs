//! The [`Runner`] whose builds and runs are done by JavaScript.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use exchange::in_both_languages;
use serde_json::{Value, json};
use teenage_shark::internals::execution::{Build, Job, Phase, ProgramId, Progress, Run, Runner};
use teenage_shark::internals::language::probe::TRACE_FILE;
use teenage_shark::internals::language::{File, Names, Recipe, System};
use teenage_shark::internals::report::verdict;

use crate::beyond::Beyond;
use crate::mailbox::{receive, send};

/// The learner's own is built first. All others are versions of it: the diagnosis's, or a reply's.
const SUBMITTED: ProgramId = ProgramId(0);

pub struct Browser {
    pub lanes: usize,
    tells_verdict: bool,
    programs: RefCell<Vec<Names>>,
    phase: Cell<Option<Phase>>,
    is_on_reply: bool,
    /// What a reply's code wanted of the browser. Another of its versions may still give a fix.
    pub beyond_reply: Cell<Option<Beyond>>,
}

impl Browser {
    pub fn new(lanes: usize) -> Self {
        Self {
            lanes,
            tells_verdict: true,
            programs: RefCell::default(),
            phase: Cell::default(),
            is_on_reply: false,
            beyond_reply: Cell::default(),
        }
    }

    /// For a trial whose verdict is not the one to show.
    pub fn for_trial(lanes: usize) -> Self {
        Self {
            tells_verdict: false,
            ..Self::new(lanes)
        }
    }

    /// Whatever is built from now on is a reply's, even if the learner's own did not build.
    pub fn turn_to_reply(&mut self) {
        let programs = self.programs.get_mut();
        programs.resize_with(programs.len().max(SUBMITTED.0 + 1), Names::default);
        self.is_on_reply = true;
    }

    /// Fails if the browser is why the learner's own program did.
    fn check(&self, program: ProgramId, beyond: Option<Beyond>) -> Result<(), Beyond> {
        match beyond {
            Some(beyond) if program == SUBMITTED => return Err(beyond),
            Some(_) if self.is_on_reply => self.beyond_reply.set(beyond),
            _ => {}
        }
        Ok(())
    }

    fn is_judged(&self, program: ProgramId) -> bool {
        program == SUBMITTED || self.is_on_reply && self.phase.get() == Some(Phase::Suite)
    }

    async fn build_one(&self, recipe: &Recipe) -> Result<Build, Beyond> {
        let Some((runtime, arguments)) = toolchain(recipe) else {
            return Ok(Build::NoTool);
        };
        let program = ProgramId(self.programs.borrow().len());
        let mut variables = recipe
            .commands
            .iter()
            .flat_map(|commands| &commands.variables);
        let seed = variables.find(|(name, _)| *name == "PYTHONHASHSEED");
        send(json!({
            "kind": "build",
            "seed": seed.map_or("0", |(_, seed)| seed),
            "index": 0,
            "program": program.0,
            "runtime": runtime,
            "arguments": arguments,
            "files": files(&recipe.files),
        }));
        let mut answer = receive().await;
        self.check(program, answer.beyond.take())?;
        let compiler = answer.into_run(&recipe.names);
        if !compiler.is_clean() {
            let stderr = recipe.errors_in(&compiler.stderr);
            return Ok(Build::Failed(Run { stderr, ..compiler }));
        }
        self.programs.borrow_mut().push(recipe.names.clone());
        Ok(Build::Ready {
            program,
            messages: recipe.warnings_in(&compiler.stderr),
        })
    }
}

impl Runner for Browser {
    type Error = Beyond;

    const SYSTEM: System = System::Browser;

    /// One at a time, since each copy of clang takes hundreds of megabytes.
    async fn build(&self, recipes: &[&Recipe]) -> Result<Vec<Build>, Beyond> {
        let mut builds = Vec::new();
        for recipe in recipes {
            builds.push(self.build_one(recipe).await?);
        }
        Ok(builds)
    }

    async fn run<T: Send>(
        &self,
        jobs: &[Job],
        read: impl Fn(usize, Run) -> ControlFlow<T, T> + Sync,
    ) -> Result<Vec<T>, Beyond> {
        let mut results = BTreeMap::new();
        let (mut sent, mut end) = (0, jobs.len());
        while sent < end || results.len() < sent {
            while sent < end && sent - results.len() < self.lanes {
                let job = &jobs[sent];
                send(request(sent, job, self.is_judged(job.program)));
                sent += 1;
            }
            let mut answer = receive().await;
            let (index, program) = (answer.index, jobs[answer.index].program);
            self.progress(Progress::Ran);
            let flow = match self.check(program, answer.beyond.take()) {
                Err(beyond) => ControlFlow::Break(Err(beyond)),
                Ok(()) => {
                    let run = answer.into_run(&self.programs.borrow()[program.0]);
                    read(index, run).map_break(Ok).map_continue(Ok)
                }
            };
            if flow.is_break() {
                end = end.min(index + 1);
            }
            let (ControlFlow::Break(result) | ControlFlow::Continue(result)) = flow;
            results.insert(index, result);
        }
        results.into_values().take(end).collect()
    }

    fn missing_tool(&self, recipe: &Recipe) -> Beyond {
        Beyond::Language(recipe.language.name.into())
    }

    fn progress(&self, step: Progress<'_>) {
        send(match step {
            Progress::Begin(phase, runs) => {
                self.phase.set(Some(phase));
                let label = in_both_languages(|lang| match phase {
                    Phase::Suite => lang.progress_judging().into(),
                    Phase::Repair => lang.site_repairing().into(),
                    Phase::Compare => lang.progress_comparing().into(),
                    _ => lang.progress_diagnosing().into(),
                });
                json!({ "kind": "begin", "label": label, "runs": runs })
            }
            Progress::Ran => json!({ "kind": "ran" }),
            Progress::Verdict(headline) if self.tells_verdict => {
                let words = in_both_languages(|lang| {
                    let (code, title) = verdict::headline(lang, headline);
                    json!({ "code": code, "title": title })
                });
                json!({ "kind": "verdict", "headline": words })
            }
            Progress::Verdict(_) => return,
        });
    }
}

/// The runtime that can build `recipe`, and the arguments for its tool.
fn toolchain(recipe: &Recipe) -> Option<(&'static str, Vec<String>)> {
    let compiler = |name: &'static str| {
        let mut all = recipe.commands.iter();
        let commands = all.find(|commands| commands.tool.names.contains(&name))?;
        let arguments = [name.to_owned()].into_iter().chain(commands.build.clone());
        Some(("clang", arguments.collect()))
    };
    match recipe.language.extensions[0] {
        "py" => Some(("python", Vec::new())),
        "js" => Some(("javascript", Vec::new())),
        _ => compiler("clang++").or_else(|| compiler("clang")),
    }
}

fn request(index: usize, job: &Job, is_judged: bool) -> Value {
    json!({
        "kind": "run",
        "index": index,
        "program": job.program.0,
        "isJudged": is_judged,
        "job": {
            "input": job.input,
            "files": files(&job.files),
            "collect": job.collect,
            // No verdict may rest on what an earlier run left in an interpreter.
            "isFresh": job.program == SUBMITTED || !job.may_be_warm,
            // Nothing reads what an instrumented copy printed before it failed.
            "wantsFailedOutput": !job.collect.iter().any(|path| path == TRACE_FILE),
            "milliseconds": job.limits.cpu.as_secs_f64() * 1e3,
            "memory": job.limits.memory,
            "output": job.limits.output,
        },
    })
}

fn files(files: &[File]) -> Value {
    files
        .iter()
        .map(|file| json!([file.path, file.text]))
        .collect()
}
