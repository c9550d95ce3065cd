//! What is known of a program before any rule looks at it. Rules only read it.

mod directions;
mod parameters;
mod predicates;
mod roles;
mod spot;
mod state;
mod stock;
mod totals;
mod values;

use tree_sitter::Node;

use crate::syntax::{Code, Effects, Kind, Variable, Variables, filled};
pub use directions::{Directions, step_lists};
pub use predicates::Predicate;
pub use roles::{Fit, Roles, coordinates, shape};
pub use spot::{MOST_VARIABLES, Slot, Spot, renamed};
pub use state::supporting;
pub use stock::Stock;
pub use totals::Totals;

/// Twice what a long solution has. It bounds the work for any source.
const MOST_SPOTS: usize = 400;

pub struct Context<'c, 't> {
    pub code: &'c Code<'t>,
    pub variables: &'c Variables<'c, 't>,
    /// See [`Variables::bindings`].
    pub bindings: Vec<(Node<'t>, Node<'t>)>,
    pub effects: Effects<'c, 't>,
    pub roles: Roles<'t>,
    pub directions: Directions<'t>,
    pub totals: Totals<'t>,
    /// The nodes that may be edited, and that can run.
    pub nodes: Vec<Node<'t>>,
    pub stock: Stock<'c, 't>,
    pub spots: Vec<Spot<'c, 't>>,
    /// The names of the variables whose writes alone are of interest. Empty if all are.
    pub focus: Vec<&'c str>,
    unused: Vec<Node<'t>>,
    unread: Vec<&'c Variable<'t>>,
    larger: &'static str,
}

impl<'c, 't> Context<'c, 't> {
    /// None for a program far larger than any solution.
    pub fn new(variables: &'c Variables<'c, 't>, focus: Option<&'c str>) -> Option<Self> {
        let code = variables.code;
        if code.is_too_large() {
            return None;
        }
        let (roles, effects) = (Roles::new(variables), Effects::new(variables));
        let directions = Directions::new(code, &roles);
        let reads = code.all(Kind::Name).filter(|&name| code.is_read(name));
        let read: Vec<_> = reads.filter_map(|name| variables.of(name)).collect();
        let unread = variables.all.iter().filter(|it| !read.contains(it));
        let mut context = Self {
            code,
            variables,
            totals: Totals::new(variables, &roles, &directions),
            focus: focus.map_or(Vec::new(), |name| effects.aliases(name)),
            bindings: variables.bindings(),
            effects,
            roles,
            directions,
            nodes: Vec::new(),
            stock: Stock::default(),
            spots: Vec::new(),
            unused: code.unused_definitions(),
            unread: unread
                .filter(|it| it.name != "_" && it.owner.is_none() && !it.is_constant)
                .collect(),
            larger: code.idiom(code.dialect.larger),
        };
        let open = (code.nodes.iter()).filter(|&&it| {
            context.is_used(it) && !code.is_frozen(it) && !context.totals.is_aside(code, it)
        });
        context.nodes = open.copied().collect();
        context.stock = Stock::new(&context);
        let gaps = code
            .gaps()
            .into_iter()
            .filter(|gap| context.is_used(gap.beside()));
        context.spots = gaps
            .take(MOST_SPOTS)
            .map(|gap| Spot::new(&context, gap))
            .collect();
        Some(context)
    }

