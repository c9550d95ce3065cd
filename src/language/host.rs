//! A host is one process that runs a program on board after board, sparing each the start-up.
//!
//! It is started as the program would be, with two more arguments: the path of the file that holds
//! each run's input, and a mark that no program prints. It shares its standard output and error
//! with the program, and says the same two things on both:
//!
//! - `MARKready\n`, once it has started and after it has tidied up from each run. It then waits for
//!   a byte on its standard input, which asks for a run.
//! - `MARK0\n`, with the exit status, at the moment when a fresh process would have ended.
//!
//! Whatever is printed between the status and `ready` might not have been printed by a fresh
//! process, so the runner discards such a run. A host that cannot vouch for a run simply exits.

use super::Recipe;

/// Paths in the build's folder, and what they hold.
pub type Files = &'static [(&'static str, &'static [u8])];

#[derive(Clone)]
pub struct Host {
    pub files: Files,
    /// In place of the program's own.
    pub arguments: Vec<String>,
}

/// `words` start the host. They go before a launch's last argument, which names the program, so
/// that the host has all the same options.
pub(super) fn add(recipe: &mut Recipe, files: Files, words: &[&str]) {
    for commands in &mut recipe.commands {
        let mut arguments = commands.arguments.clone();
        let program = arguments.pop();
        arguments.extend(words.iter().map(|&word| word.to_owned()).chain(program));
        commands.host = Some(Host { files, arguments });
    }
}
