//! `shark judge --watch`
//!
//! It looks at the path and not at an open file, so an editor that saves by renaming is no different.

use std::path::Path;
use std::time::{Duration, SystemTime};

use super::Session;
use crate::cli::output::{self, Status, Stop};
use crate::cli::{input, lang};
use crate::report::style::{FAINT, paint};

/// Too short to notice, and long enough for an editor to finish writing.
const LOOK_EVERY: Duration = Duration::from_millis(150);

/// It ends only on a signal, when its output is closed, or if the file cannot be read at the start.
pub fn run(session: &Session<'_>, file: &Path) -> Result<Status, Stop> {
    let common = session.common;
    input::first_bytes(file, 1)?;
    let mut stages = None;
    loop {
        // Taken first, so that a save during the judging is not missed.
        let judged = version(file);
        match session.judge_one(Some(file), &mut stages) {
            Err(Stop::Quietly) => return Err(Stop::Quietly),
            Err(stop) => stop.print(),
            Ok(_) => {}
        }
        if !common.json {
            output::print("\n")?;
        }
        output::note(&paint(FAINT, lang().waiting_for_save(input::name(file))));
        let mut last = judged;
        loop {
            std::thread::sleep(LOOK_EVERY);
            let now = version(file);
            if now.is_some() && now != judged && now == last {
                break;
            }
            last = now;
        }
        if !common.json {
            output::print("\n")?;
        }
    }
}

/// None while the file is not there.
fn version(file: &Path) -> Option<(SystemTime, u64)> {
    let metadata = file.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}
