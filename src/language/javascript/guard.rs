//! Having Node load `guard.cjs` before the program.

use crate::language::{File, Recipe, System};

const FILE: &str = "shark_guard.cjs";

pub fn add_to(recipe: &mut Recipe, system: System) {
    if system == System::Browser {
        return;
    }
    recipe
        .files
        .push(File::new(FILE, include_str!("guard.cjs")));
    for commands in &mut recipe.commands {
        commands.arguments.insert(0, format!("--require=../{FILE}"));
    }
}
