use proptest::prelude::*;

use super::*;
use crate::display::join;
use crate::game::{Cell, Fish, FishId, Sea};
use crate::testing::{MIDDLING, any_board, board, seeded};

type Style = fn(&Sea) -> String;

/// Each row as `open`, its cells with `between` them, and `close`.
fn rows(
    sea: &Sea,
    [open, between, close]: [&str; 3],
    [shark, empty]: [&str; 2],
    fish: fn(Fish) -> String,
) -> Vec<String> {
    let cells: Vec<String> = Cell::all()
        .map(|cell| {
            sea.fish_at(cell).map_or(
                if cell == sea.shark.cell { shark } else { empty }.into(),
                fish,
            )
        })
        .collect();
    cells
        .chunks(4)
        .map(|row| format!("{open}{}{close}", row.join(between)))
        .collect()
}

fn id(fish: Fish) -> String {
    fish.id.to_string()
}

fn pair(fish: Fish) -> String {
    format!("[{}, {}]", fish.id, fish.heading as u8)
}

fn plain(sea: &Sea) -> String {
    rows(sea, ["", " ", "\n"], ["-1", "0"], id).concat()
}

fn headings(sea: &Sea) -> String {
    rows(sea, ["", " ", "\n"], ["0", "0"], |fish| {
        fish.heading.number().to_string()
    })
    .concat()
}

const LIST: [&str; 3] = ["[", ", ", "]"];
const STYLES: [Style; 21] = [
    plain,
    |sea| rows(sea, ["", "\t", "\t\r\n\r\n"], ["S", "."], id).concat() + "-----\r\n",
    |sea| {
        format!(
            "after fish move 3\n{}",
            rows(sea, ["| ", " | ", " |\n"], ["상어", "X"], id).concat()
        )
    },
    |sea| {
        format!(
            "0 0 5 14\n{}",
            rows(sea, ["", " ", "\n"], ["99", "-1"], id).concat()
        )
    },
    |sea| rows(sea, LIST, ["-1", "0"], id).join("\n") + "\n\n",
    |sea| {
        format!(
            "depth 2: [{}]\n",
            rows(sea, LIST, ["17", "None"], id).join(", ")
        )
    },
    |sea| {
        format!(
            "board=[{}] score=31\n",
            rows(sea, LIST, ["[-1, 3]", "[]"], pair).join(", ")
        )
    },
    |sea| format!("[{}]\n", rows(sea, LIST, ["None", "0"], pair).join(",\n ")),
    |sea| {
        rows(sea, ["", " ", "\n"], ["(S,6)", "(0,0)"], |f| {
            format!("({},{})", f.id, f.heading.number())
        })
        .concat()
    },
    |sea| {
        rows(sea, ["", " ", "\n"], ["-1 0", "0 0"], |f| {
            format!("{} {}", f.id, f.heading.number())
        })
        .concat()
    },
    |sea| {
        rows(sea, ["", " ", "\n"], ["S", "."], |f| {
            format!("{},{}", f.id, f.heading.number() % 8)
        })
        .concat()
    },
    |sea| {
        rows(sea, ["", " ", "\n"], ["S(3)", "_"], |f| {
            format!("{}({})", f.id, f.heading as u8)
        })
        .concat()
    },
    |sea| {
        rows(sea, ["", " ", "\n"], ["-2", "-1"], |fish| {
            fish.id.index().to_string()
        })
        .concat()
    },
    |sea| {
        rows(sea, LIST, ["null", "null"], |f| {
            format!("Fish [id={}, d={}]", f.id, f.heading as u8)
        })
        .join("\n")
            + "\n"
    },
    |sea| {
        rows(sea, LIST, ["null", "null"], |f| {
            format!("{{ d: {}, no: {} }}", f.heading as u8, f.id)
        })
        .join("\n")
            + "\n"
    },
    |sea| {
        rows(sea, ["", " ", "\n"], ["S(3)", "None"], |f| {
            format!("Fish({}, {})", f.id, f.heading as u8)
        })
        .concat()
    },
    |sea| rows(sea, ["row: ", " ", "\n"], ["-1", "0"], id).concat(),
    |sea| format!("{}\n{}\n", plain(sea), headings(sea)),
    |sea| plain(sea) + &headings(sea),
    |sea| {
        plain(sea)
            + &join(
                sea.cells
                    .iter()
                    .flatten()
                    .map(|fish| format!("fish {} faces {}\n", fish.id, fish.heading as u8)),
                "",
            )
    },
    |sea| crate::report::grid::sea(sea, &[Cell::START]),
];

