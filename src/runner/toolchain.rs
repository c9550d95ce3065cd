//! Running the user's compilers and interpreters, and telling their faults from a program's.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Mutex;
use std::time::Duration;
use std::{fs, io};

use super::compiler::ResidentCompiler;
use super::error::Error;
use super::places::{self, Candidate, candidates};
use super::platform::{self, Launch, Wall};
use super::supervise::supervise;
use super::{environment, folder, installation};
use crate::execution::{Ending, Exit, Limits, Run};
use crate::language::{Commands, Library, Patch, Patched, Recipe, Start, Tool};
use crate::syntax::regex;

const BUILD_LIMITS: Limits = Limits {
    cpu: Duration::from_secs(60),
    wall: Duration::from_secs(120),
    memory: 4 << 30,
    output: 1 << 20,
};

/// The room that a build needs at the least, and at the most: a static Rust program takes 15 MB.
const LEAST_ROOM: usize = 1 << 20;
const AMPLE_ROOM: usize = 64 << 20;
/// From the systems' own sentences for a full disk.
const NO_ROOM: [&str; 3] = ["space left", "enough space", "quota exceeded"];

/// A build by a tool that works.
pub struct Built {
    pub commands: Commands,
    /// With all its words in `stderr`.
    pub compiler: Run,
    pub may_be_warm: bool,
    /// The toolchain's files.
    pub readable: Vec<PathBuf>,
    tool: Candidate,
}

/// Why a candidate is of no use.
enum Unfit {
    /// It is another tool, or a stub with nothing to say.
    NotThere,
    Broken(String),
}

/// Builds in `folder` with the first of the recipe's tools that works. None if none is installed.
pub fn build(
    recipe: &Recipe,
    folder: &Path,
    resident: &ResidentCompiler,
) -> Result<Option<Built>, Error> {
    for file in &recipe.files {
        let text = recipe.guarded_text(file, platform::confines_reading());
        folder::write(&folder.join(&file.path), text.as_bytes())?;
    }
    let mut first_fault = None;
    for commands in recipe.commands.iter().filter_map(with_library) {
        for candidate in candidates(commands.tool) {
            let path = candidate.path.clone();
            match build_with(candidate, &commands, folder, resident)? {
                Ok(built) => return Ok(Some(built)),
                Err(Unfit::NotThere) => {}
                Err(Unfit::Broken(words)) => {
                    first_fault.get_or_insert(Error::BrokenTool(commands.tool, path, words));
                }
            }
        }
    }
    first_fault.map_or(Ok(None), Err)
}

/// With the library's folder in their arguments. None if it is not installed.
fn with_library(commands: &Commands) -> Option<Commands> {
    let mut commands = commands.clone();
    if let Some(library) = commands.library {
        let folder = places::library(library)?;
        let hosted = commands
            .host
            .iter_mut()
            .flat_map(|host| &mut host.arguments);
        for word in commands
            .build
            .iter_mut()
            .chain(&mut commands.arguments)
            .chain(hosted)
        {
            *word = word.replace(Library::FOLDER, &folder.to_string_lossy());
        }
    }
    Some(commands)
}

fn build_with(
    candidate: Candidate,
    commands: &Commands,
    folder: &Path,
    resident: &ResidentCompiler,
) -> Result<Result<Built, Unfit>, Error> {
    let (tool, mut parts) = match identify(candidate, commands.tool, folder)? {
        Ok(found) => found,
        Err(unfit) => return Ok(Err(unfit)),
    };
    parts.push(tool.path.clone());
    parts.extend(commands.library.and_then(places::library));
    if let Start::Companion(name) = commands.start {
        parts.extend(companion(&tool.path, name));
    }
    let mut readable = installation::readable(parts);
    readable.extend(commands.reads_own_process().then(|| "/proc".into()));
    let launch = |program: &Path, arguments: &[String], writable: &Path| {
        let mut launch = Launch::new(program, Some(Wall::for_build(writable, &readable)));
        environment::set_for_build(&mut launch.command, commands, folder);
        let command = launch.command.args(arguments);
        command.envs(tool.environment.clone());
        launch
    };
    for (path, bytes) in commands.support {
        folder::write(&folder.join(path), bytes)?;
    }
    let mut compiler = match compile(&tool, commands, folder, resident, launch)? {
        Ok(compiler) => compiler,
        Err(unfit) => return Ok(Err(unfit)),
    };
    compiler.stderr = std::mem::take(&mut compiler.stdout) + &compiler.stderr;
    let mut may_be_warm = true;
    if !compiler.is_clean() {
        check_room(folder, &compiler.stderr)?;
        // Only now, since a JVM takes a while: macOS has a `javac` even where none is installed.
        // Behind the same wall, so that a tool that cannot work there is not taken for a bad source.
        let mut question = launch(&tool.path, &[], folder);
        if !compiler.is_warm
            && let Err(unfit) = ask(&mut question, commands.tool.version, true)?
        {
            return Ok(Err(unfit));
        }
    } else if let Some(patch) = commands.patch {
        match apply(patch, folder)? {
            Patched::Ready { may_be_warm: may } => may_be_warm = may,
            Patched::Refused(reason) => {
                (compiler.ending, compiler.stderr) = (Ending::Exited(Exit::Status(1)), reason);
            }
        }
    }
    Ok(Ok(Built {
        commands: commands.clone(),
        compiler,
        may_be_warm,
        readable,
        tool,
    }))
}

