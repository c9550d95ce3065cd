//! Putting text around parts of a source so that it nests, and remembering whose each line is.

use std::cmp::Reverse;
use std::ops::Range;

/// Of the wraps of one range, an earlier layer is outside a later one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Braces,
    Call,
    Step,
    Insertion,
    Site,
    Rest,
    Statement,
    Expression,
    Runtime,
}

/// What a compiler's error on a line is about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// The learner's code, at about this offset.
    Source(usize),
    /// The indices of a site and of a line of its call.
    Site(usize, usize),
    /// The index of a line of the calls at the end.
    End(usize),
    /// The indices of a switch and of its variant.
    Variant(usize, usize),
}

/// Text, and what the lines that begin in it are about. None leaves them to the source.
pub type Piece = (String, Option<Origin>);

pub struct Wrap {
    pub range: Range<usize>,
    pub layer: Layer,
    pub before: Vec<Piece>,
    pub after: Vec<Piece>,
}

impl Wrap {
    pub fn plain(range: Range<usize>, layer: Layer, before: &str, after: &str) -> Self {
        let [before, after] = [before, after].map(|text| vec![(text.to_owned(), None)]);
        Self {
            range,
            layer,
            before,
            after,
        }
    }
}

/// The wrapped text, and the origin of each of its lines.
pub fn wrapped(
    prelude: &str,
    source: &str,
    wraps: &[Wrap],
    postlude: &[Piece],
) -> (String, Vec<Origin>) {
    // At one offset the inner ends first, then the outer begins first.
    let mut additions = Vec::new();
    for Wrap {
        range,
        layer,
        before,
        after,
    } in wraps
    {
        let layer = *layer as isize;
        additions.push(((range.start, 1, Reverse(range.end), layer), before));
        additions.push((
            (
                range.end,
                2 * u8::from(range.is_empty()),
                Reverse(range.start),
                -layer,
            ),
            after,
        ));
    }
    additions.sort_by_key(|&(order, _)| order);
    let (mut text, mut origins, mut copied) = (String::new(), vec![Origin::Source(0)], 0);
    let mut write = |more: &str, origin: &dyn Fn(usize) -> Origin| {
        origins.extend(more.match_indices('\n').map(|(at, _)| origin(at + 1)));
        text += more;
    };
    write(prelude, &|_| Origin::Source(0));
    for ((at, ..), pieces) in additions {
        write(&source[copied..at], &|offset| {
            Origin::Source(copied + offset)
        });
        copied = at;
        for (piece, origin) in pieces {
            write(piece, &|_| origin.unwrap_or(Origin::Source(at)));
        }
    }
    write(&source[copied..], &|offset| Origin::Source(copied + offset));
    for (piece, origin) in postlude {
        write(piece, &|_| origin.unwrap_or(Origin::Source(0)));
    }
    (text, origins)
}
