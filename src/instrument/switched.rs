//! The form in which every edit is in the program, behind a switch.
//!
//! A switch stands over a [`Span`], and each of its variants is other code for that. An edit chooses a
//! variant at one or a few switches. Each variant and each site has lines of its own, so a compiler's
//! error names it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use regex_lite::Regex;
use tree_sitter::Node;

use super::sites::steps_of;
use super::spans::{Span, Spans, contents};
use super::wraps::{Layer, Origin, Piece, Wrap, wrapped};
use crate::language::Source;
use crate::language::probe::{Calls, Switcher};
use crate::syntax::{Code, Edit, Gap, Kind, Variables, regex};

/// What the test before a variant takes.
const TEST_BYTES: usize = 16;
/// Of `?:`. One chain of some hundreds takes `g++` gigabytes, so there is a chain of chains.
const LONGEST_CHAIN: usize = 16;
/// For the variants that repeat the rest of a block, which are long.
const ROOM_FOR_RESTS: usize = 30_000;

struct Switch<'t> {
    span: Span<'t>,
    variants: Vec<String>,
}

/// The indices of a switch and of its variant.
type Choice = (usize, usize);

pub struct Switches<'t> {
    switcher: &'static Switcher,
    step: &'static str,
    switches: Vec<Switch<'t>>,
    /// By edit.
    choices: BTreeMap<usize, Vec<Choice>>,
    /// The edits that no switch can make.
    pub apart: BTreeSet<usize>,
    /// Those for which others have left no room.
    pub crowded_out: BTreeSet<usize>,
    gaps: Vec<Gap<'t>>,
    calls: Calls,
    /// The switches that had errors in earlier builds, and in how many.
    faulty: BTreeMap<usize, usize>,
    /// The parts of the source to which nothing is added, since that did not build.
    plain: Vec<Range<usize>>,
    /// Something that a run would have recorded was given up.
    pub is_partial: bool,
    /// For each line of the last program.
    origins: Vec<Origin>,
}

