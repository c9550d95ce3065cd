//! Running probes, and bringing back their traces.

use std::time::Duration;

use crate::cases::random;
use crate::diagnose::{Job, Limits, Observation, Outcome, Program, Run, Runner};
use crate::game::Board;
use crate::language::probe::{MOST_TRACE_BYTES, TRACE_FILE};
use crate::search::{Tree, solve};

/// Python's probe, the slowest, fills a trace in about 4 s.
const EXTRA_TIME: Duration = Duration::from_secs(10);

/// Enough positions to show a jump and a later branch, and few enough to trace quickly.
const PRACTICE_POSITIONS: std::ops::RangeInclusive<usize> = 3..=5;

/// One run of a probe.
pub struct Recording {
    pub board: Board,
    pub outcome: Outcome,
    pub trace: String,
}

impl Recording {
    pub fn new(board: Board, run: Run) -> Self {
        Self {
            board,
            outcome: run.outcome(solve(&board)),
            trace: (run.files.into_iter().next()).map_or(String::new(), |file| file.text),
        }
    }
}

pub fn job<R: Runner>(probe: &Program<'_, R>, board: &Board) -> Job {
    let Limits {
        cpu, wall, output, ..
    } = probe.limits;
    Job {
        collect: vec![TRACE_FILE.into()],
        limits: Limits {
            cpu: cpu + EXTRA_TIME,
            wall: wall + 3 * EXTRA_TIME,
            output: output.max(2 * MOST_TRACE_BYTES),
            ..probe.limits
        },
        ..probe.fresh_job(board)
    }
}

/// Boards on which to learn how a program stores the sea: a random one, whose values are like nothing
/// else in a program, and one that it gets right, if there is one.
pub fn practice_boards(seen: &[Observation]) -> Vec<Board> {
    let is_small = |board: &Board| PRACTICE_POSITIONS.contains(&Tree::new(board).positions().len());
    let passed = seen.iter().filter(|seen| !seen.failed());
    let passed = passed.map(|seen| seen.board).find(is_small);
    (random::boards(0).find(is_small).into_iter())
        .chain(passed)
        .collect()
}
