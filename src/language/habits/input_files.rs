//! The files that a source seems to read or write.
//!
//! Every expression is worked out as far as its constant parts allow. It names a file if it is
//! handed to a call that opens one, or if it ends as the names of such files do.

use std::collections::HashMap;

use tree_sitter::Node;

use crate::language::Source;
use crate::language::running::rewriting::STANDARD_INPUT;
use crate::syntax::{descendants, field_text};

const MOST_FILES: usize = 8;
const LONGEST_PATH: usize = 1024;
/// The nodes looked at for one expression. No path takes a tenth of them, and it keeps this linear.
const MOST_STEPS: usize = 200;
const EXTENSIONS: &str = "txt text in inp input dat out output ans log";
/// Calls and types whose first argument is a file, whatever its name.
const OPENERS: &str = "open fopen freopen ifstream ofstream fstream File FileInputStream FileReader \
    FileOutputStream FileWriter PrintStream PrintWriter Path readFileSync writeFileSync appendFileSync \
    createReadStream createWriteStream read_to_string create";
/// Those whose second is.
const CHECKED_OPENERS: &str = "fopen_s freopen_s";
/// Calls that put a path together.
const JOINERS: &str = "join get of resolve Path File";
/// Calls that give their one argument, or else their object, as a string.
const CONVERTERS: &str = "str String string to_string toString valueOf from c_str";
/// It stands for a part that is not constant.
const UNKNOWN: &str = "\0";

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
    let tree = source.parse();
    let constants = Constants::of(tree.root_node(), &source.text);
    // Each with whether its line opens it, and does not only hold its name.
    let mut files: Vec<(NamedFile, bool)> = Vec::new();
    let mut named_until = 0;
    for node in descendants(tree.root_node()).filter(Node::is_named) {
        if node.start_byte() < named_until {
            continue;
        }
        // `new File(folder, name)` is both, and the whole is the path.
        let whole = constants.path(node).filter(|path| has_extension(path));
        let opened = opened_by(node, &source.text);
        let is_opened = opened.is_some();
        let (path, named) = match (whole, opened) {
            (Some(path), _) => (path, node),
            (None, Some(argument)) => match constants.path(argument) {
                Some(path) => (path, argument),
                None => continue,
            },
            (None, None) => continue,
        };
        named_until = named.end_byte();
        let line = named.start_position().row + 1;
        let is_same =
            |file: &NamedFile| file.path.trim_start_matches("./") == path.trim_start_matches("./");
        match files.iter().position(|(file, _)| is_same(file)) {
            Some(index) if is_opened && !files[index].1 => {
                (files[index].0.line, files[index].1) = (line, true);
            }
            None if files.len() < MOST_FILES => files.push((NamedFile { path, line }, is_opened)),
            _ => {}
        }
    }
    files.into_iter().map(|(file, _)| file).collect()
}

fn is_one_of(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

fn has_extension(path: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(stem, last)| !stem.is_empty() && is_one_of(EXTENSIONS, &last.to_lowercase()))
}

/// The last word of what is called or constructed, and the arguments.
fn call<'a>(node: Node<'a>, text: &'a str) -> Option<(&'a str, Vec<Node<'a>>)> {
    let (callee, arguments) = if node.kind() == "declaration" {
        // `ifstream in("board");`, or `ifstream in(NAME);`, which looks like a function's.
        let declarator = node.child_by_field_name("declarator")?;
        let list = ["value", "parameters"].map(|field| declarator.child_by_field_name(field));
        let list = list[0]
            .or(list[1])
            .filter(|list| list.kind().ends_with("_list"))?;
        (field_text(node, "type", text)?, list)
    } else {
        let arguments = node.child_by_field_name("arguments")?;
        let mut callees = ["function", "name", "type", "constructor"].into_iter();
        let callee = callees.find_map(|field| field_text(node, field, text))?;
        (callee, arguments)
    };
    let arguments = Vec::from_iter(arguments.named_children(&mut arguments.walk()));
    Some((callee.rsplit(['.', ':']).next()?, arguments))
}

/// The argument that names a file, if this is a call that opens one.
fn opened_by<'a>(node: Node<'a>, text: &'a str) -> Option<Node<'a>> {
    let (callee, arguments) = call(node, text)?;
    let index = [OPENERS, CHECKED_OPENERS]
        .iter()
        .position(|names| is_one_of(names, callee))?;
    arguments.get(index).copied()
}

struct Constants<'a> {
    text: &'a str,
    /// None for a name that is given more than one value.
    values: HashMap<&'a str, Option<Node<'a>>>,
}

