//! `shark judge --against`, `--prompt` and `--assistant`

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::source::SourceOptions;
use crate::cli::output::{self, Stop};
use crate::cli::{input, lang, whole_number};
use crate::diagnose::{self, Assistant, Given, Level, Report, Trouble};
use crate::execution::{Runner, Verdict};
use crate::language::{self, Language, Source};
use crate::reply::{self, Version};
use crate::report::style::{FAINT, paint};
use crate::report::{disarm, verdict};
use crate::runner::platform::{self, Scratch};
use crate::runner::siblings::Neighbours;
use crate::runner::{Error, assistant};

const MOST_ROUNDS: usize = 3;

#[derive(clap::Args)]
pub struct AssistanceOptions {
    #[arg(long, value_name = "FILE", conflicts_with_all = ["command", "watch", "csv"], help = lang().help_against())]
    pub against: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["command", "watch", "csv", "hint", "fix", "concise", "assistant"], help = lang().help_prompt())]
    pub prompt: bool,
    #[arg(long, value_name = "COMMAND", value_parser = parse_command, help = lang().help_assistant())]
    #[arg(conflicts_with_all = ["command", "watch", "csv", "against"])]
    assistant: Option<Words>,
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = whole_number(1u64, 86_400))]
    #[arg(help = lang().help_assistant_time())]
    assistant_time: u64,
}

#[derive(Clone)]
struct Words(Vec<String>);

fn parse_command(command: &str) -> Result<Words, String> {
    let words = Some(assistant::words(command)).filter(|it| !it.is_empty());
    words.map(Words).ok_or_else(|| lang().expected_command())
}

impl AssistanceOptions {
    /// The one that is given, if any is.
    pub fn flag(&self) -> Option<&'static str> {
        let flags = [
            ("--against", self.against.is_some()),
            ("--prompt", self.prompt),
            ("--assistant", self.assistant.is_some()),
        ];
        flags.into_iter().find(|it| it.1).map(|it| it.0)
    }

    pub fn wants_search(&self) -> bool {
        self.against.is_none() && !self.prompt
    }

    /// Those in the file of `--against`. They are read before anything is judged, so that a bad file wastes no time.
    pub fn versions(&self, own: &Source, options: &SourceOptions) -> Result<Vec<Version>, Stop> {
        let versions = match &self.against {
            Some(path) => read(path, own, options)?,
            None => Vec::new(),
        };
        let asked = self.assistant.as_ref().map(|_| own.language);
        let mut languages = versions.iter().map(|it| it.source.language).chain(asked);
        match languages.find(|it| !it.has_guard() && !platform::confines_reading()) {
            Some(language) => Err(Stop::error(lang().not_confined(language.name))),
            None => Ok(versions),
        }
    }

    /// Adds what `versions` give to a report, or else what the assistant does.
    pub fn add_to<R: Runner<Error = Error>>(
        &self,
        report: &mut Report,
        versions: Vec<Version>,
        (runner, scratch): (&R, &Scratch),
        given: &Given,
        clear_progress: impl Fn(),
    ) -> Result<(), Error> {
        let try_all = |report: &mut Report, versions| {
            pollster::block_on(diagnose::against(runner, report, given, versions))
        };
        let (Some(Words(words)), Some(own)) = (&self.assistant, report.source.clone()) else {
            return try_all(report, versions);
        };
        let is_wanted = |report: &Report| {
            report.headline.verdict != Verdict::Accepted
                && report.tells(Level::Line)
                && report.mending().is_none_or(|it| it.verified.is_none())
        };
        for rounds in 1..=MOST_ROUNDS {
            if !is_wanted(report) {
                break;
            }
            clear_progress();
            output::note(&paint(
                FAINT,
                lang().waiting_for_assistant(disarm(&words[0]), rounds, MOST_ROUNDS),
            ));
            let time = Duration::from_secs(self.assistant_time);
            let said = assistant::ask(scratch, words, &verdict::prompt(lang(), report), time)?;
            let versions = said.and_then(|it| {
                Some(reply::versions(&own, &it))
                    .filter(|it| !it.is_empty())
                    .ok_or(Trouble::HasNoCode)
            });
            let trouble = match versions {
                Ok(versions) => try_all(report, versions).map(|()| None)?,
                Err(trouble) => Some(trouble),
            };
            let is_over = trouble.is_some();
            report.assistant = Some(Assistant { rounds, trouble });
            if is_over {
                break;
            }
        }
        Ok(())
    }
}

fn read(path: &Path, own: &Source, options: &SourceOptions) -> Result<Vec<Version>, Stop> {
    let name = input::name(path);
    let text = match Language::of_file(path) {
        Some(language) => {
            let (source, _) = options.read_as(path, Some(language), Neighbours::Private)?;
            if language != own.language {
                return Ok(vec![Version::of_file(&source)]);
            }
            source.text
        }
        None => language::decode(&input::first_bytes(path, 2 * reply::MOST_BYTES + 1)?, None).0,
    };
    if text.len() >= reply::MOST_BYTES {
        return Err(Stop::error(
            lang().reply_too_big(name, reply::MOST_BYTES >> 10),
        ));
    }
    let versions = Some(reply::versions(own, &text)).filter(|it| !it.is_empty());
    versions.ok_or_else(|| Stop::error(lang().reply_has_no_code(name, own.language.name)))
}
