//! Making a Java source compile and start wherever it is put, without moving a line.
//!
//! The package line goes, and so do names outside ASCII: classes become files, and a JVM in the C
//! locale or on a foreign Windows can neither write nor load such a file.

use std::collections::BTreeMap;
use std::ops::Range;

use tree_sitter::{Node, Tree};

use crate::language::{File, Names, Source};
use crate::syntax::{descendants, field_text, replaced};

pub const TYPE_DECLARATIONS: [&str; 4] = [
    "class_declaration",
    "interface_declaration",
    "enum_declaration",
    "record_declaration",
];

pub struct Rewritten {
    pub text: String,
    /// The name that `javac` wants for it.
    pub file: String,
    pub siblings: Vec<File>,
    pub main_class: String,
    pub had_package: bool,
    pub names: Names,
}

pub fn rewrite(source: &Source) -> Rewritten {
    let tree = parse(source, &source.text);
    let package = top_level(&tree)
        .find(|node| node.kind() == "package_declaration")
        .map(|declaration| dotted_name(declaration, &source.text));
    let mut renamer = Renamer::default();
    let mut convert = |text: &str| {
        let tree = parse(source, text);
        let removed = package_lines(&tree, text, package.as_deref());
        let mut edits = renamer.edits(&tree, text, &removed);
        edits.extend(removed.into_iter().map(|span| (span, String::new())));
        replaced(text, edits)
    };
    let text = convert(&source.text);
    let mut siblings = source.siblings.clone();
    for file in &mut siblings {
        file.text = convert(&file.text);
    }
    for file in &mut siblings {
        if let Some(ours) = renamer.0.get(file.path.trim_end_matches(".java")) {
            file.path = format!("{ours}.java");
        }
    }
    let (public, main_class) = classes(&parse(source, &text), &text);
    let names = renamer.0.into_iter().map(|(theirs, ours)| (ours, theirs));
    Rewritten {
        file: public.map_or_else(
            || source.free_name_from("Main", "java"),
            |class| format!("{class}.java"),
        ),
        text,
        siblings,
        main_class,
        had_package: package.is_some(),
        names: Names(names.collect()),
    }
}

/// With a letter for each byte outside ASCII, so that even a garbled name is a name.
pub fn parse(source: &Source, text: &str) -> Tree {
    let letter = |byte: u8| if byte.is_ascii() { byte as char } else { 'x' };
    source.with_text(text.bytes().map(letter).collect()).parse()
}

fn top_level(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    let root = tree.root_node();
    Vec::from_iter(root.children(&mut root.walk())).into_iter()
}

/// The name in a `package` or `import` line.
pub fn dotted_name(declaration: Node<'_>, text: &str) -> String {
    let parts = descendants(declaration).filter(|node| node.kind() == "identifier");
    let parts: Vec<&str> = parts.map(|part| &text[part.byte_range()]).collect();
    parts.join(".")
}

/// The words of the line that declares `package`. An editor also adds imports from the file's own
/// package, which go with it.
fn package_lines(tree: &Tree, text: &str, package: Option<&str>) -> Vec<Range<usize>> {
    let Some(package) = package else {
        return Vec::new();
    };
    let own = format!("{package}.");
    top_level(tree)
        .filter(|node| matches!(node.kind(), "package_declaration" | "import_declaration"))
        .filter(|node| (dotted_name(*node, text) + ".").starts_with(&own))
        .flat_map(descendants)
        .filter(|node| node.child_count() == 0)
        .map(|word| word.byte_range())
        .collect()
}

/// Our name for each of theirs, the same in every file.
#[derive(Default)]
struct Renamer(BTreeMap<String, String>);

impl Renamer {
    /// `removed` is in the order of the text.
    fn edits(
        &mut self,
        tree: &Tree,
        text: &str,
        removed: &[Range<usize>],
    ) -> Vec<(Range<usize>, String)> {
        let mut words: Vec<(Range<usize>, &str)> = descendants(tree.root_node())
            .filter(|node| matches!(node.kind(), "identifier" | "type_identifier"))
            .filter_map(|node| Some((node.byte_range(), text.get(node.byte_range())?)))
            .filter(|(span, word)| {
                let found = removed.binary_search_by_key(&span.start, |span| span.start);
                !word.is_ascii() && found.is_err()
            })
            .collect();
        // Two garbled names may look alike and be different, but one used once can do no harm.
        let is_garbled = |word: &str| word.contains(char::REPLACEMENT_CHARACTER);
        let garbled = words.iter().filter(|(_, word)| is_garbled(word)).count();
        let is_name = |word: &str| word.chars().all(|c| c.is_ascii() || c.is_alphanumeric());
        words.retain(|(_, word)| is_name(word) || (garbled == 1 && is_garbled(word)));
        let rename = |(span, word): (Range<usize>, &str)| {
            let next = format!("Name{}_", self.0.len());
            (span, self.0.entry(word.to_owned()).or_insert(next).clone())
        };
        words.into_iter().map(rename).collect()
    }
}