impl<'t> Switches<'t> {
    pub fn new(
        source: &Source,
        code: &Code<'t>,
        gaps: Vec<Gap<'t>>,
        edits: &[&Edit<'t>],
        switcher: &'static Switcher,
        step: &'static str,
    ) -> Self {
        let variables = Variables::new(code);
        let mut switches = Self {
            switcher,
            step,
            switches: Vec::new(),
            choices: BTreeMap::new(),
            apart: BTreeSet::new(),
            crowded_out: BTreeSet::new(),
            calls: (switcher.calls)(source, &variables, &gaps),
            gaps,
            faulty: BTreeMap::new(),
            plain: Vec::new(),
            is_partial: false,
            origins: Vec::new(),
        };
        let spans = Spans::new(&variables, switcher.has_computed_globals);
        let (mut rooms, mut room_for_rests) = (BTreeMap::new(), ROOM_FOR_RESTS);
        for (index, edit) in edits.iter().enumerate() {
            let can_be_switched = |(span, _): &(Span<'t>, String)| {
                !code.above(span.node()).any(|it| is_for_compiler(code, it))
            };
            let Some(variants) = spans
                .variants(edit)
                .filter(|it| it.iter().all(can_be_switched))
            else {
                switches.apart.insert(index);
                continue;
            };
            if variants.iter().any(|it| spans.writes_captured(it)) {
                continue;
            }
            let function = code.function_of(variants[0].0.node()).map(|it| it.id());
            let room = rooms.entry(function).or_insert(switcher.room_in_function);
            let size = variants
                .iter()
                .map(|(_, text)| text.len() + TEST_BYTES)
                .sum();
            let of_rest = if let Span::Rest(_) = variants[0].0 {
                size
            } else {
                0
            };
            if size <= *room && of_rest <= room_for_rests {
                (*room, room_for_rests) = (*room - size, room_for_rests - of_rest);
                let choices = variants
                    .into_iter()
                    .map(|(span, text)| switches.add(span, text))
                    .collect();
                switches.choices.insert(index, choices);
            } else {
                switches.crowded_out.insert(index);
            }
        }
        switches
    }

    fn add(&mut self, span: Span<'t>, text: String) -> Choice {
        let known = self.switches.iter().position(|switch| switch.span == span);
        let index = known.unwrap_or(self.switches.len());
        self.switches.extend(known.is_none().then_some(Switch {
            span,
            variants: Vec::new(),
        }));
        let variants = &mut self.switches[index].variants;
        let known = variants.iter().position(|known| *known == text);
        variants.extend(known.is_none().then_some(text));
        (index, known.unwrap_or(variants.len() - 1))
    }

    /// The parts of the source that an edit stands in for. None if the build does not hold it.
    pub fn ranges(&self, edit: usize) -> Option<Vec<Range<usize>>> {
        let choices = self.choices.get(&edit)?.iter();
        Some(
            choices
                .map(|&(switch, _)| self.switches[switch].span.range())
                .collect(),
        )
    }

    /// The end of a request.
    pub fn request(&self, edit: Option<usize>) -> String {
        let choices = edit.iter().flat_map(|edit| &self.choices[edit]);
        choices
            .map(|(switch, variant)| format!(" {switch} {}", variant + 1))
            .collect()
    }

    /// Gives up the edits and sites that may have caused errors on these lines of the last program.
    /// False if there are none.
    pub fn give_up(&mut self, code: &Code<'t>, lines: &[usize]) -> bool {
        let (mut blamed, mut spoilt, mut has_lost_site) = (BTreeSet::new(), Vec::new(), false);
        let mut on_their_line = BTreeSet::<Choice>::new();
        for origin in self.origins_of(lines) {
            match origin {
                Origin::Variant(switch, variant) => _ = blamed.insert((switch, variant)),
                Origin::Site(site, line) => has_lost_site |= self.give_up_call(code, site, line),
                Origin::End(line) => {
                    self.calls.at_end[line].clear();
                    (has_lost_site, self.is_partial) = (true, true);
                }
                // An error in the learner's own code comes of a switched value on that line, as where a
                // reference is returned, or else of the flow of its function having changed.
                Origin::Source(at) => {
                    let line = at..code.source[at..]
                        .find('\n')
                        .map_or(usize::MAX, |end| at + end);
                    let is_on_line = |&&(switch, _): &&Choice| matches!(self.switches[switch].span, Span::Expression(it) if line.contains(&it.start_byte()));
                    on_their_line.extend(self.choices.values().flatten().filter(is_on_line));
                    let functions = code.all(Kind::Function).map(|it| it.byte_range());
                    let line_start = |at: usize| code.source[..at].rfind('\n').unwrap_or(0);
                    spoilt.extend(
                        functions
                            .filter(|it| (line_start(it.start)..it.end).contains(&at))
                            .last(),
                    );
                }
            }
        }
        let is_blamed = |choice: &Choice| {
            let span = self.switches[choice.0].span;
            let is_in_flow = !matches!(span, Span::Expression(_))
                && spoilt.iter().any(|it| it.contains(&span.range().start));
            let is_suspect = match on_their_line.is_empty() {
                true => is_in_flow,
                false => on_their_line.contains(choice),
            };
            // A compiler names only the first use of an unknown name, so others may lie behind it.
            let is_behind = match self.faulty.get(&choice.0) {
                None => false,
                Some(1) => blamed.range((choice.0, 0)..*choice).next().is_some(),
                Some(_) => blamed.iter().any(|it| it.0 == choice.0),
            };
            blamed.contains(choice)
                || is_behind
                || blamed.is_empty() && !has_lost_site && is_suspect
        };
        let before = self.choices.len();
        (self.choices).retain(|_, choices| !choices.iter().any(is_blamed));
        for switch in BTreeSet::from_iter(blamed.iter().map(|it| it.0)) {
            *self.faulty.entry(switch).or_default() += 1;
        }
        has_lost_site || self.choices.len() < before
    }

    pub fn give_up_edits(&mut self) {
        self.choices.clear();
    }

    fn origins_of(&self, lines: &[usize]) -> Vec<Origin> {
        let origin = |line: &usize| self.origins.get(line.checked_sub(1)?).copied();
        lines.iter().filter_map(origin).collect()
    }

    /// Gives up the variable on one line of a site's call, or else the whole call.
    fn give_up_call(&mut self, code: &Code<'t>, site: usize, line: usize) -> bool {
        let call = &mut self.calls.at_sites[site];
        if line == 0 || line + 1 >= call.len() {
            // The end of a block may be where no run can come, which `javac` refuses.
            self.is_partial |= self.gaps[site].before.is_some();
            call.clear();
            return true;
        }
        // A compiler complains of a variable once in a function.
        let (faulty, function) = (
            call[line].clone(),
            code.function_of(self.gaps[site].beside()),
        );
        for (gap, call) in self.gaps.iter().zip(&mut self.calls.at_sites) {
            let is_near = code.function_of(gap.beside()) == function;
            (call.iter_mut().filter(|it| is_near && **it == faulty)).for_each(String::clear);
        }
        self.is_partial = true;
        true
    }

    /// Leaves as they were written the functions and classes that have errors on these lines of the last
    /// program, or else gives up all the recording. False if there was nothing left to give up.
    pub fn give_up_more(&mut self, code: &Code<'t>, lines: &[usize]) -> bool {
        self.is_partial = true;
        let known = self.plain.len();
        for origin in self.origins_of(lines) {
            let Origin::Source(at) = origin else { continue };
            let line = code.line_at(at);
            let around = code.nodes.iter().rfind(|&&it| {
                code.is(it, &[Kind::Function, Kind::Class])
                    && (code.line(it)..=code.line_at(it.end_byte())).contains(&line)
            });
            let range = around.map(|it| it.byte_range());
            self.plain.extend(range.filter(|it| !self.is_plain(it)));
        }
        let mut choices = std::mem::take(&mut self.choices);
        let is_lost = |choice: &Choice| self.is_plain(&self.switches[choice.0].span.range());
        choices.retain(|_, choices| !choices.iter().any(is_lost));
        self.choices = choices;
        self.plain.len() > known || !std::mem::take(&mut self.calls).at_sites.is_empty()
    }

    fn is_plain(&self, range: &Range<usize>) -> bool {
        (self.plain.iter()).any(|it| it.start <= range.start && range.end <= it.end)
    }

    pub fn program(&mut self, code: &Code<'t>) -> String {
        let mut wraps = self.counters(code);
        for (range, before, after) in &self.calls.around {
            let is_body = code.source[..range.start].ends_with('{')
                && code.source[range.end..].starts_with('}');
            let layer = if is_body { Layer::Call } else { Layer::Runtime };
            wraps.push(Wrap::plain(range.clone(), layer, before, after));
        }
        for (site, (gap, call)) in self.gaps.iter().zip(&self.calls.at_sites).enumerate() {
            let pieces = on_own_lines(call, |line| Origin::Site(site, line));
            wraps.push(at_gap(gap, [Layer::Site, Layer::Step], pieces));
        }
        let live: BTreeSet<Choice> = self.choices.values().flatten().copied().collect();
        let live = Vec::from_iter(live);
        let loops = regex(r"(\bwhile\s*\(|\bfor\s*\([^;:]*;)(\s*[^;\s])");
        wraps.extend(
            (live.chunk_by(|one, other| one.0 == other.0))
                .map(|variants| self.switch(code, variants, &loops)),
        );
        wraps.retain(|wrap| !self.is_plain(&wrap.range));
        let fill = |text: &str| {
            text.replace("$SITES", &(self.gaps.len() + 1).to_string())
                .replace("$SWITCHES", &(self.switches.len() + 1).to_string())
        };
        let (head, tail) = (self.switcher.postlude.split_once("$CALLS")).expect("it has the mark");
        let mut postlude = vec![(fill(head), None)];
        postlude.extend(on_own_lines(&self.calls.at_end, Origin::End));
        postlude.push((tail.into(), None));
        let program;
        (program, self.origins) =
            wrapped(&fill(self.switcher.prelude), code.source, &wraps, &postlude);
        program
    }

    /// Braces for every body, and a count of steps in every loop and function.
    fn counters(&self, code: &Code<'t>) -> Vec<Wrap> {
        let mut wraps = Vec::new();
        for &node in &code.nodes {
            let is_braced = code.kind(node) == Kind::Block;
            if code.is_body(node) && !is_braced {
                wraps.push(Wrap::plain(node.byte_range(), Layer::Braces, "{", "}"));
            }
            let is_counted = code.is(node, &[Kind::Function, Kind::Loop])
                && !code.upwards(node).any(|it| is_for_compiler(code, it));
            if let Some(body) = node.child_by_field_name("body").filter(|it| {
                is_counted && !["constructor_body", "try_statement"].contains(&it.kind())
            }) {
                let count = format!("{}({});", self.step, steps_of(code, node));
                wraps.push(Wrap::plain(contents(body), Layer::Step, &count, ""));
            }
        }
        wraps
    }

    /// `loops` finds where a loop's condition begins.
    fn switch(&self, code: &Code<'t>, choices: &[Choice], loops: &Regex) -> Wrap {
        let Switch { span, variants } = &self.switches[choices[0].0];
        let chosen = format!("{}[{}]", self.switcher.chosen, choices[0].0);
        let origin = |&(switch, variant): &Choice| Some(Origin::Variant(switch, variant));
        let counted = format!("${{1}}{}(1)&&$2", self.step);
        let text = |choice: &Choice| {
            loops
                .replace_all(&variants[choice.1], counted.as_str())
                .into_owned()
        };
        let test = |choice: &Choice| format!("{chosen}=={}", choice.1 + 1);
        // A block that every variant leaves by `return` must be seen to, so the last needs no test.
        let statements = |end: &str| {
            let one = |choice: &Choice| match (span, Some(choice) == choices.last()) {
                (Span::Rest(_), true) => format!("\n{{\n{}\n}}", text(choice)),
                (Span::Rest(_), false) => {
                    format!("\nif({}){{\n{}\n}}else", test(choice), text(choice))
                }
                _ => format!("\nif({}){{{}\n}}", test(choice), text(choice)),
            };
            // The line before may be an `#endif`.
            let mut pieces = vec![(format!("\nif({chosen}!=0){{"), None)];
            pieces.extend(choices.iter().map(|choice| (one(choice), origin(choice))));
            pieces.push((format!("\n}}{end}"), None));
            pieces
        };
        let (layer, before, after) = match *span {
            Span::Gap(gap) => return at_gap(&gap, [Layer::Insertion; 2], statements("")),
            Span::Statement(_) => (Layer::Statement, statements("else "), ""),
            Span::Rest(_) => (Layer::Rest, statements("else{\n"), "}"),
            Span::Expression(node) => {
                let is_update = code.is_under(node, &[Kind::Loop])
                    && node.parent().and_then(|it| code.condition(it)) != Some(node);
                let discard = if is_update { self.switcher.discard } else { "" };
                // Arms whose types differ may be reported at the question mark, or at the colon.
                let mut pieces = vec![
                    (format!("{discard}({chosen}!=0"), None),
                    ("\n?(".into(), origin(&choices[0])),
                ];
                for chain in choices.chunks(LONGEST_CHAIN) {
                    let (last, others) = chain.split_last().expect("a chunk is not empty");
                    let is_nested = Some(last) != choices.last();
                    pieces.extend(
                        is_nested.then(|| (format!("\n{chosen}<={}?(", last.1 + 1), origin(last))),
                    );
                    pieces.extend(
                        others
                            .iter()
                            .map(|it| (format!("\n{}?({}):", test(it), text(it)), origin(it))),
                    );
                    pieces.push((
                        format!("\n({}){}", text(last), if is_nested { "):" } else { "" }),
                        origin(last),
                    ));
                }
                pieces.push(("\n):(".into(), choices.last().and_then(origin)));
                (Layer::Expression, pieces, "))")
            }
        };
        Wrap {
            range: span.range(),
            layer,
            before,
            after: vec![(after.into(), None)],
        }
    }
}

/// Whether it is a function that the compiler may have to run, which can then call nothing of ours.
fn is_for_compiler<'t>(code: &Code<'t>, node: Node<'t>) -> bool {
    let is_mark = |&part: &Node<'t>| ["constexpr", "consteval"].contains(&code.text(part));
    code.kind(node) == Kind::Function && code.parts(node).iter().any(is_mark)
}

fn on_own_lines(lines: &[String], origin: impl Fn(usize) -> Origin) -> Vec<Piece> {
    let piece = |(index, line)| (format!("\n{line}"), Some(origin(index)));
    let pieces = lines.iter().enumerate().map(piece);
    pieces.chain([("\n".into(), None)]).collect()
}

/// The first of `layers` is for the start of a body, and the second for after a statement. A site comes
/// after what an edit inserts at its gap, and so is inside it in one case and outside it in the other.
fn at_gap(gap: &Gap<'_>, layers: [Layer; 2], pieces: Vec<Piece>) -> Wrap {
    match gap.after {
        None => Wrap {
            range: contents(gap.body),
            layer: layers[0],
            before: pieces,
            after: Vec::new(),
        },
        Some(statement) => Wrap {
            range: statement.byte_range(),
            layer: layers[1],
            before: Vec::new(),
            after: pieces,
        },
    }
}
