//! What the runner does about a build, beside starting the tool.

use crate::execution::{Build, Runner};
use crate::language::{File, Mode, Recipe, Source};
use crate::runner::testing::{Bench, job, on_a_bench};

fn build(bench: &Bench<'_>, recipe: &Recipe) -> Build {
    let built = pollster::block_on(bench.0.build(&[recipe]));
    built.ok().unwrap().remove(0)
}

#[test]
#[ignore = "needs a JDK"]
fn the_resident_compiler_says_what_javac_says() {
    let mut source = Source::of(
        "풀이.java",
        "class 상어 {\n int a = \"가\"; Fish b; Shark c; }",
    );
    source
        .siblings
        .push(File::new("Fish.java", "class Fish {}"));
    on_a_bench(|bench| {
        let said = |resident: &dyn Fn(&mut Option<Vec<String>>)| {
            let mut recipe = bench.recipe(&source, Mode::Judge);
            resident(&mut recipe.commands[0].resident);
            let Build::Failed(compiler) = build(bench, &recipe) else {
                panic!("it builds");
            };
            (compiler.is_warm, compiler.ending, compiler.stderr)
        };
        let (is_warm, ending, words) = said(&|resident| *resident = None);
        assert!(
            !is_warm && words.starts_with("풀이.java:2: error"),
            "{words}"
        );
        for _ in 0..2 {
            assert_eq!(said(&|_| ()), (true, ending.clone(), words.clone()));
        }
    });
}

#[test]
#[ignore = "needs a JDK"]
fn javac_builds_where_the_resident_compiler_cannot_start() {
    on_a_bench(|bench| {
        let mut recipe = bench.recipe(&Source::of("a.java", "class Main {}"), Mode::Judge);
        recipe.commands[0].resident = Some(vec!["NoSuchClass".into()]);
        assert!(matches!(build(bench, &recipe), Build::Ready { .. }));
    });
}

#[test]
#[cfg(unix)]
#[ignore = "needs gcc with its sanitizers"]
fn a_sanitizer_that_spins_before_the_program_is_no_tool() {
    // Only the runtime's own constructors have a priority of 100 or less.
    let spinning = |priority| {
        let text = format!(
            "__attribute__((constructor({priority}))) void spin() {{ for (;;); }} int main() {{}}"
        );
        Source::of("a.c", &text)
    };
    on_a_bench(|bench| {
        let built = |source| build(bench, &bench.recipe(&source, Mode::Sanitized));
        assert!(matches!(built(spinning(100)), Build::NoTool));
        assert!(matches!(built(spinning(200)), Build::Ready { .. }));
    });
}

#[test]
#[ignore = "needs Python"]
fn each_hash_seed_gives_its_own_hashes_on_every_run() {
    let source = Source::of("a.py", "print(hash('shark'))");
    on_a_bench(|bench| {
        let modes = [
            Mode::Judge,
            Mode::HashSeed(1),
            Mode::HashSeed(1),
            Mode::HashSeed(2),
        ];
        let [usual, first, again, second] = modes.map(|mode| {
            let program = bench.build_recipe(&bench.recipe(&source, mode)).unwrap();
            bench.run(&[job(program, 0)]).remove(0).stdout
        });
        assert!(usual != first && first == again && first != second);
    });
}
