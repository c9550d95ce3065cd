//! The sites of a program, and what is known of the code around them.

use std::ops::Range;

use tree_sitter::Node;

use crate::syntax::{Change, Code, Gap, Kind};

/// What a call of a recursive function counts for in steps. It bounds the depth as well.
const RECURSIVE_CALL: usize = 400;

pub struct Site {
    pub offset: usize,
    /// Of the statement after it, or else of the one before.
    pub line: u32,
    /// The statement after it. Empty at the end of a block.
    pub statement: Range<usize>,
    /// The names in that statement, but for those in the statements inside it.
    pub names: Vec<String>,
    /// That statement holds no others, and the next site follows it.
    pub is_simple: bool,
    pub kind: Kind,
    /// The variables that it gives a value to, or to a part of.
    pub writes: Vec<String>,
    pub prints: bool,
    pub copies: bool,
    /// It has `== 0`, `!= 0`, `> 0` or `<= 0`.
    pub tests_for_zero: bool,
    /// The offset of the function that it is in.
    pub function: Option<usize>,
}

/// A statement that calls a recursive function.
#[derive(Clone, Copy)]
pub struct Call {
    pub before: usize,
    /// None if the run does not come back to the next statement, as after `return`.
    pub after: Option<usize>,
}

#[derive(Clone)]
pub struct Loop {
    pub range: Range<usize>,
    /// The sites just before it, and at the start of its body.
    pub entry: usize,
    pub turn: usize,
    /// The site just after it, and those before each `return` in it.
    pub exits: Vec<usize>,
    /// It goes through a range or a collection, and does not only test a condition.
    pub is_counted: bool,
}

pub struct Sites {
    pub all: Vec<Site>,
    /// Those that cannot be entered again from within.
    pub loops: Vec<Loop>,
    pub calls: Vec<Call>,
    /// Each name that is given a value, with its line. A field or a global is at no site.
    pub definitions: Vec<(String, u32)>,
    /// Each first call of a recursive function, as a loop with a turn for every call that follows.
    pub recursions: Vec<Loop>,
}

