//! `shark mistakes`

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::output::{self, Status, Stop};
use super::{Common, lang};
use crate::mistakes::Mistake;
use crate::report::mistakes as report;

#[derive(clap::Args)]
pub struct Mistakes {
    #[arg(value_name = "ID", value_parser = mistake_id(), help = lang().help_mistake_id())]
    mistake: Option<&'static Mistake>,
}

impl Mistakes {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        let json = |mistake| report::details_json(lang(), mistake);
        match (self.mistake, common.json) {
            (Some(mistake), true) => output::print_json(&json(mistake)),
            (None, true) => output::print_json(&Mistake::all().map(json).collect()),
            (Some(mistake), false) => output::print(&report::details(lang(), mistake)),
            (None, false) => output::print(&report::list(lang())),
        }?;
        Ok(Status::Success)
    }
}

/// A value parser that lists the ids, for suggestions and completions.
pub fn mistake_id() -> impl TypedValueParser<Value = &'static Mistake> {
    let ids = PossibleValuesParser::new(Mistake::all().map(|mistake| mistake.id));
    ids.map(|id| Mistake::named(&id).expect("the id is one of these"))
}
