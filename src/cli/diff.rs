//! `shark diff`

use std::path::{Path, PathBuf};

use super::input::{self, Input, STDIN};
use super::output::{self, Status, Stop};
use super::{Common, lang};
use crate::diagnose::debug_prints::{Comparer, MOST_BYTES};
use crate::report::blocks::Section;
use crate::report::{diff as report, terminal};
use crate::search::Tree;

#[derive(clap::Args)]
pub struct Diff {
    #[arg(value_name = "BOARD", help = lang().help_diff_board())]
    board: PathBuf,
    #[arg(value_name = "LOG", help = lang().help_log())]
    log: Option<PathBuf>,
    #[arg(long, help = lang().help_zero_based())]
    zero_based: bool,
}

impl Diff {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        let log = self.log.unwrap_or(STDIN.into());
        if self.board == log && log == Path::new(STDIN) {
            return Err(Stop::error(lang().both_from_stdin()));
        }
        let board = input::one_board(&self.board)?;
        let tree = Tree::new(&board);
        let mut comparer = Comparer::new(&board, &tree, self.zero_based);
        feed(&mut comparer, &log)?;
        let comparison = comparer.finish();
        if !comparison.has_grids() {
            return Err(Stop::error(report::no_grid(lang(), &input::name(&log))));
        }
        let printed = if common.json {
            output::print_json(&report::json(&comparison))
        } else {
            let section = Section::untitled(report::blocks(lang(), &comparison));
            output::print(&terminal::section(&section))
        };
        output::conclude(printed, comparison.difference.is_none())
    }
}

/// Up to the first difference.
fn feed(comparer: &mut Comparer<'_>, log: &Path) -> Result<(), Stop> {
    let (mut input, mut buffer, mut length) = (Input::open(log)?, vec![0; 1 << 16], 0);
    while !comparer.has_difference()
        && let bytes @ [_, ..] = input.read(&mut buffer)?
    {
        length += bytes.len() as u64;
        if length > MOST_BYTES {
            return Err(Stop::error(
                lang().log_too_big(input::name(log), MOST_BYTES >> 20),
            ));
        }
        comparer.feed(bytes);
    }
    Ok(())
}