fn compile(
    tool: &Candidate,
    commands: &Commands,
    folder: &Path,
    resident: &ResidentCompiler,
    launch: impl Fn(&Path, &[String], &Path) -> Launch,
) -> Result<Result<Run, Unfit>, Error> {
    if let (Some(arguments), Start::Companion(name)) = (&commands.resident, &commands.start)
        && let Some(program) = beside(&tool.path, name)
    {
        // It builds in the folders of later builds too.
        let start = || launch(&program, arguments, folder.parent().unwrap_or(folder));
        match resident.build(start, folder, &commands.build, &BUILD_LIMITS) {
            Ok(None) | Err(Error::CannotStart(..)) => {}
            Ok(Some(run)) => return Ok(Ok(run)),
            Err(error) => return Err(error),
        }
    }
    run(&mut launch(&tool.path, &commands.build, folder))
}

fn apply(patch: Patch, folder: &Path) -> io::Result<Patched> {
    let mut paths = Vec::new();
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let path = entry?.path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == patch.extension) {
                paths.push(path);
            }
        }
    }
    let mut files = paths.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?;
    let patched = (patch.apply)(&mut files);
    for (path, bytes) in paths.iter().zip(&files) {
        folder::write(path, bytes)?;
    }
    Ok(patched)
}

/// The candidate where it really is, if it is that tool, and the folders that it says it reads.
fn identify(
    mut candidate: Candidate,
    tool: &Tool,
    folder: &Path,
) -> Result<Result<(Candidate, Vec<PathBuf>), Unfit>, Error> {
    // No source is involved, and a version manager reads and writes where it likes.
    let question = {
        let Candidate { path, environment } = candidate.clone();
        move |arguments, folder: Option<&Path>| {
            let mut launch = Launch::new(&path, None);
            environment::set_for_question(&mut launch.command, tool.inherits);
            launch.command.envs(environment.clone());
            folder.map(|folder| launch.command.current_dir(folder));
            ask(&mut launch, arguments, false)
        }
    };
    if let Some(signature) = tool.signature {
        match question(tool.version, None)? {
            Ok(version) if version.stdout.contains(signature) => {}
            Ok(_) => return Ok(Err(Unfit::NotThere)),
            Err(unfit) => return Ok(Err(unfit)),
        }
    }
    let mut folders = Vec::new();
    if !tool.where_is.is_empty() {
        let answer = match question(tool.where_is, None)? {
            Ok(answer) => answer.stdout,
            Err(unfit) => return Ok(Err(unfit)),
        };
        let mut paths = answer.trim().lines().map(PathBuf::from);
        match paths.next().filter(|path| path.is_file()) {
            Some(path) => candidate.path = std::path::absolute(path)?,
            None => return Ok(Err(Unfit::NotThere)),
        }
        folders.extend(paths);
    }
    let real = candidate.path.canonicalize().unwrap_or_default();
    // Not in the user's folder, where a file of someone else's could choose what rustup starts.
    if let Some(home) = &tool.home
        && !real.with_file_name("..").join(home.sign).exists()
        && let Ok(answer) = question(home.arguments, Some(folder))?
        && let Some(found) = regex(home.pattern).captures(&(answer.stdout + &answer.stderr))
    {
        let path = Path::new(found[1].trim()).join("bin");
        let path = path.join(format!("{}{EXE_SUFFIX}", tool.names[0]));
        if path.is_file() {
            candidate.path = path;
        }
    }
    Ok(Ok((candidate, folders)))
}

impl Built {
    /// `folder` is the build's.
    pub fn program_to_start(&self, folder: &Path) -> Option<PathBuf> {
        let tool = &self.tool.path;
        match &self.commands.start {
            Start::Interpreter => Some(tool.clone()),
            Start::Built(file) => Some(folder.join(file)),
            Start::Companion(name) => companion(tool, name),
        }
    }
}

fn companion(tool: &Path, name: &str) -> Option<PathBuf> {
    beside(tool, name).or_else(|| which::which(name).ok())
}

fn beside(tool: &Path, name: &str) -> Option<PathBuf> {
    Some(tool.with_file_name(format!("{name}{EXE_SUFFIX}"))).filter(|path| path.is_file())
}

