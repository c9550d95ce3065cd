//! `shark gen`

use super::mistakes::mistake_id;
use super::output::{self, Status, Stop};
use super::progress::Bar;
use super::{Common, lang, whole_number};
use crate::cases::sift::{Filter, NoMatch, sift};
use crate::mistakes::Mistake;
use crate::report::{answers, thousands};

#[derive(clap::Args)]
pub struct Generate {
    #[arg(short = 'n', long, value_name = "N", default_value = "1", help = lang().help_gen_count())]
    #[arg(value_parser = whole_number(0, u64::MAX))]
    count: u64,
    #[arg(long, value_name = "N", default_value = "0", help = lang().help_seed())]
    #[arg(value_parser = whole_number(0, u64::MAX))]
    seed: u64,
    #[arg(long, value_name = "N", value_parser = whole_number(1u8, 136), help = lang().help_score())]
    score: Option<u8>,
    #[arg(long, value_name = "N", value_parser = whole_number(1u8, 16), help = lang().help_min_meals())]
    min_meals: Option<u8>,
    #[arg(long, value_name = "ID", value_parser = mistake_id(), help = lang().help_exposes())]
    exposes: Option<&'static Mistake>,
}

impl Generate {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        let filter = Filter {
            score: self.score,
            min_meals: self.min_meals.unwrap_or(1),
            exposes: self.exposes,
        };
        if let Some(score) = filter.score.filter(|&score| score < filter.least_score()) {
            return Err(Stop::error(lang().impossible_filter(
                filter.min_meals,
                filter.least_score(),
                score,
            )));
        }
        common.start_threads()?;
        let progress = Bar::new(lang().progress_searching(), Some(self.count));
        let mut batches = sift(filter, self.seed);
        let mut found = 0;
        while found < self.count
            && let Some(batch) = batches.next()
        {
            let gave_up =
                |NoMatch(tried)| Stop::error(lang().no_match(thousands(tried), thousands(found)));
            let batch = batch.map_err(gave_up)?;
            let mut text = String::new();
            for (index, board) in (found..self.count).zip(&batch) {
                text += &answers::generated(board, index == 0, common.json);
                found += 1;
            }
            if !text.is_empty() {
                progress.suspend(|| output::print_plain(text.as_bytes()))?;
            }
            progress.set(found);
        }
        Ok(Status::Success)
    }
}
