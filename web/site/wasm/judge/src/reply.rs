//! An assistant's reply, checked as the command's `--against` checks it.

use teenage_shark::internals::diagnose::{self, Assistant, Given, Report, Worth};
use teenage_shark::internals::language::Source;
use teenage_shark::internals::reply::{self, MOST_BYTES, Version};

use crate::browser::Browser;
use crate::differences;
use crate::no_verdict::NoVerdict;

/// They are looked for before anything is judged, so that a bad reply wastes no time.
pub fn versions(own: &Source, reply: &str) -> Result<Vec<Version>, NoVerdict> {
    if reply.len() >= MOST_BYTES {
        return Err(NoVerdict::ReplyIsTooBig);
    }
    let versions = Some(reply::versions(own, reply)).filter(|it| !it.is_empty());
    versions.ok_or(NoVerdict::ReplyHasNoCode)
}

/// Adds what `versions` give to the learner's report. None is called wrong for what the browser lacks.
pub async fn check(
    mut browser: Browser,
    report: &mut Report,
    own: &Given,
    versions: Vec<Version>,
) -> Result<(), NoVerdict> {
    browser.turn_to_reply();
    let checked = diagnose::against(&browser, report, own, versions).await;
    checked.map_err(NoVerdict::Reply)?;
    report.assistant = Some(Assistant {
        rounds: 1,
        trouble: None,
    });
    let wrong = (report.against.as_ref()).filter(|it| matches!(it.worth, Worth::IsWrong));
    let Some(source) = wrong.and_then(|it| it.report.source.as_ref()) else {
        return Ok(());
    };
    match browser.beyond_reply.take() {
        Some(beyond) => Err(beyond),
        None => differences::check_long(source, own, report.plan, browser.lanes).await,
    }
    .map_err(NoVerdict::Reply)
}