impl Sites {
    pub fn new<'t>(code: &Code<'t>, gaps: &[Gap<'t>]) -> Self {
        let site = |gap: &Gap<'t>| {
            let inside = gap
                .before
                .map_or(&[][..], |statement| code.inside(statement));
            let is_own = |&&node: &&Node<'t>| {
                node.child_count() == 0 && code.statement_of(node) == gap.before
            };
            let is_word = |word: &&str| word.starts_with(|c: char| c.is_alphabetic() || c == '_');
            let names = inside.iter().filter(is_own).map(|&node| code.text(node));
            let is_tested_zero = |&node: &Node<'t>| {
                let operator = node.prev_sibling().map(|it| code.text(it));
                code.text(node) == "0" && matches!(operator, Some("==" | "!=" | ">" | "<="))
            };
            let own = || (inside.iter().copied()).filter(|&it| code.statement_of(it) == gap.before);
            let targets = own().flat_map(|node| {
                let declared = code.assigned(node).into_iter().map(|(target, _)| target);
                declared.chain(code.targets(node))
            });
            let written = targets.filter_map(|target| code.base_name(target));
            Site {
                tests_for_zero: inside.iter().filter(is_own).any(is_tested_zero),
                kind: gap.before.map_or(Kind::Other, |it| code.kind(it)),
                writes: written.map(|name| code.text(name).to_owned()).collect(),
                prints: gap.before.is_some_and(|it| code.is_print(it)),
                copies: own().any(|node| code.original_of(node).is_some()),
                function: code.function_of(gap.beside()).map(|it| it.start_byte()),
                offset: gap.at(),
                line: code.line(gap.before.unwrap_or(gap.beside())),
                statement: gap.before.map_or(0..0, |statement| statement.byte_range()),
                names: names.filter(is_word).map(String::from).collect(),
                is_simple: gap
                    .before
                    .is_some_and(|it| code.is(it, &[Kind::Simple, Kind::Declaration])),
            }
        };
        let recursive = code.all(Kind::Function).filter(|&it| code.recurses(it));
        let recursive: Vec<&str> = recursive.map(|it| code.name_text(it)).collect();
        let leading_back = code.recursive_calls();
        let find = |is_it: &dyn Fn(&Gap<'t>) -> bool| gaps.iter().position(is_it);
        let as_loop = |node: Node<'t>| {
            let (statement, inside) = (code.statement_of(node)?, code.inside(node));
            if inside.iter().any(|it| leading_back.contains(it)) {
                return None;
            }
            // A lambda that is handed to `forEach` is a loop too. Its body may be only a call.
            let body = node
                .child_by_field_name("body")
                .and_then(|body| match code.kind(body) {
                    Kind::Call if code.kind(node) == Kind::Lambda => {
                        code.callee(body)?.child_by_field_name("body")
                    }
                    _ => Some(body),
                });
            let holder = |node| code.nearest(node, &[Kind::Function, Kind::Lambda]);
            let returns = inside.iter().filter(|&&it| {
                code.kind(it) == Kind::Return
                    && it.kind() != "yield_statement"
                    && code.kind(node) == Kind::Loop
                    && holder(it) == holder(node)
            });
            let returns = returns.filter_map(|&it| find(&|gap| gap.before == Some(it)));
            Some(Loop {
                range: node.byte_range(),
                is_counted: node.child_by_field_name("condition").is_none()
                    || node.child_by_field_name("update").is_some(),
                entry: find(&|gap| gap.before == Some(statement))?,
                turn: find(&|gap| Some(gap.body) == body)?,
                exits: returns
                    .chain(find(&|gap| gap.after == Some(statement)))
                    .collect(),
            })
        };
        let as_call = |call: Node<'t>| {
            let statement = code.statement_of(call)?;
            let comes_back = code.is(statement, &[Kind::Simple, Kind::Declaration]);
            Some(Call {
                before: find(&|gap| gap.before == Some(statement))?,
                after: find(&|gap| gap.after == Some(statement)).filter(|_| comes_back),
            })
        };
        let as_recursion = |call: Node<'t>| {
            let function = code
                .callee(call)
                .filter(|&it| code.function_of(call) != Some(it))?;
            let (Call { before, after }, body) =
                (as_call(call)?, function.child_by_field_name("body"));
            Some(Loop {
                range: function.byte_range(),
                is_counted: false,
                entry: before,
                turn: find(&|gap| Some(gap.body) == body)?,
                exits: vec![after?],
            })
        };
        let is_defined = |name: Node<'t>| {
            let mut around = code.above(name).take(3);
            around.any(|it| code.assigned(it).iter().any(|(target, _)| *target == name))
        };
        let calls = || (code.all(Kind::Call)).filter(|&it| recursive.contains(&code.name_text(it)));
        Self {
            all: gaps.iter().map(site).collect(),
            loops: (code.all(Kind::Loop).chain(code.all(Kind::Lambda)))
                .filter_map(as_loop)
                .collect(),
            definitions: Vec::from_iter(
                code.all(Kind::Name)
                    .filter(|&it| is_defined(it))
                    .map(|it| (code.text(it).into(), code.line(it))),
            ),
            calls: calls().filter_map(as_call).collect(),
            recursions: calls().filter_map(as_recursion).collect(),
        }
    }

    /// The site that a run passes on its way to a change. None outside any statement.
    pub fn before(&self, change: &Change<'_>) -> Option<usize> {
        let offset = match change {
            Change::Replace(range, _) => range.start,
            Change::Delete(statement) => statement.start_byte(),
            Change::Insert { gap, .. } => {
                return self.all.iter().position(|site| site.offset == gap.at());
            }
        };
        let around = (0..self.all.len()).filter(|&site| self.all[site].statement.contains(&offset));
        around.min_by_key(|&site| self.all[site].statement.len())
    }
}

impl Loop {
    /// The sites at which its work can be seen between one turn and the next.
    pub fn checkpoints(&self) -> impl Iterator<Item = usize> {
        [self.entry, self.turn]
            .into_iter()
            .chain(self.exits.iter().copied())
    }
}

/// The steps that each run of a loop's or a function's body counts for.
pub fn steps_of<'t>(code: &Code<'t>, node: Node<'t>) -> usize {
    if code.kind(node) == Kind::Function && code.recurses(node) {
        RECURSIVE_CALL
    } else {
        1
    }
}
