use std::fs;

use crate::harness::{json_of, refusal, shark, stdout, unwrapped};

const BOARD: &str = "examples/board.txt";
/// The example board after its first round.
const ROUND: &str = "-1 4 1 7\n12 8 9 15\n14 6 13 16\n5 3 10 11\n";

#[test]
fn right_grids_pass_however_the_log_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("log.txt");
    let text = format!("\u{feff}이동 후\n{ROUND}18\n").replace('\n', "\r\n");
    fs::write(
        &log,
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<u8>>(),
    )
    .unwrap();
    assert!(stdout(shark(&["diff", BOARD, log.to_str().unwrap()]), 0).contains("The 1 grid found"));
}

#[test]
fn a_wrong_grid_is_shown_with_its_line_and_cells() {
    let log = format!("{ROUND}again\n{}", ROUND.replace("16", "7"));
    let difference = &json_of(shark(&["diff", BOARD, "--json"]).stdin(&*log), 1)["difference"];
    assert_eq!(
        (
            &difference["grid"],
            &difference["line"],
            &difference["fish"]
        ),
        (&2.into(), &6.into(), &7.into())
    );
    assert_eq!(difference["cells"].as_array().unwrap().len(), 1);
    assert!(
        unwrapped(&stdout(shark(&["diff", BOARD]).stdin(&*log), 1))
            .contains("Fish 7 is in yours twice")
    );
    assert!(stdout(shark(&["--lang", "ko", "diff", BOARD]).stdin(&*log), 1).contains("2번째 격자"));
}

#[test]
fn the_flag_makes_ids_zero_based() {
    let from_zero = "-1 3 0 6\n11 7 8 14\n13 5 12 15\n4 2 9 10\n";
    let with_flag = || shark(&["diff", BOARD, "--zero-based", "--json"]);
    assert_eq!(json_of(with_flag().stdin(from_zero), 0)["right_grids"], 1);
    let difference = &json_of(with_flag().stdin(ROUND), 1)["difference"];
    assert_eq!(difference["printed"][0], serde_json::json!([null, 5, 2, 8]));
}

#[test]
fn with_no_grid_it_shows_the_line_to_add() {
    let message = refusal(shark(&["diff", BOARD]).stdin("18\n"));
    assert!(
        ["print(", "deepToString", "printf("]
            .iter()
            .all(|line| message.contains(line)),
        "{message}"
    );
    assert!(refusal(shark(&["diff", "-", "-"])).contains("both"));
}

#[cfg(unix)]
#[test]
fn an_endless_log_is_refused() {
    assert!(refusal(shark(&["diff", BOARD, "/dev/zero"])).contains("limit of 64 MB"));
}
