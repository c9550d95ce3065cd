//! Putting off Ctrl-C and SIGTERM until we have cleaned up.
//!
//! A handler cannot be taken back, so they are set once. Outside a [`Deferral`] they do what the
//! signal would have done.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use signal_hook::{flag, low_level};

/// How often the flag is looked at, and how long the judging then has to end by itself.
const PATIENCE: Duration = Duration::from_millis(150);

static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static MAY_DIE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));

/// The signal that has told us to stop, if one has.
pub fn interruption() -> Option<i32> {
    Some(SIGNAL.load(Ordering::SeqCst) as i32).filter(|&signal| signal != 0)
}

/// Dies of the signal that was put off, so that a shell's loop stops too.
pub fn die_if_interrupted() {
    if let Some(signal) = interruption() {
        let _ = low_level::emulate_default_handler(signal);
        std::process::exit(128 + signal);
    }
}

pub struct Deferral;

impl Deferral {
    pub fn begin(signals: fn() -> Vec<i32>) -> io::Result<Self> {
        static HAS_HANDLERS: Mutex<bool> = Mutex::new(false);
        let mut has_handlers = HAS_HANDLERS.lock().expect("no holder panics");
        if !std::mem::replace(&mut *has_handlers, true) {
            for signal in signals() {
                flag::register_conditional_default(signal, Arc::clone(&MAY_DIE))?;
                flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
            }
        }
        MAY_DIE.store(false, Ordering::SeqCst);
        Ok(Self)
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        MAY_DIE.store(true, Ordering::SeqCst);
    }
}

/// A judging ends at its next request to the runner, but may be computing for long before it makes
/// one. Until this is dropped, a thread then cleans up in its place, and dies of the signal.
pub struct LastResort {
    _until: Sender<()>,
}

impl LastResort {
    pub fn begin(clean_up: impl FnOnce() + Send + 'static) -> io::Result<Self> {
        let (_until, dropped) = channel();
        std::thread::Builder::new().spawn(move || {
            let mut was_told = false;
            while dropped.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                if was_told {
                    clean_up();
                    return die_if_interrupted();
                }
                was_told = interruption().is_some();
            }
        })?;
        Ok(Self { _until })
    }
}
