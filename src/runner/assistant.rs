//! Running the user's own command with a message on its standard input. It is theirs, so it has their
//! environment and no wall, but it starts in an empty folder.

use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, absolute};
use std::time::Duration;

use super::platform::{Launch, Scratch, Temporary};
use super::supervise::supervise;
use super::{Error, environment};
use crate::diagnose::Trouble;
use crate::execution::{Ending, Limits};
use crate::reply::MOST_BYTES;
use crate::syntax::regex;

/// A command's words. Quotes keep spaces, and a backslash is only ever a part of a path.
pub fn words(command: &str) -> Vec<String> {
    let (word, quoted) = (
        regex(r#"(?:"[^"]*"|'[^']*'|\S)+"#),
        regex(r#""([^"]*)"|'([^']*)'"#),
    );
    let words = word.find_iter(command);
    words
        .map(|it| quoted.replace_all(it.as_str(), "$1$2").into_owned())
        .collect()
}

/// What it prints.
pub fn ask(
    scratch: &Scratch,
    words: &[String],
    message: &str,
    time: Duration,
) -> Result<Result<String, Trouble>, Error> {
    let Ok(program) = which::which(&words[0]) else {
        return Ok(Err(Trouble::IsMissing(words[0].clone())));
    };
    let around = Temporary::new("", scratch.path())?;
    let [folder, input] = ["empty", "message"].map(|name| around.path().join(name));
    fs::create_dir(&folder)?;
    fs::write(&input, message)?;

    let mut launch = Launch::new(absolute(program)?, None);
    environment::remove_colour(&mut launch.command);
    let command = launch
        .command
        .args(words[1..].iter().map(|word| found_from_anywhere(word)));
    command.current_dir(&folder).stdin(File::open(&input)?);
    let limits = Limits {
        // A model may keep every core busy.
        cpu: time * 1024,
        wall: time,
        memory: u64::MAX,
        output: MOST_BYTES,
    };
    let run = match supervise(&mut launch, &limits) {
        Err(Error::CannotStart(_, error)) => return Ok(Err(Trouble::Fails(error.to_string()))),
        run => run?,
    };
    Ok(match run.ending {
        Ending::CLEAN => Ok(run.stdout),
        Ending::OutOfWallTime | Ending::OutOfCpu => Err(Trouble::Hangs(time.as_secs())),
        Ending::TooMuchOutput | Ending::StillPrinting => Err(Trouble::Floods),
        _ => {
            let said =
                anstream::adapter::strip_str(&[run.stdout, run.stderr].join("\n")).to_string();
            let last = said.lines().rfind(|it| !it.trim().is_empty());
            Err(Trouble::Fails(last.unwrap_or_default().trim().to_owned()))
        }
    })
}

/// A script or a model that is named from the user's folder would not be found from the empty one.
fn found_from_anywhere(word: &str) -> OsString {
    let is_file = word.contains(['.', '/', '\\']) && Path::new(word).is_file();
    let path = absolute(word).ok().filter(|_| is_file);
    path.map_or(word.into(), OsString::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_keep_spaces_and_backslashes_stay() {
        let command = r#""C:\My Tools\ask.exe"  -p 'a "b"' --name="x y" it's"#;
        assert_eq!(
            words(command),
            [
                r"C:\My Tools\ask.exe",
                "-p",
                r#"a "b""#,
                "--name=x y",
                "it's"
            ]
        );
    }
}
