//! Building the instrumented program, and running batches of trials on it.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use super::loaded::Pieces;
use super::switched::Switches;
use super::{Budget, Sites, Trace};
use crate::cases::suite;
use crate::execution::{Build, Job, Limits, Outcome, Program, Run, Runner};
use crate::game::Board;
use crate::language::probe::{self, LIMITS, MOST_TRACE_BYTES, Probe, REQUEST_FILE, TRACE_FILE};
use crate::language::{File, Mode, Settings, Source};
use crate::search::{Tree, solve};
use crate::syntax::{Change, Code, Edit, regex};

/// A build that fails is tried again without what is at fault. `javac` reports errors of flow only
/// once there are none of type, and `g++` reports an unknown name once in a scope.
const MOST_BUILDS: usize = 10;
/// The later ones hold no edits, so that the program is at least followed.
const BUILDS_WITH_EDITS: usize = 7;
/// A program that a request brings is tried again without one site at a time, so many times.
const MOST_SITES_LOST: usize = 30;
/// Steps allowed for each state of a board's search, and for [`SPARE_STATES`] more. Most right programs
/// need under the first. The least that the unedited program keeps well within is used.
const STEPS: [usize; 4] = [3_000, 12_000, 48_000, 192_000];
const SPARE_STATES: usize = 2;
/// A run that is stopped early needs fewer. A round has a visit for each fish, and half may be eaten.
const VISITS_PER_ROUND: usize = 8;
/// Recording every site takes Python about a fifth of this, at most.
const TIME_TO_RECORD: Duration = Duration::from_secs(10);

/// What a run is to record. None is all.
#[derive(Clone, Default)]
pub struct Watch {
    pub sites: Option<Vec<usize>>,
    pub names: Option<Vec<String>>,
}

impl Watch {
    pub const NOTHING: Self = Self {
        sites: Some(Vec::new()),
        names: None,
    };
    /// Only which lines run.
    pub const COVERAGE: Self = Self {
        sites: None,
        names: Some(Vec::new()),
    };
}

/// One run that is wanted.
#[derive(Clone, Copy)]
pub struct Trial<'w> {
    /// An edit that the build holds, or none.
    pub edit: Option<usize>,
    pub board: Board,
    pub watch: &'w Watch,
    /// It is stopped after so many visits, unless that is 0.
    pub visits: usize,
}

pub struct Recording<'a> {
    pub board: Board,
    pub outcome: Outcome,
    pub trace: &'a Trace<'a>,
    /// It was stopped after its last visit, and so might have gone on well.
    pub is_cut: bool,
}

enum Form<'t> {
    Loaded(Pieces),
    Switched(Box<Switches<'t>>),
}

pub struct Instrumented<'c, 't, R> {
    pub sites: Sites,
    pub edits: Vec<&'c Edit<'t>>,
    code: &'c Code<'t>,
    form: Form<'t>,
    program: Program<'c, R>,
    budget: &'c Budget,
    /// For each state of a board's search. Builds of one source need the same.
    pub steps: usize,
    /// How the unedited program ends on a board, where nothing is recorded.
    unwatched: Option<(Board, Outcome)>,
    is_partial: AtomicBool,
}

