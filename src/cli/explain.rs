//! `shark explain`

use std::path::PathBuf;

use super::input::{self, STDIN};
use super::mistakes::mistake_id;
use super::output::{self, Status, Stop};
use super::page::PageOptions;
use super::{Common, lang};
use crate::game::FishId;
use crate::mistakes::Mistake;
use crate::report::page::PageData;
use crate::report::{self, departure, hunt, hunt_json};
use crate::search::Tree;

#[derive(clap::Args)]
pub struct Explain {
    #[arg(value_name = "FILE", help = lang().help_board_file())]
    file: Option<PathBuf>,
    #[arg(long, help = lang().help_moves())]
    moves: bool,
    #[arg(long, help = lang().help_tree())]
    tree: bool,
    #[arg(long, value_name = "IDS", value_parser = parse_ids, help = lang().help_path())]
    path: Option<Ids>,
    #[arg(long, value_name = "ID", value_parser = mistake_id(), help = lang().help_explain_mistake())]
    mistake: Option<&'static Mistake>,
    #[command(flatten)]
    page: PageOptions,
}

#[derive(Clone)]
struct Ids(Vec<FishId>);

impl Explain {
    pub fn run(self, common: &Common) -> Result<Status, Stop> {
        let file = self.file.unwrap_or(STDIN.into());
        let board = input::one_board(&file)?;
        let tree = Tree::new(&board);
        let chosen = self.path.map(|Ids(ids)| tree.follow(&ids)).transpose();
        let chosen =
            chosen.map_err(|(at, fish)| Stop::error(hunt::out_of_reach(lang(), at, fish)))?;
        let end = chosen.unwrap_or(tree.root().best_end());

        if self.page.is_wanted() {
            let data = PageData::explaining(&board, &tree, self.mistake, chosen);
            self.page.write(common, Some(&file), &data)?;
        }
        if common.json {
            let mut json = hunt_json::hunt(&tree, end);
            if self.tree {
                json["tree"] = hunt_json::subtree(tree.root());
            }
            if let Some(mistake) = self.mistake {
                json["mistake"] = report::mistakes::on_board_json(mistake, &board, &tree);
            }
            output::print_json(&json)?;
            return Ok(Status::Success);
        }
        let mut sections = vec![hunt::summary(lang(), tree.root(), chosen)];
        sections.extend(self.mistake.map(|mistake| {
            report::terminal::sections(&departure::story(lang(), mistake, &board, chosen))
        }));
        let shows_other = self.tree || self.mistake.is_some();
        if self.moves || (!self.page.is_wanted() && (!shows_other || chosen.is_some())) {
            sections.push(hunt::meals(lang(), end, self.moves));
        }
        if self.tree {
            sections.push(report::tree::tree(lang(), &tree));
        }
        output::print(&sections.join("\n"))?;
        Ok(Status::Success)
    }
}

/// It also takes a path as we print it: `14 → 3 → 9`.
fn parse_ids(text: &str) -> Result<Ids, String> {
    let words = text.split([',', ' ', '→']).filter(|word| !word.is_empty());
    let ids: Option<Vec<FishId>> = words.map(|word| FishId::new(word.parse().ok()?)).collect();
    ids.filter(|ids| !ids.is_empty())
        .map(Ids)
        .ok_or_else(|| lang().expected_ids())
}
