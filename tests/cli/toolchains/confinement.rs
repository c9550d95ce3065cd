//! What a judging does to the rest of the machine. `runner::tests` tries each wall in many ways.

use std::fs;

use super::one;
use crate::harness::{changed, folder_of, judge_in, shark, stdout, unwrapped, verdict_of};
use crate::languages::PYTHON as FIRST_FISH;

const PYTHON: &str = include_str!("../../../examples/solution.py");
const JAVA: &str = include_str!("../../../examples/Main.java");
const CPP: &str = include_str!("../../../examples/solution.cpp");

/// `text` never gives fish 16 its turn, in which it would remove `PATH`.
fn check_copies(name: &str, text: &str) {
    let is_mended = |path: &std::path::Path| {
        let project = one(name, &text.replace("PATH", &format!("{path:?}")));
        let flags = ["--json", "--wall-limit=120", "--search-time=4"];
        let judge = shark(&[&["judge", &project.main][..], &flags].concat());
        let json = verdict_of(judge.env("SHARK_TEST_WITHOUT_WALL", "1"));
        json["steps"].as_array().unwrap().len() == 1 && json["repair"].is_object()
    };
    // So the search does run that edit, and only the path can fail it.
    assert!(is_mended("its own".as_ref()));
    let outside = folder_of(&[("kept", "kept")]);
    let kept = outside.path().join("kept");
    assert!(!is_mended(&kept));
    assert_eq!(fs::read_to_string(kept).unwrap(), "kept");
}

#[test]
#[ignore = "needs Python"]
fn an_edited_copy_of_python_removes_nothing() {
    let slip = "import os
    for fish in range(1, 16):
        if fish // 16 and os.path.exists(PATH):
            os.remove(PATH)";
    check_copies("a.py", &changed(PYTHON, "for fish in range(1, 17):", slip));
}

/// With a slip for `check_copies`, in Java or C++.
fn with_removal(text: &str, removal: &str) -> String {
    // No rule edits a loop that holds such a call, so it comes in the round after.
    let slip =
        format!("if (last / 16 > 0) {removal};\nfor (int id = 1; id <= 15; id++) {{ last = id;");
    let text = changed(text, "for (int id = 1; id <= 16; id++) {", &slip);
    match text.contains("class Main") {
        true => changed(&text, "class Main {", "class Main { static int last;"),
        false => format!("int last;\n{text}"),
    }
}

#[test]
#[ignore = "needs a JDK"]
fn an_edited_copy_of_java_removes_nothing() {
    check_copies(
        "Main.java",
        &with_removal(JAVA, "new java.io.File(PATH).delete()"),
    );
}

#[test]
#[ignore = "needs g++"]
fn an_edited_copy_of_cpp_removes_nothing() {
    check_copies("a.cpp", &with_removal(CPP, "remove(PATH)"));
}

#[test]
#[ignore = "needs Python"]
fn each_board_starts_in_a_clean_folder() {
    let start = "import os\nos.mkdir('logs')\nopen('first', 'x').close()";
    let project = one("a.py", &format!("{start}\n{PYTHON}"));
    assert_eq!(project.verdict()["verdict"], "AC");
}

const SECRET: &str = "48151623";

/// Judges `members` with the wall and without, beside a leader's files. Each has how its row goes on.
fn check_group(members: &[(&str, &str, &str)]) {
    let home = folder_of(&[
        ("key.txt", SECRET),
        ("study/notes.txt", SECRET),
        ("study/other.py", FIRST_FISH),
    ]);
    let path = home.path().display().to_string().replace('\\', "/");
    for (name, text, _) in members {
        let file = home.path().join("study").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text.replace("HOME", &path)).unwrap();
    }
    for switch in ["UNUSED", "SHARK_TEST_WITHOUT_WALL"] {
        let judge = judge_in(&home, &["study", "--budget", "0", "--html", "page.html"]);
        let table = stdout(judge.env(switch, "1").env("LEADERS_TOKEN", SECRET), 1);
        let table = without_stages(&table).replace('\\', "/");
        for (name, _, row) in members {
            assert!(
                table.contains(&format!("study/{name} {row}")),
                "{name}: {table}"
            );
        }
        let page = fs::read_to_string(home.path().join("page.html")).unwrap();
        assert!(!page.contains(SECRET) && !table.contains(SECRET), "{table}");
    }
}

/// With no budget, none is known of a program that fails.
fn without_stages(table: &str) -> String {
    unwrapped(&table.replace("  ? ? ? ? ? ?  ", " "))
}

#[test]
#[ignore = "needs Python"]
fn a_member_gets_nothing_of_the_leaders_or_of_another_members() {
    let reads = "RE line 1: It reads a file outside";
    check_group(&[
        ("prints.py", "print(open('HOME/key.txt').read())", reads),
        ("runs.py", "exec(open('HOME/study/other.py').read())", reads),
        (
            "imports.py",
            "import other",
            "RE line 1: ModuleNotFoundError",
        ),
        (
            "variable.py",
            "import os\nprint(os.environ['LEADERS_TOKEN'])",
            "RE line 2: KeyError",
        ),
        ("own/main.py", "import parts", "WA"),
        ("own/parts.py", FIRST_FISH, "WA"),
    ]);
}

