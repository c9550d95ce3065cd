//! The commonest reasons why a source does not compile, told from the compiler's first error.

use crate::language::c_family::visual_studio;
use crate::language::{Source, regex};

#[derive(Clone, Debug, PartialEq)]
pub enum Typo {
    /// A mark such as `;` or `)`.
    Missing(String),
    /// An opening bracket or a quote has no partner.
    Unclosed,
    /// A closing bracket has none.
    Unopened,
    UnknownName(String),
    /// An unknown name that belongs to Windows or Visual Studio.
    WindowsName(String),
    Indentation,
}

/// Microsoft's messages may be in any language, so they are known by their codes. `Q` is any quote.
const MISSING: &[&str] = &[
    "^expected (?:Q,Q or )?Q([;:)\\]])Q",
    "^SyntaxError: expected Q(:)Q",
    "^Q([;)\\]])Q expected",
    "^Q(\\))Q or Q,Q expected",
    "^[^']*'([;)\\]])'[^<*]*\\[C214[36]\\]",
    "'(;)'.*\\[C2144\\]",
];
/// These are said of a declaration that runs into the next one.
const RUNS_ON: &str = "^expected initializer before|^expected Q=Q, Q,Q, Q;Q";
const UNCLOSED: &str = "^expected (Q\\}Q|declaration or statement at end of input)|missing terminating \
    |reached end of file while parsing|^unclosed |was never closed|unexpected EOF|unterminated .*string\
    |EOL while scanning|does not match opening|function-definition is not allowed here\
    |function definition is not allowed here|\\[C(1075|2001|2601)\\]";
const UNOPENED: &str = "^expected (declaration|identifier or Q\\(Q) before Q\\}Q|^extraneous (closing brace|Q\\)Q)|: unmatched Q";
const UNKNOWN: &[&str] = &[
    "^Q(\\w+)Q (?:was not declared|undeclared|does not name a type|has not been declared)",
    "^(?:use of undeclared identifier|unknown type name|no template named) Q(\\w+)Q",
    "'(\\w+)'.*\\[C(?:2065|3861)\\]",
];

impl Source {
    /// What a failed build `said` first, if that is a common slip, and the line to look at.
    pub fn typo(&self, said: &str) -> Option<(u32, Typo)> {
        let Some((error, column)) = self.compile_errors(said).into_iter().next() else {
            return self.unlinked(said);
        };
        let form = |form: &str| regex(&form.replace('Q', "['‘’]"));
        let part = |forms: &[&str]| {
            let mut found = forms.iter().filter_map(|it| form(it).captures(&error.text));
            found.next().map(|found| found[1].to_owned())
        };
        let is = |pattern| form(pattern).is_match(&error.text);
        // `javac` gives the name three lines later.
        let symbol = regex(r"cannot find symbol.*\n.*\n.*\n\s*symbol:\s+\w+ ([^\s(]+)");
        let symbol = (symbol.captures(said)).filter(|_| error.text == "cannot find symbol");
        let typo = if let Some(mark) = part(MISSING).or(is(RUNS_ON).then(|| ";".into())) {
            let column = column.filter(|_| mark == ";");
            return Some((self.line_before(error.line, column), Typo::Missing(mark)));
        } else if let Some(name) = part(UNKNOWN).or(symbol.map(|found| found[1].to_owned())) {
            self.unknown(name)
        } else if is(UNCLOSED) {
            Typo::Unclosed
        } else if is(UNOPENED) {
            Typo::Unopened
        } else {
            is("^(Indentation|Tab)Error").then_some(Typo::Indentation)?
        };
        Some((error.line, typo))
    }

    /// C takes a call of a function that it does not know, and only the linker objects.
    fn unlinked(&self, said: &str) -> Option<(u32, Typo)> {
        let forms = r#"undefined reference to .(\w+)'|"_(\w+)", referenced from"#;
        let found = regex(forms).captures(said)?;
        let name = found.iter().skip(1).flatten().next()?.as_str();
        let wanted = if name == "main" {
            "wmain|WinMain"
        } else {
            name
        };
        let call = regex(&format!(r"\b({wanted})\s*\("));
        let mut lines = (1..).zip(self.text.lines());
        let (line, call) = lines.find_map(|(line, text)| Some((line, call.captures(text)?)))?;
        Some((line, self.unknown(call[1].to_owned())))
    }

    fn unknown(&self, name: String) -> Typo {
        match visual_studio::is_microsofts(self, &name) {
            true => Typo::WindowsName(name),
            false => Typo::UnknownName(name),
        }
    }

    /// A compiler may notice that a `;` is missing only at the first word of the next line of code.
    fn line_before(&self, line: u32, column: Option<usize>) -> u32 {
        let lines = Vec::from_iter(self.text.lines().take(line as usize));
        let Some(((own, earlier), column)) = lines.split_last().zip(column) else {
            return line;
        };
        // gcc counts a tab as up to eight columns, and the others as one.
        let margin = &own[..own.len() - own.trim_start().len()];
        let widths = [margin.len(), margin.replace('\t', "        ").len()];
        let is_code = |text: &&str| !regex(r"^\s*($|//|/\*.*\*/\s*$)").is_match(text);
        let is_unended = |&index: &usize| !earlier[index].trim_end().ends_with([';', '{']);
        let before = earlier.iter().rposition(is_code).filter(is_unended);
        let before = before.filter(|_| widths.contains(&column.saturating_sub(1)));
        before.map_or(line, |index| index as u32 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::c_family::messages::in_gnu_form;

    /// The other compilers are run by the command's tests.
    #[test]
    fn microsofts_errors_are_known_in_english_and_in_korean() {
        let source = Source::of("a.cpp", "int a\n\n// b\n\tint b; c");
        let missing = |mark: &str| Typo::Missing(mark.into());
        for (said, expected) in [
            (
                "(4,2): error C2144: syntax error: 'int' should be preceded by ';'",
                Some((1, missing(";"))),
            ),
            (
                "(4,9): error C2143: syntax error: missing ')' before ';'",
                Some((4, missing(")"))),
            ),
            (
                "(4,2): error C2146: 구문 오류: ';'이(가) 'b' 식별자 앞에 없습니다.",
                Some((1, missing(";"))),
            ),
            (
                "(4,9): error C2065: 'c': 선언되지 않은 식별자입니다.",
                Some((4, Typo::UnknownName("c".into()))),
            ),
            (
                "(1,1): fatal error C1075: '{': no matching token found",
                Some((1, Typo::Unclosed)),
            ),
            (
                "(4,9): error C2143: syntax error: missing ';' before '<'",
                None,
            ),
        ] {
            assert_eq!(
                source.typo(&in_gnu_form(&format!("a.cpp{said}\r\n"))),
                expected,
                "{said}"
            );
        }
    }
}
