mod program;

use super::trace::{Trace, Value};
use super::*;
use crate::cases::random;
use crate::game::Board;
use program::{Fault, TEXT, record};

fn boards() -> impl Iterator<Item = Board> {
    random::boards(7).filter(|board| (4..12).contains(&Tree::new(board).positions().len()))
}

fn watched(shown: &Recording, fault: Fault) -> Watched {
    let practice = record(record::practice_boards(&[])[0], fault);
    analyse(&Source::of("a.py", TEXT), &[practice], shown)
}

/// On the first two boards that the fault spoils.
fn partings(fault: Fault) -> Vec<(Parting, Watched)> {
    let wrong = boards()
        .map(|board| record(board, fault))
        .filter(|shown| shown.outcome.verdict.is_failure());
    let watched = wrong.take(2).map(|shown| watched(&shown, fault));
    watched
        .map(|watched| (watched.parting.clone().unwrap(), watched))
        .collect()
}

fn slip(parting: &Parting) -> &Slip {
    match &parting.cause {
        Some(Cause::Slip(slip)) => slip,
        _ => panic!("{parting:?}"),
    }
}

fn proposes(watched: &Watched, target: &str, value: &str) -> bool {
    (watched.assignments.iter()).any(|one| one.target == target && one.value == value)
}

#[test]
fn a_right_program_is_followed_through_every_position() {
    for board in boards().take(3) {
        let watched = watched(&record(board, Fault::None), Fault::None);
        assert_eq!(watched.parting, None);
        let mut played: Vec<usize> = watched.steps.iter().map(|step| step.position).collect();
        played.dedup();
        assert_eq!(
            played,
            Vec::from_iter(0..Tree::new(&board).positions().len())
        );
        assert!(!watched.steps.is_empty() && watched.first_difference.is_none());
    }
}

#[test]
fn a_wrong_move_is_traced_back_to_the_write_that_caused_it() {
    for (parting, watched) in partings(Fault::RowForColumn) {
        assert_eq!(
            (slip(&parting).role, slip(&parting).stored.line),
            (Role::Col, Some(10))
        );
        assert_eq!(watched.lines[0], 10);
        assert!(
            proposes(&watched, "fish[o][1]", "x"),
            "{:?}",
            watched.assignments
        );
    }
}

#[test]
fn a_missing_assignment_is_written_from_the_variables_in_scope() {
    for (parting, watched) in [Fault::TurnForgotten, Fault::TurnLost]
        .into_iter()
        .flat_map(partings)
    {
        assert_eq!(
            (slip(&parting).role, slip(&parting).stored.line),
            (Role::Heading, None)
        );
        assert!(
            proposes(&watched, "fish[i][2]", "d"),
            "{:?}",
            watched.assignments
        );
    }
    for (parting, watched) in partings(Fault::CellLeftBlocked) {
        assert!(
            matches!(parting.cause, Some(Cause::Blocked(..))),
            "{parting:?}"
        );
        assert!(
            proposes(&watched, "grid[r][c]", "0"),
            "{:?}",
            watched.assignments
        );
    }
}

#[test]
fn a_later_branch_is_told_from_a_wrong_move() {
    for (parting, watched) in partings(Fault::HeadingsNotRestored) {
        assert!(watched.is_after_backtracking(), "{parting:?}");
        assert_eq!(slip(&parting).role, Role::Heading);
        assert!(watched.lines[..3].contains(&18), "{:?}", watched.lines);
    }
}

#[test]
fn a_wrong_step_is_found_in_its_table() {
    for (parting, watched) in partings(Fault::WrongStep) {
        let Some(Cause::Offset { stored, right, .. }) = parting.cause else {
            panic!("{parting:?}");
        };
        assert_eq!(
            (&*stored.element, stored.value, right, watched.lines[0]),
            ("dx[7]", Some(-1), 1, 2)
        );
    }
}

#[test]
fn faults_with_no_wrong_value_are_told_by_their_event() {
    for (parting, _) in partings(Fault::EatenFishMove) {
        assert!(matches!(parting.event, Event::Eaten(_)), "{parting:?}");
    }
    for (parting, _) in partings(Fault::StopsAtEmptyCell) {
        assert!(matches!(parting.event, Event::Skipped(_)), "{parting:?}");
    }
    for (parting, watched) in partings(Fault::LastTotalKept) {
        assert_eq!((parting.event, watched.lines[0]), (Event::NotKept, 4));
    }
}

#[test]
fn a_trace_cut_anywhere_shows_no_wrong_move() {
    let whole = record(boards().next().unwrap(), Fault::None);
    for length in (0..whole.trace.len()).step_by(whole.trace.len() / 23) {
        let cut = Recording {
            trace: whole.trace[..length].into(),
            ..whole
        };
        let watched = analyse(&Source::of("a.py", TEXT), &[], &cut);
        let event = watched.parting.map(|parting| parting.event);
        assert!(
            matches!(event, None | Some(Event::Ends { .. })),
            "{length}: {event:?}"
        );
    }
}

#[test]
fn variables_go_with_their_call_or_their_container() {
    let trace = Trace::read(
        "@ 1 0\n= 0 a[0].x\t1\n= 0 ab\t2\n> 1 f\n= 1 n\t?\n@ 5 1\n- 0 a\n@ 2 0\n@ 9 7\n@ 3 0\n",
    );
    let at = |time| Vec::from_iter(trace.slots.iter().map(|slot| slot.at(time)));
    assert_eq!(at(1), [Value::Number(1), Value::Number(2), Value::Other]);
    assert_eq!(at(2), [Value::Gone, Value::Number(2), Value::Gone]);
    // There is no call at depth 7, so nothing from there on is believed.
    assert_eq!(trace.end(), 3);
}
