//! Builds and runs probes of the programs in `tests/programs/probes`, which say what is expected.
//!
//! A comment `//? a[0]=1; b=?; no c; 3 times` is about the last time that its line is to run.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::diagnose::{Build, Job, Limits, Run, Runner};
use crate::language::probe::{MOST_TRACE_BYTES, TRACE_FILE};
use crate::language::{Mode, Settings, Source};
use crate::runner::Native;

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(300),
    memory: 512 << 20,
    output: 2 * MOST_TRACE_BYTES,
};

/// The probe's run on each input, with its trace.
fn traces<const N: usize>(source: &Source, inputs: [&str; N]) -> [(Run, String); N] {
    let runner = Native::new(&|_| ()).ok().unwrap();
    let settings = Settings {
        mode: Mode::Quick,
        system: Native::SYSTEM,
        memory: LIMITS.memory,
    };
    let recipe = source.probe().unwrap().recipes(settings).remove(0);
    let built = pollster::block_on(runner.build(&[&recipe]));
    let program = match built.ok().unwrap().remove(0) {
        Build::Ready { program, .. } => program,
        Build::Failed(compiler) => panic!("{}", compiler.stderr),
        Build::NoTool => panic!("no compiler"),
    };
    inputs.map(|input| {
        let job = Job {
            program,
            input: input.into(),
            files: Vec::new(),
            collect: vec![TRACE_FILE.into()],
            limits: LIMITS,
            may_be_warm: false,
        };
        let runs = pollster::block_on(runner.run(&[job], |_, run| ControlFlow::Continue(run)));
        let mut run = runs.ok().unwrap().remove(0);
        let trace = run.files.remove(0).text;
        (run, trace)
    })
}

/// For each line: how often it ran, and the values in view the last time.
fn replay(trace: &str) -> BTreeMap<usize, (usize, BTreeMap<&str, &str>)> {
    let mut calls: Vec<BTreeMap<&str, &str>> = vec![BTreeMap::new()];
    let mut lines: BTreeMap<usize, (usize, _)> = BTreeMap::new();
    for record in trace.lines().filter(|record| *record != "!") {
        let [sign, number, rest] = record.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            panic!("{record}");
        };
        let number: usize = number.parse().unwrap();
        match sign {
            ">" => {
                assert!(number <= calls.len(), "{record}");
                calls.truncate(number);
                calls.push(BTreeMap::new());
            }
            "=" => {
                let (path, value) = rest.split_once('\t').unwrap();
                assert_ne!(calls[number].insert(path, value), Some(value), "{record}");
            }
            "-" => calls[number].retain(|path, _| !is_under(path, rest)),
            _ => {
                let depth: usize = rest.parse().unwrap();
                let line = lines.entry(number).or_default();
                *line = (line.0 + 1, calls[0].clone());
                line.1.extend(&calls[depth]);
            }
        }
    }
    lines
}

fn is_under(path: &str, whole: &str) -> bool {
    let rest = path.strip_prefix(whole);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[', '-']))
}

/// Each program prints `done` if its input is 0, crashes on 1, and recurses for ever on 2.
fn check(name: &str) {
    let path = format!(
        "{}/tests/programs/probes/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    let source = Source::of(name, &std::fs::read_to_string(path).unwrap());
    let [(run, trace), (crash, crashed), (_, endless)] = traces(&source, ["0\n", "1\n", "2\n"]);
    assert!(run.is_clean(), "{:?} {}", run.ending, run.stderr);
    assert_eq!(run.stdout.trim(), "done");
    assert!(trace.ends_with("\n!\n"));
    assert!(endless.ends_with("\n~\n"));

    let lines = replay(&trace);
    let mut failures = Vec::new();
    for (number, text) in (1..).zip(source.text.lines()) {
        if text.ends_with("// crashes") {
            let last = crashed.lines().rfind(|record| record.starts_with('@'));
            assert!(!crash.is_clean() && last.unwrap().starts_with(&format!("@ {number} ")));
        }
        let Some((_, claims)) = text.split_once("//? ") else {
            continue;
        };
        let (times, values) = lines.get(&number).cloned().unwrap_or_default();
        for claim in claims.split("; ") {
            let holds = match (claim.strip_prefix("no "), claim.split_once('=')) {
                (Some(gone), _) => times > 0 && !values.keys().any(|path| is_under(path, gone)),
                (_, Some((path, value))) => values.get(path) == Some(&value),
                _ => claim == format!("{times} times"),
            };
            failures.extend((!holds).then(|| format!("{name}:{number}: {claim}")));
        }
    }
    assert_eq!(failures, [""; 0]);
}

#[test]
#[ignore = "needs a C compiler"]
fn c_is_recorded() {
    check("values.c");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_is_recorded() {
    check("values.cpp");
}

#[test]
#[ignore = "needs a JDK"]
fn java_is_recorded() {
    check("Values.java");
}
