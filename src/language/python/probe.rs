//! Instrumenting Python. The program is only a loader: each request brings the learner's code.

use crate::language::Source;
use crate::language::probe::{Form, Loader, Probe};
use crate::syntax::regex;

pub static PROBE: Probe = Probe {
    expand: Source::clone,
    fold: |_, texts| texts.map(String::from),
    parse: Source::parse,
    runtime: &[("shark_probe.py", include_str!("shark_probe.py"))],
    step: "shark_step",
    form: Form::Loaded(Loader {
        program: "import shark_probe\nshark_probe.run(globals())\n",
        visit: "shark_at",
        adapt,
    }),
};

/// Windows has no path to standard input, but `open` takes its descriptor everywhere.
fn adapt(code: String) -> String {
    match code.contains("dev/stdin") {
        true => (regex(r#"["'](\.?/)?dev/stdin["']"#).replace_all(&code, "0")).into_owned(),
        false => code,
    }
}
