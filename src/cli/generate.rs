//! `shark gen`

use super::mistakes::mistake_id;
use super::output::{self, Status, Stop};
use super::{Common, lang, whole_number};
use crate::cases::sift::{Hopeless, Wish, sift};
use crate::mistakes::Mistake;
use crate::report::progress::Progress;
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
        let wish = Wish {
            score: self.score,
            min_meals: self.min_meals.unwrap_or(1),
            exposes: self.exposes,
        };
        if let Some(score) = wish.score.filter(|&score| score < wish.least_score()) {
            return Err(Stop::error(lang().impossible_wish(
                wish.min_meals,
                wish.least_score(),
                score,
            )));
        }
        common.start_threads()?;
        let progress = Progress::new(lang().progress_searching(), Some(self.count));
        let mut batches = sift(wish, self.seed);
        let mut found = 0;
        while found < self.count
            && let Some(batch) = batches.next()
        {
            let gave_up = |Hopeless(tried)| {
                Stop::error(lang().hopeless_wish(thousands(tried), thousands(found)))
            };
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
