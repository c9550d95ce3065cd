//! `shark judge` on several programs. They are judged one after another, each on all cores, and each
//! row is printed as soon as it is known, so that memory does not grow with their number.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Judge, Meanwhile, language_names};
use crate::cli::output::{self, Status, Stop};
use crate::cli::progress::Bar;
use crate::cli::{Common, input, lang};
use crate::execution::Verdict;
use crate::language::Language;
use crate::report::layout::width;
use crate::report::verdict::{self, Row};
use crate::report::{path_name, snippet, thousands};
use crate::runner::platform;

/// Hours of judging. Whoever asks for more has named the wrong folder.
const MOST_PROGRAMS: usize = 10_000;
/// Folders that tools fill with sources of their own. Hidden ones are passed over too.
const GENERATED: [&str; 6] = [
    "node_modules",
    "venv",
    "site-packages",
    "target",
    "CMakeFiles",
    "__MACOSX",
];
/// Without it, Excel reads a sheet in the system's code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn run(judge: &Judge, common: &Common, paths: &[PathBuf]) -> Result<Status, Stop> {
    let files = programs(paths, judge.language.is_some())?;
    let columns = files
        .iter()
        .map(|file| width(&input::name(file)))
        .max()
        .unwrap_or(0);
    if !platform::can_confine() {
        output::note(&lang().cannot_confine());
    }
    if judge.csv {
        output::print_plain(BYTE_ORDER_MARK.as_bytes())?;
        print_record(&Row::headings(lang()))?;
    }
    let progress = Bar::new(lang().progress_judging(), Some(files.len() as u64));
    let (mut accepted, mut rejected) = (0usize, 0usize);
    for (done, file) in (0..).zip(&files) {
        progress.set(done);
        let result = judge
            .report(common, Some(file), Meanwhile::Nothing)
            .map_err(Stop::into_message);
        match &result {
            Ok(report) if report.headline.verdict == Verdict::Accepted => accepted += 1,
            Ok(_) => rejected += 1,
            Err(_) => {}
        }
        let row = || match &result {
            Ok(report) => Row::of(lang(), input::name(file), report),
            Err(reason) => Row::of_error(input::name(file), reason),
        };
        let printed = progress.suspend(|| match &result {
            Ok(report) if common.json => {
                output::print_json(&verdict::json(lang(), Some(file), report))
            }
            Err(reason) if common.json => output::print_json(&verdict::error_json(file, reason)),
            _ if judge.csv => print_record(&row().cells()),
            _ => output::print(&row().text(lang(), columns)),
        });
        if printed.is_err() {
            return output::conclude(printed, rejected == 0);
        }
    }
    drop(progress);
    output::note(&lang().accepted_of(accepted, files.len()));
    Ok(match (rejected, files.len() - accepted) {
        (1.., _) => Status::Rejected,
        (0, 0) => Status::Success,
        (0, _) => Status::Failed,
    })
}

/// In the order given, and within a folder by name. With `takes_any`, a file that is named outright
/// is a program whatever its extension. So is one that is missing, which then gets its error.
fn programs(paths: &[PathBuf], takes_any: bool) -> Result<Vec<PathBuf>, Stop> {
    let mut files = Vec::new();
    for path in paths {
        if path.is_dir() {
            add_folder(path, &mut files)?;
        } else if takes_any || Language::of_file(path).is_some() || !path.exists() {
            files.push(path.clone());
        }
    }
    match files.is_empty() {
        true => Err(Stop::error(lang().no_programs(language_names()))),
        false => Ok(files),
    }
}

/// It follows no link to a folder, which could lead in a circle.
fn add_folder(folder: &Path, files: &mut Vec<PathBuf>) -> Result<(), Stop> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let mut entries = entries.unwrap_or_else(|error| {
        let problem = lang().cannot_read(path_name(folder), snippet::io_reason(lang(), &error));
        output::note(&snippet::warning(lang(), &problem));
        Vec::new()
    });
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (name, path) = (entry.file_name(), entry.path());
        let name = name.to_string_lossy();
        let has_contents = || {
            path.metadata()
                .is_ok_and(|file| file.is_file() && file.len() > 0)
        };
        if name.starts_with('.') || GENERATED.contains(&&*name) {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            add_folder(&path, files)?;
        } else if Language::of_file(&path).is_some() && has_contents() {
            files.push(path);
        }
        if files.len() > MOST_PROGRAMS {
            return Err(Stop::error(
                lang().too_many_programs(thousands(MOST_PROGRAMS as u64)),
            ));
        }
    }
    Ok(())
}

fn print_record(cells: &[String]) -> Result<(), Stop> {
    let mut sheet = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    sheet.write_record(cells).expect("memory takes any record");
    output::print_plain(&sheet.into_inner().expect("memory takes any record"))
}