impl<'c, 't, R: Runner> Instrumented<'c, 't, R> {
    /// `source` is an expanded version of `original`'s, and `code` is its own. None if nothing builds.
    pub async fn new(
        original: &Program<'c, R>,
        source: &Source,
        probe: &'static Probe,
        code: &'c Code<'t>,
        edits: Vec<&'c Edit<'t>>,
        budget: &'c Budget,
    ) -> Result<Option<Self>, R::Error> {
        let gaps = code.all_gaps();
        let sites = Sites::new(code, &gaps);
        let mut form = match &probe.form {
            probe::Form::Loaded(loader) => {
                Form::Loaded(Pieces::new(code, &gaps, loader, probe.step))
            }
            probe::Form::Switched(switcher) => Form::Switched(Box::new(Switches::new(
                source, code, gaps, &edits, switcher, probe.step,
            ))),
        };
        let settings = Settings {
            mode: Mode::Combined,
            system: R::SYSTEM,
            memory: original.limits.memory,
        };
        let mut choice = 0;
        for count in 1..=MOST_BUILDS {
            let text = match (&mut form, &probe.form) {
                (Form::Switched(switches), _) => switches.program(code),
                (_, probe::Form::Loaded(loader)) => loader.program.to_owned(),
                _ => unreachable!("the form is the probe's"),
            };
            let recipes = probe.copy(source, text).recipes(settings);
            let Some(recipe) = recipes.get(choice).filter(|_| !budget.is_spent()) else {
                break;
            };
            budget.count_builds(usize::from(matches!(form, Form::Switched(_))));
            match (original.runner.build(&[recipe]).await?.remove(0), &mut form) {
                (Build::Ready { program, .. }, _) => {
                    let program = original.beside(program, Default::default());
                    let is_unread = |&it: &_| {
                        code.statement_of(it).is_some() && (it.is_error() || it.is_missing())
                    };
                    let is_partial = code.nodes.iter().any(is_unread)
                        || matches!(&form, Form::Switched(switches) if switches.is_partial);
                    let build = Self {
                        sites,
                        edits,
                        code,
                        form,
                        program,
                        budget,
                        steps: STEPS[0],
                        unwatched: None,
                        is_partial: is_partial.into(),
                    };
                    return build.loaded().await;
                }
                (Build::Failed(compiler), Form::Switched(switches)) if compiler.has_exited() => {
                    let lines = error_lines(&source.name, &compiler.stderr);
                    if count == BUILDS_WITH_EDITS {
                        switches.give_up(code, &lines);
                        switches.give_up_edits();
                    } else if !switches.give_up(code, &lines) {
                        // The source itself needs another recipe, or else it cannot be recorded.
                        choice += 1;
                        if choice == recipes.len().min(3) && switches.give_up_more(code, &lines) {
                            choice = 0;
                        }
                    }
                }
                _ => break,
            }
        }
        Ok(None)
    }

    /// Where each request brings the program, only a run shows whether it compiles.
    async fn loaded(mut self) -> Result<Option<Self>, R::Error> {
        if let Form::Switched(_) = self.form {
            return Ok(Some(self));
        }
        let trial = Trial {
            edit: None,
            board: suite::boards()[0],
            watch: &Watch::COVERAGE,
            visits: 1,
        };
        for count in 0.. {
            let refused = self.run(&[trial], |_, run| run.trace.refused).await?;
            let (Some(&Some(site)), Form::Loaded(pieces)) = (refused.first(), &mut self.form)
            else {
                break;
            };
            self.is_partial = true.into();
            if !pieces.give_up(site.filter(|_| count < MOST_SITES_LOST)) {
                return Ok(None);
            }
        }
        Ok(Some(self))
    }

    /// Whether its recordings may lack what the program did, through no fault of the program: a part of it
    /// could not be instrumented, a trace was lost, or recording changed how a run ended.
    pub fn is_partial(&self) -> bool {
        self.is_partial.load(Ordering::Relaxed)
    }

    /// Allows the steps that the unedited program needs on `board`.
    pub async fn calibrate(&mut self, board: Board) -> Result<(), R::Error> {
        let trial = Trial {
            edit: None,
            board,
            watch: &Watch::NOTHING,
            visits: 0,
        };
        for steps in STEPS {
            self.steps = steps / 2;
            let ended =
                |_, run: &Recording<'_>| Some(run.outcome).filter(|_| !run.trace.is_stopped);
            if let [Some(outcome)] = self.run(&[trial], ended).await?[..] {
                (self.steps, self.unwatched) = (steps, Some((board, outcome)));
                return Ok(());
            }
        }
        self.steps = STEPS[0];
        Ok(())
    }

    /// Whether it cannot run as that edit only because no switch can make it.
    pub fn needs_own_build(&self, edit: usize) -> bool {
        matches!(&self.form, Form::Switched(switches) if switches.apart.contains(&edit))
    }

    /// Whether it cannot run as that edit only because others have left no room for it.
    pub fn lacks_room_for(&self, edit: usize) -> bool {
        matches!(&self.form, Form::Switched(switches) if switches.crowded_out.contains(&edit))
    }

    /// Whether it can run as that edit.
    pub fn holds(&self, edit: usize) -> bool {
        self.replaced_by(edit).is_some()
    }

    /// Whether an edit that it holds takes the place of any of these sites.
    pub fn hides(&self, edit: usize, sites: &[usize]) -> bool {
        let ranges = self.replaced_by(edit).unwrap_or_default();
        let is_inside = |offset| {
            ranges
                .iter()
                .any(|range| range.start < offset && offset < range.end)
        };
        sites
            .iter()
            .any(|&site| is_inside(self.sites.all[site].offset))
    }

