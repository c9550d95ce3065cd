//! Cleaning up after SIGKILL, which we cannot do ourselves.
//!
//! A shell waits on a pipe that only we hold open, and is told of each change in our children's
//! process groups. If the pipe closes, it kills those groups and removes the scratch folder.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use rustix::process::Pid;

const SCRIPT: &str = r#"
while read -r line; do groups=$line; done
for group in $groups; do kill -s KILL -- "-$group"; done
rm -rf -- "$1" || { sleep 1; rm -rf -- "$1"; }
"#;

static SHELL: Mutex<Option<(Child, Vec<Pid>)>> = Mutex::new(None);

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
        *SHELL.lock().expect("no holder panics") = shell.ok().map(|shell| (shell, Vec::new()));
        Self
    }

    pub fn add(group: Pid) {
        tell(|groups| groups.push(group));
    }

    /// Call it before the group's leader is reaped, when its id could go to another process.
    pub fn remove(group: Pid) {
        tell(|groups| groups.retain(|&other| other != group));
    }
}

fn tell(change: impl FnOnce(&mut Vec<Pid>)) {
    if let Some((shell, groups)) = &mut *SHELL.lock().expect("no holder panics") {
        change(groups);
        let line = String::from_iter(groups.iter().map(|group| format!("{group} "))) + "\n";
        // If it has been killed, there is nobody to tell.
        let _ = shell
            .stdin
            .as_mut()
            .map(|pipe| pipe.write_all(line.as_bytes()));
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        if let Some((mut shell, _)) = SHELL.lock().expect("no holder panics").take() {
            let _ = shell.kill().and_then(|()| shell.wait());
        }
    }
}
