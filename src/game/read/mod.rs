//! Reading boards from text as people really save and paste it.
//!
//! [`Parser`] cuts a byte stream into lines. Boards in the usual four-line form take the fast path
//! in `strict`, which `parallel` shares among threads; any other line goes to `loose`, which also
//! finds every fault.

mod fault;
mod loose;
mod message;
mod parallel;
mod strict;
#[cfg(test)]
mod tests;

use std::str::FromStr;

pub use fault::{Cause, ParseBoardError, Place};

use super::Board;
use loose::Draft;

/// The longest line read, in bytes.
pub const MAX_LINE_BYTES: usize = 1 << 20;
/// The most lines read without a board ending on one of them.
pub const MAX_LINES_WITHOUT_BOARD: u64 = 100_000;

/// Takes UTF-8 in pieces of any size, and gives each board as soon as its last line ends.
#[derive(Default)]
pub struct Parser {
    /// The start of a line whose end has not come yet.
    unfinished: Vec<u8>,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_cr: bool,
    lines_read: u64,
    /// The line on which the latest board ended.
    last_board_line: Option<u64>,
    draft: Draft,
}

impl Parser {
    /// Adds the boards that `bytes` completes. Those before a fault are added too.
    ///
    /// Called on one of rayon's threads, it shares the work with that pool. It starts no threads.
    pub fn feed(
        &mut self,
        mut bytes: &[u8],
        boards: &mut Vec<Board>,
    ) -> Result<(), ParseBoardError> {
        let mut may_share = rayon::current_thread_index().is_some();
        while !bytes.is_empty() {
            if std::mem::take(&mut self.after_cr) {
                bytes = bytes.strip_prefix(b"\n").unwrap_or(bytes);
            }
            bytes = self.take_strict_boards(bytes, boards, &mut may_share);
            let end = bytes
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r');
            self.extend_line(&bytes[..end.unwrap_or(bytes.len())])?;
            let Some(end) = end else { break };
            self.end_line(boards)?;
            self.after_cr = bytes[end] == b'\r';
            bytes = &bytes[end + 1..];
        }
        Ok(())
    }

    /// The input has ended: adds a board on an unended last line, and refuses leftovers.
    pub fn finish(&mut self, boards: &mut Vec<Board>) -> Result<(), ParseBoardError> {
        self.end_line(boards)?;
        std::mem::take(&mut self.draft).finish()?;
        match self.last_board_line {
            Some(_) => Ok(()),
            None => Err(Cause::NoBoard.nowhere()),
        }
    }

    fn take_strict_boards<'a>(
        &mut self,
        bytes: &'a [u8],
        boards: &mut Vec<Board>,
        may_share: &mut bool,
    ) -> &'a [u8] {
        // Near the limit the loose path counts the lines, so that both paths refuse alike.
        let near_limit = self.lines_without_board() + strict::MAX_LINES > MAX_LINES_WITHOUT_BOARD;
        if near_limit || !self.unfinished.is_empty() || !self.draft.is_empty() {
            return bytes;
        }
        // Only once a call, or irregular text would be cut up again after each odd line.
        let (rest, lines) = if std::mem::take(may_share) {
            parallel::boards(bytes, boards)
        } else {
            strict::boards(bytes, boards)
        };
        if lines > 0 {
            self.lines_read += lines;
            self.last_board_line = Some(self.lines_read);
        }
        rest
    }

    fn lines_without_board(&self) -> u64 {
        self.lines_read - self.last_board_line.unwrap_or(0)
    }

    fn extend_line(&mut self, bytes: &[u8]) -> Result<(), ParseBoardError> {
        let room = MAX_LINE_BYTES - self.unfinished.len();
        self.unfinished
            .extend_from_slice(&bytes[..bytes.len().min(room)]);
        if bytes.len() <= room {
            return Ok(());
        }
        let text = String::from_utf8_lossy(&self.unfinished);
        loose::refuse_binary(self.lines_read + 1, &text)?;
        Err(Cause::LongLine.at(Place::new(self.lines_read + 1, &text, 0..0)))
    }

    fn end_line(&mut self, boards: &mut Vec<Board>) -> Result<(), ParseBoardError> {
        self.lines_read += 1;
        let before = boards.len();
        let text = String::from_utf8_lossy(&self.unfinished);
        self.draft.read_line(self.lines_read, &text, boards)?;
        if boards.len() > before {
            self.last_board_line = Some(self.lines_read);
        } else if self.lines_without_board() > MAX_LINES_WITHOUT_BOARD {
            return Err(Cause::TooManyLines.at(Place::new(self.lines_read, &text, 0..0)));
        }
        self.unfinished.clear();
        Ok(())
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let mut parser = Parser::default();
        let mut boards = Vec::new();
        parser.feed(text.as_bytes(), &mut boards)?;
        parser.finish(&mut boards)?;
        match boards[..] {
            [board] => Ok(board),
            _ => Err(Cause::SeveralBoards.nowhere()),
        }
    }
}
