//! Python's form: the file holds the edited code, and the program runs that in place of its own.
//!
//! Compiling is most of a run, so the source is cut into units, and only the edited ones are sent. A unit
//! is a definition, or the statements between two.

use std::ops::Range;

use super::CHOICE_FILE;
use crate::syntax::{Code, Edit, Kind, Splice, spliced};

/// An exception ends the run without a traceback, which would take longer than the run.
const PRELUDE: &str = "\
with open('$FILE', encoding='utf-8') as shark_file:
\tshark_steps, shark_first, shark_last = map(int, shark_file.readline().split())
\tshark_code = shark_file.read()
def shark_step(count):
\tglobal shark_steps
\tshark_steps -= count
\tif shark_steps < 0:
\t\traise SystemExit(1)
\treturn True
try:
";
const POSTLUDE: &str = "except Exception:\n\traise SystemExit(1)\n";
/// A turn of a loop that may not end costs Python about this many of a compiled language's.
const TURN: usize = 8;

pub struct Units {
    ranges: Vec<Range<usize>>,
    /// They count steps.
    counters: Vec<Splice>,
}

impl Units {
    pub fn new(code: &Code<'_>) -> Self {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        let mut follows_definition = true;
        for statement in code.parts(code.root) {
            let is_definition = code.is(statement, &[Kind::Function, Kind::Class]);
            if (is_definition || follows_definition) && code.starts_line(statement) {
                let start = statement.start_byte();
                if let Some(last) = ranges.last_mut() {
                    last.end = start;
                }
                ranges.push(start..code.source.len());
            }
            follows_definition = is_definition;
        }
        let mut counters = Vec::new();
        for &node in &code.nodes {
            let steps = match code.kind(node) {
                Kind::Function if code.is_recursive(node) => code.steps_of(node),
                Kind::Loop
                    if node
                        .child_by_field_name("right")
                        .is_none_or(|it| code.kind(it) == Kind::Name) =>
                {
                    TURN
                }
                _ => continue,
            };
            let colon = code
                .operators(node)
                .into_iter()
                .rfind(|it| it.kind() == ":");
            let first = node
                .child_by_field_name("body")
                .and_then(|body| code.parts(body).first().copied());
            if let Some((colon, first)) = colon.zip(first) {
                let counter = match code.starts_line(first) {
                    true => format!(
                        ":\n{}shark_step({steps})",
                        code.indent_at(first.start_byte())
                    ),
                    false => format!(": shark_step({steps});"),
                };
                counters.push((colon.byte_range(), counter));
            }
        }
        Self { ranges, counters }
    }

    pub fn program(&self, code: &Code<'_>) -> String {
        let mut program = PRELUDE.replace("$FILE", CHOICE_FILE);
        for (index, range) in self.ranges.iter().enumerate() {
            program += &format!("\tif shark_first == {index}:\n\t\texec(shark_code)\n");
            program += &format!("\telif not shark_first < {index} <= shark_last:\n");
            // Tabs keep any indentation consistent.
            for line in spliced(&code.source, range.clone(), self.counters.clone()).lines() {
                program += &format!("\t\t{line}\n");
            }
        }
        program + POSTLUDE
    }

    pub fn choice<'t>(&self, code: &Code<'t>, edit: Option<&Edit<'t>>) -> String {
        let changes = edit.iter().flat_map(|edit| &edit.changes);
        let mut splices: Vec<Splice> = changes.flat_map(|change| code.splices(change)).collect();
        let unit = |at| {
            self.ranges
                .partition_point(|range| range.start <= at)
                .saturating_sub(1)
        };
        let first = splices.iter().map(|(range, _)| unit(range.start)).min();
        let last = splices.iter().map(|(range, _)| unit(range.end)).max();
        let Some((first, last)) = first.zip(last) else {
            return " -1 -1\n".into();
        };
        for (_, text) in &mut splices {
            *text = text.replace("while", &format!("while shark_step({TURN}) and "));
        }
        splices.extend(self.counters.iter().cloned());
        let within = self.ranges[first].start..self.ranges[last].end;
        format!(
            " {first} {last}\n{}",
            spliced(&code.source, within, splices)
        )
    }
}
