//! What the two modules share. `boards` is small, and is all that the page needs to open; `judge`
//! has the diagnosis and the grammars, and is loaded into a worker when there is something to judge.
//!
//! JavaScript and a module exchange JSON through one buffer, which Rust owns. JavaScript calls
//! `reserve`, writes a request there, calls `answer`, and reads the reply from `start`.

use std::cell::RefCell;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use teenage_shark::internals::report::Lang;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes `$answer`, a function from a request to JSON, the module's interface.
#[macro_export]
macro_rules! export {
    ($answer:path) => {
        // Naming an export is unsafe only in that two could share a name.
        #[allow(unsafe_code)]
        mod exports {
            use super::*;

            #[unsafe(export_name = "reserve")]
            extern "C" fn export_reserve(length: usize) -> *mut u8 {
                $crate::reserve(length)
            }

            #[unsafe(export_name = "answer")]
            extern "C" fn export_answer() -> usize {
                $crate::exchange($answer)
            }

            #[unsafe(export_name = "start")]
            extern "C" fn export_start() -> *mut u8 {
                $crate::start()
            }
        }
    };
}

pub fn reserve(length: usize) -> *mut u8 {
    BUFFER.set(vec![0; length]);
    start()
}

pub fn start() -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| buffer.as_mut_ptr())
}

/// Replaces the request in the buffer with its reply, and gives that one's length.
pub fn exchange<R: DeserializeOwned>(answer: fn(R) -> Value) -> usize {
    let reply = match serde_json::from_slice(&BUFFER.take()) {
        Ok(request) => json!({ "reply": answer(request) }),
        Err(error) => json!({ "error": error.to_string() }),
    };
    BUFFER.set(reply.to_string().into_bytes());
    BUFFER.with_borrow(Vec::len)
}

/// The page can switch language without asking again.
pub fn in_both_languages(value: impl Fn(Lang) -> Value) -> Value {
    let pairs = Lang::ALL.map(|lang| (lang.code(), value(lang)));
    pairs.into_iter().collect()
}
