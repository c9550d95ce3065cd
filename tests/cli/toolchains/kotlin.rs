//! Kotlin, with the compiler that `KOTLIN_HOME` names.

use std::os::unix::fs::symlink;

use serde_json::json;

use crate::harness::{changed, folder_of, judge_in, refusal, verdict_of};
use crate::languages::warnings;

const RIGHT: &str = include_str!("../../programs/solution.kt");

#[test]
#[ignore = "needs a JDK, and KOTLIN_HOME"]
fn a_wrong_program_is_named_with_the_compiler_inside_intellij() {
    let folder = folder_of(&[("상어.kt", changed(RIGHT, "id in 1..16", "id in 1..15"))]);
    let plugin = folder
        .path()
        .join(".local/share/JetBrains/Toolbox/apps/intellij-idea/plugins/Kotlin");
    std::fs::create_dir_all(&plugin).unwrap();
    symlink(
        std::env::var("KOTLIN_HOME").unwrap(),
        plugin.join("kotlinc"),
    )
    .unwrap();
    let judge = judge_in(&folder, &["상어.kt", "--json"]);
    let json = verdict_of(judge.env("HOME", folder.path()).env_remove("KOTLIN_HOME"));
    assert_eq!(json["mistakes"], json!(["last-fish-skipped"]));
    assert_eq!(warnings(&json), ["java-package"]);
}

#[test]
#[ignore = "needs a JDK, and no kotlinc on the PATH"]
fn a_missing_compiler_is_named() {
    let folder = folder_of(&[("a.kt", RIGHT)]);
    let said = refusal(
        judge_in(&folder, &["a.kt"])
            .env("HOME", folder.path())
            .env_remove("KOTLIN_HOME"),
    );
    assert!(said.contains("Kotlin needs `kotlinc`"), "{said}");
}
