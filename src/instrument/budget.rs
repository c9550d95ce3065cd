//! The work that one diagnosis may spend on copies of a program.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use crate::execution::Run;

/// Of one core, for watching a program or for verifying a fix. That is about a minute on two.
const WHOLE: Duration = Duration::from_secs(90);
/// A search's time is told as it passes on a machine with so many cores.
const CORES: u32 = 2;
/// What a run counts for beside its own time, and for reading its trace.
const RUN: Duration = Duration::from_millis(1);
const KB_OF_TRACE: Duration = Duration::from_micros(25);
/// A build leaves the other core idle.
const BUILD: Duration = Duration::from_millis(1200);
/// A run that takes longer than this may be asleep, and counts by the clock. A shorter one counts by
/// its CPU time, which a busy machine does not lengthen. On Windows, only to start a process may take
/// 50 ms, and the boards that verify a fix would then spend it all.
const SLOW_RUN: Duration = Duration::from_millis(if cfg!(windows) { 300 } else { 50 });

pub struct Budget {
    whole: Duration,
    spent_micros: AtomicU64,
}

impl Default for Budget {
    fn default() -> Self {
        Self::of_search(WHOLE / CORES)
    }
}

impl Budget {
    pub fn of_search(time: Duration) -> Self {
        Self {
            whole: time * CORES,
            spent_micros: AtomicU64::default(),
        }
    }

    /// Counts what was spent from another.
    pub fn count_all(&self, other: &Self) {
        self.spend(Duration::from_micros(
            other.spent_micros.load(Ordering::Relaxed),
        ));
    }

    pub fn count_run(&self, run: &Run) {
        let traces = run.files.iter().map(|it| it.text.len() as u32 / 1000);
        self.spend(KB_OF_TRACE * traces.sum());
        self.spend(match run.elapsed {
            slow if slow > SLOW_RUN => slow,
            _ => run.cpu + RUN,
        });
    }

    pub fn count_builds(&self, count: usize) {
        self.spend(BUILD * count as u32);
    }

    fn spend(&self, cost: Duration) {
        (self.spent_micros).fetch_add(cost.as_micros() as u64, Ordering::Relaxed);
    }

    pub fn is_spent(&self) -> bool {
        u128::from(self.spent_micros.load(Ordering::Relaxed)) >= self.whole.as_micros()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_counts_for_its_work_or_for_a_long_wait() {
        let runs_allowed = |cpu, elapsed| {
            let [cpu, elapsed] = [cpu, elapsed].map(Duration::from_millis);
            let (budget, run) = (
                Budget::default(),
                Run {
                    cpu,
                    elapsed,
                    ..Run::default()
                },
            );
            (1..).find(|_| {
                budget.count_run(&run);
                budget.is_spent()
            })
        };
        assert_eq!(runs_allowed(0, 0), Some(90_000));
        assert_eq!(runs_allowed(9, 40), Some(9_000));
        assert_eq!(runs_allowed(1, 500), Some(180));
    }
}
