//! Finding where a program picks one candidate, and writing that as a loop over all of them.

use std::ops::Range;

use tree_sitter::Node;

use super::Context;
use crate::syntax::gaps::JUMPS;
use crate::syntax::{Code, Kind, Splice, Variable, filled, mentions, shifted, span, words};

/// It stands for the action in the new text.
const HOLE: &str = "\0";
/// Library functions that give the largest of a collection, and those that give one end of it.
const LARGEST: [&str; 4] = ["max", "max_element", "heappop", "top"];
const ENDS: [&str; 9] = [
    "get", "getFirst", "getLast", "pop", "popleft", "poll", "peek", "front", "back",
];

pub struct Choice<'t> {
    /// All that is rewritten: from where the choice begins to the end of its block.
    pub statements: Vec<Node<'t>>,
    /// What is done with the chosen one.
    pub action: Vec<Node<'t>>,
    /// They turn the choice into a loop with a hole, and take the action from where it was.
    frame: Vec<Splice>,
    /// They make the action speak of the loop's candidate.
    renamed: Vec<Splice>,
    /// The names of the variables that only serve to choose.
    own: Vec<&'t str>,
}

pub fn all<'t>(context: &Context<'_, 't>) -> Vec<Choice<'t>> {
    let code = context.code;
    let picks = context
        .nodes
        .iter()
        .filter_map(|&it| from_collection(context, it));
    let mut choices = Vec::from_iter(
        picks.chain(
            context
                .all(Kind::If)
                .filter_map(|it| from_scan(context, it)),
        ),
    );
    choices
        .retain(|it| !it.action.is_empty() && !it.statements.iter().any(|&it| code.is_frozen(it)));
    choices.dedup_by_key(|it| it.statements[0]);
    choices
}

impl<'t> Choice<'t> {
    /// What one candidate may change for the next. `turn` is all that runs again for each.
    pub fn state<'c>(&self, context: &Context<'c, 't>, turn: &[Node<'t>]) -> Vec<&'c Variable<'t>> {
        let mut state = context.state(turn);
        for variable in context.state(&self.action) {
            if !state.contains(&variable) && context.effects.is_live(turn, variable) {
                state.push(variable);
            }
        }
        state.retain(|it| !self.own.contains(&it.name));
        state.sort_by_key(|it| it.is_scalar());
        state
    }

    /// A part of the action.
    pub fn text(&self, code: &Code<'t>, node: Node<'t>) -> String {
        code.rewritten(node.byte_range(), &self.renamed)
    }

    /// The code in `range` with the choice as a loop, these splices made, and the action wrapped.
    pub fn rewritten(
        &self,
        code: &Code<'t>,
        range: Range<usize>,
        splices: &[Splice],
        wrap: impl Fn(&str) -> String,
    ) -> String {
        let action = code.heading_start(self.action[0])..span(&self.action).end;
        let action = code.rewritten(action, &[splices, &self.renamed].concat());
        let text = code.rewritten(range, &[splices, &self.frame].concat());
        let line = text.lines().find(|line| line.contains(HOLE)).unwrap_or("");
        let indent = &line[..line.len() - line.trim_start().len()];
        text.replace(
            &format!("{HOLE}\n{indent}{HOLE}"),
            &shifted(&wrap(action.trim_end()), indent),
        )
    }
}

/// Two lines, so that the block around it gets braces.
fn hole() -> String {
    format!("{HOLE}\n{HOLE}")
}

