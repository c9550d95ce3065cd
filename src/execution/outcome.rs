//! What one run did, and the verdict on it.

use std::time::Duration;

use super::AnswerAt;
use crate::language::File;
use crate::mistakes::Prediction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    /// The right last number, with other output beside it.
    Presentation,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// Promised: scripts match on it.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::Presentation => "PE",
            Self::TimeLimit => "TLE",
            Self::MemoryLimit => "MLE",
            Self::OutputLimit => "OLE",
            Self::RuntimeError => "RE",
            Self::CompileError => "CE",
        }
    }

    /// Whether the logic failed. Debug prints alone do not count.
    pub const fn is_failure(self) -> bool {
        !matches!(self, Self::Accepted | Self::Presentation)
    }

    pub const fn is_over_a_limit(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Exit {
    Status(i32),
    /// By a signal or a Windows exception, with its name.
    Killed(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(Exit),
    OutOfCpu,
    OutOfWallTime,
    OutOfMemory,
    TooMuchOutput,
    /// It wrote more to one file than [`Limits::FILE_BYTES`](super::Limits::FILE_BYTES).
    FileTooLarge,
    /// Time ran out in the middle of a flood of output.
    StillPrinting,
}

impl Ending {
    pub const CLEAN: Self = Self::Exited(Exit::Status(0));
}

impl Default for Ending {
    fn default() -> Self {
        Self::CLEAN
    }
}

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    pub cpu: Duration,
    /// Known only for a run that had a process to itself.
    pub memory: Option<Peak>,
    /// By the clock, where the runner has one.
    pub elapsed: Duration,
    /// Those of [`Job::collect`](super::Job::collect) that were there afterwards.
    pub files: Vec<File>,
    /// It shared a process with other runs.
    pub is_warm: bool,
    /// Its standard input was seen to be still at its start. Reopening `/dev/stdin` leaves it so too.
    pub left_input_unread: bool,
    /// Set by the diagnosis, not by a runner.
    pub answer_at: AnswerAt,
}

/// The most memory that a run held, in bytes. A measure counts for more than any bound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Peak {
    /// The system does not tell a child's peak that is under its parent's.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code))]
    AtMost(u64),
    Measured(u64),
}

/// All of a run that shrinking and diagnosis look at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub verdict: Verdict,
    /// The last number printed by a run that ended cleanly.
    pub answer: Option<f64>,
}

impl Run {
    pub fn is_clean(&self) -> bool {
        self.ending == Ending::CLEAN
    }

    /// Whether it ended by itself, and not at a limit.
    pub fn has_exited(&self) -> bool {
        matches!(self.ending, Ending::Exited(_))
    }

    pub fn outcome(&self, expected: u8) -> Outcome {
        let number = self.last_number().and_then(|text| text.parse().ok());
        let answer = number.filter(|_| self.is_clean());
        let verdict = match self.ending {
            Ending::Exited(Exit::Status(0)) if answer != Some(expected.into()) => {
                Verdict::WrongAnswer
            }
            Ending::Exited(Exit::Status(0)) if self.stdout.trim_ascii() == expected.to_string() => {
                Verdict::Accepted
            }
            Ending::Exited(Exit::Status(0)) => Verdict::Presentation,
            Ending::Exited(_) => Verdict::RuntimeError,
            Ending::OutOfCpu | Ending::OutOfWallTime => Verdict::TimeLimit,
            Ending::OutOfMemory => Verdict::MemoryLimit,
            Ending::TooMuchOutput | Ending::FileTooLarge | Ending::StillPrinting => {
                Verdict::OutputLimit
            }
        };
        Outcome { verdict, answer }
    }

    /// Its answer as it was printed, which is the last number unless [`Self::answer_at`] says otherwise.
    pub fn last_number(&self) -> Option<String> {
        self.answer_at.find(&self.stdout)
    }

    pub fn has_several_numbers(&self) -> bool {
        AnswerAt::FromEnd(1).find(&self.stdout).is_some()
    }
}

