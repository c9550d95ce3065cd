//! The verdict on the page.

use serde_json::Value;

use super::{name, run, warning};
use crate::diagnose::cause::Cause;
use crate::diagnose::{Counterexample, Report};
use crate::report::{Lang, diagnosis, diff, finding};

pub fn card(report: &Report, shown: &Counterexample) -> Value {
    let (failure, limits) = (&shown.attempt, &report.plan.limits);
    let lead = |lang: Lang| {
        let got = run::got(&failure.run).unwrap_or(lang.no_number());
        let outcome = format!(
            "{} {} · {} {got}",
            lang.expected_label(),
            failure.seen.expected,
            lang.got_label()
        );
        let warnings = report
            .warnings
            .iter()
            .map(move |warning| warning::sentence(lang, warning));
        std::iter::once(outcome)
            .chain(run::ending(lang, failure, limits))
            .chain(warnings)
    };
    let diagnosis = report.failure().map(|failure| &failure.cause);
    let findings = match diagnosis {
        Some(Cause::Named(naming)) => {
            let parting = naming.parting(&shown.tree);
            let lead = |lang| {
                lead(lang)
                    .chain([diagnosis::evidence(lang, naming)])
                    .collect()
            };
            return finding::naming(&naming.mistakes, parting, lead);
        }
        Some(Cause::Narrowed(findings)) => &findings[..],
        _ => &[],
    };
    let difference = shown
        .grids
        .as_ref()
        .and_then(|grids| grids.difference.as_ref());
    finding::card(difference.map(finding::at_difference), |lang| {
        let findings = findings
            .iter()
            .map(|&finding| diagnosis::words(lang, finding));
        let findings = findings.map(|(title, body)| format!("{title}. {body}"));
        let grids = difference
            .iter()
            .map(|difference| diff::sentences(lang, difference).join(" "));
        finding::Words {
            title: name(lang, report.headline.verdict),
            paragraphs: lead(lang).chain(findings).chain(grids).collect(),
            caption: lang.your_grid(),
        }
    })
}