/// The candidates are in a collection, and `pick` takes its largest, or an end of it once it is sorted.
fn from_collection<'t>(context: &Context<'_, 't>, pick: Node<'t>) -> Option<Choice<'t>> {
    let (code, variables) = (context.code, context.variables);
    let (name, arguments) = (code.name_text(pick), code.arguments(pick));
    let (source, is_largest) = match code.kind(pick) {
        Kind::Call if LARGEST.contains(&name) => {
            let is_alone = arguments
                .get(1)
                .is_none_or(|it| it.kind() == "keyword_argument");
            let first = arguments
                .first()
                .copied()
                .filter(|&it| is_alone || !variables.is_integer(it));
            (first.or(code.receiver(pick))?, true)
        }
        Kind::Call if ENDS.contains(&name) => (code.receiver(pick)?, false),
        Kind::Index => (code.sides(pick)?.0, false),
        _ => return None,
    };
    let is_sorted_here = code.name_text(source) == "sorted";
    let source = if is_sorted_here {
        *code.arguments(source).first()?
    } else {
        source
    };
    let list = variables.of(code
        .base_name(source)
        .filter(|&it| it == source || code.kind(source) == Kind::Call)?)?;
    let index = code
        .sides(pick)
        .filter(|_| code.kind(pick) == Kind::Index)
        .map(|it| it.1)
        .or(arguments.first().copied());
    let is_end =
        |it: Node<'t>| code.number(code.bare(it)).is_some() || mentions(code.text(it), list.name);
    if !is_largest && !index.is_none_or(is_end) {
        return None;
    }
    let statement = code.statement_of(pick)?;
    let is_sort = |it: &Node<'t>| {
        code.kind(*it) == Kind::Simple
            && mentions(code.text(*it), list.name)
            && words(code.text(*it)).any(|word| ["sort", "sorted"].contains(&word))
    };
    let sort = code
        .upwards(statement)
        .take(3)
        .flat_map(|it| code.siblings(it))
        .find(|it| is_sort(it) && it.end_byte() <= statement.start_byte());
    if !is_largest && !is_sorted_here && sort.is_none() && !list.type_name.starts_with("Priority") {
        return None;
    }
    let pick = code
        .parent(pick)
        .filter(|it| it.kind() == "pointer_expression")
        .unwrap_or(pick);
    let mut action = code.rest_from(statement);
    let sort = sort.filter(|&it| {
        code.siblings(statement).contains(&it)
            || code
                .gap_after(it)
                .before
                .is_some_and(|next| code.kind(next) == Kind::If)
    });
    let statements = match sort {
        Some(sort) => code.rest_from(sort),
        None => action.clone(),
    };
    // A variable that is given the pick, and is of no use afterwards, can be the loop's.
    let given = code
        .parts(statement)
        .into_iter()
        .flat_map(|it| code.assigned(it))
        .find(|it| it.1 == pick);
    let given = given
        .map(|it| it.0)
        .filter(|_| action.len() > 1)
        .filter(|&target| {
            code.within(target, Kind::Name)
                .filter_map(|it| variables.of(it))
                .all(|it| !code.dialect.has_types && !context.effects.is_live(&action, it))
        });
    let each = given.map_or_else(
        || code.new_name("candidate", ""),
        |it| code.text(it).to_owned(),
    );
    let mut head = filled(code.dialect.for_each, &[&each, list.name]);
    if let Some(held) = variables
        .type_of(pick)
        .filter(|_| code.dialect.shares_objects && code.dialect.has_types)
    {
        head = head.replacen("var ", &format!("{held} "), 1);
    }
    let mut frame = vec![(
        code.heading_start(statement)..span(&action).end,
        code.headed(&head, &hole()),
    )];
    if given.is_some() {
        frame[0].0.start = statement.start_byte();
        action.remove(0);
    }
    if let Some(sort) = sort {
        let next = code.heading_start(code.gap_after(sort).before?);
        // A statement that also makes the collection only loses its sorting.
        let sorting = code
            .within(sort, Kind::Call)
            .find(|&it| code.name_text(it) == "sorted");
        let made = sorting.and_then(|it| Some((it, *code.arguments(it).first()?)));
        frame.push(match made.filter(|it| code.text(it.1) != list.name) {
            Some((call, value)) => (call.byte_range(), code.lifted(value.byte_range())),
            None => (sort.start_byte()..next, String::new()),
        });
    }
    let same = action
        .iter()
        .flat_map(|&it| code.inside(it))
        .filter(|&&it| code.text(it) == code.text(pick));
    Some(Choice {
        renamed: same.map(|it| (it.byte_range(), each.clone())).collect(),
        own: given
            .iter()
            .flat_map(|&it| words(code.text(it)))
            .chain([list.name])
            .collect(),
        statements,
        action,
        frame,
    })
}

