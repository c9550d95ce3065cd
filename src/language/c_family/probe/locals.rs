//! The calls at each site: one for each variable that has come into scope, and then the visit.

use std::collections::HashMap;

use tree_sitter::Node;

use super::Pass;
use super::types::Layer;
use crate::syntax::variables::Variable;
use crate::syntax::{Gap, Kind, Variables};

/// The runtime's slots for one call. The first is for `this`.
const SLOTS: usize = 64;

impl<'t> Pass<'_, 't> {
    pub(super) fn at_sites(
        &self,
        variables: &Variables<'_, 't>,
        sites: &[Gap<'t>],
    ) -> Vec<Vec<String>> {
        let mut order: Vec<usize> = (0..sites.len()).collect();
        order.sort_by_key(|&site| (sites[site].at(), sites[site].after.is_none()));
        // For each function: its variables by slot, and those in scope at its last site.
        let mut functions: HashMap<usize, (Vec<Node<'t>>, u64)> = HashMap::new();
        let mut calls = vec![Vec::new(); sites.len()];
        for site in order {
            let gap = &sites[site];
            let Some(function) = self
                .holder(gap.beside())
                .filter(|it| self.entered.contains(&it.id()))
            else {
                continue;
            };
            let (slots, earlier) = functions
                .entry(function.id())
                .or_insert((vec![function], 0));
            let mut in_scope = 1;
            calls[site].push(String::new());
            for variable in variables.in_scope(gap.beside(), gap.at()) {
                if !self.is_local(variable, function) {
                    continue;
                }
                let slot =
                    (slots.iter().position(|&it| it == variable.declared)).unwrap_or_else(|| {
                        slots.push(variable.declared);
                        slots.len() - 1
                    });
                if slot < SLOTS {
                    in_scope |= 1 << slot;
                    if *earlier & 1 << slot == 0 {
                        calls[site].extend(self.announce(slot, variable, gap));
                    }
                }
            }
            *earlier = in_scope;
            calls[site].push(format!("shark_at({site}, {in_scope}ULL);"));
        }
        calls
    }

    fn holder(&self, node: Node<'t>) -> Option<Node<'t>> {
        self.code.nearest(node, &[Kind::Function, Kind::Lambda])
    }

    /// Whether `function` declares it, or is a lambda that uses it.
    fn is_local(&self, variable: &Variable<'t>, function: Node<'t>) -> bool {
        let code = self.code;
        let is_used =
            |&node: &Node<'t>| code.kind(node) == Kind::Name && code.text(node) == variable.name;
        match self
            .holder(variable.declared)
            .filter(|_| variable.owner.is_none())
        {
            Some(own) if own == function => true,
            Some(_) => {
                code.kind(function) == Kind::Lambda && code.inside(function).iter().any(is_used)
            }
            None => false,
        }
    }

    fn announce(&self, slot: usize, variable: &Variable<'t>, gap: &Gap<'t>) -> Option<String> {
        let (code, name) = (self.code, variable.name);
        let declaration = code.nearest(
            variable.declared,
            &[Kind::Declaration, Kind::Parameter, Kind::Loop],
        )?;
        let mut declared = self
            .types
            .declared(declaration)
            .into_iter()
            .find(|it| it.name == name)?;
        if code.kind(declaration) == Kind::Loop {
            // The loop keeps its item alive.
            declared.layers.clear();
        }
        let is_parameter = code.kind(declaration) == Kind::Parameter;
        let mut described = self.types.describe(name, &declared, is_parameter);
        // It may outlive what it refers to, as after a queue's `pop`.
        if !is_parameter && declared.layers.first() == Some(&Layer::Reference) {
            described = format!("shark_type_is(SHARK_REFERENCE, 0, {described})");
        }
        let mut calls = String::new();
        let is_kept = ["static", "extern"]
            .iter()
            .any(|word| self.types.is(declaration, word));
        if gap.after == Some(declaration)
            && code.kind(declaration) == Kind::Declaration
            && !declared.has_initialiser
            && !is_kept
        {
            let arrays = declared
                .layers
                .iter()
                .take_while(|&&layer| layer == Layer::Array);
            if self.types.is_cpp {
                calls += &format!(
                    "if (shark_is_blank({name}{})) ",
                    "[0]".repeat(arrays.count())
                );
            }
            calls += &format!("shark_clear(&{name}, sizeof {name}); ");
        }
        Some(calls + &format!("shark_local({slot}, \"{name}\", &{name}, {described}); "))
    }
}
