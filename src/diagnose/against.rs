//! Another version of the learner's program: its own verdict, and the steps that it gives.

use std::rc::Rc;
use std::time::Duration;

use super::judge::judged;
use super::{Detail, Given, Plan, Report, Submission};
use crate::blame::Broken;
use crate::execution::{Phase, Progress, Runner, Verdict};
use crate::instrument::Budget;
use crate::language::Source;
use crate::reply::Version;
use crate::steps::{self, Mending, NoFix, Tried};

pub struct Against {
    /// Its own, with no search for a fix.
    pub report: Box<Report>,
    pub is_pieced: bool,
    /// The statements in which it differs, apart from names, comments and layout.
    pub changes: usize,
    pub worth: Worth,
}

/// What the learner gets from it.
pub enum Worth {
    Mends {
        mending: Rc<Mending>,
        needed: usize,
    },
    /// It is rejected, and for no less than the learner's program is.
    IsWrong,
    /// It is right, but not the learner's program changed.
    IsAnother,
    /// Its answers are right, but a sanitizer objects.
    IsUnsound,
    /// The learner's program is accepted.
    IsNotNeeded,
}

/// The user's own command, which was asked for another version.
pub struct Assistant {
    pub rounds: usize,
    pub trouble: Option<Trouble>,
}

/// Why the last round gave no version.
pub enum Trouble {
    /// With the program's name.
    IsMissing(String),
    /// With what it or the system said.
    Fails(String),
    /// With the seconds that it had.
    Hangs(u64),
    Floods,
    HasNoCode,
}

/// The broken rules of the two versions, side by side.
pub struct Compared<'a> {
    pub mended: Vec<&'a Broken>,
    pub left: Vec<&'a Broken>,
    pub broke: Vec<&'a Broken>,
}

impl Against {
    pub fn mending(&self) -> Option<&Mending> {
        match &self.worth {
            Worth::Mends { mending, .. } => Some(mending),
            _ => None,
        }
    }

    /// A rule counts as mended, or as newly broken, only if the version that keeps it was seen to.
    pub fn compared<'a>(&'a self, own: &'a Report) -> Compared<'a> {
        let [own, other] = [own, &self.report].map(|it| it.failure()?.diagnosis.as_deref().ok());
        let kept_by = |it: Option<&'a crate::blame::Diagnosis>| {
            move |rule: &&Broken| it.is_some_and(|it| it.keeps(rule))
        };
        let [own_rules, rules] = [own, other].map(|it| it.into_iter().flat_map(|it| &it.broken));
        let (broke, left) = rules.partition(kept_by(own));
        Compared {
            mended: own_rules.filter(kept_by(other)).collect(),
            left,
            broke,
        }
    }
}

/// Adds to `report` the first of `versions` that gives a fix, or else the likeliest.
pub async fn against<R: Runner>(
    runner: &R,
    report: &mut Report,
    given: &Given,
    versions: Vec<Version>,
) -> Result<(), R::Error> {
    let mut best: Option<Against> = None;
    for version in versions {
        let found = one(runner, report, given, version).await?;
        let rank = |it: &Against| {
            (
                it.mending().is_some(),
                !it.report.headline.verdict.is_failure(),
                !matches!(it.report.detail, Detail::NotBuilt(_)),
            )
        };
        best = best
            .filter(|best| rank(best) >= rank(&found))
            .or(Some(found));
        if best
            .as_ref()
            .is_some_and(|it| matches!(it.worth, Worth::Mends { .. } | Worth::IsNotNeeded))
        {
            break;
        }
    }
    if let (Some(Worth::Mends { mending, .. }), Detail::Failed(failure)) =
        (best.as_ref().map(|it| &it.worth), &mut report.detail)
    {
        failure.set_mending(mending.clone());
    }
    report.against = best;
    Ok(())
}

async fn one<R: Runner>(
    runner: &R,
    report: &Report,
    given: &Given,
    version: Version,
) -> Result<Against, R::Error> {
    let own = report
        .source
        .as_ref()
        .expect("a command has no other version");
    let plan = Plan {
        search_time: Duration::ZERO,
        skips_suite: false,
        ..report.plan
    };
    let judge = async |given: &Given| {
        judged(
            runner,
            Submission::Source(version.source.clone()),
            given,
            plan,
            |_| {},
        )
        .await
    };
    let (mut other, program) = judge(given).await?;
    let is_in_own_language = version.source.language == own.language;
    let mut changes = steps::count_changes(own, &version.source);
    let tried = match &report.detail {
        Detail::NotBuilt(_) => Some(Tried::NotBuilt),
        Detail::Noisy(..) => Some(Tried::IsNoisy),
        Detail::Failed(failure) => Some(Tried::Fails(failure.counterexample.attempt.seen)),
        Detail::Accepted(_) | Detail::RightOnOwn(_) => None,
    };
    let verdict = other.headline.verdict;
    let is_no_better = verdict.is_failure()
        || verdict == Verdict::Presentation && report.headline.verdict == verdict;
    let worth = match tried.zip(program) {
        _ if is_no_better => Worth::IsWrong,
        None => Worth::IsNotNeeded,
        Some(_) if !is_in_own_language => Worth::IsAnother,
        Some((tried, mut program)) => {
            program.input_files.extend(report.input_files());
            let failed = Vec::from_iter(report.counterexample().map(|it| it.attempt.seen.board));
            let case = steps::Case {
                is_searched: false,
                program: &program,
                own,
                tried,
                diagnosis: report.failure().and_then(|it| it.diagnosis.as_ref().ok()),
                failed: &failed,
                budget: &Budget::default(),
            };
            runner.progress(Progress::Begin(Phase::Compare, 4000));
            match steps::whole(&case, &as_built(own, &other)).await? {
                Ok(fix) => {
                    changes = fix.changes;
                    let needed = fix.needed;
                    Worth::Mends {
                        mending: Rc::new(fix.into()),
                        needed,
                    }
                }
                Err(NoFix::IsUnlike) => Worth::IsAnother,
                Err(NoFix::Unsound) => Worth::IsUnsound,
                // The verification has more boards than a judging.
                Err(NoFix::Fails(board)) => {
                    (other, _) = judge(&Given {
                        boards: vec![board],
                        files: Vec::new(),
                    })
                    .await?;
                    if other.headline.verdict.is_failure() {
                        Worth::IsWrong
                    } else {
                        Worth::IsAnother
                    }
                }
            }
        }
    };
    Ok(Against {
        report: Box::new(other),
        is_pieced: version.is_pieced,
        changes,
        worth,
    })
}

/// The other version's text, built in the way that it was, under the learner's name and with the learner's siblings.
fn as_built(own: &Source, other: &Report) -> Source {
    let other = other.source.as_ref().expect("it is a source's");
    let mut source = own.copy(other.text.clone());
    source.built_with.clone_from(&other.built_with);
    source
}
