//! Finding rows of four cells in a line of a log, however they were printed.

/// Deeper brackets than this are not a grid.
const DEEPEST: usize = 8;
const ARROWS: [char; 8] = ['↑', '↖', '←', '↙', '↓', '↘', '→', '↗'];

/// One cell, as printed.
#[derive(Clone, Debug)]
pub struct Entry {
    /// None for a marker such as `S`, `.` or `None`.
    pub numbers: Vec<i32>,
    /// The start of a marker, or of the first number.
    pub mark: String,
}

#[derive(Clone, Debug)]
pub struct Row {
    pub entries: [Entry; 4],
    pub line: u64,
    pub is_after_gap: bool,
}

pub enum Line {
    /// Empty, or a rule such as `+---+`.
    Gap,
    Label,
    Row(Row),
    /// Four rows, or a multiple of four.
    Grids(Vec<Row>),
}

impl Line {
    pub fn parse(text: &str, line: u64) -> Self {
        let text = anstream::adapter::strip_str(text).to_string();
        let mut rows = find_rows(&items(&text, false), true);
        if rows.is_empty() && text.contains(',') {
            rows = find_rows(&items(&text, true), true);
        }
        let mut rows: Vec<Row> = rows
            .into_iter()
            .map(|entries| Row {
                entries,
                line,
                is_after_gap: false,
            })
            .collect();
        match rows.len() {
            0 if text.contains(char::is_alphanumeric) => Self::Label,
            0 => Self::Gap,
            // Beside a row of ids there may be one of headings.
            1..4 => Self::Row(rows.swap_remove(0)),
            _ => Self::Grids(rows),
        }
    }
}

enum Item<'a> {
    Word(&'a str),
    /// What brackets hold.
    List(Vec<Item<'a>>),
    /// A word with brackets joined to it: `7(6)`, `Fish{id=7, dir=6}` or `board=[…]`.
    Tagged(&'a str, Vec<Item<'a>>),
}

/// With `commas_bind`, `7,6` is one word. A bracket without its partner is passed over, since a
/// list may be printed over several lines.
fn items(text: &str, commas_bind: bool) -> Vec<Item<'_>> {
    let separates = |c: char| {
        c.is_whitespace()
            || "|;'\"".contains(c)
            || ('─'..='╿').contains(&c)
            || (c == ',' && !commas_bind)
    };
    let ends_word = |c: char| separates(c) || "([{<>}])".contains(c);
    let (mut open, mut items): (Vec<(&str, Vec<Item<'_>>)>, _) = (Vec::new(), Vec::new());
    for piece in text.split_inclusive(ends_word) {
        let word = piece
            .strip_suffix(ends_word)
            .unwrap_or(piece)
            .trim_matches(',');
        if piece.ends_with(['(', '[', '{', '<']) && open.len() < DEEPEST {
            open.push((word, std::mem::take(&mut items)));
            continue;
        }
        items.extend((!word.is_empty()).then_some(Item::Word(word)));
        if piece.ends_with([')', ']', '}', '>'])
            && let Some((tag, outer)) = open.pop()
        {
            let inner = std::mem::replace(&mut items, outer);
            // Eclipse writes `Fish [id=7, dir=6]`.
            let is_record = matches!(inner.first(), Some(Item::Word(field)) if field.contains('='));
            let name = items.pop_if(|last| {
                is_record
                    && tag.is_empty()
                    && matches!(last, Item::Word(name) if name.starts_with(char::is_uppercase))
            });
            items.push(if tag.is_empty() && name.is_none() {
                Item::List(inner)
            } else {
                Item::Tagged(tag, inner)
            });
        }
    }
    items
}

fn find_rows(items: &[Item<'_>], is_whole_line: bool) -> Vec<[Entry; 4]> {
    let inner: Vec<[Entry; 4]> = items
        .iter()
        .flat_map(|item| match item {
            Item::List(inner) | Item::Tagged(_, inner) if !is_record(inner) => {
                find_rows(inner, false)
            }
            _ => Vec::new(),
        })
        .collect();
    if !inner.is_empty() {
        return inner;
    }
    let label = items
        .iter()
        .rposition(|item| matches!(item, Item::Word(word) if word.ends_with([':', '='])));
    let items = &items[label.filter(|_| is_whole_line).map_or(0, |label| label + 1)..];
    let per_cell = match items.len() {
        4 | 16 => 1,
        8 | 32 if items.iter().all(|item| matches!(item, Item::Word(_))) => 2,
        _ => return Vec::new(),
    };
    let entries: Vec<Entry> = items.chunks(per_cell).map(entry).collect();
    entries.as_chunks().0.to_vec()
}

/// Whether these are the named fields of one fish, and not the cells of a row.
fn is_record(items: &[Item<'_>]) -> bool {
    let is_field = |word: &str| word.starts_with(char::is_alphabetic) && word.contains(['=', ':']);
    matches!(items.first(), Some(Item::Word(word)) if is_field(word))
}

fn entry(items: &[Item<'_>]) -> Entry {
    let mut words = Vec::new();
    collect_words(items, &mut words);
    let first = words.first().copied().unwrap_or("[]");
    let is_marker = !first.starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && !words.iter().any(|word| word.contains(['=', ':']));
    let numbers = if is_marker {
        Vec::new()
    } else {
        words.iter().flat_map(|word| numbers(word)).collect()
    };
    let mark = numbers
        .first()
        .map_or_else(|| first.chars().take(3).collect(), i32::to_string);
    Entry { numbers, mark }
}

fn collect_words<'a>(items: &[Item<'a>], words: &mut Vec<&'a str>) {
    for item in items {
        match item {
            Item::Word(word) => words.push(word),
            Item::List(inner) => collect_words(inner, words),
            Item::Tagged(tag, inner) => {
                // `Fish(7, 6)` is a fish, but `S(6)` is the shark.
                words.extend(
                    (!tag.is_empty() && !tag.to_lowercase().contains("fish")).then_some(tag),
                );
                collect_words(inner, words);
            }
        }
    }
}

/// An arrow counts as its heading's number.
fn numbers(word: &str) -> impl Iterator<Item = i32> {
    let parts = word.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
    let arrow = (1..)
        .zip(ARROWS)
        .find(|&(_, arrow)| word.contains(arrow))
        .map(|(number, _)| number);
    parts
        .filter_map(|part| part.parse::<f64>().ok())
        .map(|number| number as i32)
        .chain(arrow)
}
