//! The `console` blocks of the docs. A line of `...` stands for any lines.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::harness::SHARK;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<std::path::PathBuf> {
    let files = [Path::new(ROOT), &Path::new(ROOT).join("docs")]
        .map(|folder| fs::read_dir(folder).unwrap());
    let files = files
        .into_iter()
        .flatten()
        .map(|entry| entry.unwrap().path());
    files
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

#[test]
#[ignore = "needs Python and g++"]
fn every_example_prints_what_it_shows() {
    let path = format!(
        "{}:{}",
        Path::new(SHARK).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut examples = 0;
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        symlink(
            Path::new(ROOT).join("examples"),
            folder.path().join("examples"),
        )
        .unwrap();
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir(folder.path());
            let output = shell
                .env("PATH", &path)
                .env("LC_ALL", "C")
                .env_remove("LANGUAGE")
                .env_remove("COLUMNS")
                .env_remove("CLICOLOR_FORCE")
                .output()
                .unwrap();
            eprintln!("{}: {command}", page.display());
            let printed = String::from_utf8(output.stdout).unwrap();
            let line_by_line = |text: &str| text.trim_end().to_owned() + "\n";
            snapbox::Assert::new()
                .normalize_paths(false)
                .eq(line_by_line(&printed), line_by_line(shown));
            examples += 1;
        }
    }
    assert!(examples >= 15, "{examples}");
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{}: {target}",
                page.display()
            );
        }
    }
}
