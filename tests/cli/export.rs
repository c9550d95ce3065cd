//! `shark export`. `.ci/package` gives the problem package to problemtools.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::read_to_string;
use std::path::Path;

use serde_json::json;

use crate::harness::{SHARK, SMALL, has_hangul, json_of, refusal, shark, stdout};

fn unzipped(file: &Path) -> BTreeMap<String, String> {
    let mut archive = zip::ZipArchive::new(File::open(file).unwrap()).unwrap();
    let indices = 0..archive.len();
    let entry = |index| {
        let entry = archive.by_index(index).unwrap();
        (
            entry.name().unwrap().to_string(),
            read_to_string(entry).unwrap(),
        )
    };
    indices.map(entry).collect()
}

#[test]
fn export_writes_the_strict_form_and_overwrites_only_when_forced() {
    let folder = tempfile::tempdir().unwrap();
    let (name, last) = (
        folder.path().to_str().unwrap(),
        folder.path().join("400.out"),
    );
    fs::write(&last, "mine").unwrap();
    assert!(refusal(shark(&["export", name])).contains("--force"));
    assert_eq!(
        (
            fs::read_dir(name).unwrap().count(),
            &*fs::read_to_string(&last).unwrap()
        ),
        (1, "mine")
    );

    stdout(shark(&["export", name, "--force"]), 0);
    let all = |ending: &str| -> String {
        (1..=400)
            .map(|number| {
                fs::read_to_string(folder.path().join(format!("{number:03}.{ending}"))).unwrap()
            })
            .collect()
    };
    let is_strict = |line: &str| {
        line.split(' ')
            .filter(|word| word.parse::<u8>().is_ok())
            .count()
            == 8
            && line.split(' ').count() == 8
    };
    assert!(all("in").split_terminator('\n').all(is_strict) && all("in").lines().count() == 1600);
    assert_eq!(stdout(shark(&[]).stdin(all("in")), 0), all("out"));
}

#[test]
#[ignore = "needs oj, from online-judge-tools"]
fn oj_accepts_a_right_solution_on_the_export_and_rejects_a_wrong_one() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    stdout(shark(&["export", name]), 0);
    let passes = |command: &str| {
        let oj = std::process::Command::new("oj")
            .args(["test", "-j", "2", "-d", name, "-c", command])
            .output()
            .unwrap();
        let log =
            String::from_utf8_lossy(&oj.stdout).into_owned() + &String::from_utf8_lossy(&oj.stderr);
        assert!(log.contains("400 cases"), "{log}");
        oj.status.success()
    };
    assert!(passes(&format!("'{SHARK}'")));
    assert!(!passes(&format!(
        "'{SHARK}' solve --mistake score-only-at-wall"
    )));
}

#[test]
fn a_zip_holds_what_the_folder_does() {
    for (format, cases, files) in [("plain", 400, 800), ("icpc", 402, 813)] {
        let scratch = tempfile::tempdir().unwrap();
        let export = |args: &[&str]| {
            shark(&["export", "--json", "--format", format])
                .args(args)
                .current_dir(scratch.path())
        };
        assert_eq!(
            json_of(export(&["새/폴더"]), 0),
            json!({ "cases": cases, "folder": "새/폴더" })
        );
        stdout(export(&["all.zip", "--zip"]), 0);
        let entries = unzipped(&scratch.path().join("all.zip"));
        assert_eq!(entries.len(), files);
        for (name, text) in entries {
            let file = scratch.path().join("새/폴더").join(name);
            assert_eq!(fs::read_to_string(file).unwrap(), text);
        }
        assert!(refusal(export(&["all.zip", "--zip"])).contains("--force"));
        assert!(refusal(export(&["새", "--zip", "--force"])).contains("is not a file"));
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 2);
    }
}

#[test]
fn the_package_has_right_answers_and_a_statement_in_each_language() {
    let scratch = tempfile::tempdir().unwrap();
    let file = scratch.path().join("package.zip");
    stdout(
        shark(&["export", "--format", "icpc", "--zip"]).arg(&file),
        0,
    );
    let package = unzipped(&file);
    let all = |ending: &str| -> String {
        let files = package.iter().filter(|(name, _)| name.ends_with(ending));
        files.map(|(_, text)| &**text).collect()
    };
    assert_eq!(stdout(shark(&[]).stdin(all(".in")), 0), all(".ans"));
    // The statements explain this board.
    assert_eq!(package["data/sample/001.in"], SMALL);
    assert!(has_hangul(&package["problem_statement/problem.ko.tex"]));
    assert!(!has_hangul(&package["problem_statement/problem.en.tex"]));
}

/// A limit on a file's size stands in for a full disk: the write fails part of the way through.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_things_as_they_were_and_can_be_retried() {
    let scratch = tempfile::tempdir().unwrap();
    let export = |limit: &str, args: &[&str]| {
        let script = format!("trap '' XFSZ; ulimit -f {limit}; exec \"$@\"");
        snapbox::cmd::Command::new("sh")
            .args(["-c", &script, "sh", SHARK, "--lang", "en", "export"])
            .args(["--format", "icpc"])
            .args(args)
            .current_dir(scratch.path())
    };
    for args in [&["new/folder"][..], &["new/all.zip", "--zip"]] {
        assert!(refusal(export("1", args)).contains("cannot write"));
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 0);
    }
    stdout(export("10000", &["new/folder"]), 0);

    let first = scratch.path().join("new/folder/problem.yaml");
    fs::write(&first, "mine").unwrap();
    refusal(export("1", &["new/folder", "--force"]));
    assert_eq!(fs::read_to_string(&first).unwrap(), "mine");
    assert_eq!(fs::read_dir(first.parent().unwrap()).unwrap().count(), 6);
}
