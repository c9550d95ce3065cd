//! What a system reports of a process.

use std::io;
use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// Takes a process's output as it comes.
pub type Sink<'a> = dyn FnMut(Stream, &[u8]) + 'a;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Usage {
    pub cpu: Duration,
    /// Resident, in bytes.
    pub memory: u64,
}

/// Waits out the moment between a process closing its output and being seen to have ended.
pub fn await_exit(
    timeout: Duration,
    mut has_exited: impl FnMut() -> io::Result<bool>,
) -> io::Result<bool> {
    let mut pause = Duration::from_micros(10);
    std::thread::yield_now();
    while !has_exited()? {
        if pause > timeout {
            return Ok(false);
        }
        std::thread::sleep(pause);
        pause *= 2;
    }
    Ok(true)
}
