//! An object that is shared, or copied less deeply than it is changed.
//!
//! ```py
//! + from copy import deepcopy
//! +
//!   def search(grid, fish):
//!       grid[0][0][1] = fish[0][0]
//!       for far in range(3):
//! -         search(grid, fish)
//! +         search(deepcopy(grid), deepcopy(fish))
//!   search(*read())
//! ```

use super::*;

pub const ID: &str = "copy-value";

/// A value that is stored or passed on, and the ways to copy it.
struct Candidate<'t> {
    node: Node<'t>,
    statement: Node<'t>,
    /// It is a copy already.
    is_copy: bool,
    /// The name for the copy, where no variable is given the value.
    new_name: Option<String>,
    ways: Vec<Duplicate>,
}

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    if !code.dialect.shares_objects {
        return;
    }
    let candidates = Vec::from_iter(
        context
            .nodes
            .iter()
            .filter_map(|&it| candidate(context, it)),
    );
    let recursive = code.recursive_calls();
    let searches = Vec::from_iter(recursive.iter().filter_map(|&it| code.function_of(it)));
    let is_in_search = |it: &Candidate<'t>| {
        code.function_of(it.node)
            .is_some_and(|it| searches.contains(&it))
    };
    let is_whole = |it: &&Candidate<'t>| it.is_copy || !context.variables.is_integer(it.node);
    let cost = |it: &Candidate<'t>| match (it.is_copy, &it.new_name) {
        // A function of the program's own is better mended than passed over.
        (true, _) => COMMON + 2 * doubt(code.calls_any(it.node)),
        (_, None) => OCCASIONAL + doubt(!is_whole(&it)) - evidence(is_in_search(it)),
        _ => {
            OCCASIONAL + STEP + doubt(!is_whole(&it))
                - evidence(code.above(it.node).any(|it| recursive.contains(&it)))
        }
    };
    let effort = |one: &Candidate<'t>, way: &Duplicate| match way.fill.is_empty() {
        true => doubt(way.support.is_some()),
        // A copy that is there already was meant to be whole, even if that takes a loop.
        false if one.is_copy => 0,
        false => doubt(way.support.is_some()) + DOUBT,
    };
    for one in &candidates {
        let is_deep = one.ways[0].value == code.text(one.node) && one.ways[0].fill.is_empty();
        for (rank, way) in one.ways.iter().enumerate().filter(|_| !is_deep) {
            out.push(
                cost(one) + steps(rank) + effort(one, way),
                changes(code, &[(one, way)]),
            );
        }
        if let Some(original) = code.original_of(one.node) {
            out.replace(RARE, one.node, code.text(original));
        }
    }
    // Often neither of two copies helps without the other.
    let whole = Vec::from_iter(candidates.iter().filter(is_whole));
    let are_together = |one: &&Candidate<'t>, next: &&Candidate<'t>| {
        one.statement == next.statement
            || code.gap_after(one.statement).before == Some(next.statement)
                && one.new_name.is_none()
                && next.new_name.is_none()
    };
    let mut stored = whole.clone();
    stored.retain(|it| {
        it.new_name.is_none()
            && is_in_search(it)
            && (it.is_copy || code.kind(it.node) == Kind::Name)
    });
    for group in whole
        .chunk_by(are_together)
        .chain([&stored[..]])
        .filter(|it| it.len() > 1)
    {
        // In the deepest way, and by the program's own function.
        for is_own in [true, false] {
            let own = |way: &&Duplicate| {
                is_own
                    && code
                        .functions
                        .iter()
                        .any(|it| way.value.starts_with(&format!("{}(", it.0)))
            };
            let group = Vec::from_iter(
                group
                    .iter()
                    .map(|&it| (it, it.ways.iter().find(own).unwrap_or(&it.ways[0]))),
            );
            out.push(cost(group[0].0) + DOUBT + STEP, changes(code, &group));
        }
    }
    copy_contents(context, out);
}

fn candidate<'t>(context: &Context<'_, 't>, node: Node<'t>) -> Option<Candidate<'t>> {
    let code = context.code;
    let original = code.original_of(node);
    let value = original.unwrap_or(node);
    if !code.is_assignable(value) && code.name_text(value) != "get" || !code.is_read(node) {
        return None;
    }
    let target = code
        .above(node)
        .take(2)
        .flat_map(|it| code.assigned(it))
        .find(|it| it.1 == node);
    let call = code
        .above(node)
        .nth(1)
        .filter(|_| code.is_under(node, &[Kind::Arguments]));
    let is_kept = call.is_some_and(|it| {
        code.original_of(it).is_none()
            && (code.callee(it).is_some() || code.receiver(it).is_some() || code.dialect.has_types)
    });
    if target.is_none() && !is_kept && !code.is_under(node, &[Kind::Return, Kind::Table]) {
        return None;
    }
    // With no types to go by, an element may be anything.
    let may_be_object =
        !code.dialect.has_types && (original.is_some() || code.kind(value) == Kind::Index);
    let type_name = context
        .variables
        .type_of(value)
        .filter(|it| it != INTEGER && it != BOOLEAN);
    let type_name = type_name.or(may_be_object.then(String::new))?;
    let new_name = target
        .is_none()
        .then(|| code.new_name("new", code.base_name(value).map_or("", |it| code.text(it))));
    let to = target.map(|it| code.text(it.0)).or(new_name.as_deref())?;
    let mut ways = context.duplicates(code.text(value), to, &type_name);
    ways.retain(|it| {
        it.value != code.text(value) && (it.fill.is_empty() || to != code.text(value))
    });
    let (statement, is_copy) = (code.statement_of(node)?, original.is_some());
    (!ways.is_empty()).then_some(Candidate {
        node,
        statement,
        is_copy,
        new_name,
        ways,
    })
}

