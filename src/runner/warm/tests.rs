//! Fresh launches check the hosts: a program must get the same run both ways.

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::diagnose::{Build, Ending, Exit, Job, Limits, ProgramId, Run, Runner};
use crate::language::{File, Language, Mode, Settings, Source};
use crate::runner::Native;
use crate::testing::{MIDDLING, SMALL, board};

const LIMITS: Limits = Limits {
    cpu: Duration::from_secs(20),
    wall: Duration::from_secs(120),
    memory: 512 << 20,
    output: 1 << 20,
};

struct Bench<'a>(Native<'a>);

/// On one thread, so that a program's runs all meet in one host.
fn on_a_bench(test: impl FnOnce(&Bench<'_>) + Send) {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build();
    let bench = || Bench(Native::new(&|_| ()).ok().unwrap());
    pool.unwrap().install(|| test(&bench()));
}

impl Bench<'_> {
    fn try_to_build(&self, source: &Source) -> Result<ProgramId, String> {
        let settings = Settings {
            mode: Mode::Judge,
            system: Native::SYSTEM,
            memory: LIMITS.memory,
        };
        let built = pollster::block_on(self.0.build(&[&source.recipes(settings)[0]]));
        match built.ok().unwrap().remove(0) {
            Build::Ready { program, .. } => Ok(program),
            Build::Failed(compiler) => Err(compiler.stderr),
            Build::NoTool => panic!("no tool for {}", source.name),
        }
    }

    /// Java is given as the body of its class.
    fn build(&self, extension: &str, text: &str) -> ProgramId {
        let text = match extension {
            "java" => format!("import java.io.*; import java.util.*; class Main {{ {text} }}"),
            _ => text.to_owned(),
        };
        let source = Source::of(&format!("a.{extension}"), &text);
        self.try_to_build(&source).unwrap()
    }

    fn run(&self, jobs: &[Job]) -> Vec<Run> {
        let runs = self.0.run(jobs, |_, run| ControlFlow::Continue(run));
        pollster::block_on(runs).ok().unwrap()
    }

    /// Whether each run was warm, once it is seen to equal a launch.
    fn compare(&self, name: &str, jobs: &[Job], has_same_errors: bool) -> Vec<bool> {
        let launch = |job: &Job| Job {
            may_be_warm: false,
            ..job.clone()
        };
        let warm = self.run(jobs);
        let fresh = self.run(&Vec::from_iter(jobs.iter().map(launch)));
        for (warm, fresh) in warm.iter().zip(&fresh) {
            assert!(!fresh.is_warm);
            assert_eq!(warm.ending, fresh.ending, "{name}: {}", warm.stderr);
            assert_eq!(warm.stdout, fresh.stdout, "{name}");
            assert_eq!(warm.files, fresh.files, "{name}");
            assert_eq!(warm.stderr.is_empty(), fresh.stderr.is_empty(), "{name}");
            if has_same_errors {
                assert_eq!(warm.stderr, fresh.stderr, "{name}");
            }
        }
        warm.iter().map(|run| run.is_warm).collect()
    }
}

