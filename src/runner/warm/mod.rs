//! Running jobs in a [`Host`], which spares each the start of an interpreter.
//!
//! A warm run is only a shortcut. Whenever there is doubt that a fresh process would have done the
//! same, the job is handed back to be launched.

mod process;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use super::error::Error;
use super::launch::Launcher;
use super::platform::Launch;
use super::supervise::supervise;
use crate::execution::{Ending, Job, Limits, Run};
use crate::language::Host;
pub use process::HostProcess;

/// How many programs a thread keeps hosts for: the learner's, and the version of it being tried.
const HOSTS_PER_THREAD: usize = 2;
/// A declined job wastes the start of a host, which is about two launches. So hosts are given up
/// once the jobs that they answered no longer pay for that…
const LAUNCHES_PER_HOST: usize = 2;
/// …but not for one unlucky board at the start.
const FREE_DECLINES: usize = 1;

/// Far more than it takes a sanitizer to start.
const SPINNING: Limits = Limits {
    cpu: Duration::from_secs(1),
    memory: u64::MAX,
    ..Limits::DEFAULT
};

/// A host, and the folder that it runs in.
type Slot = Mutex<Option<(HostProcess, PathBuf)>>;

thread_local! {
    /// The slots that this thread has used, the latest first.
    static RECENT: RefCell<VecDeque<Weak<Slot>>> = RefCell::default();
}

/// One program's hosts. Dropping it ends them.
pub struct Hosts {
    host: Option<Host>,
    /// One for each thread.
    slots: Vec<Arc<Slot>>,
    answered: AtomicUsize,
    declined: AtomicUsize,
}

impl Hosts {
    pub fn new(host: Option<&Host>) -> Self {
        let threads = 0..rayon::current_num_threads();
        Self {
            host: host.cloned(),
            slots: threads.map(|_| Arc::default()).collect(),
            answered: AtomicUsize::new(0),
            declined: AtomicUsize::new(0),
        }
    }

    /// None where only a fresh process can tell.
    pub fn run(&self, launcher: &Launcher, job: &Job) -> Result<Option<Run>, Error> {
        let is_wanted = job.may_be_warm && self.are_worthwhile();
        let Some(host) = self.host.as_ref().filter(|_| is_wanted) else {
            return Ok(None);
        };
        let slot = &self.slots[rayon::current_thread_index().unwrap_or(0)];
        make_room_for(slot);
        let mut slot = slot.lock().expect("no holder panics");
        let limits = launcher.limits(job);
        let run = launcher.in_folder(job, |folder| {
            let process = match slot.take().filter(|(_, path)| *path == folder.path) {
                Some((process, _)) => Some(process),
                None => {
                    let launch = start_in(host, launcher, &folder.path);
                    HostProcess::start(launch, &folder.stdin, &limits)?
                }
            };
            let (run, process) = match process {
                Some(process) if host.forks => process.run_forked(&limits)?,
                Some(process) => process.run(&limits)?,
                None => (None, None),
            };
            *slot = process.map(|process| (process, folder.path.clone()));
            Ok::<_, Error>(run.map(|run| launcher.finish(job, folder, run)))
        })?;
        let count = run.as_ref().map_or(&self.declined, |_| &self.answered);
        count.fetch_add(1, Ordering::Relaxed);
        Ok(run)
    }

    /// Whether the program's runtime spins before any of the program has run, as AddressSanitizer
    /// does on a macOS that is newer than its Xcode. A host that gets no request shows that.
    pub fn hang_at_start(&self, launcher: &Launcher, folder: &Path) -> Result<bool, Error> {
        let Some(host) = self.host.as_ref().filter(|host| host.may_hang_at_start) else {
            return Ok(false);
        };
        let mut launch = start_in(host, launcher, folder);
        launch.command.envs(Host::VARIABLES.map(|name| (name, "-")));
        launch.command.stdin(Stdio::null());
        let ending = supervise(&mut launch, &SPINNING)?.ending;
        Ok(matches!(ending, Ending::OutOfCpu | Ending::OutOfWallTime))
    }

    fn are_worthwhile(&self) -> bool {
        let paid_for = self.answered.load(Ordering::Relaxed) / LAUNCHES_PER_HOST;
        self.declined.load(Ordering::Relaxed) <= FREE_DECLINES + paid_for
    }
}

fn start_in(host: &Host, launcher: &Launcher, folder: &Path) -> Launch {
    let mut launch = launcher.start_in(folder);
    let command = launch.command.args(&host.arguments);
    command.envs(host.environment.iter().copied());
    launch
}

/// Ends the host that this thread used longest ago, if `slot` would be one too many.
fn make_room_for(slot: &Arc<Slot>) {
    RECENT.with_borrow_mut(|recent| {
        let slot = Arc::downgrade(slot);
        recent.retain(|other| !other.ptr_eq(&slot));
        recent.push_front(slot);
        if recent.len() > HOSTS_PER_THREAD
            && let Some(oldest) = recent.pop_back().and_then(|oldest| oldest.upgrade())
        {
            *oldest.lock().expect("no holder panics") = None;
        }
    });
}
