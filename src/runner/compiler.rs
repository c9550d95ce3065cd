//! A compiler that stays running for all of a judging's builds, where starting one takes long.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use super::error::Error;
use super::folder;
use super::platform::Launch;
use super::warm::HostProcess;
use crate::execution::{Limits, Run};

#[derive(Default)]
pub struct ResidentCompiler(Mutex<State>);

#[derive(Default)]
enum State {
    #[default]
    NotStarted,
    /// With the file that it reads each request from.
    Waiting(Box<HostProcess>, PathBuf),
    GivenUp,
}

impl ResidentCompiler {
    /// What the tool would say to `arguments` in `folder`. None where only the tool itself can tell.
    ///
    /// Builds take turns, since a wait for this compiler is shorter than the start of another.
    pub fn build(
        &self,
        start: impl FnOnce() -> Launch,
        folder: &Path,
        arguments: &[String],
        limits: &Limits,
    ) -> Result<Option<Run>, Error> {
        let mut state = self.0.lock().expect("no holder panics");
        let (host, request) = match std::mem::replace(&mut *state, State::GivenUp) {
            State::GivenUp => return Ok(None),
            State::Waiting(host, request) => (*host, request),
            State::NotStarted => {
                let request = folder.with_extension("request");
                match HostProcess::start(start(), &request, limits)? {
                    Some(host) => (host, request),
                    None => return Ok(None),
                }
            }
        };
        let folder = folder.to_str().ok_or(io::Error::other("it is not text"))?;
        let lines = format!("{folder}\n{}", arguments.join("\n"));
        folder::write(&request, lines.as_bytes())?;
        let (run, host) = host.run(limits)?;
        *state = match host {
            Some(host) => State::Waiting(Box::new(host), request),
            None if run.is_some() => State::NotStarted,
            None => State::GivenUp,
        };
        Ok(run)
    }
}