fn job(program: ProgramId, input: impl std::fmt::Display) -> Job {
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

fn check_cases(extension: &str, cases: &str) {
    on_a_bench(|bench| {
        for case in cases.split("\n## ").skip(1) {
            let (heading, text) = case.split_once('\n').unwrap();
            let (expected, inputs) = match heading.split_once(':').unwrap().0 {
                "warm" => (Some(true), &[1, 2, 3, 1][..]),
                "launched" => (Some(false), &[1, 2][..]),
                _ => (None, &[1, 2][..]),
            };
            let program = bench.build(extension, text);
            let jobs = Vec::from_iter(inputs.iter().map(|input| job(program, input)));
            // Node lists its own frames under an error.
            for is_warm in bench.compare(heading, &jobs, extension != "js") {
                assert!(expected != Some(!is_warm), "{heading}");
            }
        }
    });
}

#[test]
#[ignore = "needs Python"]
fn python_that_leans_on_a_fresh_start() {
    check_cases(
        "py",
        include_str!("../../../tests/programs/warm/python.txt"),
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_leans_on_a_fresh_start() {
    check_cases(
        "java",
        include_str!("../../../tests/programs/warm/java.txt"),
    );
}

#[test]
#[ignore = "needs Node"]
fn node_that_leans_on_a_fresh_start() {
    check_cases("js", include_str!("../../../tests/programs/warm/node.txt"));
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else {
        return vec![path.into()];
    };
    let below = entries.flat_map(|entry| files_under(&entry.unwrap().path()));
    below.collect()
}

#[test]
#[ignore = "needs Python, a JDK and Node"]
fn every_program_in_the_repository_runs_alike() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = ["examples", "tests/programs"].map(|folder| files_under(&root.join(folder)));
    let has_host = |path: &&PathBuf| {
        let language = Language::of_file(path).map(|language| language.name);
        matches!(language, Some("Python" | "Java" | "JavaScript"))
    };
    on_a_bench(|bench| {
        for path in paths.iter().flatten().filter(has_host) {
            let name = path.file_name().unwrap().to_str().unwrap();
            let text = fs::read(path).unwrap();
            let is_example = paths[0].contains(path);
            let Ok(program) =
                bench.try_to_build(&Source::of(name, &String::from_utf8_lossy(&text)))
            else {
                assert!(!is_example, "{name}");
                continue;
            };
            let mut jobs = [MIDDLING, SMALL].map(|text| job(program, board(text)));
            for job in &mut jobs {
                job.limits.cpu = Duration::from_secs(3);
            }
            let were_warm = bench.compare(name, &jobs, false);
            assert!(!is_example || were_warm == [true; 2], "{name}");
        }
    });
}

/// The program hangs on 1, floods on 2, fills memory on 3, and prints 0 on 0.
fn check_limits(extension: &str, text: &str) {
    on_a_bench(|bench| {
        let program = bench.build(extension, text);
        let mut jobs = [0, 1, 0, 2, 0, 3, 0].map(|input| job(program, input));
        jobs[1].limits.cpu = Duration::from_millis(300);
        jobs[5].limits.memory = 64 << 20;
        let runs = bench.run(&jobs);
        for run in runs.iter().step_by(2) {
            assert!(
                run.is_warm && run.is_clean() && run.stdout.trim() == "0",
                "{run:?}"
            );
        }
        // Warm, so the limit was met only once.
        assert_eq!(
            (&runs[1].ending, runs[1].is_warm),
            (&Ending::OutOfCpu, true)
        );
        assert_eq!(
            (&runs[3].ending, runs[3].is_warm),
            (&Ending::TooMuchOutput, true)
        );
        assert_eq!(
            (&runs[5].ending, runs[5].is_warm),
            (&Ending::OutOfMemory, false)
        );
    });
}

#[test]
#[ignore = "needs Python"]
fn python_that_runs_away_costs_one_board() {
    let text = "n, kept = int(input()), []
while n:
    if n == 2: print('x' * 999)
    if n == 3: kept.append(b'x' * (10**6 + len(kept)))
print(n)";
    check_limits("py", text);
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_runs_away_costs_one_board() {
    let text = "public static void main(String[] args) {
        int n = new Scanner(System.in).nextInt();
        List<int[]> kept = new ArrayList<>();
        while (n > 0) {
            if (n == 2) System.out.println(new char[999]);
            if (n == 3) kept.add(new int[1 << 18]);
        }
        System.out.println(n);
    }";
    check_limits("java", text);
}

#[test]
#[ignore = "needs Node"]
fn node_that_runs_away_costs_one_board() {
    let text = "const n = Number(require('fs').readFileSync(0)), kept = [];
        while (n) {
            if (n === 2) require('fs').writeSync(1, 'x'.repeat(999));
            if (n === 3) kept.push(new Uint8Array(1 << 20).fill(1));
        }
        console.log(n);";
    check_limits("js", text);
}

#[test]
#[ignore = "needs Python"]
fn python_that_ends_its_host_or_nears_a_limit_is_launched() {
    let text = "import os, time
n = int(input())
if n == 1: os._exit(7)
start = time.process_time()
while n == 2 and time.process_time() < start + 0.7: pass";
    on_a_bench(|bench| {
        let program = bench.build("py", text);
        let mut jobs = [0, 1, 0, 2, 0].map(|input| job(program, input));
        jobs[3].limits.cpu = Duration::from_secs(2);
        let runs = bench.run(&jobs);
        let were_warm = Vec::from_iter(runs.iter().map(|run| run.is_warm));
        assert_eq!(were_warm, [true, false, true, false, true]);
        assert_eq!(runs[1].ending, Ending::Exited(Exit::Status(7)));
        assert!(runs[3].is_clean());
    });
}

/// The resident kibibytes of each host in the bench's folder.
#[cfg(target_os = "linux")]
fn hosts(bench: &Bench<'_>) -> Vec<u64> {
    let folder = bench.0.scratch.path().canonicalize().unwrap();
    let processes = fs::read_dir("/proc")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let resident = |process: PathBuf| {
        let status = fs::read_to_string(process.join("status")).ok()?;
        let line = status
            .lines()
            .find_map(|line| line.strip_prefix("VmRSS:"))?;
        line.split_whitespace().next()?.parse().ok()
    };
    processes
        .filter(|process| {
            fs::read_link(process.join("cwd")).is_ok_and(|cwd| cwd.starts_with(&folder))
        })
        .filter_map(resident)
        .collect()
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn hosts_do_not_pile_up() {
    on_a_bench(|bench| {
        let jobs = [(); 5].map(|()| job(bench.build("py", "print(input())"), 1));
        assert!(bench.run(&jobs).iter().all(|run| run.is_warm));
        assert_eq!(hosts(bench).len(), super::HOSTS_PER_THREAD);
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python, a JDK and Node"]
fn memory_stays_flat() {
    // Each holds on to half a megabyte, so 4,000 runs that were not freed would be two gigabytes.
    let java = "static byte[] kept = new byte[1 << 19]; public static void main(String[] args) {}";
    let programs = [
        ("py", "kept = [b'x' * (1 << 19)]\nkept.append(kept)"),
        ("java", java),
        ("js", "kept = new Uint8Array(1 << 19).fill(1);"),
    ];
    for (extension, text) in programs {
        on_a_bench(|bench| {
            let jobs = vec![job(bench.build(extension, text), 1); 450];
            for _ in 0..9 {
                assert!(
                    bench.run(&jobs).iter().all(|run| run.is_warm),
                    "{extension}"
                );
                let [resident] = hosts(bench)[..] else {
                    panic!("{extension} has not one host");
                };
                assert!(resident < 256 << 10, "{extension}: {resident} KiB");
            }
        });
    }
}
