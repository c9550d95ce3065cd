//! A real runner for tests.

use std::ops::ControlFlow;
use std::time::Duration;

use super::Native;
use super::platform::Scratch;
use crate::execution::{Build, Job, Limits, ProgramId, Run, Runner};
use crate::language::{File, Mode, Recipe, Settings, Source};

pub const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    wall: Duration::from_secs(120),
    memory: 512 << 20,
    output: 1 << 20,
};

pub struct Bench<'a>(pub Native<'a>);

/// On one thread, so that a program's runs all meet in one host.
pub fn on_a_bench(test: impl FnOnce(&Bench<'_>) + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    let scratch = Scratch::new().unwrap();
    let bench = || Bench(Native::new(&scratch, &|_| ()).ok().unwrap());
    pool.unwrap().install(|| test(&bench()));
}

impl Bench<'_> {
    pub fn try_to_build(&self, source: &Source) -> Result<ProgramId, String> {
        self.build_recipe(&self.recipe(source, Mode::Judge))
    }

    pub fn recipe(&self, source: &Source, mode: Mode) -> Recipe {
        let settings = Settings {
            mode,
            system: Native::SYSTEM,
            memory: LIMITS.memory,
        };
        source.recipes(settings).remove(0)
    }

    pub fn build_recipe(&self, recipe: &Recipe) -> Result<ProgramId, String> {
        let built = pollster::block_on(self.0.build(&[recipe]));
        match built.ok().unwrap().remove(0) {
            Build::Ready { program, .. } => Ok(program),
            Build::Failed(compiler) => Err(compiler.stderr),
            Build::NoTool => panic!("no tool for {}", recipe.language.name),
        }
    }

    /// Java is given as the body of its class.
    pub fn build(&self, extension: &str, text: &str) -> ProgramId {
        let text = match extension {
            "java" => format!("import java.io.*; import java.util.*; class Main {{ {text} }}"),
            _ => text.to_owned(),
        };
        let source = Source::of(&format!("a.{extension}"), &text);
        self.try_to_build(&source).unwrap()
    }

    pub fn run(&self, jobs: &[Job]) -> Vec<Run> {
        let runs = self.0.run(jobs, |_, run| ControlFlow::Continue(run));
        pollster::block_on(runs).ok().unwrap()
    }
}

pub fn job(program: ProgramId, input: impl std::fmt::Display) -> Job {
    let input = format!("{input}\n");
    Job {
        program,
        files: vec![File::new("input.txt", &input)],
        input,
        collect: vec!["output.txt".into()],
        limits: LIMITS,
        may_be_warm: true,
    }
}
