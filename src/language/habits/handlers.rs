//! Making a program tell of the exceptions that it would keep to itself.

use tree_sitter::Node;

use crate::language::{Message, Source, regex};
use crate::syntax::{Code, Splice, descendants, is_inside, mentions, replaced};

const PYTHON: &str = "__import__('sys').excepthook(*__import__('sys').exc_info())";
/// A C++ exception does not know its line, so this gives the handler's, in the form of a Java trace.
const CPP: &str = r#"try { throw; } catch (const std::exception &shark_error) { fprintf(stderr, "Exception: %s\n at %s:%d\n", shark_error.what(), __FILE__, __LINE__); } catch (...) { fprintf(stderr, "Exception\n at %s:%d\n", __FILE__, __LINE__); }"#;
const CPP_PRELUDE: &str = "#include <cstdio>\n#include <exception>\n#line 1\n";

impl Source {
    /// A copy, with no line moved, that prints a trace wherever an exception cuts short the search or the
    /// printing and would go unseen. None if there is no such place.
    pub fn with_handlers_telling(&self) -> Option<Self> {
        let tree = self.parse();
        let code = self.code(&tree);
        let is_whole = |body: Node<'_>| match &code {
            Some(code) => code
                .nodes
                .iter()
                .any(|&it| it == body && holds_the_work(code, it)),
            None => {
                !is_inside(body, &["function_declaration"])
                    || self.text[body.byte_range()].contains("console.log")
            }
        };
        let splices = descendants(tree.root_node()).flat_map(|node| self.telling(node, &is_whole));
        let text = replaced(&self.text, splices.flatten());
        let prelude = if text.contains(CPP) { CPP_PRELUDE } else { "" };
        (text != self.text).then(|| self.copy(format!("{prelude}{text}")))
    }

    fn telling(&self, node: Node<'_>, is_whole: &dyn Fn(Node<'_>) -> bool) -> Option<Vec<Splice>> {
        let field = |name| node.child_by_field_name(name);
        let text = |node: Node<'_>| &self.text[node.byte_range()];
        let at = |offset: usize, new: String| (offset..offset, new);
        let guards_the_work = || {
            node.parent()?
                .child_by_field_name("body")
                .filter(|&it| is_whole(it))
        };
        Some(match node.kind() {
            // The class to catch is worked out once there is an exception.
            "except_clause" => {
                guards_the_work()?;
                match field("value").map(|it| {
                    if it.kind() == "as_pattern" {
                        it.child(0)
                    } else {
                        Some(it)
                    }
                }) {
                    Some(class) => vec![(
                        class?.byte_range(),
                        format!("({PYTHON}, {})[1]", text(class?)),
                    )],
                    None => vec![at(
                        node.child(0)?.end_byte(),
                        format!(" ({PYTHON}, BaseException)[1]"),
                    )],
                }
            }
            "catch_clause" => {
                guards_the_work()?;
                let start = field("body")?.start_byte() + 1;
                let declared = node
                    .named_child(0)
                    .and_then(|it| it.child_by_field_name("name"));
                match (field("parameters"), declared, field("parameter")) {
                    (Some(_), ..) => vec![at(start, CPP.into())],
                    (_, Some(name), _) => {
                        vec![at(start, format!("{}.printStackTrace();", text(name)))]
                    }
                    (.., Some(name)) => vec![at(start, format!("console.error({});", text(name)))],
                    _ => vec![
                        at(node.child(0)?.end_byte(), "(shark_error)".into()),
                        at(start, "console.error(shark_error);".into()),
                    ],
                }
            }
            "call" if text(field("function")?).ends_with("suppress") => {
                vec![(field("arguments")?.byte_range(), "()".into())]
            }
            // A task's exception waits in a result that nothing asks for.
            "expression_statement" => {
                let call = node.named_child(0)?;
                match (
                    call.child_by_field_name("function"),
                    call.child_by_field_name("name"),
                ) {
                    (Some(method), _) if text(method).ends_with(".submit") => {
                        vec![at(call.end_byte(), ".result()".into())]
                    }
                    (_, Some(method)) if text(method) == "submit" => {
                        vec![(method.byte_range(), "execute".into())]
                    }
                    _ => return None,
                }
            }
            _ => return None,
        })
    }
}

/// Whether it searches or prints. Inside the search, an exception may be how a program finds a wall.
fn holds_the_work<'t>(code: &Code<'t>, body: Node<'t>) -> bool {
    let reached = code.reached_from(&[body]);
    let prints = |&node: &Node<'t>| {
        code.dialect
            .printers
            .iter()
            .any(|it| mentions(code.text(node), it))
    };
    let is_inside_search = code.function_of(body).is_some_and(|own| {
        let mut searches = code.functions.iter().map(|&(_, it)| it);
        searches.any(|it| code.recurses(it) && code.reached_from(&[it]).contains(&own))
    });
    !is_inside_search
        && (prints(&body) || reached.iter().any(|it| prints(it) || code.recurses(*it)))
}

impl Message {
    /// Whether it is an exception by which a program means to end: an exit, or the end of the input once
    /// it has printed an answer.
    pub fn is_usual_end(&self, has_answer: bool) -> bool {
        let end_of_input = regex(r"EOF|NoSuchElement|StopIteration");
        self.text.starts_with("SystemExit") || has_answer && end_of_input.is_match(&self.text)
    }
}
