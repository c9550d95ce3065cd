//! `shark judge` on several programs. As many are judged at once as there are cores. Each row is
//! printed as soon as those before it are, so that memory does not grow with their number.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};

use super::member::Members;
use super::{Meanwhile, Session, with_scratch};
use crate::blame::Stage;
use crate::cli::output::{self, Status, Stop};
use crate::cli::progress::Bar;
use crate::cli::{input, lang};
use crate::execution::Verdict;
use crate::report::layout::width;
use crate::report::page::{GroupPage, Member};
use crate::report::verdict::{self, Row};
use crate::report::{disarm, join, stages, thousands};
use crate::runner::platform::{self, Scratch};

/// A browser would take too long to open more.
const MOST_ON_A_PAGE: usize = 1000;
/// Without it, Excel reads a sheet in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// As much as the main thread has, on which a single program is judged.
const STACK_BYTES: usize = 8 << 20;

/// All that is kept of one program.
struct Entry {
    /// None if it could not be judged.
    verdict: Option<Verdict>,
    /// For standard output.
    text: String,
    html: String,
}

#[derive(Default)]
struct Tally {
    accepted: usize,
    rejected: usize,
}

pub fn run(session: &Session<'_>, files: &[PathBuf]) -> Result<Status, Stop> {
    let page = &session.judge.page;
    if page.is_wanted() && files.len() > MOST_ON_A_PAGE {
        return Err(Stop::error(
            lang().too_many_for_page(thousands(MOST_ON_A_PAGE as u64)),
        ));
    }
    if session.judge.csv {
        output::print_plain(
            (BYTE_ORDER_MARK.to_owned() + &record(&Row::headings(lang()))).as_bytes(),
        )?;
    }
    let cannot_keep = |error: io::Error| Stop::cannot_write(&std::env::temp_dir(), &error);
    let mut members = page
        .is_wanted()
        .then(tempfile::tempfile)
        .transpose()
        .map_err(cannot_keep)?;
    let mut tally = Tally::default();
    let printed = with_scratch(|scratch| {
        let progress = Bar::new(lang().progress_judging(), Some(files.len() as u64));
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        let disk = RwLock::new(());
        judge_all(session, scratch, &disk, files, |index, entry| {
            tally.accepted += usize::from(entry.verdict == Some(Verdict::Accepted));
            tally.rejected += usize::from(entry.verdict.is_some_and(|it| it != Verdict::Accepted));
            let keep = |file: &mut File| {
                let start = io::SeekFrom::Start(file.stream_position()?);
                file.write_all(entry.html.as_bytes()).or_else(|_| {
                    let _alone = disk.write();
                    file.seek(start)?;
                    file.write_all(entry.html.as_bytes())
                })
            };
            members
                .as_mut()
                .map(keep)
                .transpose()
                .map_err(cannot_keep)?;
            waiting.insert(index, entry.text);
            progress.set((next + waiting.len()) as u64);
            while let Some(text) = waiting.remove(&next) {
                next += 1;
                progress.suspend(|| match session.common.json || session.judge.csv {
                    true => output::print_plain(text.as_bytes()),
                    false => output::print(&text),
                })?;
            }
            Ok(())
        })
    });
    if printed.is_err() {
        return output::conclude(printed, tally.rejected == 0);
    }
    if !(session.common.json || session.judge.csv || session.judge.concise) {
        let names = Stage::ALL.map(|stage| stages::name(lang(), stage));
        output::note(&lang().group_stage_order(join(names, ", ")));
    }
    let unjudged = files.len() - tally.accepted - tally.rejected;
    let summary = lang().accepted_of(tally.accepted, files.len());
    output::note(&match unjudged {
        0 => summary,
        _ => format!("{summary}, {}", lang().not_judged(unjudged)),
    });
    if let Some(mut members) = members {
        members.rewind().map_err(cannot_keep)?;
        let [start, end] = GroupPage::around(session.common.asked_lang());
        page.publish(io::Read::chain(
            io::Read::chain(start.as_bytes(), members),
            end.as_bytes(),
        ))?;
    }
    Ok(match (tally.rejected, unjudged) {
        (1.., _) => Status::Rejected,
        (0, 0) => Status::Success,
        (0, _) => Status::Failed,
    })
}

/// Hands each program's entry to `take` as it is ready, with its index, until that fails.
///
/// One may fill the temporary disk, which they share. All that were being judged then are judged again,
/// each with `disk` to itself.
fn judge_all(
    session: &Session<'_>,
    scratch: &Scratch,
    disk: &RwLock<()>,
    files: &[PathBuf],
    mut take: impl FnMut(usize, Entry) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let columns = files
        .iter()
        .map(|file| width(&input::name(file)))
        .max()
        .unwrap_or(0);
    let cores = rayon::current_num_threads();
    let workers = cores.min(files.len());
    // Each has threads of its own, since a thread keeps hosts for one program at a time.
    let pool = |worker| {
        let threads = (cores + worker) / workers;
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .stack_size(STACK_BYTES)
            .build()
    };
    let pools = (0..workers).map(pool).collect::<Result<Vec<_>, _>>();
    let pools = pools.map_err(|reason| Stop::error(lang().cannot_start_threads(reason)))?;
    platform::allow_stack(session.plan.limits.memory);
    let (next, members) = (&AtomicUsize::new(0), &Members::new(session.judge, files));
    std::thread::scope(|scope| {
        let (sender, entries) = mpsc::sync_channel(workers);
        for pool in &pools {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let Some(file) = files.get(index) else { break };
                    let judge = || {
                        pool.install(|| entry(session, scratch, members, (index, file), columns))
                    };
                    let (sharing, shortages) = (disk.read(), scratch.shortages());
                    let mut entry = judge();
                    let had_room = workers == 1 || scratch.shortages() == shortages;
                    drop(sharing);
                    if !had_room {
                        let _alone = disk.write();
                        entry = judge();
                    }
                    if platform::interruption().is_some() || sender.send((index, entry)).is_err() {
                        break;
                    }
                }
            });
        }
        drop(sender);
        entries
            .into_iter()
            .try_for_each(|(index, entry)| take(index, entry))
    })
}

/// `columns` is the width of the longest name.
fn entry(
    session: &Session<'_>,
    scratch: &Scratch,
    members: &Members<'_>,
    (index, file): (usize, &Path),
    columns: usize,
) -> Entry {
    let (judge, name) = (session.judge, input::name(file));
    let read = members.read(file);
    let result = read.and_then(|source| session.report(scratch, Some(source), Meanwhile::Nothing));
    let result = result.map_err(Stop::into_message);
    let result = result.as_ref().map_err(String::as_str);
    let row = || Row::of(lang(), name.clone(), result);
    Entry {
        verdict: result.ok().map(|report| report.headline.verdict),
        text: match result {
            Ok(report) if session.common.json => {
                format!("{}\n", verdict::json(lang(), Some(file), report))
            }
            Err(reason) if session.common.json => {
                format!("{}\n", verdict::error_json(file, reason))
            }
            Ok(report) if judge.concise => verdict::concise(lang(), report),
            Err(_) if judge.concise => {
                format!("{name}:1:1: warning: {}\n", disarm(&row().cause(lang())))
            }
            _ if judge.csv => record(&row().cells()),
            _ => row().text(lang(), columns),
        },
        html: match judge.page.is_wanted() {
            true => Member::html(index, &name, result),
            false => String::new(),
        },
    }
}

fn record(cells: &[String]) -> String {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    sheet.write_record(cells).expect("memory takes any record");
    String::from_utf8(sheet.into_inner().expect("memory takes any record"))
        .expect("its cells are text")
}