/// A copy that takes statements is filled after its variable gets it, or else is made beforehand.
fn changes<'t>(code: &Code<'t>, group: &[(&Candidate<'t>, &Duplicate)]) -> Vec<Change<'t>> {
    let (mut splices, mut before, mut after) = (Vec::new(), String::new(), Vec::new());
    for (one, duplicate) in group {
        let range = one.node.byte_range();
        match &one.new_name {
            _ if duplicate.fill.is_empty() => splices.push((range, duplicate.value.clone())),
            Some(name) => {
                before += &format!("{}\n", duplicate.declaration);
                splices.push((range, name.clone()));
            }
            None => {
                after.push(Change::insert(
                    code.gap_after(one.statement),
                    duplicate.fill.clone(),
                ));
                splices.push((range, duplicate.value.clone()));
            }
        }
    }
    let statement = group[0].0.statement;
    let mut changes = match before.is_empty() {
        true => splices
            .into_iter()
            .map(|(range, text)| Change::Replace(range, text))
            .collect(),
        false => vec![code.restated(
            &[statement],
            before + &code.rewritten(statement.byte_range(), &splices),
        )],
    };
    changes.extend(after);
    changes.extend(supporting(
        group.iter().filter_map(|it| it.1.support.clone()).collect(),
    ));
    changes
}

/// A library call that moves the contents of its first argument to another object of the same type.
fn copy_contents<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let (code, variables) = (context.code, context.variables);
    for statement in context.all(Kind::Simple) {
        if let Some(call) = code
            .expression_of(statement)
            .filter(|&it| code.callee(it).is_none())
            && let [from, ref others @ ..] = code.arguments(call)[..]
            && let Some(type_name) = variables.type_of(from)
            && let Some(&to) = (others.iter().chain(&code.receiver(call)))
                .find(|&&it| variables.type_of(it).as_ref() == Some(&type_name))
            && let Some(copy) = context
                .duplicates(code.text(from), code.text(to), &type_name)
                .into_iter()
                .find(|it| !it.fill.is_empty())
        {
            let support = supporting(copy.support.into_iter().collect());
            out.push(
                COMMON,
                [vec![code.restated(&[statement], copy.fill)], support].concat(),
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    fn in_java(class: &str, body: &str) {
        let diff = format!(
            "
  import java.util.*;
  class Main {{
      static class Fish {{
          int x, dir;{class}
      }}
      static void run(List<Fish> list, Fish[] array) {{
          array[0].dir = 1;{body}
      }}
  }}"
        );
        assert_proposed(super::ID, "Main.java", &diff);
    }

    const BY_FIELDS: &str = "
          Fish(int d, int at) { dir = d; this.x = at; }";

    #[test]
    fn a_list_is_copied_by_the_constructor_that_the_class_has() {
        let body = "
-         List<Fish> copy = new ArrayList<>(list);
+         List<Fish> copy = new ArrayList<>();
+         for (Fish each : list) copy.add(new Fish(each.dir, each.x));";
        in_java(BY_FIELDS, body);
        let body = "
          List<Fish> copy = new ArrayList<>();
-         copy.addAll(list);
+         for (Fish each : list) copy.add(new Fish(each));";
        in_java("\n          Fish(Fish f) { x = f.x; dir = f.dir; }", body);
    }

    #[test]
    fn an_argument_is_copied_before_the_call() {
        let body = "
-         run(list, array);
+         Fish[] new_array = new Fish[array.length];
+         for (int i = 0; i < array.length; i++) {
+             if (array[i] != null) new_array[i] = new Fish(array[i].dir, array[i].x);
+         }
+         run(list, new_array);";
        in_java(BY_FIELDS, body);
    }

    #[test]
    fn a_class_with_no_fit_constructor_gets_one() {
        let class = "
+ 
+         Fish() {}
+ 
+         Fish(Fish other) {
+             this.x = other.x;
+             this.dir = other.dir;
+         }";
        in_java(
            class,
            "\n-         array[1] = array[2];\n+         array[1] = new Fish(array[2]);",
        );
    }
}