/// A tool's run with these arguments, if it works at all. One that did is not asked again.
fn ask(
    launch: &mut Launch,
    arguments: &'static [&'static str],
    is_walled: bool,
) -> Result<Result<Run, Unfit>, Error> {
    type Question = (OsString, &'static [&'static str], bool);
    static ANSWERS: Mutex<BTreeMap<Question, Run>> = Mutex::new(BTreeMap::new());
    let mut answers = ANSWERS.lock().expect("no holder panics");
    let question = (launch.program.clone(), arguments, is_walled);
    if let Some(answer) = answers.get(&question) {
        return Ok(Ok(answer.clone()));
    }
    launch.command.args(arguments);
    Ok(run(launch)?.and_then(|run| {
        if run.is_clean() {
            return Ok(answers.entry(question).or_insert(run).clone());
        }
        match (run.stdout + &run.stderr).trim() {
            "" => Err(Unfit::NotThere),
            words => Err(Unfit::Broken(words.into())),
        }
    }))
}

fn run(launch: &mut Launch) -> Result<Result<Run, Unfit>, Error> {
    launch.command.stdin(Stdio::null());
    match supervise(launch, &BUILD_LIMITS) {
        Err(Error::CannotStart(_, error)) => Ok(Err(Unfit::Broken(error.to_string()))),
        other => other.map(Ok),
    }
}

/// Whether a build can have failed for want of room. Its words alone prove nothing, as they quote
/// the source; and it has removed its files, so some room is free again.
fn check_room(folder: &Path, said: &str) -> io::Result<()> {
    let has_complained = NO_ROOM.iter().any(|words| said.contains(words));
    let bytes = if has_complained {
        AMPLE_ROOM
    } else {
        LEAST_ROOM
    };
    io::Write::write_all(&mut tempfile::tempfile_in(folder)?, &vec![1; bytes])
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::language::{Mode, Settings, Source, System};

    /// What the first recipe's compiler says, and then what its program prints on each stream.
    fn build_and_run(mode: Mode, body: &str) -> [String; 3] {
        let text = format!(
            "#include <bits/stdc++.h>\nint f(int n) {{\n{body}\n}}\nint main(int n, char**) {{ printf(\"%d\", f(n)); }}"
        );
        let settings = Settings {
            mode,
            system: System::Unix,
            memory: 1 << 29,
        };
        // The whole header is slow, and only the judge's build has it.
        let text = match mode {
            Mode::Judge => text.replace("bits/stdc++.h", "cstdio"),
            _ => text,
        };
        let recipe = &Source::of("a.cpp", &text).recipes(settings)[0];
        // Another test's would take our children for strays.
        let folder = crate::runner::platform::Scratch::new().unwrap();
        let built = build(recipe, folder.path(), &ResidentCompiler::default());
        let built = built.ok().flatten().unwrap();
        assert!(built.compiler.is_clean(), "{}", built.compiler.stderr);
        let mut program = Command::new(built.program_to_start(folder.path()).unwrap());
        let output = program
            .envs(built.commands.environment.iter().copied())
            .output()
            .unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        [recipe.warnings_in(&built.compiler.stderr), stdout, stderr]
    }

    #[test]
    #[ignore = "needs g++"]
    fn the_judges_build_keeps_the_warnings_that_bear_on_a_failure() {
        let body = "int a[4], unset; n == 2; if (n == 1) return 1; if (n == 2) return unset; if (n == 3) return a[5];";
        let [said, ..] = build_and_run(Mode::Judge, body);
        for flag in [
            "return-type]",
            "uninitialized]",
            "array-bounds",
            "unused-value]",
        ] {
            let is_it = |line: &str| {
                line.starts_with("main.cpp:") && line.contains(": warning: ") && line.contains(flag)
            };
            assert!(said.lines().any(is_it), "{flag}: {said}");
        }
    }

    #[test]
    #[ignore = "needs g++ with its sanitizers"]
    fn the_sanitizers_stop_at_the_line_of_the_first_fault_and_ignore_leaks() {
        for body in [
            "static int a[4][4]; return a[0][n + 3];",
            "std::vector<int> a; a.reserve(9); return a[n];",
            "int* a = new int[4]; return a[n + 3];",
        ] {
            let [_, stdout, stderr] = build_and_run(Mode::Sanitized, body);
            assert!(
                stdout.is_empty() && stderr.contains("main.cpp:3"),
                "{stderr}"
            );
        }
        assert_eq!(
            build_and_run(Mode::Sanitized, "return *new int(n);"),
            ["", "1", ""]
        );
    }

    #[test]
    #[ignore = "needs g++ 12 or later"]
    fn an_unset_variable_is_poisoned() {
        let [_, stdout, _] = build_and_run(Mode::Poisoned, "int unset; return unset;");
        assert_eq!(stdout, 0x3F3F_3F3F.to_string());
    }
}
