//! Follows programs through some boards, and counts those that are followed to the end.
//!
//! `cargo run --release --features internals --example follow -- CACHE SOURCE...`
//!
//! Give it right programs: any parting that it then prints is a false alarm. The boards are the files in
//! `CACHE/boards`, and the first is only learnt from. Traces are kept in CACHE by the source's file name,
//! so that a change to the analysis is measured without running anything again.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use teenage_shark::internals::diagnose::watch::record::{self, Recording};
use teenage_shark::internals::diagnose::watch::{Parting, analyse};
use teenage_shark::internals::diagnose::{Build, Ending, Exit, Limits, Program, Run, Runner};
use teenage_shark::internals::language::probe::TRACE_FILE;
use teenage_shark::internals::language::{File, Language, Mode, Settings, Source};
use teenage_shark::internals::runner::Native;
use teenage_shark::{Board, Tree};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(2),
    wall: Duration::from_secs(120),
    memory: 512 << 20,
    output: 16 << 20,
};

/// A name and a board from each file in `CACHE/boards`, in order of name.
fn boards(cache: &Path) -> Vec<(String, Board)> {
    let files = std::fs::read_dir(cache.join("boards")).expect("CACHE/boards is a folder");
    let mut paths: Vec<PathBuf> = files.flatten().map(|file| file.path()).collect();
    paths.sort();
    let read = |path: &PathBuf| {
        let board = std::fs::read_to_string(path).ok()?.parse().ok()?;
        Some((path.file_stem()?.to_str()?.to_owned(), board))
    };
    let boards = paths.iter().map(read).collect::<Option<_>>();
    boards.expect("each file is a board")
}

/// None if there is no probe, or if it does not build.
async fn run(source: &Source, boards: &[Board]) -> Option<Vec<Run>> {
    let runner = Native::new(&|_| {}).ok()?;
    let settings = Settings {
        mode: Mode::Quick,
        system: Native::SYSTEM,
        memory: LIMITS.memory,
    };
    for recipe in source.probe()?.recipes(settings) {
        if let Build::Ready { program, .. } = runner.build(&[&recipe]).await.ok()?[0] {
            let files = source
                .named_files()
                .into_iter()
                .filter(|file| !file.is_outside());
            let probe = Program {
                runner: &runner,
                id: program,
                limits: LIMITS,
                input_files: files.map(|file| file.path).collect(),
                answer_at: Default::default(),
                may_be_warm: false,
                checks: Default::default(),
            };
            let jobs = boards.iter().map(|board| record::job(&probe, board));
            return probe.run_all(&jobs.collect::<Vec<_>>()).await.ok();
        }
    }
    None
}

fn recordings(cache: &Path, source: &Source, boards: &[(String, Board)]) -> Option<Vec<Recording>> {
    let path = |board: &str, extension| cache.join(format!("{}.{board}.{extension}", source.name));
    let missing = boards
        .iter()
        .filter(|(name, _)| !path(name, "out").exists());
    let (names, missing): (Vec<String>, Vec<Board>) = missing.cloned().unzip();
    if !missing.is_empty() {
        for (name, run) in names.iter().zip(pollster::block_on(run(source, &missing))?) {
            let trace = run.files.first().map_or("", |file| &file.text);
            std::fs::write(path(name, "trace"), trace).ok()?;
            std::fs::write(path(name, "out"), run.stdout).ok()?;
        }
    }
    let read = |(name, board): &(String, Board)| {
        let text = |extension| {
            Some(String::from_utf8_lossy(&std::fs::read(path(name, extension)).ok()?).into_owned())
        };
        let stdout = text("out")?;
        let run = Run {
            // A run that printed nothing is taken to have crashed.
            ending: Ending::Exited(Exit::Status(stdout.is_empty().into())),
            stdout,
            files: vec![File::new(TRACE_FILE, text("trace")?)],
            ..Run::default()
        };
        Some(Recording::new(*board, run))
    };
    boards.iter().map(read).collect()
}

/// Why the program is not followed to the end of `shown`. Fish need not move after a hunt's last meal.
fn shortfall(source: &Source, practice: &Recording, shown: &Recording) -> Option<String> {
    let watched = analyse(source, std::slice::from_ref(practice), shown);
    let lines = &watched.lines[..watched.lines.len().min(5)];
    if let Some(parting) = watched.parting {
        let Parting { event, cause, .. } = &parting;
        let (position, moved) = (parting.position, parting.moved);
        return Some(format!(
            "parts at {position}.{moved}: {event:?} {cause:?}, lines {lines:?}"
        ));
    }
    if shown.outcome.verdict.is_failure() {
        return Some(format!("fails: {:?}, lines {lines:?}", watched.unfollowed));
    }
    let tree = Tree::new(&shown.board);
    let is_played = |index| watched.steps.iter().any(|step| step.position == index);
    let mut positions = tree.positions().enumerate();
    let missed = positions.find(|(index, at)| at.children().len() > 0 && !is_played(*index));
    missed.map(|(index, _)| format!("lost at {index}: {:?}", watched.unfollowed))
}

fn main() {
    let mut arguments = std::env::args_os().skip(1).map(PathBuf::from);
    let cache = arguments.next().expect("usage: follow CACHE SOURCE...");
    let boards = boards(&cache);
    let mut counts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for path in arguments {
        let language = Language::of_file(&path).expect("a known extension");
        let bytes = std::fs::read(&path).expect("the source is readable");
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let source = Source::decode(name.to_string(), language, &bytes, encoding_rs::UTF_8);
        let shortfall = match recordings(&cache, &source, &boards).as_deref() {
            Some([practice, others @ ..]) => others
                .iter()
                .find_map(|shown| shortfall(&source, practice, shown)),
            _ => Some("no probe".into()),
        };
        let (followed, all) = counts.entry(language.name).or_default();
        *followed += usize::from(shortfall.is_none());
        *all += 1;
        println!("{name}: {}", shortfall.as_deref().unwrap_or("followed"));
    }
    for (language, (followed, all)) in counts {
        println!("{language}: {followed} of {all} followed to the end");
    }
}
