//! The work that one diagnosis may spend on copies of a program.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::execution::Run;

/// Of one core. With the verdict before it, that is about a minute on two.
const WHOLE: Duration = Duration::from_secs(90);
/// An ordinary run or build counts for a fixed cost, so that an ordinary program gets the same report
/// every time.
const WARM_RUN: Duration = Duration::from_millis(1);
const LAUNCH: Duration = Duration::from_millis(2);
const BUILD: Duration = Duration::from_secs(2);
/// A run that takes longer than this counts for what it took.
const SLOW_RUN: Duration = Duration::from_millis(25);

#[derive(Default)]
pub struct Budget {
    spent_micros: AtomicU64,
}

impl Budget {
    pub fn count_run(&self, run: &Run) {
        self.spend(match run.elapsed {
            slow if slow > SLOW_RUN => slow,
            _ if run.is_warm => WARM_RUN,
            _ => LAUNCH,
        });
    }

    pub fn count_builds(&self, count: usize) {
        self.spend(BUILD * count as u32);
    }

    fn spend(&self, cost: Duration) {
        (self.spent_micros).fetch_add(cost.as_micros() as u64, Ordering::Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        self.share_spent() >= 1.0
    }

    pub fn share_spent(&self) -> f64 {
        self.spent_micros.load(Ordering::Relaxed) as f64 / WHOLE.as_micros() as f64
    }
}
