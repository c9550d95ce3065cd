//! Linux: Landlock for files and signals, and seccomp for sockets and for what Landlock does not see.
//!
//! Both bind a thread and all that it starts, for good. So each process is started by a thread of its
//! own, which keeps the fast `posix_spawn`, leaves us free, and is gone before it could be signalled.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{Sender, channel};
use std::thread;

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Wall;

/// The first that confines signals, from Linux 6.12.
const LANDLOCK: ABI = ABI::V6;
// These have the same number on every architecture, and `libc` lacks them on some.
const FCHMODAT2: i64 = 452;
const SETXATTRAT: i64 = 463;
const REMOVEXATTRAT: i64 = 466;

/// The system's libraries and settings. `/proc` as a whole would show every process's command line.
const SYSTEM: &str = "/bin /sbin /lib /lib32 /lib64 /etc /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 \
    /usr/libexec /usr/include /usr/share /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec \
    /usr/local/include /usr/local/share /nix/store /gnu/store /snap /home/linuxbrew/.linuxbrew /dev/zero \
    /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system /sys/fs/cgroup \
    /sys/kernel/mm";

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

pub fn command(program: &OsStr, _wall: Option<&Wall>) -> Command {
    Command::new(program)
}

type Fault = Box<dyn Error + Send + Sync>;
type Task = Box<dyn FnOnce() + Send>;

thread_local! {
    /// Loading a filter takes as long as a whole launch. So for runs, each of our threads keeps a helper
    /// that has loaded it, and whose own threads inherit it.
    static FILTERED: OnceCell<Sender<Task>> = const { OnceCell::new() };
}

pub fn spawn(command: &mut Command, wall: &Wall) -> io::Result<Child> {
    if wall.is_build {
        return spawn_in_new_thread(command, wall, &[ALWAYS_REFUSED]);
    }
    let mut command = std::mem::replace(command, Command::new(""));
    let (wall, (reply, answer)) = (wall.clone(), channel());
    let task = move || drop(reply.send(spawn_in_new_thread(&mut command, &wall, &[])));
    // Where the helper has failed, the task is dropped, and with it the answer.
    FILTERED.with(|helper| drop(helper.get_or_init(start_helper).send(Box::new(task))));
    answer.recv().map_err(io::Error::other)?
}

fn start_helper() -> Sender<Task> {
    let (sender, tasks) = channel::<Task>();
    let _ = thread::Builder::new().spawn(|| {
        let filtered = refuse(&[ALWAYS_REFUSED, REFUSED_TO_RUNS]);
        filtered.map(|()| tasks.into_iter().for_each(|task| task()))
    });
    sender
}

fn spawn_in_new_thread(
    command: &mut Command,
    wall: &Wall,
    refused: &[&[i64]],
) -> io::Result<Child> {
    let confine = || -> Result<(), Fault> {
        if confine_to(wall)? < LANDLOCK {
            refuse(&[SIGNALS])?;
        }
        match refused {
            [] => Ok(()),
            _ => refuse(refused),
        }
    };
    thread::scope(|scope| {
        let thread = thread::Builder::new().spawn_scoped(scope, || {
            confine().map_err(io::Error::other)?;
            command.spawn()
        });
        thread?.join().expect("it does not panic")
    })
}

/// Gives the version of Landlock that the kernel has.
fn confine_to(wall: &Wall) -> Result<ABI, Fault> {
    let (all, reading) = (AccessFs::from_all(LANDLOCK), AccessFs::from_read(LANDLOCK));
    // Root could otherwise reach a disk through a device file of its own.
    let making_devices = AccessFs::MakeBlock | AccessFs::MakeChar;
    let status = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules([&wall.folder], all & !making_devices))?
        .add_rules(path_beneath_rules(["/dev/null"], all))?
        .add_rules(path_beneath_rules(SYSTEM.split(' '), reading))?
        .add_rules(path_beneath_rules(&wall.readable, reading))?
        .restrict_self()?;
    match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => Ok(effective_abi),
        _ => Err("Landlock is not enabled".into()),
    }
}

fn refuse(lists: &[&[i64]]) -> Result<(), Fault> {
    let calls = lists.iter().copied().flatten();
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
