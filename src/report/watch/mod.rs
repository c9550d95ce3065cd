//! Where a watched program parts from the rules: the cause first, then what it led to.

mod cause;
mod event;
#[cfg(all(test, feature = "runner"))]
mod tests;

use super::blocks::{Block, SeaView, Section, Snippet, Tone};
use super::{Lang, grid, join};
use crate::diagnose::Counterexample;
use crate::diagnose::watch::{Event, MOST_SOURCE_BYTES, Parting, Stored, Unfollowed, Watched};
use crate::language::Source;
use crate::mistakes::Picture;
use crate::search::{Position, Tree};

/// One part of a story.
struct Told {
    title: String,
    text: String,
    /// A line seen to do it, and a note on that line.
    line: Option<(u32, String)>,
}

/// What the program does at the parting, with no word on its cause.
pub fn event_alone(lang: Lang, tree: &Tree, parting: &Parting) -> String {
    event::tell(lang, tree, parting, None).text
}

/// What went wrong and the line, or one sentence on why the program could not be followed.
/// `likeliest` is the line to show where none is seen at fault. Beside a fix, give none.
pub fn story(
    lang: Lang,
    source: &Source,
    shown: &Counterexample,
    watched: &Watched,
    likeliest: Option<u32>,
) -> Section {
    let Some(parting) = &watched.parting else {
        let reason = (watched.unfollowed).map(|reason| Block::paragraph(unfollowed(lang, reason)));
        return Section::untitled(Vec::from_iter(reason));
    };
    let event = event::tell(lang, &shown.tree, parting, parting.cause.as_ref());
    let told = match &parting.cause {
        Some(cause) => {
            let cause = cause::tell(lang, &shown.tree, cause);
            Told {
                text: format!("{} {}", cause.text, event.text),
                ..cause
            }
        }
        None => event,
    };
    let guess = || Some((likeliest?, lang.watch_guess_note()));
    // The write in which a wrong turn shows is seldom at fault.
    let is_symptom = parting.cause.is_none()
        && !matches!(
            parting.event,
            Event::Garbled | Event::WrongTotal | Event::Ends { .. }
        );
    let line = told
        .line
        .filter(|(line, ..)| !is_symptom || likeliest == Some(*line));
    let snippet =
        (line.or_else(guess)).and_then(|(line, note)| Snippet::of(source, line, "", note));
    let mut blocks = vec![Block::paragraph(told.text)];
    blocks.extend(snippet.map(Block::Source));
    if !parting.wrong.is_empty()
        && (parting.cause.is_none() || matches!(parting.event, Event::WrongStart { .. }))
    {
        blocks.push(seas(lang, &shown.tree, parting));
    }
    Section::new(told.title, blocks)
}

fn unfollowed(lang: Lang, reason: Unfollowed) -> String {
    match reason {
        Unfollowed::LongSource => lang.watch_long_source(MOST_SOURCE_BYTES >> 10),
        Unfollowed::LongTrace => lang.watch_long_trace(),
        Unfollowed::NoProbe => lang.watch_no_probe(),
        Unfollowed::Unlike => lang.watch_unlike(),
        Unfollowed::NoSea => lang.watch_no_sea(),
        Unfollowed::Unexplained => lang.watch_unexplained(),
    }
}

/// Its sea beside the rules', after the move that was due. Its shark is not watched, and so not drawn.
fn seas(lang: Lang, tree: &Tree, parting: &Parting) -> Block {
    let at = position(tree, parting.position);
    let sea = at
        .seas()
        .nth(parting.moved + 1)
        .unwrap_or(*at.after_swims());
    let rules = grid::view(
        Some(lang.watch_rules()),
        &Picture::of_sea(&sea),
        &parting.wrong,
    );
    let label = |cell: &Option<_>| match *cell {
        Some((id, heading)) => Tone::Plain.of(format!(
            "{id:>2}{}",
            Option::map_or(heading, ' ', grid::arrow)
        )),
        None => Tone::Faint.of(" · "),
    };
    let yours = SeaView {
        caption: Some(lang.watch_yours()),
        cells: parting.cells.iter().map(label).collect(),
        marked: rules.marked.clone(),
    };
    Block::Seas {
        seas: vec![yours, rules],
    }
}

fn position(tree: &Tree, index: usize) -> Position<'_> {
    tree.positions().nth(index).expect("it is this tree's")
}

/// The ids eaten on the way to `at`.
fn hunt(at: Position<'_>) -> String {
    join(at.path().iter().map(|at| at.meal().fish()), " → ")
}

fn value(lang: Lang, stored: &Stored) -> String {
    (stored.value).map_or(lang.watch_no_value(), |value| value.to_string())
}

/// The line that wrote `stored`, if one did.
fn written(lang: Lang, stored: &Stored, right: Option<i32>) -> Option<(u32, String)> {
    let note = lang.watch_set_note(&stored.element, value(lang, stored));
    let note = match right {
        Some(right) => lang.watch_should_be_note(note, right),
        None => note,
    };
    Some((stored.line?, note))
}
