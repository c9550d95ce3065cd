//! A report in one line, for a table or a sheet of many programs.

use super::{code, failure, name, run, warning};
use crate::diagnose::{Detail, Report};
use crate::report::blocks::{Label, Tone};
use crate::report::layout::pad;
use crate::report::{Lang, disarm, terminal};

/// Characters kept of a cause.
const LONGEST_CAUSE: usize = 80;
/// The longest verdict code.
const CODE_COLUMNS: usize = 3;

pub struct Row {
    file: String,
    verdict: Label,
    line: Option<u32>,
    cause: String,
    /// On one line, then its answer and the program's.
    counterexample: [String; 3],
}

impl Row {
    pub fn of(lang: Lang, file: String, report: &Report) -> Self {
        let verdict = report.headline.verdict;
        let cause = match (&report.detail, &report.headline.answers) {
            (Detail::Accepted { .. }, _) if report.warnings.is_empty() => lang.brief_submittable(),
            (Detail::Accepted { .. }, _) => {
                lang.brief_change_first(warning::to_do(lang, &report.warnings))
            }
            (Detail::Noisy(..), _) => lang.brief_extra_output(),
            (Detail::Failed(failure), _) if let Some(cause) = failure::message(lang, failure) => {
                run::shortened(&cause, LONGEST_CAUSE)
            }
            (_, Some((expected, got))) => lang.brief_answers(expected, run::short_number(got)),
            _ => name(lang, verdict),
        };
        let counterexample = report.counterexample().map(|shown| {
            let seen = shown.attempt.seen;
            let got = run::got(&shown.attempt.run).unwrap_or_default();
            [seen.board.on_one_line(), seen.expected.to_string(), got]
        });
        Self {
            file,
            verdict: code(verdict),
            line: report
                .failure()
                .and_then(|failure| Some(failure.lines().first()?.0)),
            cause,
            counterexample: counterexample.unwrap_or_default(),
        }
    }

    /// For a program that could not be judged.
    pub fn of_error(file: String, reason: &str) -> Self {
        Self {
            file,
            verdict: Tone::Faint.of("?"),
            line: None,
            cause: reason.lines().next().unwrap_or_default().to_owned(),
            counterexample: Default::default(),
        }
    }

    /// `columns` is the width of the longest file name.
    pub fn text(&self, lang: Lang, columns: usize) -> String {
        let cause = match self.line {
            Some(line) => lang.at_line(line, &self.cause),
            None => self.cause.clone(),
        };
        let [file, cause] = [&self.file, &cause].map(|text| terminal::label(&Tone::Plain.of(text)));
        let verdict = pad(&terminal::label(&self.verdict), CODE_COLUMNS);
        format!("{}  {verdict}  {cause}", pad(&file, columns))
            .trim_end()
            .to_owned()
            + "\n"
    }

    pub fn headings(lang: Lang) -> [String; 7] {
        [
            lang.column_file(),
            lang.column_verdict(),
            lang.column_line(),
            lang.column_cause(),
            lang.column_board(),
            lang.expected_label(),
            lang.got_label(),
        ]
    }

    /// A spreadsheet would run a cell that starts like a formula, so those get an apostrophe. And a
    /// sheet may be printed on a terminal, so escape sequences are disarmed.
    pub fn cells(self) -> [String; 7] {
        let line = self.line.map(|line| line.to_string()).unwrap_or_default();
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
        .map(|cell| {
            let cell = disarm(&cell);
            let is_formula =
                cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
            if is_formula { format!("'{cell}") } else { cell }
        })
    }
}
