//! Windows: a child lives in a job object, and closing the job kills all that is in it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::Child;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::System::Threading::{
    OpenProcess, PROCESS_QUERY_INFORMATION, PROCESS_VM_READ,
};

use super::report::{Sink, Stream, Usage, await_exit};
use super::wall::Launch;
use crate::execution::Exit;

pub const SAMPLE_EVERY: Duration = Duration::from_millis(20);

const READ_BYTES: usize = 1 << 16;
/// A pipe that stays open this long is held by a process that is not in the job.
const LAST_READ: Duration = Duration::from_millis(500);
const LAST_READS: usize = 1024;
/// One that is killed usually lets go of its files within this.
const LETTING_GO: Duration = Duration::from_millis(200);

pub fn ascii_folder() -> PathBuf {
    std::env::var_os("PUBLIC").map_or_else(|| r"C:\Users\Public".into(), PathBuf::from)
}

/// `signal_hook` refuses SIGBREAK. Ctrl-Break still closes the job, but leaves the scratch folder.
pub fn stop_signals() -> Vec<i32> {
    vec![SIGINT, SIGTERM]
}

/// Microsoft's tools write in the system's code page, which for our users is the Korean one.
pub fn text(output: &[u8]) -> String {
    let is_utf8 = match str::from_utf8(output) {
        Ok(_) => true,
        // Output may be cut in the middle of a character.
        Err(error) => error.error_len().is_none(),
    };
    let korean = || encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(output);
    let text = if is_utf8 { None } else { korean() };
    text.unwrap_or_else(|| String::from_utf8_lossy(output))
        .into_owned()
}

/// `cl.exe`, and the variables by which it finds its headers and libraries.
pub fn visual_studio_compiler() -> Option<(PathBuf, Vec<(OsString, OsString)>)> {
    let tool = find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe")?;
    Some((
        tool.path().into(),
        tool.env().into_iter().cloned().collect(),
    ))
}

/// Each program says itself how much stack it wants: see [`make_startable`].
pub fn allow_stack(_bytes: u64) {}

/// Writes the size of its stack into the program's header, as `editbin /STACK` does. Every linker
/// has a flag for it, but no two the same, and the compiler's name does not tell which linker runs.
pub fn make_startable(program: &Path, stack: u64) -> io::Result<()> {
    // From "PE Format" in Microsoft's documentation.
    const SIGNATURE_POINTER: u64 = 0x3c;
    const OPTIONAL_HEADER: u64 = 24;
    const SIZE_OF_STACK_RESERVE: u64 = 72;
    const PE32_PLUS: u16 = 0x20b;
    // Every thread reserves as much, and a 32-bit program has 2 GB for them all.
    const MOST_IN_32_BITS: u64 = 256 << 20;

    let mut file = File::options().read(true).write(true).open(program)?;
    let mut read = |at: u64| {
        let mut bytes = [0; 4];
        file.seek(SeekFrom::Start(at))?;
        file.read_exact(&mut bytes)
            .map(|()| u32::from_le_bytes(bytes))
    };
    let header = u64::from(read(SIGNATURE_POINTER)?) + OPTIONAL_HEADER;
    let is_wide = read(header)? as u16 == PE32_PLUS;
    file.seek(SeekFrom::Start(header + SIZE_OF_STACK_RESERVE))?;
    if is_wide {
        file.write_all(&stack.to_le_bytes())
    } else {
        file.write_all(&stack.min(MOST_IN_32_BITS).to_le_bytes()[..4])
    }
}

/// A program has the stack that its file asks for.
pub fn most_stack() -> u64 {
    u64::MAX
}

pub fn killed_by(signal: i32) -> Exit {
    Exit::Killed(format!("signal {signal}"))
}

/// Empty once it is closed.
type SharedJob = Mutex<Option<Job>>;

static JOBS: Mutex<Vec<Weak<SharedJob>>> = Mutex::new(Vec::new());

/// Ends every child and removes the scratch folder, just before we die.
pub fn abandon(scratch: &Path) {
    let jobs = JOBS.lock().expect("no holder panics");
    for job in jobs.iter().filter_map(Weak::upgrade) {
        job.lock().expect("no holder panics").take();
    }
    // A process holds its folder until it has ended.
    let _ = await_exit(LETTING_GO, || Ok(std::fs::remove_dir_all(scratch).is_ok()));
}

