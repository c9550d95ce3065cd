//! Boards for the diagnosis that are too rare to look for while a user waits.

use rayon::prelude::*;
use teenage_shark::internals::cases::random;
use teenage_shark::internals::cases::route::Route;
use teenage_shark::internals::cases::situation::Situation;
use teenage_shark::internals::game::{Board, Meal, Sea};
use teenage_shark::internals::search::{Tree, solve};

use crate::SEED;
use crate::best_hunt::situations;

const EACH_ROUTE: usize = 16;
/// Few side branches, in which a leak could crash the program before it answers.
const MOST_POSITIONS: usize = 20;
/// Few hunts that are long enough for a route score less, and this is far quicker to check.
const LEAST_ANSWER: u8 = 40;

/// Boards whose only best hunt always takes the nearest fish, then some that take the farthest.
pub fn choose() -> Vec<Board> {
    let nearest = with_route(Route::Nearest, |sea| sea.meals_in_reach().next());
    let farthest = with_route(Route::Farthest, |sea| sea.meals_in_reach().last());
    nearest.chain(farthest).collect()
}

fn with_route(route: Route, choose: fn(&Sea) -> Option<Meal>) -> impl Iterator<Item = Board> {
    let is_wanted =
        move |board: &Board| total(board, choose) == solve(board) && has_varied_jumps(board, route);
    let blocks = (0..).map(|index| random::block(SEED + 3, index));
    blocks
        .flat_map(move |block| block.into_par_iter().filter(is_wanted).collect::<Vec<_>>())
        .take(EACH_ROUTE)
}

fn total(board: &Board, choose: fn(&Sea) -> Option<Meal>) -> u8 {
    let (mut sea, first) = Sea::enter(board);
    let later = std::iter::from_fn(|| {
        sea.shark.ray().next()?;
        sea.move_fish();
        choose(&sea).inspect(|&meal| sea.eat(meal))
    });
    first.fish() + later.map(|meal| meal.fish()).sum::<u8>()
}

/// With jumps of several lengths, so that a mistake in long jumps does not pass for a leak.
fn has_varied_jumps(board: &Board, route: Route) -> bool {
    if solve(board) < LEAST_ANSWER {
        return false;
    }
    let tree = Tree::new(board);
    let is_long_jump =
        |situation: &&Situation| matches!(situation, Situation::JumpAt { length: 2.., .. });
    Route::of(&tree) == route
        && tree.positions().len() <= MOST_POSITIONS
        && situations(&tree).iter().filter(is_long_jump).count() >= 2
}
