//! The form in which each request brings the edited program.
//!
//! Compiling is most of such a run, so the program is cut into pieces, and the runtime keeps those that
//! it has compiled. A piece is a definition, or the statements between two.

use tree_sitter::Node;

use super::sites::steps_of;
use crate::language::probe::Loader;
use crate::syntax::{Change, Code, Edit, Gap, Kind, Splice, spliced};

/// What a turn of a loop that may not end counts for. The loops inside it are not counted, as a count
/// costs more than their turns do.
const TURN: usize = 8;
const TURN_WITH_LOOPS: usize = 64;

pub struct Pieces {
    loader: &'static Loader,
    step: &'static str,
    /// They cut the program and count its steps.
    always: Vec<Splice>,
    /// By site.
    visits: Vec<Vec<Splice>>,
}

impl Pieces {
    pub fn new<'t>(
        code: &Code<'t>,
        gaps: &[Gap<'t>],
        loader: &'static Loader,
        step: &'static str,
    ) -> Self {
        let insert = |gap: &Gap<'t>, text| {
            code.splices(&Change::Insert {
                gap: *gap,
                text,
                comment: "",
            })
        };
        let mut always = Vec::new();
        for pair in code.parts(code.root).windows(2) {
            let has_definition = (pair.iter()).any(|&it| {
                code.is(it, &[Kind::Function, Kind::Class]) && !code.inside(it).is_empty()
            });
            if has_definition && code.starts_line(pair[1]) {
                always.push((pair[1].start_byte()..pair[1].start_byte(), "\0".into()));
            }
        }
        for gap in gaps.iter().filter(|gap| gap.after.is_none()) {
            if let Some(steps) = gap.body.parent().and_then(|owner| counted(code, owner)) {
                always.extend(insert(gap, format!("{step}({steps})")));
            }
        }
        let visit = |(site, gap)| insert(gap, format!("{}({site})", loader.visit));
        Self {
            loader,
            step,
            always,
            visits: gaps.iter().enumerate().map(visit).collect(),
        }
    }

    /// Gives up a site at which the program did not compile. If that does not help, it gives up the cuts
    /// and the counts, and then all the sites. False if there was nothing left to give up.
    pub fn give_up(&mut self, site: Option<usize>) -> bool {
        let mut take = |site: usize| !std::mem::take(&mut self.visits[site]).is_empty();
        site.is_some_and(&mut take)
            || !std::mem::take(&mut self.always).is_empty()
            || self.visits.iter_mut().flat_map(std::mem::take).count() > 0
    }

    /// The end of a request. `sites` are in order.
    pub fn request<'t>(
        &self,
        code: &Code<'t>,
        edit: Option<&Edit<'t>>,
        sites: impl Iterator<Item = usize>,
    ) -> String {
        let changes = edit.iter().flat_map(|edit| &edit.changes);
        let splices = |change: &Change<'t>| match change {
            // Deleting its line would take the calls beside it too.
            Change::Delete(statement) => {
                vec![(statement.byte_range(), format!("{}(0)", self.step))]
            }
            _ => code.splices(change),
        };
        let mut splices: Vec<Splice> = changes.flat_map(splices).collect();
        for (_, text) in &mut splices {
            *text = text.replace("while ", &format!("while {}({TURN}) and ", self.step));
        }
        // At one place the count comes first, since an edit may jump, and the visit last.
        splices.splice(0..0, self.always.iter().cloned());
        splices.extend(sites.flat_map(|site| &self.visits[site]).cloned());
        // Where two blocks end together, the inner one's statements come first.
        splices.sort_by_key(|(_, text)| std::cmp::Reverse(indent(text)));
        (self.loader.adapt)(spliced(code.source, 0..code.source.len(), splices))
    }
}

/// Of a statement that is added on a line of its own after another. One on the same line comes first.
fn indent(added: &str) -> usize {
    match added.strip_prefix(['\r', '\n']) {
        Some(line) => line.len() - line.trim_start().len(),
        None => usize::MAX,
    }
}

/// The steps for each run of `owner`'s body, if that could be run without end.
fn counted<'t>(code: &Code<'t>, owner: Node<'t>) -> Option<usize> {
    let has_loops = code.inside(owner)[1..]
        .iter()
        .any(|&it| code.kind(it) == Kind::Loop);
    let may_grow =
        (owner.child_by_field_name("right")).is_none_or(|it| code.kind(it) == Kind::Name);
    match code.kind(owner) {
        // An edit may make any function call itself.
        Kind::Function => Some(steps_of(code, owner).max(if has_loops { TURN } else { 1 })),
        Kind::Loop if may_grow => Some(if has_loops { TURN_WITH_LOOPS } else { TURN }),
        _ => None,
    }
}
