//! `--html` and `--open`, for the commands that can write the viewer.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::input::STDIN;
use super::output::{self, Stop};
use super::{Common, lang};
use crate::diagnose::Report;
use crate::report::page::{Page, PageData, SIGNATURE};
use crate::report::{path_name, snippet};

/// The one file that `--open` keeps, since the browser reads it after we have gone.
const OPENED_PAGE: &str = "teenage-shark.html";

#[derive(clap::Args)]
pub struct PageOptions {
    #[arg(long, value_name = "OUT", help = lang().help_html())]
    html: Option<PathBuf>,
    #[arg(long, help = lang().help_open())]
    open: bool,
}

impl PageOptions {
    pub fn is_wanted(&self) -> bool {
        self.html.is_some() || self.open
    }

    /// Refuses to replace any file but an earlier page. Call it before slow work.
    pub fn check(&self) -> Result<(), Stop> {
        let Some(path) = self.path().filter(|path| path.is_file()) else {
            return Ok(());
        };
        let mut head = Vec::new();
        let read = File::open(&path).and_then(|file| file.take(512).read_to_end(&mut head));
        read.map_err(|error| Stop::cannot_write(&path, &error))?;
        if head.is_empty() || String::from_utf8_lossy(&head).contains(SIGNATURE) {
            Ok(())
        } else {
            Err(Stop::error(lang().not_our_page(path_name(&path))))
        }
    }

    /// `file` is the one that was judged.
    pub fn write_report(
        &self,
        common: &Common,
        file: Option<&Path>,
        report: &Report,
    ) -> Result<(), Stop> {
        match PageData::of_report(report) {
            Some(data) => self.write(common, file, &data),
            None => {
                output::note(&snippet::warning(lang(), &lang().no_page()));
                Ok(())
            }
        }
    }

    pub fn write(&self, common: &Common, file: Option<&Path>, data: &PageData) -> Result<(), Stop> {
        if !self.is_wanted() {
            return Ok(());
        }
        let page = Page {
            name: &file.map(title).unwrap_or_default(),
            lang: common.asked_lang(),
            data,
        };
        self.publish(page.html().as_bytes())
    }

    /// Writes a page where it is wanted, and opens it if that is.
    pub fn publish(&self, mut html: impl Read) -> Result<(), Stop> {
        let Some(path) = self.path() else {
            return Ok(());
        };
        self.check()?;
        let written = File::create(&path).and_then(|mut file| std::io::copy(&mut html, &mut file));
        written.map_err(|error| Stop::cannot_write(&path, &error))?;
        output::note(&lang().wrote_page(path_name(&path)));
        // An absolute path cannot be mistaken for an option or an address.
        if self.open
            && std::path::absolute(&path)
                .and_then(open::that_detached)
                .is_err()
        {
            output::note(&snippet::warning(
                lang(),
                &lang().cannot_open_browser(path_name(&path)),
            ));
        }
        Ok(())
    }

    fn path(&self) -> Option<PathBuf> {
        let opened = || self.open.then(|| opened_folder().join(OPENED_PAGE));
        self.html.clone().or_else(opened)
    }
}

/// What the page calls the user's file. Its folder is left out, since pages get shared.
fn title(path: &Path) -> String {
    match path.file_name() {
        Some(name) if path != STDIN => name.to_string_lossy().into_owned(),
        _ => String::new(),
    }
}

/// A browser installed as a snap, as Ubuntu's is, reads neither `/tmp` nor hidden folders. Windows
/// and macOS give each user a temporary folder of their own.
fn opened_folder() -> PathBuf {
    if cfg!(any(windows, target_os = "macos")) {
        std::env::temp_dir()
    } else {
        std::env::home_dir().unwrap_or_default()
    }
}