pub struct Process {
    child: Child,
    job: Arc<SharedJob>,
    /// Those that the child has been seen to start, by id. An open one keeps its figures after it ends.
    descendants: RefCell<BTreeMap<usize, OwnedHandle>>,
    output: Receiver<(Stream, Vec<u8>)>,
}

impl Process {
    /// The job ends with us however we end, so it needs no limit on CPU time.
    pub fn spawn(launch: &mut Launch, _cpu: Duration) -> io::Result<Self> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let join = |child: &Child| Ok(job.assign_process(child.as_raw_handle() as isize)?);
        let mut child = launch.spawn_after(join)?;
        let (sender, output) = sync_channel(4);
        forward(Stream::Stdout, child.stdout.take(), sender.clone());
        forward(Stream::Stderr, child.stderr.take(), sender);
        let job = Arc::new(Mutex::new(Some(job)));
        let mut jobs = JOBS.lock().expect("no holder panics");
        jobs.retain(|job| job.strong_count() > 0);
        jobs.push(Arc::downgrade(&job));
        Ok(Self {
            child,
            job,
            descendants: RefCell::default(),
            output,
        })
    }

    /// True once the child has exited.
    pub fn wait(&mut self, timeout: Duration, sink: &mut Sink<'_>) -> io::Result<bool> {
        let mut has_exited = || Ok(self.child.try_wait()?.is_some());
        match self.output.recv_timeout(timeout) {
            Ok((stream, bytes)) => sink(stream, &bytes),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return await_exit(timeout, has_exited),
        }
        has_exited()
    }

    /// The whole job's, since the child may only be a launcher, as the `python.exe` of a venv is.
    pub fn usage(&self) -> Usage {
        let job = self.job.lock().expect("no holder panics");
        let times = (job.as_ref()).and_then(|job| job.query_basic_and_io_accounting_info().ok());
        let mut descendants = self.descendants.borrow_mut();
        for id in job.iter().flat_map(Job::query_process_id_list).flatten() {
            if id != self.child.id() as usize && !descendants.contains_key(&id) {
                descendants.extend(open_process(id).map(|process| (id, process)));
            }
        }
        let processes = descendants.values().map(AsRawHandle::as_raw_handle);
        let memories = (processes.chain([self.child.as_raw_handle()]))
            .flat_map(|process| win32job::utils::get_process_memory_info(process as isize));
        Usage {
            cpu: times.map_or(Duration::ZERO, |times| {
                times.total_user_time + times.total_kernel_time
            }),
            memory: memories.map(|it| it.peak_working_set_size as u64).sum(),
        }
    }

    pub fn end(mut self, sink: &mut Sink<'_>) -> io::Result<(Exit, Usage)> {
        let usage = self.usage();
        drop(self.job);
        let code = self.child.wait()?.code().unwrap_or(-1);
        for (stream, bytes) in
            (0..LAST_READS).map_while(|_| self.output.recv_timeout(LAST_READ).ok())
        {
            sink(stream, &bytes);
        }
        let exit = match code as u32 {
            0xC000_0005 => Exit::Killed("STATUS_ACCESS_VIOLATION".into()),
            0xC000_0094 => Exit::Killed("STATUS_INTEGER_DIVIDE_BY_ZERO".into()),
            0xC000_00FD => Exit::Killed("STATUS_STACK_OVERFLOW".into()),
            exception @ 0xC000_0000..0xD000_0000 => Exit::Killed(format!("{exception:#X}")),
            _ => Exit::Status(code),
        };
        Ok((exit, usage))
    }
}

// Nothing safe opens a process by its id.
#[allow(unsafe_code)]
fn open_process(id: usize) -> Option<OwnedHandle> {
    let rights = PROCESS_QUERY_INFORMATION | PROCESS_VM_READ;
    // SAFETY: the call takes no pointer, and gives either null or a handle that is ours alone.
    let handle = unsafe { HandleOrNull::from_raw_handle(OpenProcess(rights, 0, id as u32)) };
    handle.try_into().ok()
}

/// Anonymous pipes cannot be polled, so each gets a thread.
fn forward(
    stream: Stream,
    pipe: Option<impl Read + Send + 'static>,
    sender: SyncSender<(Stream, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    std::thread::spawn(move || {
        let mut buffer = vec![0; READ_BYTES];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send((stream, buffer[..length].to_vec())).is_ok()
        {}
    });
}

/// Job objects leave nothing more to arrange.
pub struct ChildLimits;

impl ChildLimits {
    pub fn begin(_scratch: &Path) -> Self {
        Self
    }
}
