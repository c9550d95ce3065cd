//! A hunt in the terminal, meal by meal.

use super::grid::{self, arrow, coordinates};
use super::layout::{columns, pad, side_by_side, width, wrap, wrap_to};
use super::style::{FAINT, GOOD, STRONG, WARN, paint};
use super::{Lang, join};
use crate::game::{Cell, FishId, Obstacle, Swim};
use crate::mistakes::greedy_end;
use crate::search::Position;

/// What is left of 80 columns beside two grids.
const JUMPS_COLUMNS: usize = 30;
/// A grid and the space beside it.
const GRID_COLUMNS: usize = 25;

/// The ids eaten on the way to `end`, as `2 → 6 → 10`.
pub fn path(end: Position<'_>) -> String {
    join(end.path().iter().map(|at| at.meal().fish), " → ")
}

/// The answer, and how the greedy hunt and the user's `chosen` one compare with it.
pub fn summary(lang: Lang, root: Position<'_>, chosen: Option<Position<'_>>) -> String {
    let best = root.best();
    let mut text = wrap(
        "",
        &lang.best_summary(paint(GOOD, best), path(root.best_end())),
    );
    let greedy = greedy_end(root);
    if let Some(end) = chosen {
        text += &wrap("", &lang.path_summary(end.score(), path(end)));
        text += &match best - end.best() {
            0 => wrap("", &lang.path_keeps_best()),
            cost => wrap("", &lang.path_costs(end.best(), cost)),
        };
    } else if greedy.score() < best {
        text += &wrap(
            "",
            &lang.greedy_summary(paint(WARN, greedy.score()), path(greedy)),
        );
    }
    text
}

/// Each meal on the way to `end`, with every fish's move if asked.
pub fn meals(lang: Lang, end: Position<'_>, every_move: bool) -> String {
    let mut text = legend(lang);
    for (number, at) in (1..).zip(end.path()) {
        let meal = at.meal();
        let eats = lang.shark_eats(
            meal.fish,
            coordinates(meal.cell),
            arrow(meal.heading),
            at.score(),
        );
        text += "\n";
        text += &wrap(
            &format!("{}  ", paint(STRONG, lang.meal_number(number))),
            &eats,
        );
        let reach: Vec<Cell> = at.children().map(|child| child.meal().cell).collect();
        let before = grid::captioned(&lang.after_the_meal(), &grid::sea(at.after_meal(), &[]));
        let after = grid::captioned(
            &lang.after_the_fish_move(),
            &grid::sea(at.after_swims(), &reach),
        );
        if every_move {
            text += &format!("{before}\n{}", moves(lang, at));
            text += &side_by_side(&[after, jumps(lang, at)]);
        } else {
            text += &side_by_side(&[before, after, jumps(lang, at)]);
        }
    }
    text
}

/// Its items are set apart by three spaces, and lines break between them.
fn legend(lang: Lang) -> String {
    let items: Vec<String> = lang
        .grid_legend()
        .split("   ")
        .map(|item| wrap("", item))
        .collect();
    let lines = side_by_side(&items);
    lines
        .lines()
        .map(|line| paint(FAINT, line) + "\n")
        .collect()
}

pub fn out_of_reach(lang: Lang, at: Position<'_>, fish: FishId) -> String {
    match at.children().len() {
        0 => lang.nothing_in_reach(fish, path(at)),
        _ => lang.out_of_reach(
            fish,
            path(at),
            join(at.children().map(|child| child.meal().fish), ", "),
        ),
    }
}

/// Where a fish faced, what blocked it, how far it turned, and whom it swapped with.
pub fn swim_sentence(lang: Lang, swim: &Swim) -> String {
    let (from, to, heading) = (
        coordinates(swim.from),
        coordinates(swim.to),
        arrow(swim.heading),
    );
    let turn = match swim.blocked_by {
        None => lang.fish_faces(swim.fish, from, heading),
        Some(blocked_by) => {
            let degrees = swim.faced.degrees_to(swim.heading);
            lang.fish_turns(
                swim.fish,
                from,
                arrow(swim.faced),
                obstacle(lang, blocked_by),
                degrees,
                heading,
            )
        }
    };
    let step = swim
        .swapped
        .map_or_else(|| lang.it_moves(&to), |other| lang.it_swaps(other, &to));
    format!("{turn} {step}")
}

pub fn obstacle(lang: Lang, obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::Wall => lang.the_wall(),
        Obstacle::Shark => lang.the_shark(),
        Obstacle::WallAndShark => lang.the_wall_and_shark(),
    }
}

/// A sentence for each sea that fits in a row, then those seas, and so on.
fn moves(lang: Lang, at: Position<'_>) -> String {
    let steps: Vec<_> = at.swims().iter().zip(at.seas().skip(1)).collect();
    let rows = steps.chunks((columns() / GRID_COLUMNS).max(1)).map(|row| {
        let sentences: String = row
            .iter()
            .map(|(swim, _)| wrap("- ", &swim_sentence(lang, swim)))
            .collect();
        let grids = row.iter().map(|(swim, sea)| {
            grid::captioned(
                &lang.after_fish(swim.fish),
                &grid::sea(sea, &[swim.from, swim.to]),
            )
        });
        sentences + &side_by_side(&grids.collect::<Vec<_>>()) + "\n"
    });
    rows.collect()
}

fn jumps(lang: Lang, at: Position<'_>) -> String {
    let room = JUMPS_COLUMNS.min(columns());
    let Some(best) = at.best_line().nth(1) else {
        let faces_wall = at.after_swims().shark.ray().next().is_none();
        let ending = if faces_wall {
            lang.ends_at_wall(at.score())
        } else {
            lang.ends_at_empty(at.score())
        };
        return format!("\n\n{}", wrap_to(room, "", &ending));
    };
    let biggest = at.children().map(|child| child.meal().fish).max();
    let label =
        |child: Position<'_>| lang.jump_to(child.meal().fish, coordinates(child.meal().cell));
    let label_width = at
        .children()
        .map(|child| width(&label(child)))
        .max()
        .unwrap_or(0);
    let lines = at.children().map(|child| {
        let line = format!("{} → {}", pad(&label(child), label_width), child.best());
        if child == best {
            paint(GOOD, format!("★ {line}"))
        } else if Some(child.meal().fish) == biggest {
            let (line, tag) = (format!("  {line}"), paint(WARN, lang.biggest_tag()));
            let beside = format!("{line}  {tag}");
            if width(&beside) <= room {
                beside
            } else {
                format!("{line}\n    {tag}")
            }
        } else {
            format!("  {line}")
        }
    });
    let heading = wrap_to(room, "", &lang.jumps_heading());
    format!("{heading}\n{}", join(lines, "\n"))
}
