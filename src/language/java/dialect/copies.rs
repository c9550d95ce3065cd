//! Deep copies, written from the type: loops over arrays and collections, and constructors for objects.

use tree_sitter::Node;

use crate::syntax::{Code, Duplicate, Kind, Splice, Variable, Variables};

/// Of arrays, collections and objects within one another. A class may hold itself.
const DEEPEST: usize = 4;
/// Each interface, and the class that is usual for it.
const USUAL_CLASSES: [(&str, &str); 5] = [
    ("List", "ArrayList"),
    ("Queue", "LinkedList"),
    ("Deque", "ArrayDeque"),
    ("Set", "HashSet"),
    ("Map", "HashMap"),
];

/// The copy that we write, and then those by the program's own methods, which may be shallow.
pub fn copies(
    variables: &Variables<'_, '_>,
    from: &str,
    to: &str,
    type_name: &str,
) -> Vec<Duplicate> {
    let code = variables.code;
    let mut copier = Copier {
        variables,
        code,
        constructor: None,
    };
    let written = copier.copy(from, to, type_name, 0);
    let written = written.map(|(value, fill)| (value, fill, copier.constructor));
    let own = code.functions.iter().filter_map(|&(name, method)| {
        let is_copy = name.to_lowercase().contains("copy") || name.contains("clone");
        let value = match variables.parameters(method)[..] {
            _ if !is_copy || variables.result_of(method)? != type_name => return None,
            [] => format!("{from}.{name}()"),
            [only] if only.type_name == type_name => format!("{name}({from})"),
            _ => return None,
        };
        Some((value, String::new(), None))
    });
    let restore = match type_name.split_once('<') {
        _ if type_name.ends_with("[]") => {
            format!("System.arraycopy({to}, 0, {from}, 0, {from}.length);")
        }
        Some((class, _)) if class.ends_with("Map") => {
            format!("{from}.clear();\n{from}.putAll({to});")
        }
        Some(_) => format!("{from}.clear();\n{from}.addAll({to});"),
        None => format!("{from} = {to};"),
    };
    let spelt = type_name.replace(',', ", ").replace("bool", "boolean");
    let duplicate = |(value, fill, support): (String, String, _)| Duplicate {
        declaration: joined(format!("{spelt} {to} = {value};"), &fill),
        restore: restore.clone(),
        value,
        fill,
        support,
    };
    written.into_iter().chain(own).map(duplicate).collect()
}

fn joined(statement: String, more: &str) -> String {
    format!("{statement}\n{more}").trim_end().to_owned()
}

struct Copier<'c, 't> {
    variables: &'c Variables<'c, 't>,
    code: &'c Code<'t>,
    /// One that had to be added.
    constructor: Option<Splice>,
}

