//! `shark solve`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::input::{BoardStream, STDIN};
use super::mistakes::mistake_id;
use super::output::{self, Status, Stop};
use super::progress::Bar;
use super::{Common, lang};
use crate::game::Board;
use crate::mistakes::Mistake;
use crate::report::answers;
use crate::search::{SHARE, solve_many};

#[derive(clap::Args, Default)]
pub struct Solve {
    #[arg(value_name = "FILE", help = lang().help_solve_files())]
    files: Vec<PathBuf>,
    #[arg(long, value_name = "ID", value_parser = mistake_id(), help = lang().help_solve_mistake())]
    mistake: Option<&'static Mistake>,
}

impl Solve {
    pub fn run(mut self, common: &Common) -> Result<Status, Stop> {
        if self.files.is_empty() {
            self.files.push(STDIN.into());
        }
        self.files
            .iter()
            .try_for_each(|path| self.answer_file(path, common))?;
        Ok(Status::Success)
    }

    /// A long batch is answered while the next is read. No answer ever waits for more input.
    fn answer_file(&self, path: &Path, common: &Common) -> Result<(), Stop> {
        let mut stream = BoardStream::open(path)?;
        let (mut batch, mut next) = (Vec::new(), Vec::new());
        let mut more = stream.read(&mut batch);
        let mut progress = None;
        while let Ok(true) = more {
            if batch.len() <= SHARE {
                self.answer(&batch, common)?;
                more = stream.read(&mut next);
            } else {
                common.start_threads()?;
                let answered;
                (answered, more) =
                    rayon::join(|| self.answer(&batch, common), || stream.read(&mut next));
                answered?;
            }
            // Answers that scroll by on the terminal are progress enough.
            if next.len() > 1 && !io::stdout().is_terminal() {
                let start = || Bar::new(lang().progress_solving(), stream.size());
                progress.get_or_insert_with(start).set(stream.bytes_read);
            }
            std::mem::swap(&mut batch, &mut next);
            next.clear();
        }
        self.answer(&batch, common)?;
        more.map(drop)
    }

    fn answer(&self, boards: &[Board], common: &Common) -> Result<(), Stop> {
        if boards.len() > SHARE || self.mistake.is_some() {
            common.start_threads()?;
        }
        let Some(mistake) = self.mistake else {
            return output::print_plain(&answers::lines(&solve_many(boards), common.json));
        };
        let predictions: Vec<_> = boards.par_iter().map(|board| mistake.run(board)).collect();
        output::print_plain(answers::prediction_lines(&predictions, common.json).as_bytes())
    }
}
