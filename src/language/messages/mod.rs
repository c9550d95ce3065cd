//! Reading what runtimes, compilers and sanitizers say about a line of the learner's file.

mod crash;
mod names;
mod typo;

use crate::language::{NamedFile, Recipe, Source, c_family, regex};
pub use crash::Crash;
pub use names::Names;
pub use typo::Typo;

/// Only the end of a long complaint is read. A stack overflow in Java fills a fifth of this.
const MOST_BYTES: usize = 1 << 18;

/// A tool's own words, and the line that they are about.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub line: u32,
    pub text: String,
}

impl Source {
    /// The uncaught exception or panic in `stderr`, at the innermost line of this file.
    pub fn exception(&self, stderr: &str) -> Option<Message> {
        let stderr = tail(stderr);
        let name = regex_lite::escape(&self.name);
        // Python gives the innermost call last, and then the exception.
        let traceback = regex(&format!(r#"File "{name}", line (\d+)"#));
        if let Some(frame) = traceback.captures_iter(stderr).last() {
            let mut after = stderr[frame.get(0)?.end()..].lines().skip(1);
            return Message::new(&frame[1], after.find(|line| !line.starts_with(' '))?);
        }
        if let Some(panic) =
            regex(&format!(r"panicked at {name}:(\d+):\d+:\r?\n(.*)")).captures(stderr)
        {
            return Message::new(&panic[1], &panic[2]);
        }
        // Java and JavaScript give the exception, and then the innermost call.
        let thrown = r#"(?m)^(?:Exception in thread "[^"]*" )?([\w.$]*(?:Error|Exception)\b.*)"#;
        let thrown = regex(thrown).captures_iter(stderr).last()?;
        let frame = regex(&format!(r"(?m)^\s+at .*?{name}:(\d+)"));
        Message::new(
            &frame.captures(&stderr[thrown.get(0)?.end()..])?[1],
            &thrown[1],
        )
    }

    /// What a sanitizer or a library's assertion stopped at, at the innermost line of this file.
    pub fn sanitizer_error(&self, stderr: &str) -> Option<Message> {
        let stderr = tail(stderr);
        let text = check_in(stderr)?;
        let from = stderr[..text.start()].rfind('\n').map_or(0, |end| end + 1);
        let place = regex(&format!(r"{}:(\d+)", regex_lite::escape(&self.name)));
        Message::new(&place.captures(&stderr[from..])?[1], text.as_str())
    }

    /// The words of the same, even where no line is given. On Windows a library's assertion has none.
    pub fn failed_check(&self, stderr: &str) -> Option<String> {
        check_in(tail(stderr)).map(|text| text.as_str().trim().to_owned())
    }

    /// The warnings about this file among a compiler's `messages`.
    pub fn compiler_warnings(&self, messages: &str) -> Vec<Message> {
        let name = regex_lite::escape(&self.name);
        let warning = regex(&format!(
            r"(?m)^{name}[:(](\d+)[:,\d)]* warning[ \w]*: (.*)"
        ));
        let found = warning.captures_iter(tail(messages));
        found
            .filter_map(|found| Message::new(&found[1], &found[2]))
            .collect()
    }

    /// The errors about this file in what a failed build `said`, each with its column if that is given.
    pub fn compile_errors(&self, said: &str) -> Vec<(Message, Option<usize>)> {
        let name = regex_lite::escape(&self.name);
        let place = format!(r"{name}:(?<line>\d+)(?::(?<column>\d+))?");
        // As gcc, clang, javac and kotlinc write them; as rustc does; and as Node does.
        let forms = [
            format!(r"(?m)^{place}: (?:fatal )?error[ \w]*: (?<text>.*)"),
            format!(r"(?m)^error(?:\[\w+\])?: (?<text>.*)\r?\n\s*--> {place}"),
            format!(r"(?m)^{place}\r?\n(?:.*\n){{0,4}}?(?<text>SyntaxError.*)"),
        ];
        let said = &said[..said.floor_char_boundary(MOST_BYTES)];
        let mut errors = Vec::new();
        for form in forms {
            errors.extend(regex(&form).captures_iter(said).filter_map(|found| {
                let column = found.name("column").and_then(|it| it.as_str().parse().ok());
                Some((Message::new(&found["line"], &found["text"])?, column))
            }));
        }
        if errors.is_empty() {
            errors.extend(self.exception(said).map(|error| (error, None)));
        }
        errors
    }

    /// The file that a run died for the lack of, where its runtime says which.
    pub fn missing_file(&self, stderr: &str) -> Option<NamedFile> {
        let Message { line, text } = self.exception(stderr)?;
        let lack = regex(
            r"(?:No such file or directory: |ENOENT.*open )'(.+)'$|FileNotFoundException: (.+) \(|NoSuchFileException: (.+)",
        );
        let path = lack
            .captures(&text)?
            .iter()
            .skip(1)
            .flatten()
            .next()?
            .as_str();
        Some(NamedFile {
            path: path.replace(r"\\", r"\"),
            line: line as usize,
        })
    }
}

impl Message {
    fn new(line: &str, text: &str) -> Option<Self> {
        Some(Self {
            line: line.parse().ok()?,
            text: text.trim().to_owned(),
        })
    }

    /// Whether it is a compiler's warning that a variable is read before it is set.
    pub fn is_about_unset_variable(&self) -> bool {
        self.text.contains("uninitialized")
    }
}

fn check_in(stderr: &str) -> Option<regex_lite::Match<'_>> {
    // The last two are libstdc++'s and libc++'s. `assert` itself has other words.
    let error = regex(
        r"runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)|(Assertion '.*' failed)|:\d+: (?:libc\+\+ Hardening )?assertion .* failed: (.*)",
    );
    let text = error.captures(stderr)?.iter().skip(1).flatten().next()?;
    // A failed allocation is the machine's doing, and neither a stack overflow nor a program
    // that stops itself is undefined behaviour.
    let harmless = regex("^(stack-overflow|out-of-memory|failed|alloca|requested|ABRT|ILL|TRAP)");
    (!harmless.is_match(text.as_str())).then_some(text)
}

fn tail(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(MOST_BYTES))..]
}

