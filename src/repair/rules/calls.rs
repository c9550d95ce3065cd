//! A call of the wrong function, or one that is missing.

use tree_sitter::Node;

use super::roles::Fit;
use super::spot::Spot;
use super::{Cost, Kind, Proposals};
use crate::syntax::variables::INTEGER;

/// Of one function at one gap.
const MOST_CALLS: usize = 6;

impl<'t> Proposals<'_, 't> {
    pub fn change_call(&mut self, call: Node<'t>) {
        let code = self.code;
        let (Some(name), arguments) = (code.name(call), code.arguments(call)) else {
            return;
        };
        match (code.text(name), &arguments[..]) {
            ("min", _) => self.replace(10, name, "max"),
            ("max", _) => self.replace(30, name, "min"),
            ("range", &[end]) => self.replace(20, end, format!("1, {}", code.text(end))),
            ("range", &[start, end, ..]) if code.text(start) == "1" && arguments.len() == 2 => {
                self.replace_range(14, start.start_byte()..end.start_byte(), "");
            }
            _ => {}
        }
        // Another of the program's functions that takes the same things.
        let signature = |function| {
            let parameters = self.variables.parameters(function).into_iter();
            (
                Vec::from_iter(parameters.map(|it| it.type_name.clone())),
                self.variables.result_of(function),
            )
        };
        let own = code
            .all(Kind::Function)
            .find(|&it| code.name_text(it) == code.text(name));
        let others: Vec<_> = (code.all(Kind::Function))
            .filter(|&other| {
                !code.is_frozen(other)
                    && own.is_some_and(|own| {
                        own.parent() == other.parent() && signature(own) == signature(other)
                    })
            })
            .filter(|&other| {
                code.name_text(other) != "main"
                    && self
                        .variables
                        .is_declared(code.name_text(other), call.start_byte())
                    && code.function_of(call) != Some(other)
            })
            .collect();
        for other in others {
            self.replace(
                if self.is_used(other) { 26 } else { 8 },
                name,
                code.name_text(other),
            );
        }
    }

    /// A call of one of the program's functions, above all of one that nothing calls.
    pub fn add_calls(&mut self, spot: &Spot<'_, 't>) {
        let code = self.code;
        let here = code.function_of(spot.gap.beside());
        for function in code.all(Kind::Function) {
            let name = code.name_text(function);
            let gives_nothing = function
                .child_by_field_name("body")
                .is_some_and(|body| self.may_return(body));
            let is_reachable = here.is_none_or(|here| here.parent() == function.parent())
                && self.variables.is_declared(name, spot.gap.at());
            if !gives_nothing
                || !is_reachable
                || code.is_frozen(function)
                || here == Some(function)
                || name == "main"
                || code.text(function).contains("print") && !code.text(function).contains(" = ")
            {
                continue;
            }
            let mut calls = vec![(0, Vec::new())];
            for (index, parameter) in self.variables.parameters(function).into_iter().enumerate() {
                let options = spot
                    .visible
                    .iter()
                    .filter(|it| it.type_name == parameter.type_name)
                    .filter_map(|it| {
                        let fit = self.roles.fit(code, it.name, &format!("{name}#{index}"));
                        let is_plausible = fit < Fit::Unrelated || it.type_name != INTEGER;
                        is_plausible
                            .then(|| (fit.cost().min(6) / 2 + spot.distance(it.name) / 2, it.name))
                    });
                let options: Vec<_> = options.collect();
                let longer = calls.iter().flat_map(|(cost, given): &(Cost, Vec<&str>)| {
                    let unused = options.iter().filter(|(_, name)| !given.contains(name));
                    unused.map(move |&(extra, name)| (cost + extra, [&given[..], &[name]].concat()))
                });
                calls = longer.collect();
                calls.sort();
                calls.truncate(MOST_CALLS);
            }
            let base = if self.is_used(function) { 34 } else { 14 } + self.gap_cost(spot) / 2;
            for (cost, given) in calls {
                self.insert(
                    base + cost,
                    spot.gap,
                    code.dialect
                        .statement(&format!("{name}({})", given.join(", "))),
                );
            }
        }
    }
}