/// The seas after each round, farthest jump first: not our own order.
fn rounds(at: crate::search::Position<'_>) -> Vec<Sea> {
    let children: Vec<_> = at.children().collect();
    std::iter::once(*at.after_swims())
        .chain(children.into_iter().rev().flat_map(rounds))
        .collect()
}

fn log(seas: &[Sea], style: Style) -> String {
    seas.iter().map(style).collect()
}

#[test]
fn every_style_is_read_and_a_wrong_grid_is_found_in_it() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    for (number, style) in STYLES.into_iter().enumerate() {
        let mut seas = rounds(tree.root());
        let right = compare(&board, &tree, &log(&seas, style));
        assert_eq!(
            (right.right_grids, right.difference.is_some()),
            (16, false),
            "{number}:\n{}",
            style(&seas[1])
        );
        for wrong in [3, 0] {
            seas[wrong].cells.swap(5, 15);
            let found = compare(&board, &tree, &log(&seas, style));
            let cells = found.difference.map(|difference| difference.cells);
            assert_eq!(
                (found.right_grids, cells),
                (wrong as u64, Some([5, 15].map(Cell::from_bits).into())),
                "{number}"
            );
        }
    }
}

#[test]
fn the_move_that_went_wrong_is_named() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    for idle in [&[7][..], &[4, 13]] {
        let mut sea = *tree.root().after_meal();
        FishId::all()
            .filter(|fish| !idle.contains(&fish.get()))
            .for_each(|fish| _ = sea.swim(fish));
        let cause = compare(&board, &tree, &plain(&sea))
            .difference
            .unwrap()
            .cause;
        assert!(
            matches!(cause, Explanation::Moves { first, count } if (first.fish.get(), count) == (idle[0], idle.len())),
            "{cause:?}"
        );
    }
}

#[test]
fn a_fish_lost_after_backtracking_is_told() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let [first, second] = [0, 1].map(|index| tree.root().children().nth(index).unwrap());
    let mut sea = *second.after_meal();
    sea.cells[15] = None;
    let difference = compare(&board, &tree, &log(&[*first.after_swims(), sea], plain))
        .difference
        .unwrap();
    assert_eq!(
        difference.cause,
        Explanation::Missing(second.after_meal().cells[15].unwrap().id)
    );
    assert!(difference.follows_backtrack);
    assert_eq!(difference.line, 5);
}

#[test]
fn a_fish_lost_further_down_the_same_branch_is_no_matter_of_backtracking() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let mut sea = *tree.root().children().next().unwrap().after_meal();
    sea.cells[15] = None;
    let log = log(&[*tree.root().after_swims(), sea], plain);
    let found = compare(&board, &tree, &log);
    assert!(found.has_grids() && !found.difference.unwrap().follows_backtrack);
}

#[test]
fn a_fish_may_be_printed_between_its_turn_and_its_step() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let root = tree.root();
    let mut turned = 0;
    for (mut sea, swim) in root.seas().zip(root.swims()).skip(1) {
        let fish = sea.cells[swim.from.index()].as_mut().unwrap();
        let heading = root.after_swims().find(swim.fish).unwrap().1;
        turned += usize::from(std::mem::replace(&mut fish.heading, heading) != heading);
        let found = compare(&board, &tree, &STYLES[6](&sea));
        assert!(found.has_grids() && found.difference.is_none(), "{swim:?}");
    }
    assert!(turned > 0);
}

#[test]
fn a_label_ends_a_grid() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let split = plain(tree.root().after_swims()).replacen('\n', "\nnext\n", 1);
    assert!(!compare(&board, &tree, &split).has_grids());
}

