//! A report in one line, for a table or a sheet of many programs.

use super::headline::{code, name};
use super::{lead, run, warning};
use crate::blame::{Stage, Stages};
use crate::diagnose::{Detail, Report};
use crate::report::blocks::{Label, Tone};
use crate::report::layout::pad;
use crate::report::{Lang, disarm, join, place, stages, terminal};

/// The longest verdict code.
const CODE_COLUMNS: usize = 3;

pub struct Row {
    file: String,
    pub verdict: Label,
    /// In words.
    line: Option<String>,
    cause: String,
    /// On one line, then its answer and the program's.
    counterexample: [String; 3],
    pub stages: [Label; Stage::ALL.len()],
}

impl Row {
    /// An error is the reason why the program was not judged.
    pub fn of(lang: Lang, file: String, report: Result<&Report, &str>) -> Self {
        match report {
            Ok(report) => Self::of_report(lang, file, report),
            Err(reason) => Self::of_error(file, reason),
        }
    }

    fn of_report(lang: Lang, file: String, report: &Report) -> Self {
        let verdict = report.headline.verdict;
        let lead = lead::of(lang, report);
        let refused = match (&report.detail, &report.source) {
            (Detail::NotBuilt(compiler), Some(source)) => source.refused_to_build(&compiler.stderr),
            _ => None,
        };
        let cause = match (&report.detail, &report.headline.answers) {
            (Detail::Accepted(_), _) if report.warnings.is_empty() => lang.brief_submittable(),
            (Detail::Accepted(_), _) => lang.brief_change_first(warning::to_do(lang, report)),
            (Detail::Noisy(..), _) => lang.brief_extra_output(),
            _ if refused.is_some() => lang.refused_include_title(),
            _ if let Some(lead) = &lead => lead.message.clone(),
            (_, Some((expected, got))) => lang.brief_answers(expected, run::short_number(got)),
            _ => name(lang, verdict),
        };
        let line = match report.detail {
            _ if let Some(refused) = refused => refused.line,
            Detail::NotBuilt(_) => report.lines().first().copied(),
            _ => lead.and_then(|lead| lead.line),
        };
        let counterexample = report.counterexample().map(|shown| {
            let seen = shown.attempt.seen;
            let got = run::got(&shown.attempt.run).unwrap_or_default();
            [seen.board.on_one_line(), seen.expected.to_string(), got]
        });
        Self {
            file,
            verdict: code(verdict),
            line: line.map(|line| place::in_words(lang, report.source.as_ref(), line)),
            cause,
            counterexample: counterexample.unwrap_or_default(),
            stages: stages::marks(stages::of_report(report).unwrap_or_default()),
        }
    }

    fn of_error(file: String, reason: &str) -> Self {
        Self {
            file,
            verdict: Tone::Faint.of("?"),
            line: None,
            cause: reason
                .lines()
                .next()
                .unwrap_or_default()
                .trim_end_matches(':')
                .to_owned(),
            counterexample: Default::default(),
            stages: stages::marks(Stages::default()),
        }
    }

    /// With its line.
    pub fn cause(&self, lang: Lang) -> String {
        match &self.line {
            Some(line) => lang.at_line(line, &self.cause),
            None => self.cause.clone(),
        }
    }

    /// `columns` is the width of the longest file name.
    pub fn text(&self, lang: Lang, columns: usize) -> String {
        let cause = self.cause(lang);
        let [file, cause] = [&self.file, &cause].map(|text| terminal::label(&Tone::Plain.of(text)));
        let verdict = pad(&terminal::label(&self.verdict), CODE_COLUMNS);
        let stages = join(self.stages.iter().map(terminal::label), " ");
        format!("{}  {verdict}  {stages}  {cause}", pad(&file, columns))
            .trim_end()
            .to_owned()
            + "\n"
    }

    pub fn headings(lang: Lang) -> Vec<String> {
        let mut headings = vec![
            lang.column_file(),
            lang.column_verdict(),
            lang.column_line(),
            lang.column_cause(),
            lang.column_board(),
            lang.expected_label(),
            lang.column_got(),
        ];
        headings.extend(Stage::ALL.map(|stage| lang.column_stage(stages::name(lang, stage))));
        headings
    }

    /// A spreadsheet would run a cell that starts like a formula, so those get an apostrophe. And a
    /// sheet may be printed on a terminal, so escape sequences are disarmed.
    pub fn cells(self) -> Vec<String> {
        let line = self.line.unwrap_or_default();
        let [board, expected, got] = self.counterexample;
        [
            self.file,
            self.verdict.text,
            line,
            self.cause,
            board,
            expected,
            got,
        ]
        .into_iter()
        .chain(self.stages.map(|mark| mark.text))
        .map(|cell| {
            let cell = disarm(&cell);
            let is_formula =
                cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
            if is_formula { format!("'{cell}") } else { cell }
        })
        .collect()
    }
}
