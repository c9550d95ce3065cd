//! `Host.java` is compiled with every program, and decides by its class files whether to run it.

use crate::language::{File, Recipe, Source, host};

/// In a package of its own, where no class of the program can hide one of Java's.
const FILE: &str = "shark_host/Host.java";
const CLASS: &str = "shark_host.Host";

pub fn add_to(recipe: &mut Recipe, _: &Source) {
    host::add(recipe, File::new(FILE, include_str!("Host.java")), CLASS);
    for commands in &mut recipe.commands {
        commands.build.push(FILE.to_owned());
    }
}
