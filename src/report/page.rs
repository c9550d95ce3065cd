//! The viewer: one self-contained HTML page. Its data is typed in `web/types.d.ts`.

use serde_json::{Map, Value, json};

use super::hunt_json::{self, cell, event};
use super::{Lang, hunt};
use crate::game::{Board, Obstacle};
use crate::mistakes::greedy_end;
use crate::search::{Position, Tree};

/// Near the top of every page we write, and so of no file that must not be replaced.
pub const SIGNATURE: &str = r#"<meta name="generator" content="teenage-shark" />"#;

const TEMPLATE: &str = include_str!("../../web/page.html");
const STYLE: &str = concat!(
    include_str!("../../web/page.css"),
    include_str!("../../web/sea.css")
);
const SCRIPT: &str = concat!(
    include_str!("../../web/dom.js"),
    include_str!("../../web/replay.js"),
    include_str!("../../web/words.js"),
    include_str!("../../web/sea.js"),
    include_str!("../../web/tree.js"),
    include_str!("../../web/panels.js"),
    include_str!("../../web/main.js"),
);

pub struct Page<'a> {
    /// The language it opens in. It holds both.
    pub lang: Lang,
    /// The user's file name, or nothing.
    pub name: &'a str,
    pub board: &'a Board,
    pub tree: &'a Tree,
    /// The position it opens at, if not the start.
    pub opening: Option<Position<'a>>,
    /// From [`finding`](super::finding).
    pub finding: Option<Value>,
}

impl Page<'_> {
    pub fn html(&self) -> String {
        // With no `<` left, nothing in the data can close its script element.
        let data = self.data().to_string().replace('<', "\\u003c");
        // The data goes in last, so that a file name cannot pose as a placeholder.
        TEMPLATE
            .replacen("/*STYLE*/", STYLE, 1)
            .replacen("/*SCRIPT*/", SCRIPT, 1)
            .replacen("\"DATA\"", &data, 1)
    }

    fn data(&self) -> Value {
        let root = self.tree.root();
        let start = self
            .board
            .cells()
            .map(|fish| json!({ "fish": fish.id.get(), "heading": fish.heading.number() }));
        json!({
            "lang": self.lang.code(),
            "name": self.name,
            "start": start,
            "positions": self.tree.positions().map(position).collect::<Value>(),
            "greedyEnd": greedy_end(root).index(),
            "opening": self.opening.map(Position::index),
            "finding": self.finding,
            "text": in_both_languages(text),
        })
    }
}

fn position(at: Position<'_>) -> Value {
    json!({
        "parent": at.parent().map(Position::index),
        "children": at.children().map(Position::index).collect::<Value>(),
        "bestChild": at.best_line().nth(1).map(Position::index),
        "score": at.score(),
        "best": at.best(),
        "ray": at.after_swims().shark.ray().map(cell).collect::<Value>(),
        "events": at.events().map(event).collect::<Value>(),
    })
}

fn in_both_languages(value: impl Fn(Lang) -> Value) -> Value {
    Lang::ALL
        .into_iter()
        .map(|lang| (lang.code(), value(lang)))
        .collect()
}

/// The page's sentences, with `{name}` where the page fills in a value.
fn text(lang: Lang) -> Value {
    let mut text = Map::new();
    macro_rules! templates {
        ($($name:ident($($arg:ident),*))*) => {
            $(text.insert(stringify!($name).into(), lang.$name($(concat!("{", stringify!($arg), "}")),*).into());)*
        };
    }
    templates! {
        shark_eats(fish, cell, heading, total) ends_at_wall(total) ends_at_empty(total)
        fish_faces(fish, cell, heading) fish_turns(fish, cell, faced, obstacle, degrees, heading)
        it_swaps(other, cell) it_moves(cell) meal_number(number) jump_to(fish, cell)
        jumps_heading() no_jumps() best_tag() biggest_tag() path_costs(best, cost)
        tree_goes_on(total, best) tree_ends(total)
        page_title() page_answer(total) page_other_language() page_theme() page_keys() page_close()
        page_sea() page_start() page_choose(reach) page_eat(fish, best) page_eaten() page_loses(cost)
        page_first() page_last() page_previous_meal() page_next_meal() page_previous_step()
        page_next_step() page_play() page_pause() page_speed() page_step()
        page_tree() page_tree_hint(positions) page_show_parting()
        page_compare() page_compare_parts(meal, biggest, greedy, fish, best) page_compare_ties()
        page_key_step() page_key_meal() page_key_branch() page_key_ends() page_key_play() page_key_language()
    }
    for obstacle in [Obstacle::Wall, Obstacle::Shark, Obstacle::WallAndShark] {
        text.insert(
            hunt_json::obstacle(obstacle).into(),
            hunt::obstacle(lang, obstacle).into(),
        );
    }
    text.into()
}
