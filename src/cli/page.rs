//! `--html` and `--open`, for the commands that can write the viewer.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::input::STDIN;
use super::lang;
use super::output::{self, Stop};
use crate::report::page::{Page, SIGNATURE};
use crate::report::{path_name, snippet};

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
        let Some(path) = self.html.as_deref().filter(|path| path.is_file()) else {
            return Ok(());
        };
        let mut head = Vec::new();
        let read = File::open(path).and_then(|file| file.take(512).read_to_end(&mut head));
        read.map_err(|error| Stop::cannot_write(path, &error))?;
        if head.is_empty() || String::from_utf8_lossy(&head).contains(SIGNATURE) {
            Ok(())
        } else {
            Err(Stop::error(lang().not_our_page(path_name(path))))
        }
    }

    pub fn write(&self, page: &Page<'_>) -> Result<(), Stop> {
        let html = page.html();
        let path = match &self.html {
            Some(path) => {
                self.check()?;
                std::fs::write(path, html).map_err(|error| Stop::cannot_write(path, &error))?;
                path.clone()
            }
            None => write_temporary(&html)
                .map_err(|error| Stop::cannot_write(&std::env::temp_dir(), &error))?,
        };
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
}

/// What the page calls the user's file. Its folder is left out, since pages get shared.
pub fn title(path: &Path) -> String {
    match path.file_name() {
        Some(name) if path != STDIN => name.to_string_lossy().into_owned(),
        _ => String::new(),
    }
}

/// The file is kept, because the browser reads it after we have gone.
fn write_temporary(html: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new()
        .prefix("hunt-")
        .suffix(".html")
        .tempfile()?;
    file.write_all(html.as_bytes())?;
    Ok(file.keep()?.1)
}
