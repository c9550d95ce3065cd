//! A statement that comes too early or too late, or a run of them that is in the wrong block.
//!
//! ```py
//!   for turn in range(8):
//!       if is_free(heading):
//!           break
//! - heading = (heading + 1) % 8  # anticlockwise
//! +     heading = (heading + 1) % 8  # anticlockwise
//!   move(heading)
//! ```

use std::ops::Range;

use super::*;

pub const ID: &str = "move-statement";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for first in context.actions() {
        let (siblings, rest) = (code.siblings(first), code.rest_from(first));
        let index = siblings.len() - rest.len();
        let can_move = |it: &&Node<'t>| {
            !code.is_frozen(**it)
                && !code.is(**it, &[Kind::Declaration, Kind::Function])
                && (**it == first || code.starts_line(**it))
        };
        let most = rest.iter().take(LONGEST_RUN).take_while(can_move).count();
        // Its block must not be left empty.
        for run in (1..=most.min(siblings.len() - 1)).map(|length| &rest[..length]) {
            let (last, text) = (run[run.len() - 1], code.lifted(span(run)));
            let comment = code
                .rest_of_line(last)
                .filter(|_| code.starts_line(first))
                .unwrap_or("");
            let needed = run.iter().flat_map(|&it| context.variables.needed_by(it));
            let needed =
                Vec::from_iter(needed.filter(|it| !span(run).contains(&it.declared.start_byte())));
            for spot in context
                .spots
                .iter()
                .filter(|spot| spot.is_near(code, first))
            {
                let gap = spot.gap;
                let Some(cost) = cost(code, &siblings, index..index + run.len(), spot) else {
                    continue;
                };
                if run.iter().all(|&it| spot.can_take(code, it))
                    && are_among(&needed, &spot.visible)
                {
                    let deletions = run.iter().map(|&it| Change::Delete(it));
                    let insertion = Change::Insert {
                        gap,
                        text: text.clone(),
                        comment,
                    };
                    out.push(cost, deletions.chain([insertion]).collect());
                }
            }
        }
    }
}

/// Of moving a range of `siblings` to a spot. Several move only past what is next to them.
fn cost<'t>(
    code: &Code<'t>,
    siblings: &[Node<'t>],
    moved: Range<usize>,
    spot: &Spot<'_, 't>,
) -> Option<Cost> {
    let gap = spot.gap;
    let index = |node: Option<Node<'t>>| {
        let index = siblings
            .binary_search_by_key(&node?.start_byte(), Node::start_byte)
            .ok();
        index.filter(|&it| Some(siblings[it]) == node)
    };
    let holder = |block| code.statement_of(code.parent(block)?);
    let owner = code.parent(siblings[0]).and_then(holder);
    let (is_first, is_last) = (moved.start == 0, moved.end == siblings.len());
    // A whole phase, such as the round of moves, is often done at the wrong time.
    let is_phase =
        code.kind(siblings[moved.start]) == Kind::Loop || code.calls_any(siblings[moved.start]);
    let past = |count: usize| COMMON + DOUBT + steps(if is_phase { count.min(2) } else { count });
    let (cost, is_adjacent) = match (index(gap.after), index(gap.before), index(holder(gap.body))) {
        (_, Some(before), _) if before < moved.start => {
            (past(moved.start - before), before + 1 == moved.start)
        }
        (Some(after), _, _) if after >= moved.end => {
            (past(after + 1 - moved.end), after == moved.end)
        }
        (Some(_), _, _) | (_, Some(_), _) => return None,
        // Indented too much.
        _ if owner.is_some() && gap.after == owner => (COMMON + 2 * doubt(!is_last), is_last),
        _ if owner.is_some() && gap.before == owner => (COMMON + DOUBT + doubt(!is_first), false),
        // Indented too little.
        (_, _, Some(host)) if host + 1 == moved.start && gap.before.is_none() => (COMMON, true),
        (_, _, Some(host)) if host == moved.end && gap.after.is_none() => (COMMON + DOUBT, false),
        (_, _, Some(host)) => (
            OCCASIONAL + steps(2 + host.abs_diff(moved.start)) + spot.cost,
            false,
        ),
        _ => (RARE + steps(2) + spot.cost, false),
    };
    let passed = match (index(gap.after), index(gap.before)) {
        (_, Some(before)) if before < moved.start => &siblings[before..moved.start],
        (Some(after), _) => &siblings[moved.end..=after],
        _ => &[],
    };
    let is_apart = |it: &Node<'t>| {
        siblings[moved.clone()]
            .iter()
            .all(|&one| are_independent(code, one, *it))
    };
    if !passed.is_empty() && passed.iter().all(is_apart) {
        return None;
    }
    match moved.len() {
        1 => Some(cost),
        length => is_adjacent.then(|| cost + DOUBT + steps(length)),
    }
}

/// Whether both are plain assignments, and neither mentions anything like what the other writes.
fn are_independent<'t>(code: &Code<'t>, one: Node<'t>, other: Node<'t>) -> bool {
    let leaves_alone = |writer: Node<'t>, reader: Node<'t>| {
        let targets = code
            .expression_of(writer)
            .map_or(Vec::new(), |it| code.targets(it));
        // An element may be reached by another name.
        let is_hit = |&it: &Node<'t>| {
            targets.iter().any(|&target| match code.kind(target) {
                Kind::Index => code.kind(it) != Kind::Name && code.is_assignable(it),
                _ => code.is_assignable(it) && shape(code, it) == shape(code, target),
            })
        };
        !targets.is_empty() && !code.calls_any(writer) && !code.inside(reader).iter().any(is_hit)
    };
    leaves_alone(one, other) && leaves_alone(other, one)
}

#[cfg(test)]
mod tests {
    use super::super::testing::assert_proposed;

    #[test]
    fn a_loop_takes_its_heading_along() {
        let diff = "
  start()
+ # the fish move
+ for fish in range(16):
+     move(fish)
  # the jumps
  jumps = find()
  check(jumps)
- # the fish move
- for fish in range(16):
-     move(fish)
  eat(jumps)";
        assert_proposed(super::ID, "a.py", diff);
    }

    #[test]
    fn a_body_with_no_braces_gets_them() {
        let diff = "
  int main() {
      int x = 0;
-     if (x > 0)
+     if (x > 0) {
          eat(x);
          clear(x);
+     }
  }";
        let wrong_indent = diff.replace("\n          clear", "\n-     clear(x);\n+         clear");
        assert_proposed(super::ID, "a.cpp", &wrong_indent);
    }
}
