//! Warm runs.

use super::Error;
use super::launch::Launcher;
use crate::diagnose::{Job, Run};
use crate::language::Host;

pub struct Hosts;

impl Hosts {
    pub fn new(_: Option<&Host>) -> Self {
        Self
    }

    /// None where only a fresh process can tell.
    pub fn run(&self, _: &Launcher, _: &Job) -> Result<Option<Run>, Error> {
        Ok(None)
    }
}
