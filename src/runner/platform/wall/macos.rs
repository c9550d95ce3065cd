//! macOS: `sandbox-exec`, which confines itself and then becomes the program. Other systems lack it, and
//! so fail the check at the start.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::{Child, Command};

use super::Wall;

/// Later rules override earlier ones. Reading is refused only where users keep files, since the system's
/// own places change with each version. The tools in `/usr/bin` keep a cache called `xcrun_db`.
/// AddressSanitizer talks to `atos` through a terminal, and the extension marks one that it opened itself.
const PROFILE: &str = r#"
(version 1)
(allow default)
(deny network*)
(deny signal)
(allow signal (target same-sandbox))
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(deny file-write*)
(deny file-read-data
    (subpath (param "HOME"))
    (subpath (param "TEMPORARY"))
    (regex #"^(/System/Volumes/Data)?/(Users|Volumes|private/(tmp|var/(folders|mail|root|tmp)))(/|$)"))
(allow file-read-data file-write*
    (subpath (param "FOLDER"))
    (regex #"^/dev/(null|stdout|stderr|fd/[0-9]+|dtracehelper|ptmx)$")
    (require-all (regex #"^/dev/ttys[0-9]+$") (extension "com.apple.sandbox.pty"))
    (regex #"^/private/var/folders/.*/xcrun_db"))
"#;

pub fn open_up(_scratch: &Path) -> io::Result<()> {
    Ok(())
}

pub fn command(program: &OsStr, wall: Option<&Wall>) -> Command {
    let Some(wall) = wall else {
        return Command::new(program);
    };
    let mut command = Command::new("/usr/bin/sandbox-exec");
    let mut define = |name: &str, path: &Path| {
        // Rules are matched against real paths, and `/var` is a link.
        let mut parameter = OsString::from(format!("{name}="));
        parameter.push(path.canonicalize().unwrap_or(path.into()));
        command.arg("-D").arg(parameter);
    };
    let home = std::env::home_dir().filter(|home| home.parent().is_some());
    define("HOME", &home.unwrap_or("/Users".into()));
    define("TEMPORARY", &crate::runner::platform::temporary_folder());
    define("FOLDER", &wall.folder);
    let mut profile = PROFILE.to_owned();
    for (number, path) in wall.readable.iter().enumerate() {
        define(&format!("READ_{number}"), path);
        profile += &format!("(allow file-read-data (subpath (param \"READ_{number}\")))\n");
    }
    command.args(["-p", &profile]).arg(program);
    command
}

pub fn spawn(command: &mut Command, _wall: &Wall) -> io::Result<Child> {
    command.spawn()
}
