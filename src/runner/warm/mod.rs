//! Running jobs in a [`Host`], which spares each the start of an interpreter.
//!
//! A warm run is only a shortcut. Whenever there is doubt that a fresh process would have done the
//! same, the job is handed back to be launched.

mod process;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::collections::VecDeque;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, Weak};
use std::{fs, io};

use super::Error;
use super::launch::Launcher;
use crate::diagnose::{Job, Run};
use crate::language::Host;
use process::HostProcess;

/// How many programs a thread keeps hosts for: the learner's, and the version of it being tried.
const HOSTS_PER_THREAD: usize = 2;
/// A declined job wastes the start of a host, which is about two launches. So hosts are given up
/// once the jobs that they answered no longer pay for that…
const LAUNCHES_PER_HOST: usize = 2;
/// …but not for one unlucky board at the start.
const FREE_DECLINES: usize = 1;

type Slot = Mutex<Option<HostProcess>>;

thread_local! {
    /// The slots that this thread has used, the latest first.
    static RECENT: RefCell<VecDeque<Weak<Slot>>> = RefCell::default();
}

/// One program's hosts. Dropping it ends them.
pub struct Hosts {
    host: Option<Host>,
    has_files: Mutex<bool>,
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
            has_files: Mutex::new(false),
            slots: threads.map(|_| Arc::default()).collect(),
            answered: AtomicUsize::new(0),
            declined: AtomicUsize::new(0),
        }
    }

    /// None where only a fresh process can tell.
    pub fn run(&self, launcher: &Launcher, job: &Job) -> Result<Option<Run>, Error> {
        let Some(host) = self.host.as_ref().filter(|_| self.are_worthwhile()) else {
            return Ok(None);
        };
        let slot = &self.slots[rayon::current_thread_index().unwrap_or(0)];
        make_room_for(slot);
        let mut slot = slot.lock().expect("no holder panics");
        let place = launcher.prepare(job)?;
        let limits = launcher.limits(job);
        if slot.is_none() {
            self.write_files(host, &place.path.join(".."))?;
            let mut command = launcher.command(&place.path);
            command.args(&host.arguments).arg(&place.stdin);
            *slot = HostProcess::start(command, &limits)?;
        }
        let mut run = None;
        if let Some(process) = slot.take() {
            (run, *slot) = process.run(&limits)?;
        }
        let count = run.as_ref().map_or(&self.declined, |_| &self.answered);
        count.fetch_add(1, Ordering::Relaxed);
        Ok(run.map(|run| launcher.finish(job, &place, run)))
    }

    /// Once, since another thread's host may be reading them.
    fn write_files(&self, host: &Host, folder: &Path) -> io::Result<()> {
        let mut has_files = self.has_files.lock().expect("no holder panics");
        if !std::mem::replace(&mut *has_files, true) {
            for (path, bytes) in host.files {
                let path = folder.join(path);
                fs::create_dir_all(path.parent().unwrap_or(folder))?;
                fs::write(path, bytes)?;
            }
        }
        Ok(())
    }

    fn are_worthwhile(&self) -> bool {
        let paid_for = self.answered.load(Ordering::Relaxed) / LAUNCHES_PER_HOST;
        self.declined.load(Ordering::Relaxed) <= FREE_DECLINES + paid_for
    }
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
