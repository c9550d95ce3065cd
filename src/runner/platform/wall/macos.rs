//! macOS: `sandbox-exec`, which confines itself and then becomes the program. Other systems lack it, and
//! so fail the check at the start.

use std::ffi::{OsStr, OsString};
use std::io;
use std::path::Path;
use std::process::{Child, Command};

/// Later rules override earlier ones. The tools in `/usr/bin` keep a cache called `xcrun_db`.
const PROFILE: &str = r#"
(version 1)
(allow default)
(deny network*)
(deny signal)
(allow signal (target same-sandbox))
(deny file-write*)
(allow file-write*
    (subpath (param "FOLDER"))
    (regex #"^/dev/(null|stdout|stderr|fd/[0-9]+|dtracehelper)$")
    (regex #"^/private/var/folders/.*/xcrun_db"))
"#;

pub fn open_up(_scratch: &Path) -> io::Result<()> {
    Ok(())
}

pub fn command(program: &OsStr, folder: Option<&Path>) -> Command {
    let Some(folder) = folder else {
        return Command::new(program);
    };
    // Rules are matched against real paths, and `/var` is a link.
    let mut parameter = OsString::from("FOLDER=");
    parameter.push(folder.canonicalize().unwrap_or(folder.into()));
    let mut command = Command::new("/usr/bin/sandbox-exec");
    command.args(["-p", PROFILE, "-D"]);
    command.arg(parameter).arg(program);
    command
}

pub fn spawn(command: &mut Command, _folder: &Path, _is_build: bool) -> io::Result<Child> {
    command.spawn()
}
