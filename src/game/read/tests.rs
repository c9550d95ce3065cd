use proptest::prelude::*;

use super::*;
use crate::game::FishId;
use crate::testing::{SMALL, any_board, board, seeded};

type Reading = (Vec<Board>, Result<(), ParseBoardError>);

fn read_in_pieces(bytes: &[u8], size: usize) -> Reading {
    let mut parser = Parser::default();
    let mut boards = Vec::new();
    let fed = bytes
        .chunks(size)
        .try_for_each(|piece| parser.feed(piece, &mut boards));
    let result = fed.and_then(|()| parser.finish(&mut boards));
    (boards, result)
}

fn read(text: impl AsRef<[u8]>) -> Reading {
    read_in_pieces(text.as_ref(), usize::MAX)
}

fn clean() -> String {
    format!("{}\n", board(SMALL))
}

fn fault(text: impl AsRef<[u8]>) -> (Cause, u64, usize) {
    let error = read(text).1.unwrap_err();
    let place = error.place.unwrap();
    (error.cause, place.line, place.column)
}

#[test]
fn a_board_displays_as_four_lines() {
    assert_eq!(board(SMALL).to_string(), SMALL.replace('/', "\n"));
}

#[test]
fn every_usual_form_reads_alike() {
    let clean = clean();
    let forms = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        clean.replace('\n', "  \n\n"),
        clean.replace('\n', " "),
        clean.replace(' ', "\n"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace(' ', "\u{3000}"),
        clean.replace(' ', ";"),
        clean.replace(' ', " 0"),
        clean.trim_end().to_owned(),
        format!("\u{feff}{clean}\u{200b}\n"),
        format!(
            "[[{}]]",
            clean.trim_end().replace(' ', ", ").replace('\n', "], [")
        ),
        format!("예제 입력 1\n{clean}"),
        format!("# 1 2 3 4 5 6 7 8\n\n{clean}"),
        format!("```text\n{clean}```\n"),
    ];
    for form in forms {
        assert_eq!(read(&form), (vec![board(SMALL)], Ok(())), "{form:?}");
    }
    let cp949_title = [b"\xbf\xb9\xc1\xa6 1\n", clean.as_bytes()].concat();
    assert_eq!(read(cp949_title), (vec![board(SMALL)], Ok(())));
}

#[test]
fn a_bad_value_is_named_and_placed() {
    let missing = vec![FishId::new(11).unwrap()];
    for (bad, cause, column) in [
        ("15 7", Cause::RepeatedId { missing }, 5),
        ("17 7", Cause::IdOutOfRange, 5),
        ("267 7", Cause::IdOutOfRange, 5),
        ("0 7", Cause::IdOutOfRange, 5),
        ("11 9", Cause::HeadingOutOfRange, 8),
        ("11 0", Cause::ZeroHeading, 8),
        ("-11 7", Cause::Negative, 5),
        ("11 7.0", Cause::Decimal, 8),
        ("11 up", Cause::StrayWord, 8),
        ("11\0 7", Cause::Binary, 7),
        ("11", Cause::OddRow { numbers: 7 }, 1),
    ] {
        assert_eq!(
            fault(clean().replace("11 7", bad)),
            (cause, 2, column),
            "{bad}"
        );
    }
}

#[test]
fn a_zero_is_put_down_to_counting_from_zero_only_without_the_highest_value() {
    let zero = clean().replace("11 7", "11 0");
    for eight in [zero.replace("2 7 7", "2 8 7"), zero.replace("16 1", "16 8")] {
        assert_eq!(fault(eight), (Cause::HeadingOutOfRange, 2, 8));
    }
    assert_eq!(
        fault(clean().replace("16 1", "0 1")),
        (Cause::ZeroId, 4, 11)
    );
    assert_eq!(fault("2 7 7 0"), (Cause::ZeroHeading, 1, 7));
}

#[test]
fn a_bad_layout_is_named_and_placed() {
    let clean = clean();
    let three_rows = &clean[..clean.find("13 7").unwrap()];
    for (text, cause, line) in [
        (three_rows.to_owned(), Cause::CutShort { numbers: 24 }, 3),
        (
            format!("{three_rows}\n{clean}"),
            Cause::CutShort { numbers: 24 },
            3,
        ),
        (
            format!("{three_rows}next\n"),
            Cause::TextInsideBoard { numbers: 24 },
            4,
        ),
        (clean.replace(" 9 4", ""), Cause::OddRow { numbers: 6 }, 1),
        (clean.replace(" 14 3", ""), Cause::OddRow { numbers: 6 }, 3),
        (
            clean.replace(" 3 3", ""),
            Cause::CutShort { numbers: 30 },
            4,
        ),
        (
            clean.replace("9 4", "9 4 9 4"),
            Cause::OddRow { numbers: 10 },
            1,
        ),
        (
            clean.replace(" 9 4", "") + &clean,
            Cause::OddRow { numbers: 6 },
            1,
        ),
        (format!("{clean}18\n"), Cause::LoneNumber, 5),
        (format!("{clean}예제 출력\n9\n"), Cause::LoneNumber, 6),
        (format!("1\n{clean}"), Cause::LoneNumber, 1),
        (
            format!("{clean}sea {}", clean.replace('\n', " ")),
            Cause::StrayWord,
            5,
        ),
    ] {
        let found = fault(&text);
        assert_eq!((found.0, found.1), (cause, line), "{text:?}");
    }
}

