//! A hunt as JSON. The field names are promised.

use serde_json::{Value, json};

use crate::game::{Cell, Event, Meal, Obstacle};
use crate::search::{Position, Tree};

/// The hunt that stops at `end`.
pub fn hunt(tree: &Tree, end: Position<'_>) -> Value {
    let path = end.path();
    json!({
        "score": end.score(),
        "meals": path.iter().map(|at| meal(at.meal())).collect::<Value>(),
        "best": tree.root().best(),
        "positions": tree.positions().len(),
        "events": path.iter().flat_map(|at| at.events()).map(event).collect::<Value>(),
    })
}

/// `at`, with all that follows it nested under `children`.
pub fn subtree(at: Position<'_>) -> Value {
    let mut node = meal(at.meal());
    node["score"] = at.score().into();
    node["best"] = at.best().into();
    node["events"] = at.events().map(event).collect();
    node["children"] = at.children().map(subtree).collect();
    node
}

pub fn cell(cell: Cell) -> Value {
    json!([cell.row(), cell.col()])
}

pub fn event(event: Event) -> Value {
    match event {
        Event::Meal(meal) => json!({
            "type": "meal", "fish": meal.fish(), "at": cell(meal.cell), "heading": meal.heading.number(),
        }),
        Event::Turn {
            fish,
            from,
            to,
            blocked_by,
        } => json!({
            "type": "turn", "fish": fish.get(), "faced": from.number(), "heading": to.number(),
            "degrees": from.degrees_to(to), "blocked_by": obstacle(blocked_by),
        }),
        Event::Move { fish, from, to } => json!({
            "type": "move", "fish": fish.get(), "from": cell(from), "to": cell(to),
        }),
        Event::Swap {
            fish,
            from,
            to,
            with,
        } => json!({
            "type": "swap", "fish": fish.get(), "from": cell(from), "to": cell(to), "with": with.get(),
        }),
    }
}

pub const fn obstacle(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::Wall => "wall",
        Obstacle::Shark => "shark",
        Obstacle::WallAndShark => "wall-and-shark",
    }
}

fn meal(meal: Meal) -> Value {
    json!({ "fish": meal.fish(), "row": meal.row(), "col": meal.col() })
}
