//! The files of each format. They are the same on every run, and in either language.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::cases::suite;
use crate::game::Board;
use crate::report::{Lang, answers};
use crate::search::solve;

/// Two boards that are not in the suite. The statement explains the first.
const SAMPLES: [&str; 2] = [
    "2 7 7 6 15 6 9 4/6 3 11 7 1 7 12 4/5 5 4 2 8 2 14 3/13 7 10 6 16 1 3 3",
    "14 7 8 5 2 2 13 4/7 3 10 6 9 2 15 8/5 8 3 1 11 8 16 3/4 8 1 5 12 4 6 7",
];

const PACKAGE_FILES: [(&str, &str); 7] = [
    (".timelimit", "1\n"),
    ("problem.yaml", include_str!("problem.yaml")),
    (
        "input_validators/validate.cpp",
        include_str!("validate.cpp"),
    ),
    (
        "submissions/accepted/solution.cpp",
        include_str!("../../../examples/solution.cpp"),
    ),
    (
        "submissions/accepted/solution.py",
        include_str!("../../../examples/solution.py"),
    ),
    (
        "submissions/wrong_answer/biggest_fish.py",
        include_str!("../../../examples/wrong/biggest_fish.py"),
    ),
    (
        "submissions/wrong_answer/rare_ending.cpp",
        include_str!("../../../examples/wrong/rare_ending.cpp"),
    ),
];

// Clap would show a doc comment as English-only help.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Plain,
    // The problem package format of ICPC and Kattis, in the version that it calls "legacy".
    Icpc,
}

#[derive(Default)]
pub struct Contents {
    /// Each one's path, with `/` between folders, and its text.
    pub files: Vec<(String, String)>,
    pub cases: usize,
}

impl Format {
    pub fn contents(self) -> Contents {
        let mut contents = Contents::default();
        match self {
            Self::Plain => contents.add_cases(&suite::boards(), "", "out"),
            Self::Icpc => {
                let fixed = PACKAGE_FILES.map(|(name, text)| (name.into(), text.into()));
                let statements = Lang::ALL.map(|lang| {
                    let name = format!("problem_statement/problem.{}.tex", lang.code());
                    (name, lang.statement().into())
                });
                contents.files.extend(fixed.into_iter().chain(statements));
                let samples = SAMPLES.map(|text| text.parse().expect("it is a board"));
                contents.add_cases(&samples, "data/sample/", "ans");
                contents.add_cases(&suite::boards(), "data/secret/", "ans");
            }
        }
        contents
    }
}

impl Contents {
    fn add_cases(&mut self, boards: &[Board], folder: &str, answer_ending: &str) {
        for (number, board) in (1..).zip(boards) {
            let name = |ending| format!("{folder}{number:03}.{ending}");
            self.files.extend([
                (name("in"), answers::input(board)),
                (name(answer_ending), format!("{}\n", solve(board))),
            ]);
        }
        self.cases += boards.len();
    }

    /// An archive with no folder around the files.
    pub fn zip(&self) -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in &self.files {
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    }
}
