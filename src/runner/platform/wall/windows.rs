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
    LABEL_SECURITY_INFORMATION, SECURITY_MANDATORY_LABEL_AUTHORITY, SID, SID_AND_ATTRIBUTES,
    SetFileSecurityW, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL,
    TokenIntegrityLevel,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcessToken,
};
use windows_sys::core::w;

const SECURITY_MANDATORY_LOW_RID: u32 = 0x1000;
const SE_GROUP_INTEGRITY: u32 = 0x20;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The standard library does not give out the handle that `ResumeThread` needs.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

/// Lets processes of low integrity write in an empty folder, and in all that is later made in it.
pub fn open_up(folder: &Path) -> io::Result<()> {
    let path = Vec::from_iter(folder.as_os_str().encode_wide().chain([0]));
    let mut label = null_mut();
    // SAFETY: both strings end in a zero, and `label` is used only between being made and freed.
    unsafe {
        check(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            w!("S:(ML;OICI;NW;;;LW)"),
            SDDL_REVISION_1,
            &mut label,
            null_mut(),
        ))?;
        let set = SetFileSecurityW(path.as_ptr(), LABEL_SECURITY_INFORMATION, label);
        let result = check(set);
        LocalFree(label);
        result
    }
}

pub fn command(program: &OsStr, _folder: Option<&Path>) -> Command {
    let mut command = Command::new(program);
    // It keeps the console's Ctrl-C from the child, which would look like a crash.
    command.creation_flags(CREATE_NEW_PROCESS_GROUP);
    command
}

pub fn spawn(command: &mut Command, _folder: &Path, _is_build: bool) -> io::Result<Child> {
    let flags = CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED;
    let mut child = command.creation_flags(flags).spawn()?;
    if let Err(error) = lower_and_resume(&child) {
        child.kill()?;
        return Err(error);
    }
    Ok(child)
}

/// A new process has its own copy of our token, and has run nothing yet.
fn lower_and_resume(child: &Child) -> io::Result<()> {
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
        ))?;
        match NtResumeProcess(process) {
            0.. => Ok(()),
            status => Err(io::Error::other(format!("status {status:#X}"))),
        }
    }
}

fn check(succeeded: i32) -> io::Result<()> {
    match succeeded {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