impl Outcome {
    /// Whether it is what a model foretold. An endless search can end in any way but cleanly.
    pub fn fits(&self, prediction: Prediction) -> bool {
        match prediction {
            Prediction::Answer(answer) => self.answer == Some(answer.into()),
            Prediction::Crash => self.verdict == Verdict::RuntimeError,
            Prediction::Endless => {
                self.verdict == Verdict::RuntimeError || self.verdict.is_over_a_limit()
            }
        }
    }

    /// Whether two runs on one board agree. Which limit a runaway hits first is a matter of luck.
    pub fn repeats(&self, other: &Self) -> bool {
        let both_ran_away = self.fits(Prediction::Endless) && other.fits(Prediction::Endless);
        both_ran_away
            || (self.answer == other.answer
                && self.verdict.is_failure() == other.verdict.is_failure())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_number_is_judged() {
        for (stdout, code) in [
            ("43\n", "AC"),
            ("43", "AC"),
            ("\n 43 \r\n\r\n", "AC"),
            ("7 8\n43\n", "PE"),
            ("답: 43입니다.\ndone\n", "PE"),
            ("\x1b[32m43\x1b[0m\n", "PE"),
            ("-----43", "PE"),
            ("best-43", "PE"),
            ("43.0", "PE"),
            ("\u{fffd}43", "PE"),
            ("43\n7\n", "WA"),
            ("best = -43", "WA"),
            ("0.43", "WA"),
            ("143", "WA"),
            ("", "WA"),
        ] {
            let run = Run {
                stdout: stdout.into(),
                stderr: "noise 7".into(),
                ..Run::default()
            };
            assert_eq!(run.outcome(43).verdict.code(), code, "{stdout:?}");
            let has_several = ["7 8\n43\n", "43\n7\n"].contains(&stdout);
            assert_eq!(run.has_several_numbers(), has_several, "{stdout:?}");
        }
    }

    fn ended(ending: Ending, stdout: &str) -> Outcome {
        let run = Run {
            ending,
            stdout: stdout.into(),
            ..Run::default()
        };
        run.outcome(43)
    }

    #[test]
    fn each_ending_has_its_verdict_and_fits_its_predictions() {
        let predictions = [
            Prediction::Answer(43),
            Prediction::Answer(7),
            Prediction::Crash,
            Prediction::Endless,
        ];
        for (ending, code, fitting) in [
            (Ending::CLEAN, "AC", 0..1),
            (Ending::Exited(Exit::Status(1)), "RE", 2..4),
            (Ending::Exited(Exit::Killed("SIGSEGV".into())), "RE", 2..4),
            (Ending::OutOfCpu, "TLE", 3..4),
            (Ending::OutOfWallTime, "TLE", 3..4),
            (Ending::OutOfMemory, "MLE", 3..4),
            (Ending::TooMuchOutput, "OLE", 3..4),
            (Ending::FileTooLarge, "OLE", 3..4),
            (Ending::StillPrinting, "OLE", 3..4),
        ] {
            let run = Run {
                ending: ending.clone(),
                ..Run::default()
            };
            assert_eq!(run.has_exited(), matches!(code, "AC" | "RE"), "{code}");
            let outcome = ended(ending, "43");
            assert_eq!(outcome.verdict.code(), code);
            assert_eq!(outcome.verdict.is_failure(), code != "AC");
            let fits = predictions.into_iter().filter(|&it| outcome.fits(it));
            assert!(fits.eq(predictions[fitting].iter().copied()), "{code}");
        }
    }

    #[test]
    fn runs_agree_by_their_answer_or_by_both_running_away() {
        let printing = |stdout| ended(Ending::CLEAN, stdout);
        let groups = [
            vec![printing("43"), printing("7 43")],
            vec![printing("7"), printing("43 7")],
            vec![printing("8")],
            vec![
                ended(Ending::OutOfCpu, "43"),
                ended(Ending::OutOfMemory, ""),
            ],
        ];
        for (index, group) in groups.iter().enumerate() {
            for (other, others) in groups.iter().enumerate() {
                let agree = group[0].repeats(others.last().unwrap());
                assert_eq!(agree, index == other, "{index} {other}");
            }
        }
    }
}
