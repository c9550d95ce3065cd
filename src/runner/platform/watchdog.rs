//! Cleaning up after SIGKILL, which we cannot do ourselves.
//!
//! A shell waits on a pipe that only we hold open, and is told of each change in our children's
//! process groups. If the pipe closes, it kills those groups and removes the scratch folder.
//!
//! It cannot know of a child that was only just starting, or of a descendant that left its group.
//! Where there is a `/proc`, it finds those by a variable that they inherit.

use std::ffi::OsString;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use rustix::process::{Pid, Signal, kill_process_group};

use super::wall::Launch;

/// It searches twice, as a process shows no variables for a moment while it starts.
const SCRIPT: &str = r#"
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
for pause in 0 1; do
    sleep $pause
    for id in $(grep -lF "SHARK_SCRATCH=${1##*/}" /proc/[0-9]*/environ | cut -d / -f 3); do
        kill -s KILL -- "-$id" "$id"
    done
    chmod -R u+rwx "$1"
    rm -rf -- "$1"
done
"#;

struct Shell {
    process: Child,
    /// The scratch folder's, which is random.
    name: OsString,
    groups: Vec<Pid>,
}

static SHELL: Mutex<Option<Shell>> = Mutex::new(None);

pub struct Watchdog;

impl Watchdog {
    /// Where there is no shell, only the limit on CPU time is left.
    pub fn start(folder: &Path) -> Self {
        let shell = Command::new("/bin/sh")
            .args(["-c", SCRIPT, "shark-watchdog"])
            .arg(folder)
            .env("PATH", "/usr/bin:/bin")
            // A signal to our group must not reach it.
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        *SHELL.lock().expect("no holder panics") = shell.ok().map(|process| Shell {
            process,
            name: folder.file_name().expect("it is a new folder").to_owned(),
            groups: Vec::new(),
        });
        Self
    }

    /// The child leads a group of its own.
    pub fn spawn(launch: &mut Launch) -> io::Result<Child> {
        if let Some(shell) = &*SHELL.lock().expect("no holder panics") {
            launch.command.env("SHARK_SCRATCH", &shell.name);
        }
        launch.command.process_group(0);
        let child = launch.spawn()?;
        tell(|groups| groups.push(Pid::from_child(&child)));
        Ok(child)
    }

    pub fn kill_all() {
        tell(|groups| {
            for &group in &*groups {
                let _ = kill_process_group(group, Signal::KILL);
            }
        });
    }

    /// Call it before the group's leader is reaped, when its id could go to another process.
    pub fn remove(group: Pid) {
        tell(|groups| groups.retain(|&other| other != group));
    }
}

fn tell(change: impl FnOnce(&mut Vec<Pid>)) {
    if let Some(Shell {
        process, groups, ..
    }) = &mut *SHELL.lock().expect("no holder panics")
    {
        change(groups);
        let line = String::from_iter(groups.iter().map(|group| format!("{group} "))) + "\n";
        // If it has been killed, there is nobody to tell.
        let _ = process
            .stdin
            .as_mut()
            .map(|pipe| pipe.write_all(line.as_bytes()));
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some(Shell { mut process, .. }) = SHELL.lock().expect("no holder panics").take() {
            let _ = process.kill().and_then(|()| process.wait());
        }
    }
}
