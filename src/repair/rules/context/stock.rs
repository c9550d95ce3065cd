//! The pieces of the program that could be written again elsewhere in it.

use std::collections::{BTreeMap, BTreeSet};

use tree_sitter::Node;

use super::{Context, coordinates, shape};
use crate::syntax::{Kind, Variable};

/// It stands for an index in a [`Pattern`].
pub const HOLE: &str = "\0";
/// Of each sort. It keeps the work in proportion to the source.
const MOST_PIECES: usize = 200;

/// A piece of code, and the variables that must be in scope for it.
pub struct Piece<'c, 't> {
    pub node: Node<'t>,
    pub needed: Vec<&'c Variable<'t>>,
}

/// An element or a field that the program mentions, or another field of the same object.
pub struct Element<'c, 't> {
    pub text: String,
    pub shape: String,
    pub type_name: Option<String>,
    /// The first is the variable that it is a part of.
    pub needed: Vec<&'c Variable<'t>>,
}

/// An element with holes for its indices, such as `board[_][_].dir`.
pub struct Pattern<'c, 't> {
    /// Its text is what follows the name of the variable.
    pub element: Element<'c, 't>,
    /// The role of each hole.
    pub holes: Vec<String>,
}

#[derive(Default)]
pub struct Stock<'c, 't> {
    pub elements: Vec<Element<'c, 't>>,
    pub patterns: Vec<Pattern<'c, 't>>,
    /// Comparisons, and whatever else is tested.
    pub tests: Vec<Piece<'c, 't>>,
    /// Rows and columns that are more than a name, such as `shark.x` and `shark.y`.
    pub pairs: Vec<(Piece<'c, 't>, Node<'t>)>,
    /// For each shape, the values other than variables that it is set to or compared with.
    pub values: BTreeMap<String, Vec<Piece<'c, 't>>>,
}

impl<'c, 't> Stock<'c, 't> {
    pub fn new(context: &Context<'c, 't>) -> Self {
        let (code, variables) = (context.code, context.variables);
        let (mut stock, mut seen) = (Self::default(), BTreeSet::new());
        for &node in &context.nodes {
            let piece = |node| Piece {
                node,
                needed: variables.needed_by(node),
            };
            if code.is_test(node) && seen.insert(format!("if {}", code.text(node))) {
                stock.tests.push(piece(node));
            }
            if let Some((row, column)) = coordinates(code, node)
                && code.kind(row) == code.kind(column)
                && code.is(row, &[Kind::Field, Kind::Index, Kind::Binary])
                && seen.insert(format!("at {} {}", code.text(row), code.text(column)))
            {
                let needed = [row, column].map(|it| variables.needed_by(it)).concat();
                stock.pairs.push((Piece { node: row, needed }, column));
            }
            let role = context.roles.of(node);
            if let Some(shape) = role.strip_prefix('=')
                && context.roles.holders(role).contains(&node)
                && is_value(context, node)
            {
                stock
                    .values
                    .entry(shape.into())
                    .or_default()
                    .push(piece(node));
            }
            if code.is(node, &[Kind::Index, Kind::Field]) && stock.elements.len() < MOST_PIECES {
                stock.add_element(context, node, &mut seen);
            }
        }
        for object in &variables.all {
            stock
                .elements
                .extend(
                    variables
                        .fields(&object.type_name)
                        .iter()
                        .map(|field| Element {
                            text: format!("{}.{}", object.name, field.name),
                            shape: format!(".{}", field.name),
                            type_name: Some(field.type_name.clone()),
                            needed: vec![object],
                        }),
                );
        }
        stock.elements.truncate(2 * MOST_PIECES);
        stock.tests.truncate(MOST_PIECES);
        stock.pairs.truncate(MOST_PIECES);
        stock
            .values
            .values_mut()
            .for_each(|it| it.truncate(MOST_PIECES));
        stock
    }

    fn add_element(
        &mut self,
        context: &Context<'c, 't>,
        node: Node<'t>,
        seen: &mut BTreeSet<String>,
    ) {
        let (code, variables) = (context.code, context.variables);
        let (text, needed) = (code.text(node), variables.needed_by(node));
        // A row that is only read through is no use by itself.
        let is_inner_row = code.kind(node) == Kind::Index
            && code.is_base(node)
            && code.is_under(node, &[Kind::Index])
            && !code
                .parent(node)
                .is_some_and(|it| code.is_under(it, &[Kind::Assignment]));
        let is_method = code.fills(node, "function");
        if is_inner_row
            || is_method
            || text.contains(':')
            || text.ends_with(".length")
            || needed
                .first()
                .is_none_or(|it| context.directions.tables.contains(&it.name))
        {
            return;
        }
        let own_field = if code.kind(node) == Kind::Field {
            code.name_text(node)
        } else {
            ""
        };
        let mut forms = vec![(own_field, shape(code, node), variables.type_of(node))];
        if code.kind(node) == Kind::Field {
            let siblings = variables.siblings(node).into_iter();
            forms.extend(siblings.map(|(name, type_name)| (name, format!(".{name}"), type_name)));
        }
        for (field, shape, type_name) in forms {
            let element = |text: &str, needed| Element {
                text: [text.strip_suffix(own_field).unwrap_or(text), field].concat(),
                shape: shape.clone(),
                type_name: type_name.clone(),
                needed,
            };
            if let Some((root, text, holes)) = pattern(context, node)
                && seen.insert(format!("{} {}{text} {field}", root.type_name, root.name))
            {
                let element = element(&text, vec![root]);
                self.patterns.push(Pattern { element, holes });
            }
            let element = element(text, needed.clone());
            if seen.insert(format!("{} {}", needed[0].declared.id(), element.text)) {
                self.elements.push(element);
            }
        }
    }
}

/// Whether it can be assigned elsewhere, with no effect of its own.
fn is_value<'t>(context: &Context<'_, 't>, node: Node<'t>) -> bool {
    let (code, variables) = (context.code, context.variables);
    let is_in_declarator = code
        .parent(node)
        .is_some_and(|it| it.kind().ends_with("_declarator"));
    match code.kind(node) {
        Kind::Assignment | Kind::Comprehension | Kind::Arguments => false,
        // A name in capitals that is no variable is a macro.
        Kind::Name => variables
            .named(node)
            .map_or(!code.text(node).contains(char::is_lowercase), |it| {
                it.is_constant
            }),
        Kind::Table => !is_in_declarator,
        Kind::Call => {
            code.name_text(node) != "tie"
                && (code.receiver(node).is_none() || !variables.is_integer(node))
        }
        _ => !node.kind().ends_with("_declarator"),
    }
}

/// The variable that an element is a part of, the rest of its text, and the roles of its holes.
fn pattern<'c, 't>(
    context: &Context<'c, 't>,
    node: Node<'t>,
) -> Option<(&'c Variable<'t>, String, Vec<String>)> {
    let code = context.code;
    if code.kind(node) == Kind::Name {
        return Some((context.variables.of(node)?, String::new(), Vec::new()));
    }
    let (base, _) = code.sides(node).filter(|_| code.is_assignable(node))?;
    let (root, mut text, mut holes) = pattern(context, base)?;
    if code.kind(node) == Kind::Index && shape(code, node).ends_with("[]") {
        text += &format!("[{HOLE}]");
        holes.push(format!("[{}", shape(code, base)));
    } else {
        text += &code.source[base.end_byte()..node.end_byte()];
    }
    Some((root, text, holes))
}