impl Recipe {
    /// The warnings of a build that succeeded, each begun as `file:line:column: warning:`.
    pub fn warnings_in(&self, said: &str) -> String {
        c_family::messages::in_gnu_form(said)
    }

    /// What a failed build said, without its warnings.
    pub fn errors_in(&self, said: &str) -> String {
        if self.language.has_preprocessor() {
            c_family::messages::without_warnings(&self.warnings_in(said))
        } else {
            said.to_owned()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pair(message: Option<Message>) -> Option<(u32, String)> {
        message.map(|Message { line, text }| (line, text))
    }

    #[test]
    fn an_exception_is_placed_at_the_innermost_line_of_the_file() {
        for (name, stderr, line, text) in [
            (
                "풀이 (1).py",
                "7 8\nTraceback (most recent call last):\n  File \"풀이 (1).py\", line 9, in <module>\n    f()\n  File \"풀이 (1).py\", line 4, in f\n    g()\n  File \"/lib/copy.py\", line 70, in g\n    ^^\nIndexError: out of range\n",
                4,
                "IndexError: out of range",
            ),
            (
                "A.java",
                "Exception in thread \"main\" java.util.NoSuchElementException\r\n\tat java.util.Scanner.next(Scanner.java:1)\r\n\tat A.f(A.java:12)\r\n\tat A.main(A.java:30)\r\n",
                12,
                "java.util.NoSuchElementException",
            ),
            (
                "a.js",
                "a.js:3\n  x.y\n  ^\n\nTypeError: no y\n    at f (a.js:3:5)\n    at a.js:8:1\n",
                3,
                "TypeError: no y",
            ),
            (
                "a.rs",
                "thread 'main' (7) panicked at a.rs:2:5:\ntoo far\nnote: run with",
                2,
                "too far",
            ),
        ] {
            assert_eq!(
                pair(Source::of(name, "").exception(stderr)),
                Some((line, text.into()))
            );
        }
        assert_eq!(
            Source::of("a.py", "").exception("Error: my own print, a.py:3"),
            None
        );
    }

    #[test]
    fn a_sanitizer_is_placed_in_the_file_and_not_in_the_library() {
        let source = Source::of("a.cpp", "");
        for (stderr, found) in [
            (
                "a.cpp:20:7: runtime error: index 4 out of bounds\n #1 main a.cpp:50",
                Some((20, "index 4 out of bounds")),
            ),
            (
                "a.cpp:1 debug\n==1==ERROR: AddressSanitizer: heap-buffer-overflow on\n #0 vector.h:9\n #1 f a.cpp:31",
                Some((31, "heap-buffer-overflow")),
            ),
            (
                "/c++/v1/vector:1436: assertion __n < size() failed: vector[] index out of bounds\n==1==ERROR: AddressSanitizer: ABRT on\n #4 f a.cpp:31",
                Some((31, "vector[] index out of bounds")),
            ),
            (
                "==1==ERROR: AddressSanitizer: stack-overflow on\n #0 f a.cpp:31",
                None,
            ),
            (
                "==1==ERROR: AddressSanitizer: ABRT on\n #4 f a.cpp:31",
                None,
            ),
            ("==1==ERROR: AddressSanitizer: ILL on\n #0 f a.cpp:31", None),
            ("==1==ERROR: AddressSanitizer failed to allocate", None),
        ] {
            assert_eq!(
                pair(source.sanitizer_error(stderr)),
                found.map(|(line, text)| (line, text.into()))
            );
        }
    }

    #[test]
    fn each_compilers_errors_are_placed() {
        for (name, said, column) in [
            (
                "a.cpp",
                "a.cpp: In function:\na.cpp:3:7: error: no\na.cpp:9:1: note: x\n",
                Some(7),
            ),
            ("a.java", "a.java:3: error: no\n  x\n  ^\n", None),
            ("a.rs", "error[E0425]: no\n --> a.rs:3:7\n", Some(7)),
            (
                "a.js",
                "a.js:3\n  x y\n    ^\n\nSyntaxError: no\n    at f (node:x:1:1)",
                None,
            ),
            (
                "a.py",
                "  File \"a.py\", line 3\n    x y\n      ^\nSyntaxError: no\n",
                None,
            ),
        ] {
            let errors = Source::of(name, "").compile_errors(said);
            let [(Message { line: 3, text }, found)] = &errors[..] else {
                panic!("{name}: {errors:?}")
            };
            assert!(text.ends_with("no") && *found == column, "{name}");
        }
    }

    #[test]
    fn only_the_files_own_warnings_are_kept() {
        let messages = "a.cpp: In function 'f':\na.cpp:9:1: warning: no return [-Wreturn-type]\n/inc/a.h:3:1: warning: x\na.cpp(12): warning C4700: uninitialized local\n";
        let warnings = Source::of("a.cpp", "").compiler_warnings(messages);
        let seen: Vec<_> = warnings
            .iter()
            .map(|one| (one.line, one.is_about_unset_variable()))
            .collect();
        assert_eq!(seen, [(9, false), (12, true)]);
    }
}
