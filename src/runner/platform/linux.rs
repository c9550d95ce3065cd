//! What `/proc` tells about a child and its descendants.

use std::fs;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitOptions};

use super::report::Usage;
use crate::execution::Peak;

pub const SAMPLE_EVERY: Duration = Duration::from_millis(20);

/// Of `id` and all below it.
pub fn usage(id: Pid) -> Usage {
    let stat = fs::read(format!("/proc/{id}/stat")).unwrap_or_default();
    // The name, field 2, may hold anything, so count from its end.
    let stat = String::from_utf8_lossy(&stat);
    let fields: Vec<&str> = stat
        .rsplit(')')
        .next()
        .unwrap_or("")
        .split_whitespace()
        .collect();
    let field = |number: usize| {
        fields
            .get(number - 3)
            .and_then(|text| text.parse::<u64>().ok())
            .unwrap_or(0)
    };
    let ticks: u64 = (14..=17).map(field).sum();
    let own = Usage {
        cpu: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
        memory: field(24) * page_size() as u64,
    };
    let below = children(id).into_iter().map(usage);
    below.fold(own, |sum, child| Usage {
        cpu: sum.cpu + child.cpu,
        memory: sum.memory + child.memory,
    })
}

/// Its descendants inherit the limit, even those that leave its group.
pub fn limit_cpu(id: Pid, cpu: Duration) {
    // At the first it is told to end, and at the second it is ended.
    let [current, maximum] = [1, 2].map(|more| Some(cpu.as_secs() + more));
    // It fails if the child is over, or if our own limit is lower and so already holds.
    let _ = process::prlimit(Some(id), Resource::Cpu, Rlimit { current, maximum });
}

/// A child's peak memory starts at its parent's, so a peak no higher than ours is only a bound.
pub fn peak(reported: u64) -> Peak {
    static OURS: AtomicU64 = AtomicU64::new(0);
    // The kernel's counters are approximate.
    const SLACK: u64 = 2 << 20;
    if reported > OURS.load(Ordering::Relaxed) {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        let kibibytes = line.and_then(|line| line.split_whitespace().next()?.parse::<u64>().ok());
        OURS.fetch_max(kibibytes.unwrap_or(0) * 1024 + SLACK, Ordering::Relaxed);
    }
    if reported > OURS.load(Ordering::Relaxed) {
        Peak::Measured(reported)
    } else {
        Peak::AtMost(reported)
    }
}

fn children(id: Pid) -> Vec<Pid> {
    let threads = fs::read_dir(format!("/proc/{id}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists: Vec<String> = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    let ids = lists.iter().flat_map(|list| list.split_whitespace());
    ids.filter_map(|id| Pid::from_raw(id.parse().ok()?))
        .collect()
}

/// Adopts the descendants that left their process group, and kills them when dropped.
pub struct StrayProcesses {
    /// Children that the shell gave us, as with `> >(tee log)`.
    not_ours: Vec<Pid>,
}

impl StrayProcesses {
    pub fn adopt() -> Self {
        // Where this is refused, the groups are still killed.
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Self {
            not_ours: children(process::getpid()),
        }
    }
}

impl Drop for StrayProcesses {
    fn drop(&mut self) {
        // Each one killed hands us its own children.
        while let Some(orphan) = children(process::getpid())
            .into_iter()
            .find(|id| !self.not_ours.contains(id))
        {
            let killed = process::kill_process(orphan, Signal::KILL);
            if killed
                .and_then(|()| process::waitpid(Some(orphan), WaitOptions::empty()))
                .is_err()
            {
                self.not_ours.push(orphan);
            }
        }
    }
}
