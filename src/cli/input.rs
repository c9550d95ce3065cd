//! Files and standard input, as text and as boards.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::lang;
use super::output::{self, Stop};
use crate::game::read::{Cause, Parser};
use crate::game::{Board, ParseBoardError};
use crate::report::{path_name, snippet};

/// The path that means standard input.
pub const STDIN: &str = "-";

const READ_BYTES: usize = 1 << 20;

/// A file or standard input. A byte order mark chooses UTF-16; all else is taken as UTF-8.
pub struct Input {
    path: PathBuf,
    text: Box<dyn Read + Send>,
}

impl Input {
    pub fn open(path: &Path) -> Result<Self, Stop> {
        let text = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(open_bytes(path)?);
        Ok(Self {
            path: path.to_owned(),
            text: Box::new(text),
        })
    }

    /// Reads what has arrived, waiting only if nothing has. Empty at the end of the input.
    pub fn read<'a>(&mut self, buffer: &'a mut [u8]) -> Result<&'a [u8], Stop> {
        match self.text.read(buffer) {
            Ok(length) => Ok(&buffer[..length]),
            Err(error) => Err(cannot_read(&self.path, &error)),
        }
    }
}

/// At most the first `most` bytes, as they are.
pub fn first_bytes(path: &Path, most: usize) -> Result<Vec<u8>, Stop> {
    let mut bytes = Vec::new();
    let read = open_bytes(path)?.take(most as u64).read_to_end(&mut bytes);
    read.map(|_| bytes)
        .map_err(|error| cannot_read(path, &error))
}

fn open_bytes(path: &Path) -> Result<Box<dyn Read + Send>, Stop> {
    if path == STDIN {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(
        File::open(path).map_err(|error| cannot_read(path, &error))?,
    ))
}

/// What to call `path` in a message.
pub fn name(path: &Path) -> String {
    if path == STDIN {
        lang().standard_input()
    } else {
        path_name(path)
    }
}

fn cannot_read(path: &Path, error: &io::Error) -> Stop {
    Stop::error(lang().cannot_read(name(path), snippet::io_reason(lang(), error)))
}

fn is_typed(path: &Path) -> bool {
    path == STDIN && io::stdin().is_terminal()
}

/// The boards of one input, in batches as they arrive.
pub struct BoardStream {
    input: Input,
    parser: Parser,
    buffer: Vec<u8>,
    pub bytes_read: u64,
}

impl BoardStream {
    pub fn open(path: &Path) -> Result<Self, Stop> {
        if is_typed(path) {
            output::note(&lang().type_a_board(if cfg!(windows) {
                "Ctrl-Z Enter"
            } else {
                "Ctrl-D"
            }));
        }
        let input = Input::open(path)?;
        Ok(Self {
            input,
            parser: Parser::default(),
            buffer: vec![0; READ_BYTES],
            bytes_read: 0,
        })
    }

    /// In bytes, if it is a file.
    pub fn size(&self) -> Option<u64> {
        let metadata = self
            .input
            .path
            .metadata()
            .ok()
            .filter(|_| self.input.path != Path::new(STDIN))?;
        metadata.is_file().then_some(metadata.len())
    }

    /// Adds the boards of one read, even those before a fault. False at the end of the input.
    pub fn read(&mut self, boards: &mut Vec<Board>) -> Result<bool, Stop> {
        let bytes = self.input.read(&mut self.buffer)?;
        self.bytes_read += bytes.len() as u64;
        let more = match bytes {
            [] => self.parser.finish(boards).map(|()| false),
            _ => self.parser.feed(bytes, boards).map(|()| true),
        };
        more.map_err(|fault| bad_board(&self.input.path, &fault))
    }
}

/// The only board of an input. At a terminal it does not wait for the end of the input.
pub fn one_board(path: &Path) -> Result<Board, Stop> {
    let mut stream = BoardStream::open(path)?;
    let mut boards = Vec::new();
    let enough = if is_typed(path) { 1 } else { 2 };
    while boards.len() < enough && stream.read(&mut boards)? {}
    match boards[..] {
        [board] => Ok(board),
        _ => Err(bad_board(path, &Cause::SeveralBoards.nowhere())),
    }
}

fn bad_board(path: &Path, fault: &ParseBoardError) -> Stop {
    Stop::Failed(snippet::bad_board(lang(), &name(path), fault))
}
