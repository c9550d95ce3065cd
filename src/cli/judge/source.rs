//! Reading a program from its file.

use std::path::Path;

use encoding_rs::Encoding;

use crate::cli::output::Stop;
use crate::cli::{input, lang};
use crate::language::{BadNotebook, Foreign, Language, Source};
use crate::report::{disarm, join, shell_word};
use crate::runner::siblings::{self, Neighbours};

#[derive(clap::Args)]
pub struct SourceOptions {
    #[arg(long = "as", value_name = "LANGUAGE", value_parser = parse_language, help = lang().help_as())]
    pub language: Option<&'static Language>,
    #[arg(long, value_name = "NAME", value_parser = parse_encoding)]
    #[arg(help = lang().help_encoding())]
    encoding: Option<&'static Encoding>,
}

impl SourceOptions {
    /// With the file's bytes.
    pub fn read(&self, path: &Path, neighbours: Neighbours) -> Result<(Source, Vec<u8>), Stop> {
        self.read_as(path, self.language.or(Language::of_file(path)), neighbours)
    }

    pub fn read_as(
        &self,
        path: &Path,
        language: Option<&'static Language>,
        neighbours: Neighbours,
    ) -> Result<(Source, Vec<u8>), Stop> {
        let name = input::name(path);
        let bytes = input::first_bytes(path, Source::MOST_NOTEBOOK_BYTES + 1)?;
        let language = language.ok_or_else(|| Stop::error(unknown_language(path)))?;
        let too_big = |limit: usize| Stop::error(lang().source_too_big(&name, limit >> 20));
        let may_be_notebook = bytes.iter().take(8).any(|&byte| byte == b'{');
        let limit = if may_be_notebook {
            Source::MOST_NOTEBOOK_BYTES
        } else {
            Source::MOST_BYTES
        };
        match bytes.len() {
            0 => return Err(Stop::error(lang().source_is_empty(name))),
            length if length > limit => return Err(too_big(limit)),
            _ => {}
        }
        let mut source = Source::decode(name.clone(), language, &bytes, self.encoding);
        source.open_notebook().map_err(|fault| {
            Stop::error(match fault {
                BadNotebook::Damaged(reason) => lang().damaged_notebook(&name, disarm(&reason)),
                BadNotebook::NotPython(other) => lang().foreign_notebook(&name, disarm(&other)),
            })
        })?;
        if may_be_notebook && source.text.len() > Source::MOST_BYTES {
            return Err(too_big(Source::MOST_BYTES));
        } else if source.notebook.is_some() && source.text.trim().is_empty() {
            return Err(Stop::error(lang().notebook_has_no_code(name)));
        }
        siblings::gather(path, &mut source, self.encoding, neighbours);
        Ok((source, bytes))
    }
}

fn unknown_language(path: &Path) -> String {
    let name = input::name(path);
    let Some(foreign) = Foreign::of_file(path) else {
        return lang().unknown_language(&name, language_names());
    };
    let program = format!("program{}", std::env::consts::EXE_SUFFIX);
    let fill_in = |command: &str| {
        command
            .replace("PROGRAM", &program)
            .replace("FILE", &shell_word(&name))
    };
    let judge = format!("shark judge -- {}", fill_in(foreign.run));
    let commands = match foreign.build {
        Some(build) => lang().and_then(fill_in(build), judge),
        None => format!("`{judge}`"),
    };
    lang().foreign_language(foreign.name, commands)
}

pub fn language_names() -> String {
    join(
        Language::ALL.iter().map(|language| language.extensions[0]),
        ", ",
    )
}

fn parse_language(word: &str) -> Result<&'static Language, String> {
    Language::named(word).ok_or_else(|| lang().expected_language(language_names()))
}

fn parse_encoding(label: &str) -> Result<&'static Encoding, String> {
    // The web's standard, which `encoding_rs` follows, lacks the names that Python and Eclipse use.
    let is_korean = ["cp949", "ms949"]
        .iter()
        .any(|name| name.eq_ignore_ascii_case(label));
    let label = if is_korean { "windows-949" } else { label };
    Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| lang().expected_encoding())
}
