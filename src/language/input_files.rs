//! The files that a source seems to read its board from.

use super::Source;
use super::tokens::{Kind, Token, tokens};

const MOST_FILES: usize = 8;
const LONGEST_PATH: usize = 1024;
const EXTENSIONS: [&str; 6] = ["txt", "text", "in", "inp", "input", "dat"];
/// Calls whose first argument is a file, whatever its name.
const OPENERS: [&str; 11] = [
    "open",
    "fopen",
    "freopen",
    "ifstream",
    "File",
    "FileInputStream",
    "FileReader",
    "Path",
    "readFileSync",
    "createReadStream",
    "read_to_string",
];
/// Calls that put a path together.
const JOINERS: [&str; 4] = ["join", "get", "of", "resolve"];

#[derive(Clone, Debug, PartialEq)]
pub struct NamedFile {
    pub path: String,
    pub line: usize,
}

impl NamedFile {
    /// By the rules of either Windows or Unix, since sources travel between them.
    pub fn is_outside(&self) -> bool {
        self.path.starts_with(['/', '\\', '~'])
            || self.path.contains(':')
            || self
                .path
                .split(['/', '\\'])
                .any(|part| part.trim_end() == "..")
    }
}

pub fn find(source: &Source) -> Vec<NamedFile> {
    let tokens = tokens(&source.text, source.language);
    let mut files: Vec<NamedFile> = Vec::new();
    for (index, token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| token.kind == Kind::Quoted)
    {
        if let Some(path) = path_in(token, &tokens[..index])
            && files.len() < MOST_FILES
            && files
                .iter()
                .all(|file| file.path.trim_start_matches("./") != path.trim_start_matches("./"))
        {
            files.push(NamedFile {
                path,
                line: source.text[..token.start].matches('\n').count() + 1,
            });
        }
    }
    files
}

fn path_in(literal: &Token<'_>, before: &[Token<'_>]) -> Option<String> {
    let unquoted = |token: &Token<'_>| {
        token
            .text
            .trim_matches(['"', '\'', '`'])
            .replace(r"\\", r"\")
    };
    let text = unquoted(literal);
    let recent: Vec<&str> = before
        .iter()
        .rev()
        .take(4)
        .map(|token| token.text)
        .collect();
    // A prefix, as in `r"…"`, is a word of its own.
    let recent = recent
        .strip_prefix(&["r"])
        .or(recent.strip_prefix(&["f"]))
        .unwrap_or(&recent);
    let is_opened = matches!(recent, ["(", name, ..] | ["(", _, name @ "ifstream", ..] if OPENERS.contains(name));
    let has_extension = text
        .rsplit_once('.')
        .is_some_and(|(_, last)| EXTENSIONS.contains(&&*last.to_lowercase()));
    if !(is_opened || has_extension)
        || text.is_empty()
        || text.len() > LONGEST_PATH
        || text.starts_with("/dev/")
    {
        return None;
    }
    // What is glued to a variable is taken to follow the script's own folder.
    Some(match (recent, text.rsplit_once("}/")) {
        (_, Some((_, rest))) => rest.to_owned(),
        (["+", ..], _) => text.trim_start_matches(['/', '\\']).to_owned(),
        ([",", _, "(", joiner], _)
            if JOINERS.contains(joiner) && before[before.len() - 2].kind == Kind::Quoted =>
        {
            format!("{}/{text}", unquoted(&before[before.len() - 2]))
        }
        _ => text,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(language: &str, text: &str) -> Vec<NamedFile> {
        find(&Source::of(&format!("a.{language}"), text))
    }

    #[test]
    fn files_are_found_in_code_and_not_in_comments() {
        for (language, text, paths) in [
            (
                "py",
                "sys.stdin = open('s_input.txt', 'r')",
                &["s_input.txt"][..],
            ),
            (
                "py",
                "# open('a.txt')\n'''open('b.txt')'''\nopen(r\"입력\")",
                &["입력"],
            ),
            (
                "py",
                "open(os.path.join('input', '19236.txt'))",
                &["input/19236.txt"],
            ),
            (
                "py",
                "open(0); open('/dev/stdin'); print(a // 2, 'done')",
                &[],
            ),
            (
                "cpp",
                "/* \"a.txt\" */ c = '\"'; freopen(\"in\", \"r\", stdin); // \"b.txt\"",
                &["in"],
            ),
            ("cpp", "ifstream fin(\"board\");", &["board"]),
            (
                "java",
                r#"new FileInputStream("src\\input.txt")"#,
                &[r"src\input.txt"],
            ),
            (
                "js",
                "read(__dirname + '/a.txt'); read(`${__dirname}/b.txt`); read('./a.txt')",
                &["a.txt", "b.txt"],
            ),
            (
                "rs",
                "fn f<'a>() { let name: &'a str = \"input.txt\"; }",
                &["input.txt"],
            ),
        ] {
            assert_eq!(
                found(language, text)
                    .iter()
                    .map(|file| &file.path)
                    .collect::<Vec<_>>(),
                paths,
                "{text}"
            );
        }
    }

    #[test]
    fn paths_that_leave_the_folder_are_known() {
        for path in [
            "../in.txt",
            r"src\\..\\..\\in.txt",
            "/home/me/in.txt",
            r"C:\\in.txt",
            "C:in.txt",
            "~/in.txt",
        ] {
            let files = found("py", &format!("\n\nopen('{path}')"));
            assert!(files[0].is_outside() && files[0].line == 3, "{path}");
        }
        assert!(!found("py", "open('./src/..in.txt')")[0].is_outside());
    }
}
