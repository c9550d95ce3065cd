//! The catalogue of mistakes, and where one parts from the rules.

use serde_json::{Value, json};

use super::blocks::{Block, ChangedLine, Section, Tone};
use super::grid::{self, coordinates};
use super::layout::{pad, wrap};
use super::style::{CODE, STRONG, paint};
use super::text::mistakes::Entry;
use super::{Lang, answers, hunt, terminal, wrong_move};
use crate::cases::suite;
use crate::game::{Board, Cell};
use crate::mistakes::{Departure, Group, Mistake, Parting, Picture, Prediction};
use crate::search::{Position, Tree, solve};

/// The widest id, with room after it.
pub fn id_columns() -> usize {
    Mistake::all()
        .map(|mistake| mistake.id.len() + 2)
        .max()
        .unwrap_or(0)
}

pub fn list(lang: Lang) -> String {
    let groups = Mistake::by_group().map(|(group, mistakes)| {
        let name = match group {
            Group::Shark => lang.group_shark(),
            Group::Backtracking => lang.group_backtracking(),
            Group::Fish => lang.group_fish(),
            Group::Headings => lang.group_headings(),
            Group::Scoring => lang.group_scoring(),
        };
        let lines = mistakes.iter().map(|mistake| {
            let id = pad(&paint(CODE, mistake.id), id_columns());
            wrap(&format!("  {id}"), Entry::of(mistake).words(lang).title)
        });
        format!("{}\n{}\n", paint(STRONG, name), lines.collect::<String>())
    });
    groups.collect::<String>() + &wrap("", &lang.mistakes_hint())
}

/// All about one mistake, on the simplest board that shows it.
pub fn details(lang: Lang, mistake: &Mistake) -> String {
    let board = suite::simplest_for(mistake);
    let lines = board
        .to_string()
        .lines()
        .map(|line| Tone::Plain.of(line))
        .collect();
    let example = vec![
        Block::Output { lines, whole: None },
        Block::paragraph(outcome(lang, mistake, &board)),
    ];
    terminal::sections(&[
        Section::untitled(introduction(lang, mistake)),
        why(lang, mistake),
        fix(lang, mistake),
        Section::new(lang.example_heading(), example),
        parting_section(lang, mistake, &board),
    ])
}

/// What one mistake does on the user's own board.
pub fn on_board(lang: Lang, mistake: &Mistake, board: &Board) -> Vec<Section> {
    let mut head = introduction(lang, mistake);
    head.push(Block::paragraph(outcome(lang, mistake, board)));
    vec![
        Section::untitled(head),
        why(lang, mistake),
        parting_section(lang, mistake, board),
        fix(lang, mistake),
    ]
}

/// The title and id, then what the program does.
pub fn introduction(lang: Lang, mistake: &Mistake) -> Vec<Block> {
    let words = Entry::of(mistake).words(lang);
    vec![
        Block::labelled(Tone::Bad.of(words.title), format!("`{}`", mistake.id)),
        Block::paragraph(words.does),
    ]
}

fn why(lang: Lang, mistake: &Mistake) -> Section {
    let words = Entry::of(mistake).words(lang);
    Section::new(lang.why_heading(), vec![Block::paragraph(words.why)])
}

pub fn fix(lang: Lang, mistake: &Mistake) -> Section {
    let entry = Entry::of(mistake);
    let lines = [('-', entry.wrong), ('+', entry.right)]
        .into_iter()
        .flat_map(|(sign, code)| {
            code.lines().map(move |line| ChangedLine {
                sign,
                number: None,
                text: line.to_owned(),
            })
        });
    let change = Block::Change {
        caption: None,
        lines: lines.collect(),
    };
    Section::new(
        lang.fix_heading(),
        vec![Block::paragraph(entry.words(lang).fix), change],
    )
}