/// The public class, and the binary name of the one to start.
fn classes(tree: &Tree, text: &str) -> (Option<String>, String) {
    // From Java 25, methods may stand alone. They then make a class that is named after the file.
    if top_level(tree).any(|node| node.kind() == "method_declaration")
        && !tree.root_node().has_error()
    {
        return (None, "Main".into());
    }
    let is_type = |node: &Node<'_>| TYPE_DECLARATIONS.contains(&node.kind());
    let name = |node: Node<'_>| field_text(node, "name", text);
    let is_public = |node: &Node<'_>| {
        let modifiers = node.child(0).filter(|first| first.kind() == "modifiers");
        modifiers.is_some_and(|all| descendants(all).any(|word| word.kind() == "public"))
    };
    let public = top_level(tree)
        .filter(is_type)
        .find(is_public)
        .and_then(name);
    let binary_name = |method: Node<'_>| {
        let around = std::iter::successors(method.parent(), Node::parent).filter(is_type);
        let mut names: Vec<&str> = around.filter_map(name).collect();
        names.reverse();
        names.join("$")
    };
    let mains: Vec<String> = descendants(tree.root_node())
        .filter(|node| node.kind() == "method_declaration" && name(*node) == Some("main"))
        .filter(|method| field_text(*method, "type", text) == Some("void"))
        .map(binary_name)
        .filter(|class| !class.is_empty())
        .collect();
    let preferred = public.unwrap_or("Main");
    let named = |wanted: &str| mains.iter().find(|class| *class == wanted);
    let main = named(preferred).or(named("Main")).or(mains.first());
    (
        public.map(str::to_owned),
        main.map_or(preferred, String::as_str).to_owned(),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewrite(text: &str) -> Rewritten {
        super::rewrite(&Source::of("a.java", text))
    }

    const MAIN: &str = "public static void main(String[] args) {}";

    #[test]
    fn the_class_to_start_and_the_file_name_are_found() {
        for (source, file, main) in [
            (
                format!("class Fish {{ public int id; }} class Solution {{ {MAIN} }}"),
                "Main.java",
                "Solution",
            ),
            (
                format!("public class Fish {{}} class Main {{ {MAIN} }}"),
                "Fish.java",
                "Main",
            ),
            (
                format!("class A {{ {MAIN} }} public final class B {{ {MAIN} }}"),
                "B.java",
                "B",
            ),
            (
                format!("public class A {{ char c = '}}'; static class B {{ {MAIN} }} }}"),
                "A.java",
                "A$B",
            ),
            (
                format!("// public class Old {{\npublic class 청소년_상어 {{ {MAIN} }}"),
                "Name0_.java",
                "Name0_",
            ),
        ] {
            let rewritten = rewrite(&source);
            assert_eq!(
                (&*rewritten.file, &*rewritten.main_class),
                (file, main),
                "{source}"
            );
        }
    }

    #[test]
    fn lines_comments_and_strings_stay_as_they_are() {
        let rewritten = rewrite(
            "// 풀이\npackage 삼성.\nsw;\nimport 삼성.sw.Old.Fish;\nimport java.util.*;\nclass 상어 { 상어 a = f(\"상어\"); }",
        );
        assert_eq!(
            rewritten.text,
            "// 풀이\n \n\n \nimport java.util.*;\nclass Name0_ { Name0_ a = f(\"상어\"); }"
        );
        assert!(rewritten.had_package);
    }

    #[test]
    fn garbled_names_are_never_merged() {
        assert_eq!(rewrite("class \u{fffd}û {}").text, "class Name0_ {}");
        let two = "class A { int \u{fffd}; int f(int \u{fffd}) {} }";
        assert_eq!(rewrite(two).text, two);
    }
}
