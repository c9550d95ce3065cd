//! Instrumenting Java. Each site hands the runtime the variables that surely have a value there, and
//! the runtime takes them apart by reflection.

use std::collections::BTreeSet;

use crate::language::Source;
use crate::language::probe::{Calls, Form, Probe, Switcher};
use crate::syntax::{Gap, Kind, Variables};

pub static PROBE: Probe = Probe {
    expand: Source::clone,
    fold: |_, texts| texts.map(String::from),
    parse: Source::parse,
    runtime: &[
        (
            "shark_probe/Probe.java",
            include_str!("shark_probe/Probe.java"),
        ),
        (
            "shark_probe/Speller.java",
            include_str!("shark_probe/Speller.java"),
        ),
    ],
    step: "Shark_.step",
    form: Form::Switched(Switcher {
        prelude: "",
        postlude: POSTLUDE,
        calls,
        chosen: "Shark_.chosen",
        discard: "Shark_.discard",
        // A method holds 64 KiB of bytecode, with its sites. An edit's is about as long as its text.
        room_in_function: 40_000,
        has_computed_globals: true,
    }),
};

/// Unlike the runtime, this class is loaded anew for each run, and so starts it.
const POSTLUDE: &str = "
class Shark_ {
    static final int[] chosen = new int[$SWITCHES];
    static final boolean[] on = new boolean[$SITES];
    static { shark_probe.Probe.begin(Shark_.class, chosen, on); }
    static boolean step(int count) { return shark_probe.Probe.step(count); }
    static void discard(Object value) {}
    $CALLS
}
";

/// The innermost of those in scope. Each costs bytes of the method at every site.
const MOST_VARIABLES: usize = 32;

fn calls<'t>(_: &Source, variables: &Variables<'_, 't>, sites: &[Gap<'t>]) -> Calls {
    let code = variables.code;
    let is_field = |name| {
        let declaration = code.nearest(name, &[Kind::Declaration, Kind::Parameter, Kind::Loop]);
        declaration.is_some_and(|it| it.kind() == "field_declaration")
    };
    let at_site = |(site, gap): (usize, &Gap<'t>)| {
        let holder = |node| code.nearest(node, &[Kind::Function, Kind::Lambda]);
        let mut visible = variables.visible(gap.beside(), gap.at());
        // A lambda may not read the other locals unless they are final.
        visible.retain(|it| {
            it.name != "_"
                && holder(it.declared).is_none_or(|own| Some(own) == holder(gap.beside()))
        });
        // Outside a method, a field may have no value yet, or there may be no object to have it.
        let function = code.function_of(gap.beside());
        visible.retain(|it| match function {
            _ if !is_field(it.declared) => true,
            Some(function) => {
                function.kind() == "method_declaration" || !it.is_constant || it.owner.is_none()
            }
            None => it.owner.is_none() && !it.is_constant && it.declared.start_byte() < gap.at(),
        });
        let variables = visible.iter().take(MOST_VARIABLES);
        [format!(
            "if(Shark_.on[{site}])new shark_probe.Probe({site})"
        )]
        .into_iter()
        .chain(variables.map(|it| format!(".with(\"{0}\",{0})", it.name)))
        .chain([".visit();".into()])
        .collect()
    };
    // The build renames each of these constants as it does the field, and leaves its text alone.
    let fields = variables
        .all
        .iter()
        .filter(|it| it.owner.is_some() && !it.name.is_ascii());
    let renamed: BTreeSet<&str> = fields.map(|it| it.name).collect();
    let constant = |name| format!("static final String {name} = \"{name}\"; ");
    Calls {
        at_sites: sites.iter().enumerate().map(at_site).collect(),
        around: Vec::new(),
        at_end: renamed.into_iter().map(constant).collect(),
    }
}