pub fn outcome(lang: Lang, mistake: &Mistake, board: &Board) -> String {
    let answer = solve(board);
    match mistake.run(board) {
        Prediction::Answer(got) if got == u32::from(answer) => {
            lang.mistake_hides(answer, mistake.id)
        }
        Prediction::Answer(got) => lang.mistake_answers(answer, got),
        Prediction::Crash => lang.mistake_crashes(answer),
        Prediction::Endless => lang.mistake_never_ends(answer),
    }
}

/// Empty if the mistake does nothing wrong on this board.
fn parting_section(lang: Lang, mistake: &Mistake, board: &Board) -> Section {
    let tree = Tree::new(board);
    let found = mistake.habits().parting(board, &tree);
    let blocks = found.map(|found| parting(lang, &found));
    Section::new(lang.parting_heading(), blocks.unwrap_or_default())
}

/// The sentence and the seas.
pub fn parting(lang: Lang, parting: &Parting<'_>) -> Vec<Block> {
    let parting = &wrong_move::in_step(*parting);
    let seas = match (parting.pictures(), parting.departure) {
        (Some((truth, wrong)), _) => {
            let marked = truth.differences(&wrong);
            vec![
                grid::view(Some(lang.by_the_rules()), &truth, &marked),
                grid::view(Some(lang.with_the_mistake()), &wrong, &marked),
            ]
        }
        (None, Departure::Total(_) | Departure::Fails) => {
            vec![grid::view(
                None,
                &Picture::of_sea(parting.at.after_meal()),
                &[],
            )]
        }
        (None, _) => {
            let sea = Picture::of_sea(parting.at.after_swims());
            vec![grid::view(None, &sea, target(parting).as_slice())]
        }
    };
    vec![
        Block::paragraph(parting_sentence(lang, parting)),
        Block::Seas { seas },
    ]
}

pub fn parting_sentence(lang: Lang, &Parting { at, departure }: &Parting<'_>) -> String {
    let what = match departure {
        Departure::Meal(_) => lang.parts_at_meal(),
        Departure::Swim(moved, wrong) => wrong_move::sentence(lang, at, moved, &wrong),
        Departure::Restore(fish, _) => lang.parts_at_restore(fish),
        Departure::Total(got) => lang.parts_at_total(got, at.score()),
        Departure::SkipsJump(fish) => {
            let child = at.child(fish).unwrap_or(at);
            lang.parts_by_skipping(fish, coordinates(child.meal().cell), child.best())
        }
        Departure::JumpsTo(cell) => lang.parts_by_jumping(coordinates(cell)),
        Departure::LosesTotal => lang.parts_by_losing(at.score()),
        Departure::Fails => lang.parts_by_failing(),
    };
    format!("{} {what}", lang.after_eating(hunt::path(at)))
}

/// The cell of a jump wrongly made or skipped.
fn target(parting: &Parting<'_>) -> Option<Cell> {
    match parting.departure {
        Departure::SkipsJump(fish) => parting.at.child(fish).map(|child| child.meal().cell),
        Departure::JumpsTo(cell) => Some(cell),
        _ => None,
    }
}

pub fn details_json(lang: Lang, mistake: &Mistake) -> Value {
    let (entry, board) = (Entry::of(mistake), suite::simplest_for(mistake));
    let words = entry.words(lang);
    json!({
        "id": mistake.id,
        "title": words.title,
        "does": words.does,
        "why": words.why,
        "fix": words.fix,
        "wrong_code": entry.wrong,
        "right_code": entry.right,
        "example": { "board": answers::input(&board), "expected": solve(&board), "got": answers::prediction(mistake.run(&board)) },
    })
}

pub fn on_board_json(mistake: &Mistake, board: &Board, tree: &Tree) -> Value {
    let ids = |at: Position<'_>| {
        at.path()
            .iter()
            .map(|at| at.meal().fish())
            .collect::<Value>()
    };
    json!({
        "id": mistake.id,
        "got": answers::prediction(mistake.run(board)),
        "parts_after": mistake.habits().parting(board, tree).map(|parting| ids(parting.at)),
    })
}