impl<'a> Constants<'a> {
    fn of(root: Node<'a>, text: &'a str) -> Self {
        let mut values = HashMap::new();
        for node in descendants(root) {
            let (name, value) = match node.kind() {
                "assignment" | "augmented_assignment" | "assignment_expression" => {
                    ("left", "right")
                }
                "variable_declarator" | "preproc_def" | "const_item" | "static_item" => {
                    ("name", "value")
                }
                "init_declarator" => ("declarator", "value"),
                "let_declaration" => ("pattern", "value"),
                _ => continue,
            };
            if let Some(name) = field_text(node, name, text)
                && let Some(value) = node.child_by_field_name(value)
            {
                let name = name.trim_matches(['*', '&', '[', ']', ' ']);
                let known = values.entry(name).and_modify(|known| *known = None);
                known.or_insert(Some(value));
            }
        }
        Self { text, values }
    }

    /// What `node` comes to, if that could be the path of a file.
    fn path(&self, node: Node<'a>) -> Option<String> {
        let value = self.value(node, &mut 0);
        // A folder that is not constant is taken to be the script's own.
        let path = match value.rsplit_once(UNKNOWN) {
            Some((_, rest)) => rest.strip_prefix(['/', '\\'])?,
            None => &value,
        };
        let is_descriptor = path.bytes().all(|byte| byte.is_ascii_digit());
        let is_device = path.starts_with("/dev/") || STANDARD_INPUT.contains(&path);
        let is_path = !(is_descriptor || is_device || path.contains('\n'));
        (is_path && path.len() <= LONGEST_PATH).then(|| path.to_owned())
    }

    fn value(&self, node: Node<'a>, steps: &mut usize) -> String {
        *steps += 1;
        let known = (*steps <= MOST_STEPS).then(|| self.known_value(node, steps));
        known.flatten().unwrap_or(UNKNOWN.into())
    }

    fn known_value(&self, node: Node<'a>, steps: &mut usize) -> Option<String> {
        let text = &self.text[node.byte_range()];
        let mut joined = |parts: &[Node<'a>], between: &str| {
            let parts = parts.iter().take(MOST_STEPS);
            Some(Vec::from_iter(parts.map(|part| self.value(*part, steps))).join(between))
        };
        match node.kind() {
            _ if text.len() > LONGEST_PATH => None,
            "string_content" | "string_fragment" | "raw_string_content" | "escape_sequence" => {
                Some(text.replace(r"\\", r"\"))
            }
            "string_start" | "string_end" | "raw_string_delimiter" => Some(String::new()),
            "integer" | "number" | "number_literal" | "decimal_integer_literal" => {
                Some(text.into())
            }
            "preproc_arg" => Some(
                text.strip_prefix('"')?
                    .split('"')
                    .next()?
                    .replace(r"\\", r"\"),
            ),
            "identifier" | "type_identifier" => joined(&[(*self.values.get(text)?)?], ""),
            "string"
            | "string_literal"
            | "raw_string_literal"
            | "template_string"
            | "concatenated_string"
            | "interpolation"
            | "template_substitution"
            | "string_interpolation"
            | "parameter_declaration"
            | "parenthesized_expression" => {
                joined(&Vec::from_iter(node.named_children(&mut node.walk())), "")
            }
            "binary_operator" | "binary_expression" => {
                let [left, right] = ["left", "right"].map(|side| node.child_by_field_name(side));
                match field_text(node, "operator", self.text)? {
                    "+" => joined(&[left?, right?], ""),
                    "/" => joined(&[left?, right?], "/"),
                    _ => None,
                }
            }
            _ => match call(node, self.text)? {
                (name, parts) if is_one_of(JOINERS, name) && !parts.is_empty() => {
                    joined(&parts, "/")
                }
                (name, parts) if is_one_of(CONVERTERS, name) && parts.is_empty() => {
                    joined(&[node.child(0)?.child(0)?], "")
                }
                (name, parts) if is_one_of(CONVERTERS, name) => joined(&parts[..1], ""),
                _ => None,
            },
        }
    }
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
                "cpp",
                "#define TASK \"shark\"\nconst char* LOG = \"trace\";\nvoid f() { freopen(TASK \".in\", \"r\", stdin); std::ofstream out(LOG); }",
                &["shark.in", "trace"],
            ),
            (
                "py",
                "n = 19236\nopen('in' + str(n) + '.txt'); open(f'{n}.ans', 'w'); open(input() + '.txt')",
                &["in19236.txt", "19236.ans"],
            ),
            (
                "py",
                "open(Path(__file__).parent / 'data' / 'a.txt')",
                &["data/a.txt"],
            ),
            (
                "java",
                "class A { static final String DIR = \"res\"; Object o = new FileWriter(DIR + \"/answer\"), p = new File(DIR, \"a.txt\"); }",
                &["res/answer", "res/a.txt"],
            ),
            ("js", "readFileSync('dev/stdin'); a = a + a; open(a)", &[]),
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
    fn the_line_is_the_one_that_opens_the_file() {
        assert_eq!(found("py", "name = 'a.txt'\nopen(name)")[0].line, 2);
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