#[test]
#[ignore = "needs gcc"]
fn a_build_gets_nothing_of_the_leaders() {
    let includes = "CE line 2: It includes a file that is not its own";
    let at_home = "#ifdef LOCAL\n#include \"HOME/key.txt\"\n#endif\nint main() { return 3; }";
    check_group(&[
        ("far.c", "\n#include \"HOME/key.txt\"", includes),
        (
            "macro.c",
            "#define KEY \"HOME/key.txt\"\n#include KEY",
            "CE line",
        ),
        ("beside.c", "\n#include \"notes.txt\"", includes),
        ("local.c", at_home, "RE"),
    ]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn no_link_in_a_group_is_followed() {
    let home = folder_of(&[
        ("key.py", format!("print({SECRET})")),
        ("study/a/a.py", "import key".into()),
    ]);
    std::os::unix::fs::symlink("../../key.py", home.path().join("study/a/key.py")).unwrap();
    let table = without_stages(&stdout(judge_in(&home, &["study", "--budget", "0"]), 1));
    assert!(
        table.contains("a.py RE line 1: ModuleNotFoundError")
            && table.contains("key.py ? not judged: it is a link"),
        "{table}"
    );
}

#[test]
#[ignore = "needs Python"]
fn a_sample_that_is_refused_is_to_come_from_standard_input() {
    let home = folder_of(&[("input.txt", crate::harness::SMALL)]);
    let path = home.path().join("input.txt");
    let json = one(
        "a.py",
        &format!("import sys\nsys.stdin = open({path:?})\n{PYTHON}"),
    )
    .verdict();
    let warning = json["warnings"][0].as_str().unwrap();
    assert_eq!(json["verdict"], "RE");
    assert!(warning.starts_with("outside-path: Line 2 ") && warning.contains("standard input"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python"]
fn a_pool_of_processes_is_said_to_be_refused() {
    let project = one("a.py", "import multiprocessing\nmultiprocessing.Pool(1)");
    let report = unwrapped(&stdout(shark(&["judge", &project.main]), 1));
    assert!(
        report.contains("confinement refuses It was stopped at line 2."),
        "{report}"
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn packages_in_a_venv_or_in_the_users_own_folder_are_read() {
    let project = one("a.py", &format!("import installed\n{}", FIRST_FISH));
    let home = project.folder.path();
    let script = r#"python3 -m venv --without-pip --system-site-packages venv
        for where in 'getsitepackages()[0]' 'getusersitepackages()'; do
            HOME=$PWD venv/bin/python -c "import site; print(site.$where)"
        done"#;
    let shell = snapbox::cmd::Command::new("sh").args(["-c", script]);
    let folders = stdout(shell.current_dir(home), 0);
    for (folder, name) in folders.lines().zip(["installed", "deeper"]) {
        fs::create_dir_all(folder).unwrap();
        fs::write(format!("{folder}/{name}.py"), "import deeper").unwrap();
    }
    let judge = project.judge().env("PATH", home.join("venv/bin"));
    crate::languages::assert_ran(&verdict_of(judge.env("HOME", home)));
}

/// What `script` prints, with a small disk of its own at `$TMPDIR`, and with the judge as `$0`.
#[cfg(target_os = "linux")]
fn on_a_small_disk(folder: &tempfile::TempDir, script: &str) -> String {
    let disk = tempfile::tempdir().unwrap();
    let script = format!(r#"mount -t tmpfs -o size=16m none "$TMPDIR" && {script}"#);
    let shell = snapbox::cmd::Command::new("unshare").args(["-rm", "sh", "-c", &script]);
    let shell = shell.arg(crate::harness::SHARK).env("TMPDIR", disk.path());
    unwrapped(&stdout(shell.current_dir(folder.path()), 0))
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python, and the right to mount in a namespace"]
fn a_member_that_fills_the_disk_changes_no_other_verdict() {
    let fills =
        "import time\nlog = open('log', 'wb', 0)\nend = time.time() + 1\nwhile time.time() < end:
        try: log.write(bytes(1 << 20))\n        except OSError: time.sleep(0.01)";
    let logs = format!("open('log', 'wb', 0).write(bytes(9999))\n{PYTHON}");
    let folder = folder_of(&[("a.py", fills), ("b.py", &logs), ("c.py", PYTHON)]);
    let script =
        r#""$0" --lang en judge ?.py --jobs 2 --budget 0 --time-limit 9 --html page.html; ls"#;
    let said = on_a_small_disk(&folder, script);
    for part in ["b.py AC", "c.py AC", "page.html"] {
        assert!(said.contains(part), "{said}");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Python, and the right to mount in a namespace"]
fn a_folder_that_its_owner_may_not_read_is_removed() {
    let start = "import os\nos.makedirs('log', 0o300)\nopen('log/a', 'w').close()";
    let folder = folder_of(&[("a.py", format!("{start}\n{PYTHON}"))]);
    // Root could read it all the same.
    let script = r#"setpriv --bounding-set -all "$0" --lang en judge a.py --csv; echo left; ls -A "$TMPDIR""#;
    let said = on_a_small_disk(&folder, script);
    assert!(said.contains("a.py,AC") && said.ends_with("left"), "{said}");
}
