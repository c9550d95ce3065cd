//! A compiled language's form: every edit is in the program, behind a test.
//!
//! A site is an expression, a statement or a gap, and a variant is other code for it. An edit chooses a
//! variant at one or a few sites. Each variant has lines of its own, so a compiler's error names it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use tree_sitter::Node;

use super::CHOICE_FILE;
use super::places::{Place, Placer, Unplaced};
use crate::syntax::{Code, Compiled, Edit, Kind};

struct Site<'t> {
    place: Place<'t>,
    variants: Vec<String>,
}

/// The indices of a site and of its variant.
type Choice = (usize, usize);

pub struct Sites<'t> {
    compiled: &'static Compiled,
    sites: Vec<Site<'t>>,
    /// By edit.
    choices: BTreeMap<usize, Vec<Choice>>,
    /// The edits that no site can hold.
    pub apart: BTreeSet<usize>,
    /// Those that had an error in an earlier build.
    faulty_sites: BTreeSet<usize>,
    /// For each line of the last program, from 0, the variant on it, or else the offset in the source.
    origins: Vec<Result<Choice, usize>>,
}

/// A piece of text to add to the source. At one offset, the inner ends first and the outer begins first.
struct Addition {
    order: (usize, bool, isize, u8),
    text: String,
    variant: Option<Choice>,
}

