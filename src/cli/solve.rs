//! `shark solve`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use super::input::{BoardStream, STDIN};
use super::output::{self, Status, Stop};
use super::{Common, lang};
use crate::game::Board;
use crate::report::answers;
use crate::report::progress::Progress;
use crate::search::{SHARE, solve_many};

#[derive(clap::Args, Default)]
pub struct Solve {
    #[arg(value_name = "FILE", help = lang().help_solve_files())]
    files: Vec<PathBuf>,
}

impl Solve {
    pub fn run(mut self, common: &Common) -> Result<Status, Stop> {
        if self.files.is_empty() {
            self.files.push(STDIN.into());
        }
        let pool = OnceLock::new();
        for path in &self.files {
            self.answer_file(path, common, &pool)?;
        }
        Ok(Status::Success)
    }

    /// Answers each batch while the next is read, so that no answer waits for more input.
    fn answer_file(
        &self,
        path: &Path,
        common: &Common,
        pool: &OnceLock<rayon::ThreadPool>,
    ) -> Result<(), Stop> {
        let mut stream = BoardStream::open(path)?;
        let (mut batch, mut next) = (Vec::new(), Vec::new());
        let mut more = stream.read(&mut batch);
        let mut progress = None;
        while let Ok(true) = more {
            if batch.len() <= SHARE {
                self.answer(&batch, common)?;
                more = stream.read(&mut next);
            } else {
                if pool.get().is_none() {
                    let _ = pool.set(common.thread_pool()?);
                }
                let pool = pool.get().expect("just set");
                let answered;
                (answered, more) =
                    pool.join(|| self.answer(&batch, common), || stream.read(&mut next));
                answered?;
            }
            // Answers that scroll by on the terminal are progress enough.
            if stream.bytes_read > 1 << 20 && !io::stdout().is_terminal() {
                let size = || {
                    path.metadata()
                        .ok()
                        .filter(|file| file.is_file())
                        .map(|file| file.len())
                };
                let progress = progress
                    .get_or_insert_with(|| Progress::new(lang().progress_solving(), size()));
                progress.set(stream.bytes_read);
            }
            std::mem::swap(&mut batch, &mut next);
            next.clear();
        }
        self.answer(&batch, common)?;
        more.map(drop)
    }

    fn answer(&self, boards: &[Board], common: &Common) -> Result<(), Stop> {
        output::print_plain(&answers::lines(&solve_many(boards), common.json))
    }
}
