//! Putting off Ctrl-C and SIGTERM until we have cleaned up.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

use signal_hook::{flag, low_level};

static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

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

pub struct Deferral {
    is_over: Arc<AtomicBool>,
}

impl Deferral {
    pub fn begin() -> io::Result<Self> {
        let is_over = Arc::<AtomicBool>::default();
        for &signal in super::system::STOP_SIGNALS {
            flag::register_conditional_default(signal, Arc::clone(&is_over))?;
            flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize)?;
        }
        Ok(Self { is_over })
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::SeqCst);
    }
}
