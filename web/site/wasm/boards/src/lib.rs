//! The rules, the catalogue of mistakes, the site's words and the decoding of a file.
//! `src/page/rules.js` calls it.

use exchange::{export, in_both_languages};
use serde::Deserialize;
use serde_json::{Value, json};
use teenage_shark::internals::cases::{Complexity, random::Dice, suite};
use teenage_shark::internals::language::{self, Notebook};
use teenage_shark::internals::mistakes::{Group, Mistake};
use teenage_shark::internals::report::page::{self, PageData};
use teenage_shark::internals::report::text::mistakes::Entry;
use teenage_shark::internals::report::{Lang, snippet};
use teenage_shark::{Board, Tree, solve};

export!(answer);

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Request {
    Resources,
    Hunt {
        text: String,
        mistake: Option<String>,
    },
    Random {
        seed: u32,
    },
    Suite,
    Decode {
        name: String,
        bytes: Vec<u8>,
    },
}

fn answer(request: Request) -> Value {
    match request {
        Request::Resources => json!({
            "viewer": page::resources(),
            "words": in_both_languages(|lang| lang.site_words().into_iter().collect()),
            "catalogue": Mistake::by_group().map(group).collect::<Value>(),
        }),
        Request::Hunt { text, mistake } => hunt(&text, mistake.as_deref().and_then(Mistake::named)),
        Request::Random { seed } => Dice::new(seed.into(), 0).board().to_string().into(),
        Request::Suite => {
            let mut boards = suite::boards();
            boards.sort_by_cached_key(|board| Complexity::of(&Tree::new(board)));
            let with_answer = |board: &Board| json!([board.to_string(), solve(board)]);
            boards.iter().map(with_answer).collect()
        }
        Request::Decode { name, bytes } => {
            let text = language::decode(&bytes, None).0;
            match Notebook::read(&name, &text) {
                Ok(Some(notebook)) => json!({ "text": notebook.program(), "isNotebook": true }),
                Ok(None) => json!({ "text": text, "isNotebook": false }),
                Err(_) => Value::Null,
            }
        }
    }
}

fn hunt(text: &str, mistake: Option<&'static Mistake>) -> Value {
    match text.parse::<Board>() {
        Ok(board) => json!({
            "board": board.to_string(),
            "answer": solve(&board),
            "data": match mistake {
                Some(mistake) => PageData::of_mistake(mistake, &board),
                None => PageData::of_board(&board),
            },
        }),
        Err(fault) => {
            let message = |lang| snippet::bad_board_briefly(lang, &fault).into();
            json!({ "fault": in_both_languages(message) })
        }
    }
}

fn group((group, mistakes): (Group, &[Mistake])) -> Value {
    let name = |lang: Lang| match group {
        Group::Shark => lang.group_shark(),
        Group::Backtracking => lang.group_backtracking(),
        Group::Fish => lang.group_fish(),
        Group::Headings => lang.group_headings(),
        Group::Scoring => lang.group_scoring(),
    };
    let entry = |mistake: &Mistake| {
        json!({
            "id": mistake.id,
            "title": in_both_languages(|lang| Entry::of(mistake).words(lang).title.into()),
            "board": suite::simplest_for(mistake).to_string(),
        })
    };
    json!({
        "name": in_both_languages(|lang| name(lang).into()),
        "mistakes": mistakes.iter().map(entry).collect::<Value>(),
    })
}
