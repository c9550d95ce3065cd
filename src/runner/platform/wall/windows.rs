//! Windows: a process of low integrity can write only where that is allowed, as we do for the scratch
//! folder, and can neither end nor change the user's other processes.

// The standard library cannot start a process with another token, and no small crate does.
#![allow(unsafe_code)]

use std::ffi::OsStr;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{HANDLE, LocalFree};
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    DACL_SECURITY_INFORMATION, LABEL_SECURITY_INFORMATION, SECURITY_MANDATORY_LABEL_AUTHORITY, SID, SID_AND_ATTRIBUTES,
    SetFileSecurityW, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL,
    TokenIntegrityLevel,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcessToken,
};
use windows_sys::core::{PCWSTR, w};

const SECURITY_MANDATORY_LOW_RID: u32 = 0x1000;
const SE_GROUP_INTEGRITY: u32 = 0x20;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not give out the handle that `ResumeThread` needs.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Lets processes of low integrity write in an empty folder, and in all that is later made in it.
pub fn open_up(folder: &Path) -> io::Result<()> {
    let label = || secure(folder, LABEL_SECURITY_INFORMATION, w!("S:(ML;OICI;NW;;;LW)"));
    // A label takes the right WRITE_OWNER, which a folder such as `C:\Temp` does not hand down. An
    // owner may always give itself that.
    label().or_else(|_| {
        let to_owner = w!("D:P(A;OICI;FA;;;OW)(A;OICI;FA;;;SY)");
        secure(folder, DACL_SECURITY_INFORMATION, to_owner)?;
        label()
    })
}

/// Sets one `part` of its security from a literal in Microsoft's SDDL.
fn secure(folder: &Path, part: u32, literal: PCWSTR) -> io::Result<()> {
    let path = Vec::from_iter(folder.as_os_str().encode_wide().chain([0]));
    let mut descriptor = null_mut();
    // SAFETY: both strings end in a zero, and `descriptor` is used only between being made and freed.
    unsafe {
        check(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            literal,
            SDDL_REVISION_1,
            &mut descriptor,
            null_mut(),
        ))?;
        let result = check(SetFileSecurityW(path.as_ptr(), part, descriptor));
        LocalFree(descriptor);
        result
    }
}

pub fn command(program: &OsStr, _wall: Option<&super::Wall>) -> Command {
    let mut command = Command::new(program);
    // It keeps the console's Ctrl-C from the child, which would look like a crash.
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    command
}

pub fn spawn(command: &mut Command, _wall: &super::Wall) -> io::Result<Child> {
    spawn_after(command, lower)
}

impl super::Launch {
    /// As `spawn`, but the child runs nothing until `prepare` has had it.
    pub fn spawn_after(&mut self, prepare: impl Fn(&Child) -> io::Result<()>) -> io::Result<Child> {
        spawn_after(&mut self.command, |child| {
            prepare(child)?;
            self.wall.as_ref().map_or(Ok(()), |_| lower(child))
        })
    }
}

fn spawn_after(command: &mut Command, prepare: impl Fn(&Child) -> io::Result<()>) -> io::Result<Child> {
    let flags = CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED;
    let mut child = command.creation_flags(flags).spawn()?;
    if let Err(error) = prepare(&child).and_then(|()| resume(&child)) {
        child.kill()?;
        return Err(error);
    }
    Ok(child)
}

fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: `child` keeps the handle open.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("status {status:#X}"))),
    }
}

/// A new process has its own copy of our token, and has run nothing yet.
fn lower(child: &Child) -> io::Result<()> {
    let mut low = SID {
        Revision: 1,
        SubAuthorityCount: 1,
        IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
        SubAuthority: [SECURITY_MANDATORY_LOW_RID],
    };
    let label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES {
            Sid: (&raw mut low).cast(),
            Attributes: SE_GROUP_INTEGRITY,
        },
    };
    let (process, mut token) = (child.as_raw_handle(), null_mut());
    // SAFETY: `child` keeps `process` open, `token` is ours alone, and `label` and `low` outlive the call.
    unsafe {
        check(OpenProcessToken(process, TOKEN_ADJUST_DEFAULT, &mut token))?;
        let token = OwnedHandle::from_raw_handle(token);
        check(SetTokenInformation(
            token.as_raw_handle(),
            TokenIntegrityLevel,
            (&raw const label).cast(),
            size_of::<TOKEN_MANDATORY_LABEL>() as u32,
        ))
    }
}

fn check(succeeded: i32) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::platform::Launch;

    #[test]
    fn a_folder_that_its_user_may_only_modify_is_opened_up() {
        let folder = tempfile::tempdir().unwrap();
        // What the root of a drive hands down to every user.
        let modify = w!("D:P(A;OICI;0x1301bf;;;AU)");
        secure(folder.path(), DACL_SECURITY_INFORMATION, modify).unwrap();
        open_up(folder.path()).unwrap();
        std::fs::write(folder.path().join("file"), "").unwrap();
    }

    #[test]
    fn a_child_that_cannot_be_prepared_has_run_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let start = |name: &str, prepare: &dyn Fn(&Child) -> io::Result<()>| {
            let mut launch = Launch::new("cmd.exe", None);
            let command = launch.command.current_dir(&folder);
            command.args(["/d/c", &format!("echo.>{name}")]);
            launch.spawn_after(prepare)?.wait()
        };
        // The first waits for as long as a whole run of the second takes.
        let refuse = |_: &Child| start("second", &|_| Ok(())).and(Err(io::Error::other("no")));
        assert!(start("first", &refuse).is_err());
        let has_run = ["first", "second"].map(|name| folder.path().join(name).exists());
        assert_eq!(has_run, [false, true]);
    }
}
