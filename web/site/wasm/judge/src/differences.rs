//! Where a browser is not the learner's machine. What is surely our limit gives no verdict at all;
//! what may be gives a note beside the verdict.

use regex_lite::{Captures, Regex};
use teenage_shark::internals::diagnose::{self, Given, Plan, Report, Submission};
use teenage_shark::internals::execution::{Ending, Exit, Verdict};
use teenage_shark::internals::language::Source;
use teenage_shark::internals::report::Lang;

use crate::beyond::Beyond;
use crate::browser::Browser;

/// Refuses a program that fails as it is, and passes once its `long` has 64 bits, as on Linux.
pub async fn check_long(
    source: &Source,
    own: &Given,
    plan: Plan,
    lanes: usize,
) -> Result<(), Beyond> {
    let widened = widen_long(&source.text);
    if !is_c_family(source) || widened == source.text {
        return Ok(());
    }
    let verdict = async |source: Source| {
        let (browser, plan) = (Browser::for_trial(lanes), Plan { budget: 0, ..plan });
        let report =
            diagnose::judge(&browser, Submission::Source(source), own, plan, |_| {}).await?;
        Ok(report.headline.verdict)
    };
    if verdict(source.clone()).await?.is_failure()
        && !verdict(source.with_text(widened)).await?.is_failure()
    {
        return Err(Beyond::NarrowLong);
    }
    Ok(())
}

/// `long`, `1L` and `%ld` become `long long`, `1LL` and `%lld`.
fn widen_long(text: &str) -> String {
    let pattern = r"\blong\s+(?:long|double)\b|(\blong\b)|\b((?:0[xX][[:xdigit:]]+|\d+)[uU]?)[lL]([uU]?)\b|(%\d*)l([diux])";
    let widen = |found: &Captures<'_>| match (found.get(1), found.get(2), found.get(4)) {
        (Some(_), _, _) => "long long".to_owned(),
        (_, Some(number), _) => format!("{}LL{}", number.as_str(), &found[3]),
        (_, _, Some(width)) => format!("{}ll{}", width.as_str(), &found[5]),
        _ => found[0].to_owned(),
    };
    let pattern = Regex::new(pattern).expect("it is valid");
    pattern.replace_all(text, widen).into_owned()
}

/// How this verdict could differ from the command's.
pub fn note(lang: Lang, report: &Report) -> Option<String> {
    let is_compiled = report.source.as_ref().is_some_and(is_c_family);
    let run = report.counterexample().map(|shown| &shown.attempt.run);
    let undefined = report.failure().and_then(|it| it.undefined.as_ref());
    let has_cause = undefined.is_some_and(|it| it.message().is_some());
    match (report.headline.verdict, run.map(|run| &run.ending)) {
        (Verdict::TimeLimit, _) => Some(lang.site_differs_time()),
        (Verdict::CompileError, _) if is_compiled => Some(lang.site_differs_compiler()),
        (_, Some(Ending::Exited(Exit::Killed(signal)))) => match signal.as_str() {
            "STACK_OVERFLOW" => Some(lang.site_differs_stack()),
            // Too many local variables give no other signal.
            "SIGSEGV" => (!has_cause).then(|| lang.site_differs_stack()),
            _ => Some(lang.site_library_threw(thrown(&run?.stderr)?)),
        },
        (Verdict::Accepted, _) if is_compiled => Some(lang.site_differs_memory()),
        _ => None,
    }
}

/// The exception in whose place this library, which has none, has aborted.
fn thrown(stderr: &str) -> Option<&str> {
    let (before, _) = stderr.rsplit_once(" was thrown in -fno-exceptions mode")?;
    before
        .rsplit(|c: char| !c.is_ascii_lowercase() && c != '_')
        .next()
}

fn is_c_family(source: &Source) -> bool {
    matches!(source.language.extensions[0], "c" | "cpp")
}
