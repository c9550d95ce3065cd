//! Linux: Landlock for files and signals, and seccomp for sockets and for what Landlock does not see.
//!
//! Both bind a thread and all that it starts, for good. So each process is started by a thread of its
//! own, which keeps the fast `posix_spawn` and leaves us free.

use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::{Child, Command};

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// The first that confines signals, from Linux 6.12.
const LANDLOCK: ABI = ABI::V6;
// These have the same number on every architecture, and `libc` lacks them on some.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;

/// A ring could open a socket too. The rest make things that outlast a process.
const ALWAYS_REFUSED: &[i64] = &[
    libc::SYS_socket,
    libc::SYS_io_uring_setup,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_shmget,
    libc::SYS_add_key,
];
/// They change a file without opening it to write, and a filter cannot tell which file. A linker needs
/// some of them, and a build runs none of the source.
const REFUSED_TO_RUNS: &[i64] = &[
    libc::SYS_truncate,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    FCHMODAT2,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    SETXATTRAT,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];
/// Refused where Landlock is too old for signals. `abort` and threads use `tgkill`, which stays.
const SIGNALS: &[i64] = &[
    libc::SYS_kill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_pidfd_send_signal,
];

pub fn open_up(_scratch: &Path) -> io::Result<()> {
    Ok(())
}

pub fn command(program: &OsStr, _folder: Option<&Path>) -> Command {
    Command::new(program)
}

pub fn spawn(command: &mut Command, folder: &Path, is_build: bool) -> io::Result<Child> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, || {
            confine_thread(folder, is_build).map_err(io::Error::other)?;
            command.spawn()
        });
        thread?.join().expect("it does not panic")
    })
}

fn confine_thread(folder: &Path, is_build: bool) -> Result<(), Box<dyn Error + Send + Sync>> {
    let writing = AccessFs::from_write(LANDLOCK);
    // Root could otherwise reach a disk through a device file of its own.
    let making_devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    let status = Ruleset::default()
        .handle_access(writing)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules([folder], writing & !making_devices))?
        .add_rules(path_beneath_rules(["/dev/null"], writing))?
        .restrict_self()?;
    let LandlockStatus::Available { effective_abi, .. } = status.landlock else {
        return Err("Landlock is not enabled".into());
    };

    let lists = [
        (ALWAYS_REFUSED, true),
        (REFUSED_TO_RUNS, !is_build),
        (SIGNALS, effective_abi < LANDLOCK),
    ];
    let calls = lists.into_iter().filter(|list| list.1);
    let calls = calls.flat_map(|list| list.0);
    let mut refused = BTreeMap::from_iter(calls.map(|&call| (call, Vec::new())));
    // Lowering the limits of another process would kill it.
    let of_another = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Ne, 0)?;
    let of_another = vec![SeccompRule::new(vec![of_another])?];
    refused.insert(libc::SYS_prlimit64, of_another);
    let filter = SeccompFilter::new(
        refused,
        SeccompAction::Allow,
        SeccompAction::Errno(libc::EACCES as u32),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