#[test]
fn what_could_be_coordinates_is_a_grid_only_by_itself_after_a_right_one() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let right = plain(tree.root().after_meal());
    let doubtful = "0 0 7 14\n0 2 3 27\n1 1 4 35\n0 3 6 16\n";
    let is_blamed = |log: String| compare(&board, &tree, &log).difference.is_some();
    assert!(is_blamed(format!("{right}\n{doubtful}")));
    assert!(!is_blamed(format!("{doubtful}\n{right}")));
    assert!(!is_blamed(format!("{right}\n{doubtful}2 2 5 11\n")));
}

#[test]
fn a_wrong_heading_is_a_difference_where_headings_are_printed() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let mut sea = *tree.root().after_swims();
    sea.cells[9]
        .iter_mut()
        .for_each(|fish| fish.heading = fish.heading.turned(3));
    assert_eq!(
        compare(&board, &tree, &STYLES[6](&sea))
            .difference
            .unwrap()
            .cells,
        [Cell::from_bits(9)]
    );
}

#[test]
fn what_is_no_grid_of_ids_is_passed_over() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let table = join(
        (1..=16).map(|fish| format!("{fish} {} {} {}\n", fish % 4, fish / 5, fish % 7)),
        "",
    );
    for text in [
        "43\n",
        "0 0 0 1\n0 0 0 0\n0 1 0 0\n0 0 0 0\n",
        &table,
        &headings(tree.root().after_swims()),
    ] {
        assert!(!compare(&board, &tree, text).has_grids(), "{text}");
    }
}

#[test]
fn a_wrecked_grid_is_the_difference() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let mut emptied = *tree.root().after_swims();
    let is_lost = |fish: &Fish| ![2, 11, 15].contains(&fish.id.get());
    emptied
        .cells
        .iter_mut()
        .for_each(|cell| _ = cell.take_if(|fish| is_lost(fish)));
    let found = compare(
        &board,
        &tree,
        &format!(
            "{}--\n{}--\n",
            plain(tree.root().after_meal()),
            plain(&emptied)
        ),
    );
    let difference = found.difference.unwrap();
    assert_eq!(
        (found.right_grids, difference.at, difference.cause),
        (1, 0, Explanation::Missing(FishId::FIRST))
    );

    let repeated = "-1 12 12 12\n16 12 9 16\n16 16 9 13\n9 13 13 13\n";
    let difference = compare(&board, &tree, repeated).difference.unwrap();
    assert_eq!(
        difference.cause,
        Explanation::Twice(FishId::new(9).unwrap())
    );
}

#[test]
fn an_eaten_fish_that_swims_on_is_the_one_blamed() {
    let board = board(MIDDLING);
    let tree = Tree::new(&board);
    let mut sea = *tree.root().after_meal();
    sea.cells[0] = sea.cells[1].replace(board.cells()[0]);
    let difference = compare(&board, &tree, &plain(&sea)).difference.unwrap();
    assert_eq!(difference.cause, Explanation::Uneaten(board.cells()[0].id));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_right_program_is_never_blamed(board in any_board(), style in 0..STYLES.len(), split in 1..200usize) {
        let tree = Tree::new(&board);
        let seas: Vec<Sea> = tree.positions().take(20).flat_map(|at| at.seas()).collect();
        let mut comparer = Comparer::new(&board, &tree, false);
        log(&seas, STYLES[style]).as_bytes().chunks(split).for_each(|bytes| comparer.feed(bytes));
        let comparison = comparer.finish();
        prop_assert_eq!((comparison.right_grids, comparison.difference.is_some()), (seas.len() as u64, false));
    }

    #[test]
    fn no_noise_hides_a_grid_that_follows_it(board in any_board(), words in prop::collection::vec(prop::sample::select(
        &["1", "7", "16", "-1", "99999999999", " ", " ", " ", "\n", "[", "]", "(", ",", "=", ":", "↑", "상", "\x1b["][..]
    ), 0..600)) {
        let tree = Tree::new(&board);
        let alone = compare(&board, &tree, &words.concat());
        let log = format!("{}\nafter the fish move\n{}", words.concat(), plain(tree.root().after_swims()));
        let followed = compare(&board, &tree, &log);
        match alone.difference {
            Some(wrong) => prop_assert_eq!(followed.difference.map(|same| same.line), Some(wrong.line)),
            None => prop_assert_eq!((followed.right_grids, followed.difference.is_some()), (alone.right_grids + 1, false)),
        }
    }
}
