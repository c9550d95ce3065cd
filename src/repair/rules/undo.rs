//! What a branch does before its recursive call, and does not undo after it.
//!
//! ```py
//!   def search(grid, x):
//!       global total
//!       for nx in range(x + 1, 4):
//!           meal = grid[nx]
//!           grid[nx] = 0
//!           total += meal
//!           search(grid, nx)
//! +         total -= meal
//! +         grid[nx] = meal
//!   search(read(), 0)
//! ```

use super::*;

pub const ID: &str = "undo";

pub fn propose<'t>(context: &Context<'_, 't>, out: &mut Proposals<'_, 't>) {
    let code = context.code;
    for branch in context.branches() {
        let block = code.siblings(branch);
        let before = &block[..block.partition_point(|it| it.start_byte() < branch.start_byte())];
        let after = &code.source[branch.end_byte()..span(&block).end];
        let (mut all, gap) = (Vec::new(), code.gap_after(branch));
        for &statement in before.iter().rev().filter(|&&it| !code.is_frozen(it)) {
            let ways = code
                .expression_of(statement)
                .map_or(Vec::new(), |it| inverses(context, it, before));
            let ways = Vec::from_iter(ways.iter().map(|it| code.dialect.statement(it)));
            let is_undone =
                |way: &String| after.contains(way.split_inclusive('=').next().unwrap_or(way));
            // Its indices have moved on, so the same words would name another element.
            let is_stale = |target: Node<'t>| {
                let later = before
                    .iter()
                    .filter(|it| it.start_byte() > statement.start_byte());
                let mut changed = later
                    .flat_map(|&it| code.inside(it))
                    .flat_map(|&it| code.targets(it));
                changed.any(|it| code.text(target).contains(&format!("[{}]", code.text(it))))
            };
            let mut targets = code
                .inside(statement)
                .iter()
                .flat_map(|&it| code.targets(it));
            if !ways.iter().any(is_undone) && !targets.any(is_stale) {
                for (rank, way) in ways.iter().enumerate() {
                    out.insert(COMMON + DOUBT + steps(rank), gap, way.clone());
                }
                all.extend(ways.into_iter().next());
            }
        }
        if all.len() > 1 {
            out.insert(OCCASIONAL, gap, all.join("\n"));
        }
    }
}

/// The expressions that may undo `done`, likeliest first. `before` has the statements up to the call.
fn inverses<'t>(context: &Context<'_, 't>, done: Node<'t>, before: &[Node<'t>]) -> Vec<String> {
    let code = context.code;
    let with = |part: Node<'t>, new: &str| {
        code.rewritten(done.byte_range(), &[(part.byte_range(), new.into())])
    };
    let flipped = |flag: Node<'t>| {
        let is_false = code.text(flag).eq_ignore_ascii_case("false");
        with(flag, code.dialect.booleans[usize::from(is_false)])
    };
    let opposites = [("+=", "-="), ("-=", "+="), ("++", "--"), ("--", "++")];
    if let Some((_, opposite)) = opposites.iter().find(|it| it.0 == code.operator(done)) {
        return vec![with(code.operators(done)[0], opposite)];
    }
    let flags = code.within(done, Kind::Boolean).map(flipped);
    if code.kind(done) == Kind::Call {
        let operands = code
            .receiver(done)
            .zip(code.arguments(done).first().copied());
        let removals = code
            .dialect
            .removals
            .iter()
            .filter(|it| it.0 == code.name_text(done));
        let removal = |it: &(&str, &str)| {
            operands.map(|(all, one)| filled(it.1, &[code.text(all), code.text(one)]))
        };
        return flags.chain(removals.filter_map(removal)).collect();
    }
    let [(target, value)] = code.assigned(done)[..] else {
        return Vec::new();
    };
    let earlier = || {
        before
            .iter()
            .flat_map(|&it| code.inside(it))
            .flat_map(|&it| code.assigned(it))
    };
    let holders = earlier()
        .filter(|it| it.1.end_byte() < done.start_byte() && code.text(it.1) == code.text(target));
    // The cell that the shark leaves held the marker that its new cell is given.
    let markers = earlier().filter(|&(other, marker)| {
        code.kind(target) == Kind::Index
            && shape(code, other) == shape(code, target)
            && code.text(marker) != code.text(value)
            && context
                .variables
                .needed_by(marker)
                .iter()
                .all(|it| it.is_constant)
    });
    // The fish that was looked up by the cell knows its own id.
    let fish = earlier().filter(|it| {
        it.1.end_byte() < done.start_byte()
            && code
                .text(it.1)
                .ends_with(&format!("[{}]", code.text(target)))
    });
    let ids = fish
        .filter_map(|it| context.variables.named(it.0))
        .flat_map(|fish| {
            let fields = context.variables.fields(&fish.type_name);
            let is_id = |it: &&Variable<'t>| {
                it.type_name == INTEGER
                    && context.roles.twin(it.name).is_none()
                    && !context.directions.is_heading(&format!(".{}", it.name))
            };
            Vec::from_iter(
                fields
                    .into_iter()
                    .filter(is_id)
                    .map(|it| with(value, &format!("{}.{}", fish.name, it.name))),
            )
        });
    let olds = holders
        .map(|it| it.0)
        .filter(|&it| code.kind(it) != Kind::Call)
        .chain(markers.map(|it| it.1));
    ids.chain(olds.map(|old| with(value, code.text(old))))
        .chain(flags)
        .collect()
}
