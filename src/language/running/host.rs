//! A host is one process that runs a program on board after board, sparing each the start-up.
//!
//! It is started as the program would be, with the two [`Host::VARIABLES`]. It shares its standard
//! output and error with the program, and says the same two things on both:
//!
//! - `MARKready\n`, once it has started and after it has tidied up from each run. It then waits for
//!   a byte on its standard input, which asks for a run.
//! - `MARK0\n`, with the exit status, at the moment when a fresh process would have ended. A host
//!   that forks gives a signal as a negative status, and adds the run's microseconds of CPU time and
//!   peak bytes of memory: `MARK-11 350 1843200\n`.
//!
//! Whatever is printed between the status and `ready` might not have been printed by a fresh
//! process, so the runner discards such a run. A host that cannot vouch for a run simply exits.

/// Paths in the build's folder, and what they hold.
pub type Files = &'static [(&'static str, &'static [u8])];

#[derive(Clone, Default)]
pub struct Host {
    /// In place of the program's own.
    pub arguments: Vec<String>,
    /// Beside the program's own.
    pub environment: &'static [(&'static str, &'static str)],
    /// Each run is a process of its own.
    pub forks: bool,
    /// Its runtime is known to spin for ever on some systems, before any of the program runs.
    pub may_hang_at_start: bool,
}

impl Host {
    /// The path of the file that holds each run's input, and a mark that no program prints.
    pub const VARIABLES: [&str; 2] = ["SHARK_HOST_INPUT", "SHARK_HOST_MARK"];
}