impl<'t> Sites<'t> {
    pub fn new(code: &Code<'t>, compiled: &'static Compiled, edits: &[Edit<'t>]) -> Self {
        let mut sites = Self {
            compiled,
            sites: Vec::new(),
            choices: BTreeMap::new(),
            apart: BTreeSet::new(),
            faulty_sites: BTreeSet::new(),
            origins: Vec::new(),
        };
        let placer = Placer::new(code, compiled);
        let mut room: BTreeMap<Option<usize>, usize> = BTreeMap::new();
        for (index, edit) in edits.iter().enumerate() {
            let variants = match placer.variants(edit) {
                Ok(variants) => variants,
                Err(Unplaced::Declaration) => {
                    sites.apart.insert(index);
                    continue;
                }
                Err(Unplaced::Needed) => continue,
            };
            let function = code.function_of(variants[0].0.node()).map(|it| it.id());
            let size = variants
                .iter()
                .map(|(_, text)| text.len() + TEST_BYTES)
                .sum();
            let room = room.entry(function).or_insert(compiled.room_in_function);
            if let Some(rest) = room.checked_sub(size) {
                *room = rest;
                let choices = variants
                    .into_iter()
                    .map(|(place, text)| sites.add(place, text))
                    .collect();
                sites.choices.insert(index, choices);
            }
        }
        sites
    }

    fn add(&mut self, place: Place<'t>, text: String) -> Choice {
        let index = self
            .sites
            .iter()
            .position(|site| site.place == place)
            .unwrap_or_else(|| {
                self.sites.push(Site {
                    place,
                    variants: Vec::new(),
                });
                self.sites.len() - 1
            });
        let variants = &mut self.sites[index].variants;
        let variant = variants
            .iter()
            .position(|known| *known == text)
            .unwrap_or_else(|| {
                variants.push(text);
                variants.len() - 1
            });
        (index, variant)
    }

    pub fn holds(&self, edit: usize) -> bool {
        self.choices.contains_key(&edit)
    }

    pub fn choice(&self, edit: Option<usize>) -> String {
        let choices = edit.iter().flat_map(|edit| &self.choices[edit]);
        choices
            .map(|(site, variant)| format!(" {site} {}", variant + 1))
            .collect()
    }

    pub fn give_up(&mut self, code: &Code<'t>, lines: &[usize]) -> bool {
        let origins = lines
            .iter()
            .filter_map(|line| self.origins.get(line.checked_sub(1)?));
        let blamed: BTreeSet<Choice> = origins.clone().filter_map(|origin| origin.ok()).collect();
        // An error in the learner's own code comes of the flow of its function having changed.
        let spoilt: Vec<Range<usize>> = (origins.filter_map(|origin| origin.err()))
            .filter_map(|at| {
                code.all(Kind::Function)
                    .filter(|it| it.start_position().row <= row_of(code, at) && at < it.end_byte())
                    .last()
            })
            .map(|function| function.byte_range())
            .collect();
        let is_blamed = |choice: &Choice| {
            let place = self.sites[choice.0].place;
            let is_in_flow = !matches!(place, Place::Expression(_))
                && spoilt
                    .iter()
                    .any(|it| it.contains(&place.node().start_byte()));
            // A compiler names only the first use of an unknown name, so others may lie behind it.
            let is_behind = self.faulty_sites.contains(&choice.0)
                && blamed.range((choice.0, 0)..*choice).next().is_some();
            blamed.contains(choice) || is_behind || blamed.is_empty() && is_in_flow
        };
        let before = self.choices.len();
        self.choices
            .retain(|_, choices| !choices.iter().any(is_blamed));
        self.faulty_sites.extend(blamed.iter().map(|it| it.0));
        self.choices.len() < before
    }

    pub fn program(&mut self, code: &Code<'t>) -> String {
        let fill = |text: &str| {
            text.replace("$SITES", &(self.sites.len() + 1).to_string())
                .replace("$FILE", CHOICE_FILE)
        };
        let mut additions = self.counters(code);
        let live: BTreeSet<Choice> = self.choices.values().flatten().copied().collect();
        for index in 0..self.sites.len() {
            let variants: Vec<Choice> = live.range((index, 0)..(index + 1, 0)).copied().collect();
            if !variants.is_empty() {
                self.switch(code, &variants, &mut additions);
            }
        }
        additions.sort_by_key(|addition| addition.order);
        let (mut program, mut origins, mut copied) = (String::new(), vec![Err(0)], 0);
        let mut write = |text: &str, origin: &dyn Fn(usize) -> Result<Choice, usize>| {
            origins.extend(text.match_indices('\n').map(|(at, _)| origin(at + 1)));
            program += text;
        };
        write(&fill(self.compiled.prelude), &|_| Err(0));
        for Addition {
            order: (at, ..),
            text,
            variant,
        } in additions
        {
            write(&code.source[copied..at], &|offset| Err(copied + offset));
            write(&text, &|_| variant.ok_or(at));
            copied = at;
        }
        write(&code.source[copied..], &|offset| Err(copied + offset));
        write(&fill(self.compiled.postlude), &|_| Err(0));
        self.origins = origins;
        program
    }

    /// Braces for every body, and a count of steps in every loop and function.
    fn counters(&self, code: &Code<'t>) -> Vec<Addition> {
        let mut additions = Vec::new();
        for &node in &code.nodes {
            let Some(parent) = node.parent() else {
                continue;
            };
            let is_braced = code.kind(node) == Kind::Block;
            if code.is_body(node) && !is_braced {
                additions.extend([
                    opening(node.start_byte(), 0, "{".into()),
                    closing(node, 2, "}"),
                ]);
            }
            let is_counted = parent.child_by_field_name("body") == Some(node)
                && (code.kind(parent) == Kind::Loop
                    || code.kind(parent) == Kind::Function
                        && node.kind() != "constructor_body"
                        && is_braced
                        && !code.text(parent).starts_with("constexpr"));
            if is_counted {
                let counter = format!("{}({});", self.compiled.step, code.steps_of(parent));
                additions.push(match is_braced {
                    true => Addition {
                        order: (node.start_byte() + 1, false, isize::MIN, 0),
                        text: counter,
                        variant: None,
                    },
                    false => opening(node.start_byte(), 1, counter),
                });
            }
        }
        additions
    }

    fn switch(&self, code: &Code<'t>, variants: &[Choice], additions: &mut Vec<Addition>) {
        let site = &self.sites[variants[0].0];
        let chosen = format!("{}[{}]", self.compiled.chosen, variants[0].0);
        let node = site.place.node();
        let start = opening(node.start_byte(), 3, String::new()).order;
        let (order, before, after) = match site.place {
            Place::Expression(_) => {
                additions.push(closing(node, 0, "))"));
                let is_update = node
                    .parent()
                    .and_then(|it| it.child_by_field_name("update"))
                    == Some(node)
                    || code.kind(node) == Kind::Update && code.is_under(node, &[Kind::Loop]);
                let discard = if is_update { self.compiled.discard } else { "" };
                let order = (
                    node.start_byte(),
                    true,
                    isize::MAX - node.end_byte() as isize,
                    0,
                );
                (order, format!("{discard}({chosen}!=0"), "\n):(")
            }
            Place::Statement(_) => (start, format!("if({chosen}!=0){{"), "\n}else "),
            Place::Gap(gap) => {
                let order = match gap.after {
                    Some(_) => closing(node, 1, "").order,
                    None => opening(node.start_byte(), 2, String::new()).order,
                };
                (order, format!("if({chosen}!=0){{"), "\n}")
            }
        };
        let mut add = |text, variant| {
            additions.push(Addition {
                order,
                text,
                variant,
            })
        };
        add(before, None);
        // Arms whose types differ may be reported at the question mark.
        if let Place::Expression(_) = site.place {
            add("\n?(".into(), Some(variants[0]));
        }
        let counted = format!("while({}(1)&&", self.compiled.step);
        for group in variants.chunks(LONGEST_CHAIN) {
            let last = group[group.len() - 1];
            let is_nested =
                matches!(site.place, Place::Expression(_)) && Some(&last) != variants.last();
            if is_nested {
                add(format!("\n{chosen}<={}?(", last.1 + 1), Some(last));
            }
            for &choice in group {
                let text = site.variants[choice.1]
                    .replace("while (", "while(")
                    .replace("while(", &counted);
                let test = format!("{chosen}=={}", choice.1 + 1);
                let text = match site.place {
                    Place::Expression(_) if choice == last => format!("\n({text})"),
                    Place::Expression(_) => format!("\n{test}?({text}):"),
                    _ => format!("\nif({test}){{{text}\n}}"),
                };
                add(text, Some(choice));
            }
            if is_nested {
                add("):".into(), Some(last));
            }
        }
        // Or at the colon.
        add(
            after.into(),
            variants
                .last()
                .copied()
                .filter(|_| matches!(site.place, Place::Expression(_))),
        );
    }
}

/// What the test before a variant takes.
const TEST_BYTES: usize = 16;
/// Of `?:`. One chain of some hundreds takes `g++` gigabytes, so there is a chain of chains.
const LONGEST_CHAIN: usize = 16;

fn row_of(code: &Code<'_>, at: usize) -> usize {
    code.source[..at].matches('\n').count()
}

fn opening(at: usize, rank: u8, text: String) -> Addition {
    Addition {
        order: (at, true, 0, rank),
        text,
        variant: None,
    }
}

fn closing(node: Node<'_>, rank: u8, text: &str) -> Addition {
    let order = (node.end_byte(), false, -(node.start_byte() as isize), rank);
    Addition {
        order,
        text: text.into(),
        variant: None,
    }
}
