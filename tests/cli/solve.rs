use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use snapbox::str;

use crate::harness::{HUGE, MIDDLING, SMALL, process, refusal, shark, stdout};

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

fn piped(mut command: Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

#[test]
fn with_no_arguments_it_is_an_accepted_solution() {
    let bare = snapbox::cmd::Command::new(env!("CARGO_BIN_EXE_shark"));
    bare.stdin(SMALL)
        .assert()
        .success()
        .stdout_eq("18\n")
        .stderr_eq("");
}

#[test]
fn files_and_standard_input_are_answered_in_order() {
    let run = shark(&["solve", "examples/board.txt", "-", "examples/board.txt"]);
    assert_eq!(
        stdout(run.stdin(format!("{MIDDLING}{HUGE}")), 0),
        "18\n43\n133\n18\n"
    );
}

#[test]
fn json_is_one_object_a_line() {
    let run = shark(&["--json"]).stdin(format!("{SMALL}{HUGE}"));
    assert_eq!(stdout(run, 0), "{\"score\":18}\n{\"score\":133}\n");
}

#[test]
fn a_byte_order_mark_chooses_the_encoding() {
    let text = format!("예제 입력 1\r\n{}", SMALL.replace('\n', "\r\n"));
    let big_endian = utf16(&text)
        .chunks(2)
        .flat_map(|unit| [unit[1], unit[0]])
        .collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(&text),
        big_endian,
    ] {
        assert_eq!(stdout(shark(&[]).stdin(bytes), 0), "18\n");
    }
}

#[test]
fn a_long_file_is_answered_in_order_for_any_jobs_up_to_its_fault() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("boards.txt");
    std::fs::write(
        &file,
        format!("{SMALL}{MIDDLING}{SMALL}").repeat(15_000) + "1 1 x",
    )
    .unwrap();
    for jobs in ["1", "3"] {
        let output = shark(&["solve", "--jobs", jobs])
            .arg(&file)
            .output()
            .unwrap();
        assert!(output.stdout == "18\n43\n18\n".repeat(15_000).as_bytes());
        assert!(String::from_utf8_lossy(&output.stderr).contains("boards.txt:180001:5"));
        assert_eq!(output.status.code(), Some(2));
    }
}

#[test]
fn a_board_on_an_open_pipe_is_answered_at_once() {
    for bytes in [SMALL.as_bytes().to_vec(), utf16(SMALL)] {
        let mut child = piped(process(&[]));
        child.stdin.as_mut().unwrap().write_all(&bytes).unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let (send, receive) = mpsc::channel();
        std::thread::spawn(move || send.send(answers.lines().next()));
        let answer = receive.recv_timeout(Duration::from_secs(30));
        assert!(child.wait().unwrap().success());
        assert_eq!(answer.unwrap().unwrap().unwrap(), "18");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = piped(process(&[]));
    drop(child.stdout.take());
    child
        .stdin
        .as_mut()
        .unwrap()
        .write_all(SMALL.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn a_fault_is_pointed_at_after_the_earlier_answers() {
    let input = format!("{SMALL}{}", SMALL.replace("11 7", "15 7"));
    shark(&[])
        .stdin(input.as_str())
        .assert()
        .code(2)
        .stdout_eq("18\n")
        .stderr_eq(str![[r#"
error: id 15 is repeated; missing from this board: 11
 --> <stdin>:6:5
  |
6 | 6 3 15 7 1 7 12 4
  |     ^^

"#]]);
    shark(&["--lang", "ko"])
        .stdin(input)
        .assert()
        .code(2)
        .stderr_eq(str![[r#"
오류: 15번 물고기가 중복됩니다. 빠진 번호: 11
 --> <표준 입력>:6:5
  |
6 | 6 3 15 7 1 7 12 4
  |     ^^

"#]]);
}

#[test]
fn empty_and_missing_inputs_are_named() {
    assert!(refusal(shark(&[]).stdin("")).starts_with("error: <stdin>: the input holds no board"));
    assert_eq!(
        refusal(shark(&["solve", "gone.txt"])),
        "error: cannot read gone.txt: no such file or folder\n"
    );
}

#[test]
fn escape_sequences_in_input_and_names_stay_text() {
    let run = shark(&["solve", "a\x1b[2Jb"]).env("CLICOLOR_FORCE", "1");
    assert!(refusal(run).contains(r"a\u{1b}[2Jb"));
    assert!(refusal(shark(&[]).stdin("1 \x1b[2J")).contains(r"1 \u{1b}[2J"));
}
