//! The catalogue of mistakes, and where one parts from the rules.

use serde_json::{Value, json};

use super::grid::{self, coordinates};
use super::layout::{indent, pad, side_by_side, wrap};
use super::style::{BAD, CODE, GOOD, STRONG, paint};
use super::text::mistakes::Entry;
use super::{Lang, answers, hunt, join};
use crate::cases::suite;
use crate::game::{Board, Cell};
use crate::mistakes::{Departure, Fate, Group, Mistake, Parting};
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
    let words = Entry::of(mistake).words(lang);
    let example = format!(
        "{}\n{}",
        indent(&board.to_string(), 2),
        wrap("  ", &outcome(lang, mistake, &board))
    );
    let sections = [
        introduction(lang, mistake),
        section(&lang.why_heading(), &wrap("  ", words.why)),
        fix(lang, mistake),
        section(&lang.example_heading(), &example),
        parting_section(lang, mistake, &board),
    ];
    join(sections, "\n")
}

/// What one mistake does on the user's own board.
pub fn on_board(lang: Lang, mistake: &Mistake, board: &Board) -> String {
    let head = introduction(lang, mistake) + &wrap("", &outcome(lang, mistake, board));
    join(
        [
            head,
            parting_section(lang, mistake, board),
            fix(lang, mistake),
        ]
        .iter()
        .filter(|part| !part.is_empty()),
        "\n",
    )
}

pub fn section(heading: &str, body: &str) -> String {
    format!("{}\n{body}", paint(STRONG, heading))
}

/// The id and title, then what the program does.
pub fn introduction(lang: Lang, mistake: &Mistake) -> String {
    let words = Entry::of(mistake).words(lang);
    wrap(&format!("{}: ", paint(BAD, mistake.id)), words.title) + &wrap("", words.does)
}

pub fn fix(lang: Lang, mistake: &Mistake) -> String {
    let entry = Entry::of(mistake);
    let wrong = entry
        .wrong
        .lines()
        .map(|line| paint(BAD, format!("- {line}")));
    let right = entry
        .right
        .lines()
        .map(|line| paint(GOOD, format!("+ {line}")));
    let code = indent(&join(wrong.chain(right), "\n"), 4);
    section(
        &lang.fix_heading(),
        &(wrap("  ", entry.words(lang).fix) + &code),
    )
}

pub fn outcome(lang: Lang, mistake: &Mistake, board: &Board) -> String {
    let answer = solve(board);
    match mistake.run(board) {
        Fate::Answer(got) if got == u32::from(answer) => lang.mistake_hides(answer, mistake.id),
        Fate::Answer(got) => lang.mistake_answers(answer, got),
        Fate::Crash => lang.mistake_crashes(answer),
        Fate::Endless => lang.mistake_never_ends(answer),
    }
}

/// Empty if the mistake does nothing wrong on this board.
fn parting_section(lang: Lang, mistake: &Mistake, board: &Board) -> String {
    let tree = Tree::new(board);
    let found = mistake.habits().parting(board, &tree);
    found
        .map(|found| section(&lang.parting_heading(), &parting(lang, &found)))
        .unwrap_or_default()
}

/// The sentence and the seas.
pub fn parting(lang: Lang, parting: &Parting<'_>) -> String {
    let seas = match parting.pictures() {
        Some((truth, wrong)) => {
            let marked = truth.differences(&wrong);
            let truth = grid::captioned(&lang.by_the_rules(), &grid::picture(&truth, &marked));
            side_by_side(&[
                truth,
                grid::captioned(&lang.with_the_mistake(), &grid::picture(&wrong, &marked)),
            ])
        }
        None => match parting.departure {
            Departure::Total(_) | Departure::Fails => grid::sea(parting.at.after_meal(), &[]),
            _ => grid::sea(parting.at.after_swims(), target(parting).as_slice()),
        },
    };
    wrap("  ", &parting_sentence(lang, parting)) + &indent(&seas, 2)
}

pub fn parting_sentence(lang: Lang, &Parting { at, departure }: &Parting<'_>) -> String {
    let what = match departure {
        Departure::Meal(_) | Departure::Swim(0, _) => lang.parts_at_meal(),
        Departure::Swim(moved, _) => {
            lang.parts_at_swim(hunt::swim_sentence(lang, &at.swims()[moved - 1]))
        }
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
        "example": { "board": answers::input(&board), "expected": solve(&board), "got": answers::fate(mistake.run(&board)) },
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
        "got": answers::fate(mistake.run(board)),
        "parts_after": mistake.habits().parting(board, tree).map(|parting| ids(parting.at)),
    })
}
