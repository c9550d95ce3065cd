//! Running the binary, and boards with known answers.

use snapbox::cmd::Command;

/// Answer 18, 5 positions; the biggest fish leads to 9.
pub const SMALL: &str =
    "2 7 7 6 15 6 9 4\n6 3 11 7 1 7 12 4\n5 5 4 2 8 2 14 3\n13 7 10 6 16 1 3 3\n";
/// Answer 43, 16 positions.
pub const MIDDLING: &str =
    "14 7 8 5 2 2 13 4\n7 3 10 6 9 2 15 8\n5 8 3 1 11 8 16 3\n4 8 1 5 12 4 6 7\n";
/// Answer 133, 339 positions.
pub const HUGE: &str =
    "16 5 5 3 4 8 15 3\n1 7 6 7 2 6 3 6\n8 8 11 6 14 4 10 2\n9 5 7 6 12 5 13 4\n";

pub const SHARK: &str = env!("CARGO_BIN_EXE_shark");

/// `shark` in the project's root, in English, whatever the environment asks for.
pub fn process(args: &[&str]) -> std::process::Command {
    let mut command = std::process::Command::new(SHARK);
    if !args.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    command
        .args(args)
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .env_remove("COLUMNS")
        .env_remove("CLICOLOR_FORCE");
    command
}

pub fn shark(args: &[&str]) -> Command {
    Command::from_std(process(args))
}

/// What a run that must end with `status` prints on standard output.
pub fn stdout(command: Command, status: i32) -> String {
    String::from_utf8(command.assert().code(status).get_output().stdout.clone()).unwrap()
}

/// What a run that must be refused prints on standard error.
pub fn refusal(command: Command) -> String {
    String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap()
}

pub fn json_of(command: Command, status: i32) -> serde_json::Value {
    serde_json::from_str(&stdout(command, status)).unwrap()
}

/// The judge's JSON, once its exit status is seen to agree with its verdict.
pub fn verdict_of(command: Command) -> serde_json::Value {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).expect(&complaint);
    assert_eq!(
        output.status.code(),
        Some(i32::from(json["verdict"] != "AC"))
    );
    json
}

pub fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// Text with its line breaks undone, to look for a sentence in.
pub fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A folder with these files, and their folders.
pub fn folder_of<T: AsRef<[u8]>>(files: &[(&str, T)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, contents) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }
    folder
}

/// `shark judge` in a folder, with time for a busy machine.
pub fn judge_in(folder: &tempfile::TempDir, args: &[&str]) -> Command {
    shark(&[&["judge", "--wall-limit", "60"], args].concat()).current_dir(folder.path())
}

/// `text` with one change, which must be there to make.
pub fn changed(text: &str, old: &str, new: &str) -> String {
    assert!(text.contains(old), "{old}");
    text.replacen(old, new, 1)
}
