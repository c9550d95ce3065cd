//! Readers of standard input that take more of it than they hand over.

use super::Source;
use crate::syntax::regex;

/// In Java, Python and Rust.
const BUFFERED: &str = r"(Scanner|InputStreamReader|InputStream|StreamTokenizer)\s*\(\s*System\.in\b|open\(\s*(0\s*[,)]|sys\.stdin)|sys\.stdin\.buffer|BufReader::new\(.*stdin";

impl Source {
    /// The last line that makes one.
    pub fn buffered_reader(&self) -> Option<u32> {
        let (maker, comment) = (regex(BUFFERED), regex(r"^\s*(//|#|/?\*)"));
        let lines = (1..).zip(self.text.lines());
        let makers = lines.filter(|(_, line)| maker.is_match(line) && !comment.is_match(line));
        makers.last().map(|(number, _)| number)
    }
}
