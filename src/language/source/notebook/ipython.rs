//! A cell as IPython reads it. What is not Python is replaced line for line, so that no line moves.

use crate::language::regex;

/// The cell magics whose body is Python that runs.
const RUNNING: &str = "capture prun python python3 time timeit";

pub struct Line {
    /// It ends in a line break.
    pub code: String,
    /// What was taken from its start: the cell's own indentation, or a prompt.
    pub margin: String,
    /// A magic such as `%time `, which was taken from before the statement that it runs.
    pub timer: String,
}

pub enum Reading<'a> {
    Code,
    /// Its body is written to this file, or appended to it.
    File(&'a str, bool),
    /// It is handed to another program.
    Foreign,
}

pub fn reading(cell: &str) -> Reading<'_> {
    let Some(magic) = regex(r"\A\s*%%(\w+)(.*)").captures(cell) else {
        return Reading::Code;
    };
    let words = magic.get(2).map_or("", |it| it.as_str()).split_whitespace();
    let (options, names): (Vec<_>, Vec<_>) = words.partition(|word| word.starts_with('-'));
    match (&magic[1], names.first()) {
        ("writefile" | "file", Some(name)) => {
            Reading::File(name.trim_matches(['"', '\'']), !options.is_empty())
        }
        (name, _) if RUNNING.split(' ').any(|it| it == name) => Reading::Code,
        _ => Reading::Foreign,
    }
}

pub fn lines(cell: &str) -> Vec<Line> {
    let first = cell.lines().find(|line| !line.trim().is_empty());
    let indentation = first.map_or("", indentation);
    let prompt = regex(r"^(>>>|\.\.\.|In \[\d+\]:|\s*\.{3,}:)( |$)");
    let has_prompts = first.is_some_and(|line| regex(r"^\s*(>>> |In \[\d+\]: )").is_match(line));
    let is_alone = cell.trim().lines().count() == 1;
    let (mut statement, mut is_in_magic) = (Statement::default(), false);
    let read = |saved: &str| {
        let saved = saved.strip_suffix('\n').unwrap_or(saved);
        let mut code = saved.strip_prefix(indentation).unwrap_or(saved);
        if let Some(found) = prompt.find(code).filter(|_| has_prompts) {
            code = &code[found.end()..];
        }
        let margin = saved[..saved.len() - code.len()].to_owned();
        let (mut code, mut timer) = (code.to_owned(), String::new());
        if is_in_magic {
            code = format!("# {code}");
        } else if !statement.goes_on() {
            if let Some(found) = regex(r"^(\s*|[^#'\x22]*=\s*)(%time +)\S").captures(&code) {
                let magic = found.get(2).expect("it is not optional");
                timer = magic.as_str().to_owned();
                code = format!("{}{}", &found[1], &code[magic.end()..]);
            }
            if let Some(python) = without_magic(&code, is_alone) {
                (code, is_in_magic) = (python, true);
            }
        }
        is_in_magic &= saved.trim_end().ends_with('\\');
        statement.read(&code);
        code.push('\n');
        Line {
            code,
            margin,
            timer,
        }
    };
    cell.split_inclusive('\n').map(read).collect()
}

fn indentation(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// None if the statement that starts with `line` is Python. A cell of one line needs no `%`.
fn without_magic(line: &str, is_alone: bool) -> Option<String> {
    let (indentation, text) = line.split_at(indentation(line).len());
    let command = regex(r"^([!?%]|[\w.*\[\]]+\?\??\s*$)");
    let bare =
        regex(r"^(cat|cd|conda|load_ext|ls|matplotlib|mkdir|pip|pwd|run)( +[-./~\w].*)?\s*$");
    if command.is_match(text) || is_alone && bare.is_match(text) {
        // A block may have nothing else in it.
        let nothing = if indentation.is_empty() { "" } else { "pass  " };
        return Some(format!("{indentation}{nothing}# {text}"));
    }
    let assigned = regex(r"^(\s*[^#'\x22=(]+=\s*)((!)[^=].*|%\w.*)").captures(line)?;
    let value = assigned.get(3).map_or("None", |_| "[]");
    Some(format!("{}{value}  # {}", &assigned[1], &assigned[2]))
}

/// What a statement has left open. A line inside one may well start with `%` or `!`.
#[derive(Default)]
struct Statement {
    brackets: usize,
    quote: Option<&'static str>,
    is_continued: bool,
}

impl Statement {
    fn goes_on(&self) -> bool {
        self.brackets > 0 || self.quote.is_some() || self.is_continued
    }

    fn read(&mut self, line: &str) {
        let mut rest = line.trim_end_matches('\r');
        self.is_continued = false;
        while let Some(next) = rest.chars().next() {
            let mut length = next.len_utf8();
            match (self.quote, next) {
                (_, '\\') => {
                    self.is_continued = rest.len() == 1;
                    length += rest[1..].chars().next().map_or(0, char::len_utf8);
                }
                (Some(quote), _) if rest.starts_with(quote) => {
                    (self.quote, length) = (None, quote.len());
                }
                (Some(_), _) => {}
                (None, '#') => break,
                (None, '(' | '[' | '{') => self.brackets += 1,
                (None, ')' | ']' | '}') => self.brackets = self.brackets.saturating_sub(1),
                (None, _) => {
                    let mut quotes = ["'''", "\"\"\"", "'", "\""].into_iter();
                    self.quote = quotes.find(|quote| rest.starts_with(quote));
                    length = self.quote.map_or(length, str::len);
                }
            }
            rest = &rest[length..];
        }
        self.quote = (self.quote).filter(|quote| quote.len() == 3 || self.is_continued);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn program(cell: &str) -> String {
        lines(cell).into_iter().map(|line| line.code).collect()
    }

    #[test]
    fn what_is_not_python_is_left_out() {
        for (cell, code) in [
            ("! pip install x", "# ! pip install x"),
            ("pip install x", "# pip install x"),
            ("if a:\n    !ls it's\nb", "if a:\n    pass  # !ls it's\nb"),
            ("x = !ls\ny, z=%pwd", "x = []  # !ls\ny, z=None  # %pwd"),
            ("len?\nos.path??\n?len", "# len?\n# os.path??\n# ?len"),
            ("!echo \\\n  more(\nb", "# !echo \\\n#   more(\nb"),
            ("\n a = 1\n if a:\n   b", "\na = 1\nif a:\n  b"),
            (">>> if a:\n...     b", "if a:\n    b"),
            ("if a:\n  %time b(1)\nc = %time d", "if a:\n  b(1)\nc = d"),
        ] {
            assert_eq!(program(cell), format!("{code}\n"));
        }
    }

    #[test]
    fn python_that_looks_like_it_is_kept() {
        for cell in [
            "d = (d + 1\n%n)\nok = (a\n!= b)\n",
            "d = d \\\n%n\n",
            "'''\n!ls\nwhy?\n''' # (\nx %= 8\nx = a %n  # why?\n",
            "s = 'x = !ls'\nif a != b: c = 1\n",
            "ls = 1\n",
        ] {
            assert_eq!(program(cell), cell);
        }
    }
}
