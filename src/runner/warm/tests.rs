//! Fresh launches check the hosts: a program must get the same run both ways.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::execution::{Ending, Exit, Job};
use crate::language::{File, Language, Source};
use crate::runner::testing::{Bench, job, on_a_bench};
use crate::testing::{MIDDLING, SMALL, board};

impl Bench<'_> {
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

#[test]
#[cfg(unix)]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_that_lean_on_a_fresh_start() {
    check_cases("c", include_str!("../../../tests/programs/warm/c.txt"));
    check_cases("cpp", include_str!("../../../tests/programs/warm/cpp.txt"));
}

mod new_toolchains {
    use super::*;

    #[test]
    #[ignore = "needs JDK 25"]
    fn each_form_of_main_is_warm() {
        let body = "IO.println(IO.readln(\"? \") + seen++ + Shared.count++);";
        let shared = "class Shared { static int count; }";
        on_a_bench(|bench| {
            for text in [
                format!("int seen; void main() {{ {body} }} public {shared}"),
                format!(
                    "import module java.base; static int seen; static void main() {{ {body} }} {shared}"
                ),
                format!("class Sea {{ int seen; void main(String[] all) {{ {body} }} }} {shared}"),
            ] {
                let program = bench.try_to_build(&Source::of("a.java", &text)).unwrap();
                let jobs = [1, 2, 3].map(|input| job(program, input));
                assert_eq!(bench.compare(&text, &jobs, true), [true; 3], "{text}");
                assert_eq!(bench.run(&jobs)[2].stdout.trim(), "? 300");
            }
        });
    }
}

#[test]
#[ignore = "needs Python with numpy"]
fn numpy_is_warm_until_its_settings_change() {
    let cases = "
## warm: arrays
import numpy as np
grid = np.zeros((2, 2), dtype=int)
grid[0] += int(input())
print(grid.copy(), grid.sum(), np.argwhere(grid > 0).tolist())
## launched: a setting
import numpy as np
print(np.array([1 / 3]))
np.set_printoptions(precision=2)";
    check_cases("py", cases);
}

/// `probe` counts the runs in its process, and adds that to `output.txt` as each ends.
fn check_probe(name: &str, text: &str, probe: File) {
    let mut source = Source::of(name, "").copy(text.into());
    source.siblings.push(probe);
    on_a_bench(|bench| {
        let job = job(bench.try_to_build(&source).unwrap(), 1);
        let launch = Job {
            may_be_warm: false,
            ..job.clone()
        };
        let runs = bench.run(&[job.clone(), job.clone(), job, launch]);
        for (run, count) in runs.iter().zip(["1", "2", "3", "1"]) {
            assert_eq!(run.ending, Ending::Exited(Exit::Status(3)), "{run:?}");
            assert_eq!(run.files, [File::new("output.txt", count)]);
        }
    });
}

#[test]
#[ignore = "needs Python"]
fn pythons_probe_is_loaded_once() {
    let probe = "import marshal, os, sys, threading
runs = 0
def run(variables):
    global runs
    runs += 1
    try:
        exec(compile('import sys; sys.exit(3)', 'edit', 'exec'), variables)
    finally:
        with open('output.txt', 'a') as file:
            file.write(str(runs))";
    let text = "import shark_probe; shark_probe.run(globals())";
    check_probe("a.py", text, File::new("shark_probe.py", probe));
}

#[test]
#[ignore = "needs a JDK"]
fn javas_probe_is_loaded_once() {
    let probe = r#"package shark_probe;
        public class Probe {
            static int runs;
            public static void begin() {
                runs += Probe.class.getDeclaredFields().length;
                shark_host.Host.atExit(() -> {
                    try (java.io.Writer out = new java.io.FileWriter("output.txt", true)) {
                        out.write("" + runs);
                    } catch (java.io.IOException error) {}
                });
            }
        }"#;
    let text = "class Main { public static void main(String[] all) { Shark_.stop(); } }
        class Shark_ { static { shark_probe.Probe.begin(); } static void stop() { shark_host.Host.exit(3); } }";
    check_probe("a.java", text, File::new("shark_probe/Probe.java", probe));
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
            (&Ending::OutOfMemory, extension == "c")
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
#[cfg(unix)]
#[ignore = "needs gcc"]
fn c_that_runs_away_is_not_run_again() {
    let text = r#"#include <stdio.h>
        #include <stdlib.h>
        int main(void) {
            volatile int n;
            scanf("%d", &n);
            while (n) {
                if (n == 2) printf("%999d", n);
                if (n == 3) *(volatile char*)malloc(999) = 1;
            }
            puts("0");
        }"#;
    check_limits("c", text);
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
    let folder = bench.0.folder.path().canonicalize().unwrap();
    let is_for_runs = |cwd: PathBuf| cwd.parent().and_then(Path::parent) == Some(&folder);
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
        .filter(|process| fs::read_link(process.join("cwd")).is_ok_and(is_for_runs))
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

#[test]
#[ignore = "needs a JDK, and Kotlin's compiler"]
fn kotlin_is_warm_and_starts_anew_on_every_board() {
    on_a_bench(|bench| {
        let program = bench.build("kt", include_str!("../../../tests/programs/solution.kt"));
        let boards = &crate::cases::suite::boards()[..20];
        let runs = bench.run(&Vec::from_iter(
            boards.iter().map(|board| job(program, board)),
        ));
        for (board, run) in boards.iter().zip(runs) {
            assert!(run.is_warm, "{run:?}");
            assert_eq!(run.stdout.trim(), crate::solve(board).to_string());
        }
    });
}
