//! Messages to and from JavaScript. Their types there are in `src/messages.d.ts`.

use std::cell::RefCell;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use teenage_shark::internals::execution::{Ending, Exit, Run};
use teenage_shark::internals::language::{File, Names};

use crate::beyond::Beyond;

thread_local! {
    static SENT: RefCell<Vec<Value>> = RefCell::default();
    static DELIVERED: RefCell<Option<Answer>> = RefCell::default();
}

/// How the build or the run that was asked for as `index` went.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub index: usize,
    ending: End,
    stdout: String,
    stderr: String,
    milliseconds: f64,
    files: Vec<(String, String)>,
    #[serde(default)]
    left_input_unread: bool,
    /// Set where the browser, and not the program, is why it failed.
    pub beyond: Option<Beyond>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum End {
    Status(i32),
    Signal(String),
    Time,
    Memory,
    Output,
    StillPrinting,
}

impl Answer {
    pub fn into_run(self, names: &Names) -> Run {
        let files = self.files.into_iter();
        let elapsed = Duration::try_from_secs_f64(self.milliseconds / 1e3).unwrap_or_default();
        Run {
            ending: match self.ending {
                End::Status(status) => Ending::Exited(Exit::Status(status)),
                End::Signal(name) => Ending::Exited(Exit::Killed(name)),
                End::Time => Ending::OutOfCpu,
                End::Memory => Ending::OutOfMemory,
                End::Output => Ending::TooMuchOutput,
                End::StillPrinting => Ending::StillPrinting,
            },
            stdout: self.stdout,
            stderr: match self.stderr.is_empty() {
                true => self.stderr,
                false => names.restore(&self.stderr),
            },
            cpu: elapsed,
            elapsed,
            files: files.map(|(path, text)| File::new(path, text)).collect(),
            left_input_unread: self.left_input_unread,
            ..Run::default()
        }
    }
}

pub fn send(message: Value) {
    SENT.with_borrow_mut(|sent| sent.push(message));
}

pub fn take_sent() -> Value {
    SENT.take().into()
}

pub fn deliver(answer: Answer) {
    DELIVERED.set(Some(answer));
}

/// The next answer. No waker is needed, as a poll follows each delivery.
pub async fn receive() -> Answer {
    poll_fn(|_| DELIVERED.take().map_or(Poll::Pending, Poll::Ready)).await
}
