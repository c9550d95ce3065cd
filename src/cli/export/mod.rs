//! `shark export`

mod contents;
mod write;

use std::path::{Path, PathBuf};

use super::output::{self, Status, Stop};
use super::{Common, lang};
use crate::report::{answers, path_name};
use contents::Format;

#[derive(clap::Args)]
pub struct Export {
    #[arg(value_name = "OUT", help = lang().help_export_out())]
    out: PathBuf,
    #[arg(long, value_name = "plain|icpc", default_value = "plain", help = lang().help_format())]
    format: Format,
    #[arg(long, help = lang().help_zip())]
    zip: bool,
    #[arg(long, help = lang().help_force())]
    force: bool,
}

impl Export {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        let contents = self.format.contents();
        if self.zip {
            let archive = contents.zip().expect("it is small, and written to memory");
            let folder = self.out.parent().unwrap_or(Path::new(""));
            write::all_or_none(folder, &[(self.out.clone(), &archive)], self.force)?;
        } else {
            let files = contents.files.iter();
            let files = files.map(|(name, text)| (self.out.join(name), text.as_bytes()));
            write::all_or_none(&self.out, &files.collect::<Vec<_>>(), self.force)?;
        }
        if common.json {
            output::print_json(&answers::exported(contents.cases, &self.out))?;
        } else {
            let done = match self.format {
                Format::Plain => lang().exported(contents.cases, path_name(&self.out)),
                Format::Icpc => lang().exported_package(contents.cases, path_name(&self.out)),
            };
            output::print(&format!("{done}\n"))?;
        }
        Ok(Status::Success)
    }
}
