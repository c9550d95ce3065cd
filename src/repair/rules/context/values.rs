//! What a variable or an element could be set to, or compared with, at one gap between statements.

use tree_sitter::Node;

use super::spot::cheapest;
use super::{Context, Fit, Spot, renamed};
use crate::repair::rules::weights::{DOUBT, doubt, evidence, steps};
use crate::syntax::variables::{BOOLEAN, INTEGER};
use crate::syntax::{Cost, Kind, Splice};

/// For one shape.
const MOST_VALUES: usize = 20;
/// Of the variables that could be one part of a record.
const MOST_PER_PART: usize = 3;

/// The cheapest first.
pub fn at<'c, 't>(
    context: &Context<'c, 't>,
    spot: &Spot<'c, 't>,
    shape: &str,
    type_name: Option<&str>,
) -> Vec<(Cost, String)> {
    let (code, directions) = (context.code, &context.directions);
    let (role, has_types) = (format!("={shape}"), code.dialect.has_types);
    let mut values = Vec::new();
    let mut is_flag = type_name == Some(BOOLEAN);
    // A grid has other names in other functions, and so do its copies.
    let indices = shape.find('[').map(|at| &shape[at..]);
    let is_kin = |other: &str| {
        other == shape || indices.is_some() && other.find('[').map(|at| &other[at..]) == indices
    };
    for (other, pieces) in context.stock.values.iter().filter(|it| is_kin(it.0)) {
        for piece in pieces {
            let own_type = context.variables.type_of(piece.node).filter(|_| has_types);
            let is_marker = piece.needed.iter().all(|it| it.is_constant);
            let is_foreign = other != shape;
            let is_alike = match own_type {
                Some(own) => Some(&own[..]) == type_name,
                None if has_types && is_foreign => false,
                None => {
                    !has_types
                        || type_name != Some(INTEGER)
                        || code.is(piece.node, &[Kind::Name, Kind::Binary])
                }
            };
            if !is_alike {
                continue;
            }
            is_flag |= code.kind(piece.node) == Kind::Boolean && !is_foreign;
            let text = code.lifted(piece.node.byte_range());
            let mut ways = if is_marker {
                Vec::new()
            } else {
                records(context, spot, piece.node)
            };
            if code.is_read(piece.node) && (is_marker || !is_foreign) {
                let renamings = spot.renamings(context, &piece.needed).into_iter();
                ways.extend(renamings.map(|(cost, it)| {
                    (
                        cost + steps(2 * usize::from(!is_marker)),
                        renamed(&text, &it),
                    )
                }));
            }
            values.extend(
                ways.into_iter()
                    .map(|(cost, text)| (cost + steps(2 * usize::from(is_foreign)), text)),
            );
        }
    }
    for variable in spot
        .visible
        .iter()
        .filter(|it| !it.is_constant && it.name != shape)
    {
        let are_headings = directions.is_heading(variable.name) && directions.is_heading(shape);
        let fit = match are_headings || shape.strip_prefix('.') == Some(variable.name) {
            true => Fit::Seen,
            false => context.roles.fit(variable.name, &role),
        };
        let is_unread = context.is_unread(variable);
        let is_plausible = fit < Fit::Unrelated
            || is_unread
            || has_types && variable.type_name != INTEGER
            || !context.focus.is_empty();
        let is_coordinate = |it: &str| context.roles.twin(it.trim_start_matches('.')).is_some();
        let is_of_another_role = directions.is_heading(variable.name) && is_coordinate(shape)
            || is_coordinate(variable.name) && directions.is_heading(shape);
        if is_plausible
            && !(is_of_another_role && fit == Fit::Unrelated)
            && (Some(&variable.type_name[..]) == type_name || !has_types && fit == Fit::Seen)
        {
            let cost = fit.cost() + spot.distance(variable.name) - 2 * evidence(is_unread);
            values.push((cost.max(0), variable.name.into()));
        }
    }
    if is_flag {
        values.extend(code.dialect.booleans.map(|value| (0, value.into())));
    } else if type_name == Some(INTEGER) {
        values.extend([(DOUBT, "0".into()), (DOUBT + steps(2), "-1".into())]);
    }
    cheapest(values, MOST_VALUES, |it| it.1.clone(), |it| it.0)
}

/// Records like `model`, which is a tuple or the call of a constructor, with parts from this spot: a
/// cell where it has a cell, a heading where it has a heading, and another number elsewhere.
fn records<'c, 't>(
    context: &Context<'c, 't>,
    spot: &Spot<'c, 't>,
    model: Node<'t>,
) -> Vec<(Cost, String)> {
    let (code, roles) = (context.code, &context.roles);
    let parts = match code.kind(model) {
        Kind::Table => code.parts(model),
        _ => code.arguments(model),
    };
    if !(2..=6).contains(&parts.len()) {
        return Vec::new();
    }
    // A part is known by all that stands in its place, where records are made or are taken apart.
    let peers = |part: Node<'t>| roles.holders(roles.of(part)).iter().copied().chain([part]);
    let are_pair = |row, column| {
        peers(row).any(|row| {
            peers(column).any(|column| roles.pairs.contains(&(code.text(row), code.text(column))))
        })
    };
    let mut found: Vec<(Cost, Vec<Splice>)> = vec![(0, Vec::new())];
    let mut parts = parts.into_iter().peekable();
    while let Some(part) = parts.next() {
        let put = |node: Node<'t>, text: &str| (node.byte_range(), text.to_owned());
        let options: Vec<(Cost, Vec<Splice>)> =
            match parts.next_if(|&next| are_pair(part, next) || are_pair(next, part)) {
                Some(next) => {
                    let (row, column) = if are_pair(part, next) {
                        (part, next)
                    } else {
                        (next, part)
                    };
                    spot.pairs
                        .iter()
                        .map(|(cost, one, other)| (*cost, vec![put(row, one), put(column, other)]))
                        .collect()
                }
                None if code.kind(part) == Kind::Boolean => continue,
                None => {
                    let is_heading = peers(part).any(|it| context.is_heading(it));
                    let numbers = spot.visible.iter().filter(|it| {
                        it.type_name == INTEGER
                            && !it.is_constant
                            && context.directions.is_heading(it.name) == is_heading
                    });
                    let mut options = Vec::from_iter(numbers.map(|it| {
                        let is_coordinate = spot
                            .pairs
                            .iter()
                            .any(|(_, row, column)| row == it.name || column == it.name);
                        let fit = roles.fit(it.name, roles.of(part)).cost().min(steps(2));
                        let cost = spot.distance(it.name) + fit + 2 * doubt(is_coordinate)
                            - evidence(context.is_unread(it));
                        (cost.max(0), vec![put(part, it.name)])
                    }));
                    options.sort_by_key(|it| it.0);
                    options
                }
            };
        let options = &options[..options.len().min(MOST_PER_PART)];
        let longer = found.iter().flat_map(|(cost, known)| {
            options
                .iter()
                .map(move |(extra, more)| (cost + extra / 2, [&known[..], more].concat()))
        });
        found = longer.collect();
        found.sort_by_key(|it| it.0);
        found.truncate(MOST_VALUES / 2);
    }
    let text = |splices: &[Splice]| match code.rewritten(model.byte_range(), splices) {
        bare if !bare.ends_with([')', ']', '}']) => format!("({bare})"),
        text => text,
    };
    found
        .iter()
        .map(|(cost, splices)| (steps(1) + cost, text(splices)))
        .collect()
}
