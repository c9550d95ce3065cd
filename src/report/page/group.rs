//! One page for a study group. It is written a program at a time, so that none is kept in memory, and
//! each one's report is only read when it is opened.

use std::hash::{BuildHasher, RandomState};

use serde::Serialize;

use super::file::{self, GROUP_MODULES, GROUP_STYLE, Resources};
use super::{Both, PageData, Story};
use crate::diagnose::{Detail, Level, Report};
use crate::report::blocks::{Block, Label, Section};
use crate::report::verdict::{self, Row, lead};
use crate::report::{Lang, broken};

const END: &str = "</body>";

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GroupPage {
    /// None follows the browser.
    #[cfg_attr(test, ts(type = "Lang | null"))]
    lang: Option<&'static str>,
    resources: Resources,
}

/// A program's row.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Member {
    /// Its place in the order that the programs were given.
    index: usize,
    /// Drawn at random. It orders equals while names are hidden.
    lot: u32,
    name: String,
    verdict: Label,
    /// A mark for each stage.
    stages: Vec<Label>,
    /// CPU time: of the slowest run if it is accepted, and else of the run that is shown.
    milliseconds: Option<u32>,
    is_submittable: bool,
    cause: Both<String>,
    /// The rules that it breaks, or else what is known of why it fails.
    mistakes: Both<Vec<String>>,
    /// The one of those at which its run opens.
    shown_mistake: Option<usize>,
}

/// What a row opens.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum MemberReport {
    Run {
        data: Box<PageData>,
    },
    /// There is no board to show.
    Words {
        story: Both<Story>,
    },
}

impl GroupPage {
    /// What goes before the members, and what goes after them.
    pub fn around(lang: Option<Lang>) -> [String; 2] {
        let contents = Self {
            lang: lang.map(Lang::code),
            resources: file::resources(),
        };
        let mut start = file::html(GROUP_STYLE, GROUP_MODULES, &contents);
        let end = start.split_off(start.rfind(END).expect("the template has it"));
        [start, end]
    }
}

impl Member {
    /// Its part of the page. An error is the reason why it was not judged.
    pub fn html(index: usize, name: &str, report: Result<&Report, &str>) -> String {
        let row = |lang| Row::of(lang, name.into(), report);
        let Row {
            verdict, stages, ..
        } = row(Lang::En);
        let time = report.ok().and_then(|report| match &report.detail {
            Detail::Accepted(most) => Some(most.cpu),
            _ => Some(report.counterexample()?.attempt.run.cpu),
        });
        let member = Self {
            index,
            lot: RandomState::new().hash_one(index) as u32,
            name: name.into(),
            verdict,
            stages: stages.into(),
            milliseconds: time.map(|time| verdict::milliseconds(time) as u32),
            is_submittable: report.is_ok_and(|report| report.is_submittable() == Some(true)),
            cause: Both::of(|lang| row(lang).cause(lang)),
            mistakes: Both::of(|lang| {
                report.map_or(Vec::new(), |report| lead::titles(lang, report))
            }),
            shown_mistake: report.ok().and_then(shown_mistake),
        };
        let told = match report {
            Ok(report) if let Some(data) = PageData::of_report(report) => {
                MemberReport::Run { data: data.into() }
            }
            Ok(report) => MemberReport::Words {
                story: Story::of_report(report),
            },
            Err(reason) => MemberReport::Words {
                story: Both::of(|_| Story {
                    code: None,
                    title: String::new(),
                    sections: vec![Section::untitled(
                        reason.lines().map(Block::paragraph).collect(),
                    )],
                }),
            },
        };
        let (member, told) = (file::json(&member), file::json(&told));
        format!(
            "<script class=\"member\" type=\"application/json\">{member}</script>\n\
             <script id=\"report-{index}\" type=\"application/json\">{told}</script>\n"
        )
    }
}

/// An index into the report's titles.
fn shown_mistake(report: &Report) -> Option<usize> {
    let failure = report.failure().filter(|_| report.tells(Level::Symptom))?;
    let shown = broken::general_title(Lang::En, failure, failure.difference()?.1);
    let titles = lead::titles(Lang::En, report);
    titles.iter().position(|title| *title == shown)
}
