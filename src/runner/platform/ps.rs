//! What `ps` tells about a process group, where there is no `/proc`.

// On Linux this file is built only to be tested.
#![cfg_attr(target_os = "linux", allow(dead_code))]

use std::process::Command;
use std::time::Duration;

use rustix::process::Pid;

use super::report::Usage;

/// Most runs are over before the first `ps`.
pub const SAMPLE_EVERY: Duration = Duration::from_millis(100);

pub fn usage(group: Pid) -> Usage {
    let listing = Command::new("/bin/ps")
        .args(["-A", "-o", "pgid=", "-o", "rss=", "-o", "time="])
        .output();
    listing.map_or_else(
        |_| Usage::default(),
        |listing| add_up(&String::from_utf8_lossy(&listing.stdout), group),
    )
}

/// Only Linux can limit another process.
pub fn limit_cpu(_: Pid, _: Duration) {}

fn add_up(listing: &str, group: Pid) -> Usage {
    let (group, mut sum) = (group.to_string(), Usage::default());
    for line in listing.lines() {
        if let [id, kibibytes, time] = line.split_whitespace().collect::<Vec<_>>()[..]
            && id == group
        {
            let seconds = time
                .split(':')
                .fold(0.0, |sum, part| sum * 60.0 + part.parse().unwrap_or(0.0));
            sum.cpu += Duration::try_from_secs_f64(seconds).unwrap_or_default();
            sum.memory += kibibytes.parse().unwrap_or(0) * 1024;
        }
    }
    sum
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_is_added_up() {
        let listing = "    1  9000  12:00.00\n  501  2048   0:01.50\n  501  1024 00:01:02\n 5010    77   0:00.10\n";
        let expected = Usage {
            cpu: Duration::from_millis(63_500),
            memory: 3 << 20,
        };
        assert_eq!(add_up(listing, Pid::from_raw(501).unwrap()), expected);
    }

    #[test]
    #[ignore = "needs ps"]
    fn the_real_ps_sees_us() {
        assert!(usage(rustix::process::getpgrp()).memory > 1 << 20);
    }
}
