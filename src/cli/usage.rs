//! Parsing the command line, with help and errors in the user's language. Clap's are English only.

use std::error::Error;
use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::sync::LazyLock;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};

use super::Cli;
use super::output::{self, Status, Stop};
use crate::report::style::{STRONG, paint};
use crate::report::{Lang, disarm, join, snippet};

/// The language asked for by `--lang`, or else the locale's.
pub fn lang() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let words = std::env::args_os().take_while(|word| word != "--");
        let words: Vec<String> = words
            .map(|word| word.to_string_lossy().into_owned())
            .collect();
        let asked = words.windows(2).find_map(|pair| match pair[0].as_str() {
            "--lang" => Some(pair[1].as_str()),
            _ => pair[1].strip_prefix("--lang="),
        });
        let tag = asked
            .map(str::to_lowercase)
            .or_else(sys_locale::get_locale)
            .unwrap_or_default();
        let code = tag.split('-').next();
        Lang::ALL
            .into_iter()
            .find(|lang| code == Some(lang.code()))
            .unwrap_or(Lang::En)
    });
    *LANG
}

/// A value parser for a whole number within bounds. It takes `1,000,000` and `1_000_000` too.
pub fn whole_number<T>(low: T, high: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.replace([',', '_'], "").parse().ok();
        number
            .filter(|number| (low..=high).contains(number))
            .ok_or_else(|| lang().expected_whole_number(low, high))
    }
}

pub fn parse() -> Result<Cli, Stop> {
    let matches = command().try_get_matches();
    matches
        .and_then(|matches| Cli::from_arg_matches(&matches))
        .map_err(stop)
}

pub fn command() -> Command {
    let flag = |name: &'static str, short: char, action: ArgAction, help: String| {
        let flag = Arg::new(name)
            .long(name)
            .short(short)
            .action(action)
            .help(help);
        flag.help_heading(lang().common_options_heading())
    };
    let command = Cli::command()
        .disable_help_flag(true)
        .disable_help_subcommand(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help, lang().help_help()).global(true))
        .arg(flag(
            "version",
            'V',
            ArgAction::Version,
            lang().help_version(),
        ));
    translate(command).mut_subcommands(translate)
}

fn translate(command: Command) -> Command {
    let lang = lang();
    let usage = paint(STRONG.underline(), lang.usage_heading());
    command
        .help_template(format!(
            "{{about}}\n\n{usage} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(lang.commands_heading())
        .mut_args(|mut arg| {
            if let ([default], Some(help)) = (arg.get_default_values(), arg.get_help()) {
                let help = format!("{help} {}", lang.default_is(default.display()));
                arg = arg.help(help).hide_default_value(true);
            }
            if arg.get_action().takes_values() {
                arg = arg.hide_possible_values(true);
            }
            match arg.get_help_heading() {
                Some(_) => arg,
                None if arg.is_positional() => arg.help_heading(lang.arguments_heading()),
                None => arg.help_heading(lang.options_heading()),
            }
        })
}

fn stop(error: clap::Error) -> Stop {
    if error.use_stderr() {
        return Stop::Failed(explain(&error));
    }
    output::print(&error.render().ansi().to_string())
        .err()
        .unwrap_or(Stop::Quietly)
}

fn explain(error: &clap::Error) -> String {
    let lang = lang();
    let context = |kind: ContextKind| {
        let text = error.get(kind).map(|value| disarm(&value.to_string()));
        text.filter(|text| !text.is_empty())
    };
    let name = context(ContextKind::InvalidArg)
        .or(context(ContextKind::InvalidSubcommand))
        .unwrap_or_default();
    let cause = match (
        error.kind(),
        context(ContextKind::InvalidValue),
        context(ContextKind::PriorArg),
    ) {
        (_, Some(value), _) => match error.source() {
            Some(reason) => format!("{}: {reason}", lang.bad_value(value, &name)),
            None => lang.bad_value(value, &name),
        },
        (_, _, Some(other)) if other == name => lang.repeated_argument(&name),
        (_, _, Some(other)) => lang.conflicting_arguments(&name, other),
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation, ..) => lang.missing_value(&name),
        (ErrorKind::InvalidSubcommand, ..) => lang.unknown_command(&name),
        (ErrorKind::UnknownArgument, ..) => lang.unknown_argument(&name),
        (ErrorKind::MissingRequiredArgument, ..) => lang.missing_argument(&name),
        _ => lang.bad_usage(),
    };
    let suggestions = [
        ContextKind::SuggestedValue,
        ContextKind::SuggestedArg,
        ContextKind::SuggestedSubcommand,
    ];
    let tip = if error.kind() == ErrorKind::InvalidSubcommand && Path::new(&name).is_file() {
        Some(lang.to_use_a_file())
    } else {
        let suggestion = suggestions
            .into_iter()
            .find_map(context)
            .map(|name| lang.did_you_mean(name));
        suggestion.or(context(ContextKind::ValidValue).map(|values| lang.possible_values(values)))
    };
    join(
        [
            Some(snippet::error(lang, &cause)),
            tip,
            Some(lang.see_help()),
        ]
        .into_iter()
        .flatten(),
        "\n",
    )
}

#[derive(clap::Args)]
pub struct Help {
    #[arg(hide = true)]
    command: Option<String>,
}

impl Help {
    pub fn run(self) -> Result<Status, Stop> {
        let words = ["shark"]
            .into_iter()
            .chain(self.command.as_deref())
            .chain(["--help"]);
        command()
            .try_get_matches_from(words)
            .map(|_| Status::Success)
            .map_err(stop)
    }
}
