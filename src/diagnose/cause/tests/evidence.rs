//! How much evidence each claim needs, on records that are made to order.

use crate::cases::route::Route;
use crate::cases::suite;
use crate::diagnose::cause::experiments::Record;
use crate::diagnose::cause::findings::{Finding, Tally, draw};
use crate::diagnose::cause::naming::Model;
use crate::diagnose::cause::shape::{Kind, Shape};
use crate::diagnose::testing::{printing, run_of};
use crate::execution::Observation;
use crate::game::Board;
use crate::mistakes::Mistake;
use crate::search::{Tree, best_hunt, solve};

/// No hunt has these totals.
const LOW: fn(&Board) -> u8 = |_| 0;
const HIGH: fn(&Board) -> u8 = |board| solve(board) + 1;

/// Runs that give `answer` on `count` of the suite's boards that are `wanted`, some twice if they are few.
fn runs(count: usize, wanted: impl Fn(&Shape) -> bool, answer: fn(&Board) -> u8) -> Vec<Record> {
    let record = |board| Record::of(Observation::new(board, &printing(answer(&board))));
    let records = suite::boards().into_iter().map(record);
    let records = Vec::from_iter(records.filter(|it| wanted(&it.shape)).cycle().take(count));
    assert_eq!(records.len(), count);
    records
}

fn drawn(parts: &[Vec<Record>]) -> Vec<Finding> {
    draw(&parts.concat())
}

fn tally(hits: usize, boards: usize) -> Tally {
    Tally { hits, boards }
}

#[test]
fn a_shape_agrees_with_the_best_hunt() {
    for board in suite::boards() {
        let (shape, hunt, tree) = (Shape::of(&board), best_hunt(&board), Tree::new(&board));
        let jumps_three = hunt.windows(2).any(|pair| {
            let (from, to) = (pair[0].cell, pair[1].cell);
            from.row()
                .abs_diff(to.row())
                .max(from.col().abs_diff(to.col()))
                == 3
        });
        let room = tree.root().best_end().after_swims().shark.ray().count();
        for (kind, is) in [
            (Kind::JumpsThree, jumps_three),
            (Kind::EndsWithAllEaten, hunt.len() == 16),
            (Kind::EndsAtWall, room == 0),
            (Kind::EndsFacingEmpty, room > 0),
            (Kind::EndsFacingThreeEmpty, room == 3),
            (Kind::Long(6), hunt.len() >= 6),
            (Kind::SharkMoves, hunt.len() > 1),
        ] {
            assert_eq!(shape.is(kind), is, "{kind:?}\n{board}");
        }
        let is_total = |total: &u8| tree.positions().any(|at| at.score() == *total);
        assert!((0..=255).all(|total| shape.allows(total.into()) == is_total(&total)));
        assert!(!shape.allows(f64::from(solve(&board)) + 0.5));
        let totals = (0..=255).filter(is_total).count();
        assert_eq!(shape.share_allowed(200), totals as f64 / 200.0);
    }
}

#[test]
fn same_and_always_need_enough_runs() {
    let alike = |count| drawn(&[runs(count, |_| true, LOW)]);
    assert_eq!(alike(5), [Finding::SameEverywhere(5)]);
    assert!(!alike(4).contains(&Finding::SameEverywhere(4)));

    let still = |shape: &Shape| !shape.is(Kind::SharkMoves);
    let sides = |low, high| {
        let found = drawn(&[
            runs(1, still, solve),
            runs(low, still, LOW),
            runs(high, still, HIGH),
        ]);
        let failures = low + high;
        assert_eq!(
            found[0],
            Finding::BeforeSharkMoves(tally(failures, failures + 1))
        );
        found.get(1).copied()
    };
    assert_eq!(sides(10, 0), Some(Finding::AlwaysTooLow(10)));
    assert_eq!(sides(0, 10), Some(Finding::AlwaysTooHigh(10)));
    assert_eq!(
        [sides(9, 0), sides(0, 9), sides(10, 1), sides(1, 10)],
        [None; 4]
    );
}

