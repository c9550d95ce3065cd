//! All that differs between operating systems.
//!
//! Each side has a `Process`, which stands for a child and everything that it starts:
//! `spawn` it, `wait` for it a moment at a time, ask its `usage`, and always `end` it.

mod interrupt;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(all(unix, any(test, not(target_os = "linux"))))]
mod ps;
mod report;
mod scratch;
mod temporary;
#[cfg(unix)]
mod unix;
mod wall;
#[cfg(unix)]
mod watchdog;
#[cfg(windows)]
mod windows;

pub use interrupt::{die_if_interrupted, interruption};
#[cfg(target_os = "linux")]
pub use linux::peak;
pub use report::{Stream, Usage};
pub use scratch::{Scratch, confines_reading, look_at_room, temporary_folder};
pub use system::{
    Process, SAMPLE_EVERY, allow_stack, killed_by, make_startable, most_stack, text,
    visual_studio_compiler,
};
pub use temporary::{Temporary, remove_folder};
#[cfg(unix)]
use unix as system;
#[cfg(test)]
pub use wall::IS_WALL_OFF;
pub use wall::{Launch, Wall};
#[cfg(windows)]
use windows as system;

/// What the peak memory that `end` reports is worth.
#[cfg(not(target_os = "linux"))]
pub fn peak(reported: u64) -> crate::execution::Peak {
    crate::execution::Peak::Measured(reported)
}
