//! The verdict on the page.

use serde_json::Value;

use super::{name, run, warning};
use crate::judge::inquiry::Diagnosis;
use crate::judge::{Failure, Judgement, Limits, Stage};
use crate::report::{Lang, diagnosis, diff, finding};
use crate::search::Tree;

/// `tree` is that of the failure's board.
pub fn card(judgement: &Judgement, failure: &Failure, tree: &Tree, limits: &Limits) -> Value {
    let lead = |lang: Lang| {
        let got = run::got(&failure.run).unwrap_or(lang.no_number());
        let outcome = format!(
            "{} {} · {} {got}",
            lang.expected_label(),
            failure.seen.expected,
            lang.got_label()
        );
        let warnings = judgement
            .warnings
            .iter()
            .map(move |warning| warning::sentence(lang, warning));
        std::iter::once(outcome)
            .chain(run::ending(lang, failure, limits))
            .chain(warnings)
    };
    let diagnosis = match &judgement.stage {
        Stage::Examined(_, inquiry) => Some(&inquiry.diagnosis),
        _ => None,
    };
    let findings = match diagnosis {
        Some(Diagnosis::Named(naming)) => {
            let parting = naming.habits.parting(&failure.seen.board, tree);
            let lead = |lang| {
                lead(lang)
                    .chain([diagnosis::evidence(lang, naming)])
                    .collect()
            };
            return finding::naming(&naming.mistakes, parting, lead);
        }
        Some(Diagnosis::Narrowed(findings)) => &findings[..],
        _ => &[],
    };
    let difference = failure.grids(tree).and_then(|grids| grids.difference);
    finding::card(difference.as_ref().map(finding::at_difference), |lang| {
        let findings = findings
            .iter()
            .map(|&finding| diagnosis::words(lang, finding));
        let findings = findings.map(|(title, body)| format!("{title}. {body}"));
        let grids = difference
            .iter()
            .map(|difference| diff::sentences(lang, difference).join(" "));
        finding::Words {
            title: name(lang, judgement.verdict()),
            paragraphs: lead(lang).chain(findings).chain(grids).collect(),
            caption: lang.your_grid(),
        }
    })
}
