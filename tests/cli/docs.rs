//! The docs' links, and their `console` blocks, where `...` stands for any lines and `[..]` for any text.
//! `SNAPSHOTS=overwrite` writes the blocks anew.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use snapbox::IntoData;
use snapbox::filter::NormalizeToExpected;

use crate::harness::SHARK;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<PathBuf> {
    ["", "docs", "docs/internals"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(Path::new(ROOT).join(folder)).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

fn printed_by(command: &str, folder: &Path) -> String {
    let path = format!(
        "{}:{}",
        Path::new(SHARK).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let output = Command::new("sh")
        .args(["-c", &format!("exec 2>&1; {command}")])
        .current_dir(folder)
        .env("PATH", path)
        .env("LC_ALL", "C")
        .env_remove("LANGUAGE")
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE")
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// `printed`, with the `...` and `[..]` of `shown` as far as they fit.
fn elided(printed: &str, shown: &str) -> String {
    let [printed, shown] = [printed, shown].map(|it| (it.trim_end().to_owned() + "\n").into_data());
    let elided = NormalizeToExpected::new()
        .redact()
        .normalize(printed, &shown);
    elided.render().unwrap()
}

#[test]
#[ignore = "needs Python"]
fn every_example_prints_what_it_shows() {
    let overwrites = std::env::var("SNAPSHOTS").is_ok_and(|it| it == "overwrite");
    let (mut examples, mut outdated) = (0, Vec::new());
    for page in pages() {
        let folder = tempfile::tempdir().unwrap();
        symlink(
            Path::new(ROOT).join("examples"),
            folder.path().join("examples"),
        )
        .unwrap();
        let text = fs::read_to_string(&page).unwrap();
        let mut renewed = text.clone();
        let blocks = text
            .split("```console")
            .skip(1)
            .map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = elided(&printed_by(command, folder.path()), shown);
            if printed.trim_end() != shown.trim_end() {
                let new = format!("$ {command}\n{printed}");
                renewed = renewed.replacen(&format!("$ {example}"), new.trim_end(), 1);
                outdated.push(format!("{} should have\n{new}", page.display()));
            }
            examples += 1;
        }
        if overwrites && renewed != text {
            fs::write(&page, renewed).unwrap();
        }
    }
    assert!(overwrites || outdated.is_empty(), "{}", outdated.join("\n"));
    assert!(examples >= 15, "{examples}");
}

/// As GitHub makes it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words
        .replace(' ', "-")
        .replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text
            .split("](")
            .skip(1)
            .map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.clone(),
                _ => page.parent().unwrap().join(file),
            };
            let is_heading = |line: &str| line.starts_with('#') && anchor(line) == heading;
            let is_there = match heading {
                "" => target.exists(),
                _ => fs::read_to_string(target).is_ok_and(|it| it.lines().any(is_heading)),
            };
            assert!(is_there, "{}: {link}", page.display());
        }
    }
}