#[test]
fn boards_before_a_fault_are_kept() {
    let (boards, result) = read(clean().repeat(5) + "1 2 x");
    assert_eq!(boards.len(), 5);
    assert_eq!(result.unwrap_err().place.unwrap().line, 21);
}

#[test]
fn one_board_means_one() {
    assert_eq!(" \n".parse::<Board>().unwrap_err().cause, Cause::NoBoard);
    assert_eq!(
        clean().repeat(2).parse::<Board>().unwrap_err().cause,
        Cause::SeveralBoards
    );
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    let refusal = |unit: &[u8]| {
        let mut parser = Parser::default();
        let piece = unit.repeat(4096);
        let mut results = (0..300).map(|_| parser.feed(&piece, &mut Vec::new()));
        results.find_map(Result::err).unwrap().cause
    };
    assert_eq!(refusal(b"1"), Cause::LongLine);
    assert_eq!(refusal(b"\0"), Cause::Binary);
    assert_eq!(refusal(b"y\n"), Cause::TooManyLines);
}

/// What ends a line, and what comes between boards.
const LAYOUTS: [(&str, &str); 4] = [("\n", ""), ("\n", "\n"), ("\r\n", "\r\n"), (" \n", "")];

fn long_text(board: &Board, line_end: &str, gap: &str) -> String {
    let one = format!("{board}\n").replace('\n', line_end) + gap;
    one.repeat(3 * parallel::PIECE_BOARDS)
}

#[test]
fn regular_text_is_shared_among_threads_up_to_its_last_board() {
    for (line_end, gap) in LAYOUTS {
        let mut boards = Vec::new();
        parallel::boards(
            long_text(&board(SMALL), line_end, gap).as_bytes(),
            &mut boards,
        );
        assert_eq!(
            boards.len(),
            3 * parallel::PIECE_BOARDS - 1,
            "{line_end:?} {gap:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn written_boards_read_back(
        boards in prop::collection::vec(any_board(), 1..6),
        line_end in prop::sample::select(vec!["\n", "\r\n", " \n", " \r\n", "\n\n"]),
    ) {
        let text: String = boards.iter().map(|board| format!("{board}\n")).collect();
        prop_assert_eq!(read(text.replace('\n', line_end)), (boards, Ok(())));
    }

    /// Pieces of one byte never take the fast path, so this also checks it against the loose one.
    #[test]
    fn damaged_text_reads_the_same_wherever_it_is_split(
        boards in prop::collection::vec(any_board(), 3..6),
        damage in prop::collection::vec(
            (any::<prop::sample::Index>(), prop_oneof![any::<u8>(), b'0'..=b'9', 9..14u8], 0..2usize),
            0..3,
        ),
        size in 2..300usize,
    ) {
        let mut bytes = boards.iter().flat_map(|board| format!("{board}\n").into_bytes()).collect::<Vec<u8>>();
        for (at, byte, replaced) in damage {
            let at = at.index(bytes.len());
            bytes.splice(at..at + replaced, [byte]);
        }
        let whole = read(&bytes);
        prop_assert_eq!(&read_in_pieces(&bytes, 1), &whole);
        prop_assert_eq!(&read_in_pieces(&bytes, size), &whole);
    }

    #[test]
    fn noise_is_refused_without_a_panic(bytes in prop::collection::vec(any::<u8>(), 0..400)) {
        let error = read(bytes).1.unwrap_err();
        prop_assert!(!error.to_string().is_empty());
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Copies of one board are the hard case: four lines from anywhere among them are a board.
    #[test]
    fn damaged_text_reads_the_same_on_several_threads(
        board in any_board(),
        (line_end, gap) in prop::sample::select(LAYOUTS.to_vec()),
        damage in prop::collection::vec(
            (any::<prop::sample::Index>(), prop::sample::select(vec!["\n", " ", "x", "7", "# title\n"])),
            0..3,
        ),
    ) {
        let mut text = long_text(&board, line_end, gap);
        for (at, inserted) in damage {
            text.insert_str(at.index(text.len()), inserted);
        }
        prop_assert!(rayon::scope(|_| read(&text)) == read(&text));
    }
}