#[test]
fn a_kind_of_board_is_blamed_only_beyond_chance() {
    let kind = Kind::JumpsThree;
    let is_long = |shape: &Shape| shape.is(Kind::Long(12));
    let inside = |shape: &Shape| shape.is(kind) && is_long(shape);
    let outside = |shape: &Shape| !shape.is(kind) && is_long(shape);
    let short = |shape: &Shape| !shape.is(kind) && shape.complexity.meals == 2;
    let blamed = |parts: &[Vec<Record>]| {
        let is_blamed =
            |it: &Finding| matches!(it, Finding::Only { kind: blamed, .. } if *blamed == kind);
        drawn(parts).into_iter().find(is_blamed)
    };
    let (failed, passed) = (runs(6, inside, HIGH), runs(12, outside, solve));
    let only = |inside, others| {
        Some(Finding::Only {
            kind,
            inside,
            others,
        })
    };
    assert_eq!(
        blamed(&[failed.clone(), passed.clone()]),
        only(tally(6, 6), 12)
    );
    // Chance would give this once in 84 times, however many short hunts pass besides.
    assert_eq!(
        blamed(&[
            failed.clone(),
            runs(3, outside, solve),
            runs(9, short, solve)
        ]),
        None
    );
    assert_eq!(
        blamed(&[failed.clone(), passed.clone(), runs(1, outside, HIGH)]),
        None
    );
    // At least half of the kind must fail.
    let among = |right| {
        blamed(&[
            failed.clone(),
            runs(60, outside, solve),
            runs(right, inside, solve),
        ])
    };
    assert_eq!([among(6), among(7)], [only(tally(6, 12), 60), None]);
}

#[test]
fn a_leak_needs_a_clean_first_hunt_and_an_answer_that_no_hunt_gives() {
    let by = |route, count, answer| runs(count, move |shape| shape.route == route, answer);
    let is_leak = |it: &Finding| matches!(it, Finding::StateLeaks { .. });
    let leak = |parts: &[Vec<Record>]| drawn(parts).into_iter().find(is_leak);
    // Passes among the later hunts keep any kind of board from being blamed.
    let first = by(Route::Nearest, 60, solve);
    let later = |answer| {
        [
            by(Route::Buried, 4, answer),
            by(Route::Buried, 4, solve).repeat(2),
        ]
        .concat()
    };
    assert_eq!(
        leak(&[first.clone(), later(LOW)]),
        Some(Finding::StateLeaks {
            first: 60,
            later: tally(4, 12)
        })
    );
    assert_eq!(leak(&[first[..9].to_vec(), later(LOW)]), None);
    assert_eq!(
        leak(&[first.clone(), later(|board| board.cells()[0].id.get())]),
        None
    );
    assert_eq!(leak(&[first.clone(), later(HIGH)]), None);
    assert_eq!(
        leak(&[first.clone(), later(LOW), by(Route::Nearest, 1, LOW)]),
        None
    );
    // A slip in the rules would err both ways on first hunts.
    assert!(leak(&[first[..9].to_vec(), later(LOW), by(Route::Nearest, 6, HIGH)]).is_some());

    let no_choice = |near, far| {
        let failed = [by(Route::Nearest, near, LOW), by(Route::Farthest, far, LOW)];
        let found = drawn(&[failed.concat(), by(Route::Nearest, 3, solve)]);
        found.contains(&Finding::WithNoChoice(tally(near + far, near + far + 3)))
    };
    assert_eq!(
        [no_choice(1, 1), no_choice(1, 0), no_choice(0, 1)],
        [true, false, false]
    );
}

#[test]
fn a_choice_is_unexplored_only_if_ten_answers_are_all_legal() {
    let moves = |shape: &Shape| shape.complexity.meals == 3;
    let is_told = |legal, illegal| {
        let stops = runs(legal, moves, |board| board.cells()[0].id.get());
        let found = drawn(&[stops, runs(illegal, moves, LOW)]);
        found.contains(&Finding::ChoiceUnexplored(legal + illegal))
    };
    assert_eq!(
        [is_told(10, 0), is_told(9, 0), is_told(10, 1)],
        [true, false, false]
    );
}

#[test]
fn a_name_needs_sixty_boards_and_twelve_wrong_ones() {
    let greedy = Mistake::named("greedy").unwrap();
    let record = |board| Record::of(Observation::new(board, &run_of(greedy.run(&board))));
    let records = suite::boards().into_iter().map(record);
    let (wrong, right): (Vec<_>, Vec<_>) = records.partition(|it| it.seen.failed());
    let right = right.repeat(2);
    let proven = |records: &[&[Record]]| {
        let naming = Model::of(vec![greedy]).proven_by(&records.concat(), &wrong[0].seen.board);
        naming.map(|naming| (naming.boards, naming.wrong))
    };
    assert_eq!(proven(&[&wrong[..12], &right[..48]]), Some((60, 12)));
    assert_eq!(proven(&[&wrong[..12], &right[..47]]), None);
    assert_eq!(proven(&[&wrong[..11], &right[..49]]), None);
    assert_eq!(
        proven(&[&wrong[..12], &right[..48], &runs(1, |_| true, LOW)]),
        None
    );
}
