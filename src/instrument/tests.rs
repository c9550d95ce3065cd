//! The instrumented build, on real toolchains.

use super::*;
use crate::blame::boards;
use crate::diagnose::Plan;
use crate::execution::{Outcome, Program, ProgramId};
use crate::language::{Mode, Source};
use crate::repair::rules::propose;
use crate::runner::Native;
use crate::syntax::Edit;

fn with_build<T>(
    source: &Source,
    choose: impl for<'t> Fn(Vec<Edit<'t>>) -> Vec<Edit<'t>>,
    check: impl AsyncFnOnce(
        &Program<'_, Native<'_>>,
        &Instrumented<'_, '_, Native<'_>>,
        Vec<Source>,
    ) -> T,
) -> T {
    let scratch = crate::runner::platform::Scratch::new().unwrap();
    let runner = Native::new(&scratch, &|_| {}).ok().unwrap();
    let mut plan = Plan::DEFAULT;
    plan.limits.wall *= 20;
    let program = plan.program(&runner, ProgramId(0));
    let (Expansion { source, probe, .. }, budget) =
        (Expansion::new(source).unwrap(), Budget::default());
    let tree = (probe.parse)(&source);
    let code = source.code(&tree).unwrap();
    let edits = choose(propose(&code, 1500));
    let edited = edits
        .iter()
        .map(|edit| source.copy(code.apply(edit)))
        .collect();
    pollster::block_on(async {
        let build = Instrumented::new(
            &program,
            &source,
            probe,
            &code,
            edits.iter().collect(),
            &budget,
        )
        .await;
        check(&program, &build.ok().flatten().expect("it builds"), edited).await
    })
}

