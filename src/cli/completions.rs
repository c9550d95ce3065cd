//! `shark completions`

use super::output::{self, Status, Stop};
use super::{lang, usage};

#[derive(clap::Args)]
pub struct Completions {
    #[arg(help = lang().help_shell())]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status, Stop> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut usage::command(), "shark", &mut script);
        output::print_plain(&script)?;
        Ok(Status::Success)
    }
}