    fn replaced_by(&self, edit: usize) -> Option<Vec<Range<usize>>> {
        let range = |change: &Change<'t>| match change {
            Change::Replace(range, _) => range.clone(),
            Change::Delete(statement) => statement.byte_range(),
            Change::Insert { .. } => 0..0,
        };
        match &self.form {
            Form::Loaded(_) => Some(self.edits[edit].changes.iter().map(range).collect()),
            Form::Switched(switches) => switches.ranges(edit),
        }
    }

    /// What `read` makes of each trial, given its index. Once the budget is spent, the rest are left out.
    pub async fn run<T: Send>(
        &self,
        trials: &[Trial<'_>],
        read: impl Fn(usize, &Recording<'_>) -> T + Sync,
    ) -> Result<Vec<T>, R::Error> {
        let jobs: Vec<Job> = trials
            .iter()
            .filter(|_| !self.budget.is_spent())
            .map(|trial| self.job(trial))
            .collect();
        let (budget, sites) = (self.budget, self.sites.all.len());
        let (unwatched, is_partial) = (self.unwatched, &self.is_partial);
        let read = |index: usize, run: Run| {
            budget.count_run(&run);
            let Trial {
                edit,
                board,
                watch,
                visits,
            } = trials[index];
            let trace = Trace::read(run.files.first().map_or("", |file| &file.text), sites);
            let is_cut = trace.is_stopped
                && (trace.visits().len() == visits
                    || run.files[0].text.len() > MOST_TRACE_BYTES / 2);
            let outcome = run.outcome(solve(&board));
            let is_lost = watch.sites.is_none() && trace.visits().len() == 0;
            let is_disturbed = !trace.is_stopped
                && unwatched.is_some_and(|(own, usual)| own == board && !usual.repeats(&outcome));
            is_partial.fetch_or(
                edit.is_none() && (is_lost || is_disturbed),
                Ordering::Relaxed,
            );
            let result = read(
                index,
                &Recording {
                    board,
                    outcome,
                    trace: &trace,
                    is_cut,
                },
            );
            match budget.is_spent() {
                true => ControlFlow::Break(result),
                false => ControlFlow::Continue(result),
            }
        };
        self.program.run(&jobs, read).await
    }

    fn job(
        &self,
        &Trial {
            edit,
            board,
            watch,
            visits,
        }: &Trial<'_>,
    ) -> Job {
        let states = Tree::new(&board).positions().len().min(if visits == 0 {
            usize::MAX
        } else {
            visits / VISITS_PER_ROUND + 1
        });
        let steps = self.steps * (states + SPARE_STATES);
        let spaced = |words: Vec<String>| format!(" {} ", words.join(" "));
        let numbers =
            |numbers: &[usize]| Vec::from_iter(numbers.iter().map(usize::to_string)).join(" ");
        let edits = match &self.form {
            Form::Switched(switches) => switches.request(edit),
            Form::Loaded(pieces) => {
                let is_watched = |site: &usize| {
                    watch
                        .sites
                        .as_ref()
                        .is_none_or(|sites| sites.contains(site))
                };
                pieces.request(
                    self.code,
                    edit.map(|edit| self.edits[edit]),
                    (0..self.sites.all.len()).filter(is_watched),
                )
            }
        };
        let request = format!(
            "{steps} {visits} {}\n{}\n{}\n{edits}",
            numbers(&LIMITS),
            watch.sites.as_deref().map_or("*".into(), numbers),
            watch.names.clone().map_or("*".into(), spaced),
        );
        let mut job = self.program.job(&board);
        job.files.push(File::new(REQUEST_FILE, request));
        // A file that the Store's Python creates may go to a private copy of the folder.
        let is_made_first = R::SYSTEM == crate::language::System::Windows;
        (job.files).extend(is_made_first.then(|| File::new(TRACE_FILE, "")));
        job.collect = vec![TRACE_FILE.into()];
        let extra = if watch.sites.is_none() {
            TIME_TO_RECORD
        } else {
            Duration::ZERO
        };
        job.limits = Limits {
            cpu: job.limits.cpu + extra,
            wall: job.limits.wall + extra,
            output: job.limits.output.max(2 * MOST_TRACE_BYTES),
            ..job.limits
        };
        job
    }
}

/// The lines of `file` that a compiler's errors point at. For an error in a template or a macro,
/// a note gives the line that uses it.
fn error_lines(file: &str, messages: &str) -> Vec<usize> {
    let place = regex(r"^[:(](\d+)[:,)]");
    let line = |message: &str| {
        let is_error = !message.contains("warning")
            && (!message.contains("note:")
                || message.contains("requested here")
                || message.contains("in expansion of"));
        let rest = message.split_once(file).filter(|_| is_error)?.1;
        place.captures(rest)?[1].parse().ok()
    };
    messages.lines().filter_map(line).collect()
}