impl<'t> Copier<'_, 't> {
    /// A value for `to`, and the statements that then fill it. What cannot change is its own copy.
    fn copy(
        &mut self,
        from: &str,
        to: &str,
        type_name: &str,
        depth: usize,
    ) -> Option<(String, String)> {
        let code = self.code;
        if depth > DEEPEST {
            return None;
        }
        if let Some(inner) = type_name.strip_suffix("[]") {
            let index = code.new_counters().nth(depth)?;
            let (old, new) = (format!("{from}[{index}]"), format!("{to}[{index}]"));
            let (value, fill) = self.copy(&old, &new, inner, depth + 1)?;
            if value == old {
                return Some((format!("{from}.clone()"), String::new()));
            }
            let mut each = joined(format!("{new} = {value};"), &fill);
            if !inner.ends_with("[]") {
                each = code.guarded(&format!("{old} != null"), &each);
            }
            let (base, deeper) = inner.split_at(inner.find('[').unwrap_or(inner.len()));
            let base = base.replace("bool", "boolean");
            let head = format!("for (int {index} = 0; {index} < {from}.length; {index}++)");
            return Some((
                format!("new {base}[{from}.length]{deeper}"),
                code.headed(&head, &each),
            ));
        }
        match type_name
            .strip_suffix('>')
            .and_then(|it| it.split_once('<'))
        {
            Some((class, held)) => self.copy_collection(from, to, class, held, depth),
            None => Some((self.copy_object(from, type_name, depth)?, String::new())),
        }
    }

    fn copy_collection(
        &mut self,
        from: &str,
        to: &str,
        class: &str,
        held: &str,
        depth: usize,
    ) -> Option<(String, String)> {
        let code = self.code;
        let usual = USUAL_CLASSES
            .iter()
            .find(|(interface, _)| *interface == class);
        let class = usual.map_or(class, |(_, class)| class);
        let imports = |name| code.source.contains(&format!("java.util.{name};"));
        let package = if imports("*") || imports(class) {
            ""
        } else {
            "java.util."
        };
        let (old, held, head, add) = match held.split_once(',').filter(|_| class.ends_with("Map")) {
            Some((key_type, held)) => {
                let key = code.new_name("key", "");
                let head = format!("for ({key_type} {key} : {from}.keySet())");
                (
                    format!("{from}.get({key})"),
                    held,
                    head,
                    format!("put({key}, "),
                )
            }
            None => {
                let each = code.new_name("each", "");
                let head = format!("for ({held} {each} : {from})");
                (each, held, head, "add(".to_owned())
            }
        };
        let (mut value, fill) = self.copy(&old, "", held, depth + 1)?;
        if value == old {
            return Some((format!("new {package}{class}<>({from})"), String::new()));
        }
        if code.source.contains("null)") {
            value = format!("{old} == null ? null : {value}");
        }
        let filling = code.headed(&head, &format!("{to}.{add}{value});"));
        fill.is_empty()
            .then(|| (format!("new {package}{class}<>()"), filling))
    }

    fn copy_object(&mut self, from: &str, class: &str, depth: usize) -> Option<String> {
        let (code, variables) = (self.code, self.variables);
        let fields = variables.fields(class);
        let constructors = code.functions.iter().filter(|(name, _)| *name == class);
        let constructors: Vec<Node<'t>> = constructors.map(|&(_, it)| it).collect();
        if !fields.iter().any(|field| self.can_change(field)) {
            return Some(from.to_owned());
        }
        for &constructor in &constructors {
            if matches!(variables.parameters(constructor)[..], [only] if only.type_name == class) {
                return Some(format!("new {class}({from})"));
            }
        }
        if let Some(arguments) =
            (constructors.iter()).find_map(|&it| self.arguments(it, from, &fields, depth))
        {
            return Some(format!("new {class}({})", arguments.join(", ")));
        }
        let mut body = Vec::new();
        for field in &fields {
            let (old, new) = (
                format!("other.{}", field.name),
                format!("this.{}", field.name),
            );
            let (value, fill) = self.copy(&old, &new, &field.type_name, depth + 1)?;
            body.push(joined(format!("{new} = {value};"), &fill));
        }
        let last_field = code.nearest(fields.last()?.declared, &[Kind::Declaration]);
        let last = constructors.last().copied().or(last_field)?;
        // The constructor that takes nothing is there by itself only while there is no other.
        let plain = if constructors.is_empty() {
            format!("\n\n{class}() {{}}")
        } else {
            String::new()
        };
        let added = code.headed(&format!("{class}({class} other)"), &body.join("\n"));
        let at = last.end_byte() + code.rest_of_line(last).map_or(0, str::len);
        self.constructor = Some((at..at, format!("{plain}\n\n{added}")));
        Some(format!("new {class}({from})"))
    }

    /// Whether it holds more than a number, or is assigned outside the constructors.
    fn can_change(&self, field: &Variable<'t>) -> bool {
        let code = self.code;
        let mut targets = code.nodes.iter().flat_map(|&node| code.targets(node));
        !field.is_scalar()
            || targets.any(|target| {
                (self.variables.of(target) == Some(field)
                    || code.kind(target) == Kind::Field && code.name_text(target) == field.name)
                    && code
                        .function_of(target)
                        .is_none_or(|it| self.variables.result_of(it).is_some())
            })
    }

    /// What to pass to a constructor that stores a parameter in each field.
    fn arguments(
        &mut self,
        constructor: Node<'t>,
        from: &str,
        fields: &[&Variable<'t>],
        depth: usize,
    ) -> Option<Vec<String>> {
        let (code, variables) = (self.code, self.variables);
        let stores = code.within(constructor, Kind::Assignment);
        let stores: Vec<_> = stores.flat_map(|it| code.assigned(it)).collect();
        let parameters = variables.parameters(constructor);
        if parameters.len() != fields.len() {
            return None;
        }
        let argument = |parameter: &Variable<'t>| {
            let (target, _) = stores
                .iter()
                .find(|(_, value)| code.text(*value) == parameter.name)?;
            let old = format!("{from}.{}", code.text(*target).trim_start_matches("this."));
            let (value, fill) = self.copy(&old, "", &parameter.type_name, depth + 1)?;
            fill.is_empty().then_some(value)
        };
        parameters.into_iter().map(argument).collect()
    }
}