/// A loop keeps the largest so far under the test `selection`, and what follows the loop uses it.
fn from_scan<'t>(context: &Context<'_, 't>, selection: Node<'t>) -> Option<Choice<'t>> {
    let (code, variables) = (context.code, context.variables);
    let (scan, condition) = (code.loop_of(selection)?, code.condition(selection)?);
    let kept = code.statements(selection.child_by_field_name("consequence")?);
    let stores = Vec::from_iter(
        kept.iter()
            .flat_map(|&it| code.inside(it))
            .flat_map(|&it| code.assigned(it)),
    );
    let mut comparisons = code
        .within(condition, Kind::Binary)
        .filter(|&it| ["<", ">", "<=", ">="].contains(&code.operator(it)));
    let (largest, value, store) = comparisons.find_map(|comparison| {
        let (left, right) = code.sides(comparison)?;
        let (largest, value) = if code.operator(comparison).starts_with('<') {
            (left, right)
        } else {
            (right, left)
        };
        let store = stores.iter().find(|it| {
            code.text(it.0) == code.text(largest) && code.text(it.1).contains(code.text(value))
        })?;
        Some((largest, value, store.1))
    })?;
    let variable = variables.of(largest)?;
    let starts = context.bindings.iter().filter(|it| {
        variables.named(it.0) == Some(variable) && it.1.end_byte() < scan.start_byte()
    });
    let start = starts
        .map(|it| it.1)
        .next_back()
        .filter(|&it| code.number(it).is_some())?;
    if selection.child_by_field_name("alternative").is_some() {
        return None;
    }
    let own = Vec::from_iter(stores.iter().map(|it| code.text(it.0)));

    // The test for whether there was any candidate either holds the action or comes before it.
    let statements = code.rest_from(scan);
    let tests_found = |it: &Node<'t>| {
        code.condition(*it).is_some_and(|test| {
            code.kind(*it) == Kind::If && own.iter().any(|name| mentions(code.text(test), name))
        })
    };
    let test = statements.get(1).copied().filter(tests_found);
    let branches = test
        .iter()
        .flat_map(|it| ["consequence", "alternative"].map(|field| it.child_by_field_name(field)));
    let mut branches = Vec::from_iter(branches.flatten().map(|it| body_of(code, it)));
    branches.push(statements[1 + usize::from(test.is_some())..].to_vec());
    let uses_choice = |run: &Vec<Node<'t>>| {
        !run.is_empty()
            && own
                .iter()
                .any(|name| mentions(&code.source[span(run)], name))
    };
    let index = branches.iter().position(uses_choice)?;
    let action = branches.remove(index);
    let otherwise = branches.into_iter().find(|run| {
        run.iter()
            .any(|&it| !code.is(it, &JUMPS) || code.calls_any(it))
    });
    let left = match test.and_then(|it| code.condition(it)).zip(otherwise) {
        Some((test, run)) => {
            let test = if index == 0 {
                code.opposite(test)
            } else {
                code.text(test).to_owned()
            };
            format!("\n{}", code.guarded(&test, &code.lifted(span(&run))))
        }
        None => String::new(),
    };
    let condition = code.rewritten(
        condition.byte_range(),
        &[(largest.byte_range(), code.text(start).into())],
    );
    let kept = code.rewritten(
        span(&kept),
        &[(store.byte_range(), code.text(value).into())],
    );
    let selected = (
        selection.byte_range(),
        code.guarded(&condition, &format!("{kept}\n{}", hole())),
    );
    let mut whole = code.rewritten(scan.byte_range(), &[selected]) + &left;
    // The function's result, where the action goes on to it.
    let last = *statements.last()?;
    if code.kind(last) == Kind::Return && left.is_empty() && code.can_finish(*action.last()?) {
        whole += &format!("\n{}", code.lifted(last.byte_range()));
    }
    Some(Choice {
        frame: vec![(span(&statements), whole)],
        renamed: Vec::new(),
        statements,
        action,
        own,
    })
}

/// The statements of one branch of an `if`.
pub fn body_of<'t>(code: &Code<'t>, branch: Node<'t>) -> Vec<Node<'t>> {
    match (code.kind(branch), code.parts(branch).last()) {
        (Kind::Else, Some(&inner)) => code.statements(inner),
        _ => code.statements(branch),
    }
}