    /// The nodes of one kind that may be edited.
    pub fn all(&self, kind: Kind) -> impl Iterator<Item = Node<'t>> {
        self.nodes
            .iter()
            .copied()
            .filter(move |&it| self.code.kind(it) == kind)
    }

    /// The statements that may be deleted, moved or repeated.
    pub fn actions(&self) -> impl Iterator<Item = Node<'t>> {
        use Kind::{Break, Continue, If, Loop, Return, Simple};
        let is_action = |&node: &Node<'t>| {
            self.code
                .is(node, &[Simple, If, Loop, Break, Continue, Return])
                && self.code.is_statement(node)
                && !self.code.is_documentation(node)
                // The compiler insists on a last `return`.
                && !(self.code.kind(node) == Return && !self.variables.may_return(node) && self.code.is_last(node))
        };
        self.nodes
            .iter()
            .copied()
            .filter(is_action)
            .take(MOST_SPOTS)
    }

    /// The whole numbers that are read, constants aside.
    pub fn numbers_read(&self) -> impl Iterator<Item = Node<'t>> {
        self.nodes.iter().copied().filter(|&node| {
            self.code.kind(node) != Kind::Parentheses
                && self.code.number(node).is_none()
                && self.variables.is_integer(node)
                && self.code.is_read(node)
        })
    }

    /// The conditions of `if` and `while`, each with the spot before its statement.
    pub fn conditions(&self) -> impl Iterator<Item = (Node<'t>, &Spot<'c, 't>)> {
        let code = self.code;
        let tested = self.all(Kind::If).chain(
            self.all(Kind::Loop)
                .filter(|&it| code.text(it).starts_with("while") && !code.is_endless(it)),
        );
        let conditions = tested.filter_map(|it| code.condition(it));
        conditions.filter_map(|condition| Some((condition, self.spot_before(condition)?)))
    }

    /// The rows and columns that index a grid, or that stand side by side in a list.
    pub fn cells(&self) -> Vec<(Node<'t>, Node<'t>)> {
        let code = self.code;
        let mut cells =
            Vec::from_iter(self.all(Kind::Index).filter_map(|it| coordinates(code, it)));
        // The 0 in `fish[i][0]` picks a part.
        cells.retain(|&(row, column)| code.number(row).is_some() == code.number(column).is_some());
        for list in self.all(Kind::Arguments).chain(self.all(Kind::Table)) {
            let parts = code.parts(list);
            let pairs = parts
                .windows(2)
                .filter(|_| parts.len() < 8)
                .map(|it| (it[0], it[1]));
            cells.extend(pairs.filter(|&(row, column)| {
                let (row, column) = (code.text(row), code.text(column));
                self.roles.mirrored(row) == column || self.roles.pairs.contains(&(row, column))
            }));
        }
        cells.retain(|&(row, column)| {
            self.variables.is_integer(row) && self.variables.is_integer(column)
        });
        cells
    }

    /// The statements that could leave the code around a node, the nearest way out first.
    pub fn jumps(&self, node: Node<'t>) -> Vec<String> {
        let in_loop = self.code.loop_of(node).is_some();
        let jumps = [
            ("continue", in_loop),
            ("break", self.code.broken_by(node).is_some()),
            ("return", self.variables.may_return(node)),
        ];
        let possible = jumps.iter().filter(|(_, is_possible)| *is_possible);
        possible
            .map(|(jump, _)| self.code.dialect.statement(jump))
            .collect()
    }

    /// The spot before the statement that holds a node.
    pub fn spot_before(&self, node: Node<'t>) -> Option<&Spot<'c, 't>> {
        let mut statements = self
            .code
            .upwards(node)
            .filter(|&it| self.code.is_statement(it));
        statements.find_map(|it| self.spots.iter().find(|spot| spot.gap.before == Some(it)))
    }

    /// False inside a function or a class that the program does not use.
    pub fn is_used(&self, node: Node<'t>) -> bool {
        !self
            .unused
            .iter()
            .any(|it| it.byte_range().contains(&node.start_byte()))
    }

    /// False in the head of a function, and in a declaration outside all functions.
    pub fn is_in_code(&self, node: Node<'t>) -> bool {
        let statement = self.code.statement_of(node);
        statement.is_some_and(|it| !self.code.is(it, &[Kind::Function, Kind::Class]))
    }

    /// False for an array, where arrays cannot be assigned.
    pub fn can_assign(&self, slot: &Slot<'t>) -> bool {
        self.code.dialect.shares_objects
            || !slot.type_name.as_ref().is_some_and(|it| it.ends_with(']'))
    }

    /// Whether it is given a value that nothing reads.
    pub fn is_unread(&self, variable: &Variable<'t>) -> bool {
        self.unread.contains(&variable)
    }

    /// Whether it is a number that may count fish: no heading, coordinate or counter of a loop.
    pub fn is_amount(&self, variable: &Variable<'t>) -> bool {
        variable.type_name == crate::syntax::variables::INTEGER
            && !variable.is_constant
            && !self.directions.is_heading(variable.name)
            && self.roles.twin(variable.name).is_none()
            && !self.is_counter(variable)
    }

    /// Whether the head of a loop declares it.
    pub fn is_counter(&self, variable: &Variable<'t>) -> bool {
        let statement = self.code.statement_of(variable.declared);
        statement.is_some_and(|it| self.code.kind(it) == Kind::Loop)
    }

    pub fn is_heading(&self, node: Node<'t>) -> bool {
        self.directions.is_heading(&shape(self.code, node))
    }

    /// Whether it is a heading, indexes a table of directions, or is stored as a heading.
    pub fn is_used_as_heading(&self, node: Node<'t>) -> bool {
        let (role, directions) = (self.roles.of(node), &self.directions);
        let is_stored = !self.code.is_under(node, &[Kind::Binary]);
        self.is_heading(node)
            || role
                .strip_prefix('[')
                .is_some_and(|it| directions.tables.contains(&it))
            || role
                .strip_prefix('=')
                .is_some_and(|it| is_stored && directions.is_heading(it))
    }

    /// An expression for the larger of two numbers.
    pub fn larger(&self, one: &str, other: &str) -> String {
        filled(self.larger, &[one, other])
    }

    /// A statement that keeps the larger of a variable and a value in that variable.
    pub fn keeping_larger(&self, best: &str, value: &str) -> String {
        self.code
            .dialect
            .statement(&format!("{best} = {}", self.larger(best, value)))
    }
}
