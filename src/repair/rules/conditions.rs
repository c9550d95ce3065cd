//! A test that is missing or wrong: in a condition, before a statement, or as an early `continue`.

use tree_sitter::Node;

use super::predicates::Test;
use super::roles::words;
use super::spot::{Spot, Stock};
use super::{Cost, Kind, Proposals};

impl<'t> Proposals<'_, 't> {
    pub fn add_conditions(&mut self, stock: &Stock<'_, 't>, spot: &Spot<'_, 't>) {
        let code = self.code;
        let Some(next) = spot.gap.before.filter(|&next| !code.is_frozen(next)) else {
            return;
        };
        let tests = self.tests_at(stock, spot);
        if let Some(condition) = code.condition(next).filter(|_| {
            next.kind() != "for_statement"
                && next.kind() != "do_statement"
                && !code.is_endless(next)
        }) {
            self.change_condition(condition, &tests);
        }
        let in_loop = self.is_in_loop(next);
        let mut jumps = if in_loop {
            vec![("continue", 0), ("break", 6)]
        } else {
            Vec::new()
        };
        if self.may_return(next) {
            jumps.push(("return", if in_loop { 14 } else { 8 }));
        }
        // A test comes as early as it can: first in its block, or just after what it tests is known.
        let earlier = spot
            .gap
            .after
            .map(|after| (after, code.text(after).split('=').next().unwrap_or("")));
        let function = code.function_of(next).unwrap_or(code.root);
        let second = code
            .parts(spot.gap.body)
            .into_iter()
            .find(|it| it.start_byte() > next.start_byte());
        for test in &tests {
            let is_made = [&test.holds, &test.fails]
                .iter()
                .any(|it| code.text(function).contains(it.as_str()));
            let delay = match earlier {
                None => 0,
                Some((after, _)) if code.kind(after) == Kind::If => 3,
                Some((_, set))
                    if words(&test.holds).any(|word| {
                        word.len() > usize::from(!word.starts_with(char::is_alphabetic))
                            && words(set).any(|it| it == word)
                    }) =>
                {
                    0
                }
                Some(_) => 10,
            };
            let cost = test.cost + if is_made { 6 } else { 0 };
            for (condition, extra) in [(&test.holds, 0), (&test.fails, 3)] {
                for (jump, jump_cost) in &jumps {
                    let text = code.guarded(condition, &code.dialect.statement(jump), next);
                    self.insert(27 + cost + delay + jump_cost + extra, spot.gap, text);
                }
                if code.kind(next) != Kind::Simple || spot.gap.body == next {
                    continue;
                }
                let last = second.filter(|&it| {
                    code.kind(it) == Kind::Simple
                        && !code.is_frozen(it)
                        && self.roles.mirrored(code.text(next)) == code.text(it)
                });
                let range = next.start_byte()..last.unwrap_or(next).end_byte();
                let is_about = words(condition)
                    .next()
                    .is_some_and(|word| words(code.text(next)).any(|it| it == word));
                let text = code.guarded(condition, &code.lifted(range.clone()), next);
                self.replace_range(
                    if is_about { 36 } else { 46 } + cost
                        - extra
                        - if last.is_some() { 6 } else { 0 },
                    range,
                    text,
                );
            }
        }
    }

    fn change_condition(&mut self, condition: Node<'t>, tests: &[Test]) {
        let code = self.code;
        let (and, or) = (code.dialect.and, code.dialect.or);
        let old = code.lifted(condition.byte_range());
        let joined_by = if code.kind(condition) == Kind::Binary {
            code.operator(condition)
        } else {
            ""
        };
        let parts: Vec<Node<'t>> = code
            .inside(condition)
            .iter()
            .copied()
            .filter(|&it| self.is_test(it))
            .collect();
        self.replace(24, condition, self.opposite(condition));
        let bracketed = |text: &str, joint: &str| {
            let has_other = words(text).any(|it| it == "or" || it == "|") && joint == and
                || text.contains(and) && joint == or;
            if has_other {
                format!("({text})")
            } else {
                text.to_owned()
            }
        };
        let mut additions: Vec<(Cost, &str)> = tests
            .iter()
            .filter(|it| !old.contains(&it.holds) && !old.contains(&it.fails))
            .flat_map(|it| [(it.cost, it.holds.as_str()), (it.cost, it.fails.as_str())])
            .collect();
        let twins: Vec<String> = parts
            .iter()
            .map(|&part| self.roles.mirrored(code.text(part)))
            .collect();
        let are_in_scope = |text: &&String| {
            let visible = self.variables.visible(condition, condition.start_byte());
            words(text).all(|word| {
                words(&old).any(|it| it == word) || visible.iter().any(|it| it.name == word)
            })
        };
        additions.extend(
            twins
                .iter()
                .filter(are_in_scope)
                .map(|twin| (-16, twin.as_str())),
        );
        for (cost, test) in additions
            .into_iter()
            .filter(|(_, test)| !old.contains(test))
        {
            for joint in [and, or] {
                let cost = 29
                    + cost
                    + if joined_by == joint || ![and, or].contains(&joined_by) {
                        0
                    } else {
                        10
                    };
                let whole = if joined_by == or && joint == and {
                    format!("({old})")
                } else {
                    old.clone()
                };
                let test = bracketed(test, joint);
                self.replace(cost, condition, format!("{whole} {joint} {test}"));
                // It may have to come first, to keep the rest from a bad index or a null.
                if old.contains(['[', '.']) && !test.contains('[')
                    || test.contains("null")
                    || test.contains("None")
                {
                    self.replace(cost + 4, condition, format!("{test} {joint} {whole}"));
                }
            }
            for &part in &parts {
                self.replace(
                    40 + cost.max(0),
                    part,
                    bracketed(test, if part == condition { "" } else { and }),
                );
            }
        }
        for &part in parts.iter().filter(|&&part| {
            code.kind(part) != Kind::Binary && !code.is_under(part, &[Kind::Unary])
        }) {
            self.replace(16, part, self.opposite(part));
        }
        if let Some((left, right)) = code
            .sides(condition)
            .filter(|_| [and, or].contains(&joined_by))
        {
            self.exchange(28, left, right);
            // Every `and` for `or`, or the other way round.
            let other = if joined_by == and { or } else { and };
            self.replace(
                22,
                condition,
                old.replace(&format!(" {joined_by} "), &format!(" {other} ")),
            );
        }
    }
}