/// The likeliest edit of each rule must end as the same edit in the source does, on a board of five states.
/// The sanitizers leave out those that are undefined, and may so end in any way.
fn assert_switches_agree(name: &str, text: &str) {
    fn one_of_each(mut edits: Vec<Edit<'_>>) -> Vec<Edit<'_>> {
        edits.sort_by_key(|edit| edit.rule);
        edits.dedup_by_key(|edit| edit.rule);
        edits
    }
    with_build(
        &Source::of(name, text),
        one_of_each,
        async |program, build, sources| {
            let (board, watch) = (boards::practice(), Watch::NOTHING);
            let held = Vec::from_iter((0..sources.len()).filter(|&edit| build.holds(edit)));
            let trials = Vec::from_iter(held.iter().map(|&edit| Trial {
                edit: Some(edit),
                board,
                watch: &watch,
                visits: 0,
            }));
            let switched = build
                .run(&trials, |_, run| {
                    Some(run.outcome).filter(|_| !run.trace.is_stopped)
                })
                .await
                .ok()
                .unwrap();
            let ended: Vec<(usize, Outcome)> = held
                .into_iter()
                .zip(switched)
                .filter_map(|(edit, outcome)| Some((edit, outcome?)))
                .collect();
            let mode = if name.contains(".c") {
                Mode::Sanitized
            } else {
                Mode::Quick
            };
            let versions = program
                .versions(&Vec::from_iter(
                    ended.iter().map(|&(edit, _)| (&sources[edit], mode)),
                ))
                .await
                .ok()
                .unwrap();
            let mut answers = Vec::new();
            for ((edit, switched), version) in ended.into_iter().zip(versions) {
                let real = version
                    .expect(&sources[edit].text)
                    .attempts(&[board], Program::job)
                    .await
                    .ok()
                    .unwrap()
                    .remove(0);
                if mode == Mode::Quick || real.run.is_clean() {
                    assert_eq!(
                        switched.answer, real.seen.outcome.answer,
                        "{}",
                        sources[edit].text
                    );
                    answers
                        .extend(Some(switched.answer).filter(|answer| !answers.contains(answer)));
                }
            }
            assert!(
                answers.len() >= 4,
                "the edits must make a difference: {answers:?}"
            );
        },
    );
}

#[test]
fn a_loaded_edit_behaves_as_it_does_in_the_source() {
    assert_switches_agree("a.py", include_str!("../../examples/solution.py"));
}

/// `.ci/run` runs this again under clang.
#[test]
#[ignore = "needs a C and a C++ compiler with sanitizers"]
fn a_switched_edit_behaves_as_it_does_in_the_source() {
    assert_switches_agree("a.c", include_str!("../../tests/programs/solution.c"));
    assert_switches_agree("a.cpp", include_str!("../../examples/solution.cpp"));
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_edit_behaves_as_it_does_in_the_source() {
    assert_switches_agree("Main.java", include_str!("../../examples/Main.java"));
}

/// Each value that the variables ever have, as `path=integer`.
fn values(name: &str, text: &str) -> Vec<String> {
    fn add(all: &mut Vec<String>, name: &str, whole: &Value, path: &mut Vec<Key>) {
        let value = whole.at(path).unwrap();
        all.extend(
            value
                .integer()
                .map(|integer| format!("{}={integer}", whole.spell(name, path))),
        );
        for (key, _) in value.parts() {
            path.push(key.clone());
            add(all, name, whole, path);
            path.pop();
        }
    }
    with_build(
        &Source::of(name, text),
        |_| Vec::new(),
        async |_, build, _| {
            let trial = Trial {
                edit: None,
                board: boards::practice(),
                watch: &Watch::default(),
                visits: 0,
            };
            let read = |_, run: &Recording<'_>| {
                let mut all = Vec::new();
                for (name, value) in run.trace.visits().flat_map(Visit::variables) {
                    add(&mut all, name, value, &mut Vec::new());
                }
                all
            };
            build.run(&[trial], read).await.ok().unwrap().remove(0)
        },
    )
}

/// A line of the program that ends in `sees: a=1 b[0]=2` says what must be recorded.
fn assert_sees(name: &str, text: &str) {
    let found = values(name, text);
    let wanted = Vec::from_iter(
        text.lines()
            .filter_map(|line| line.split_once("sees: "))
            .flat_map(|(_, list)| list.split("  ")),
    );
    let missed = Vec::from_iter(
        wanted
            .iter()
            .filter(|&&one| !found.iter().any(|it| it == one)),
    );
    assert!(wanted.len() >= 8 && missed.is_empty(), "{missed:?}");
}

#[test]
fn python_values_are_recorded_by_their_own_paths() {
    assert_sees(
        "a.py",
        include_str!("../../tests/programs/probes/values.py"),
    );
}

#[test]
fn c_values_are_recorded_by_their_own_paths() {
    assert_sees("a.c", include_str!("../../tests/programs/probes/values.c"));
}

#[test]
#[ignore = "needs g++ and a JDK"]
fn cpp_and_java_values_are_recorded_by_their_own_paths() {
    assert_sees(
        "a.cpp",
        include_str!("../../tests/programs/probes/values.cpp"),
    );
    assert_sees(
        "Main.java",
        include_str!("../../tests/programs/probes/Values.java"),
    );
}

#[test]
fn a_run_stops_at_its_last_visit_or_its_last_step() {
    for (name, text) in [
        (
            "a.py",
            "n = 0\nwhile True:\n    try:\n        n += 1\n    except BaseException:\n        pass\n",
        ),
        ("a.c", "int main(void) { unsigned n = 0; for (;;) n++; }"),
    ] {
        with_build(
            &Source::of(name, text),
            |_| Vec::new(),
            async |_, build, _| {
                let (board, all, nothing) = (boards::practice(), Watch::default(), Watch::NOTHING);
                let trials = [(&all, 7), (&nothing, 0)].map(|(watch, visits)| Trial {
                    edit: None,
                    board,
                    watch,
                    visits,
                });
                let read = |_, run: &Recording<'_>| {
                    (
                        run.trace.visits().len(),
                        run.trace.is_stopped,
                        run.outcome.verdict.code(),
                    )
                };
                assert_eq!(
                    build.run(&trials, read).await.ok().unwrap(),
                    [(7, true, "RE"), (0, true, "RE")],
                    "{name}"
                );
            },
        );
    }
}
