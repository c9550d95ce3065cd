//! What a run recorded: the sites that it visited, and its variables at each.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use super::Value;

pub struct Trace<'a> {
    /// Each visit's site, and its part of `seen`.
    visits: Vec<(usize, Range<usize>)>,
    /// A name, and the index of its value.
    seen: Vec<(&'a str, usize)>,
    /// Most are never looked at, and so are parsed only then.
    values: Vec<(&'a str, OnceCell<Value>)>,
    /// The runtime stopped the program.
    pub is_stopped: bool,
    /// The program did not compile, perhaps for the call at this site.
    pub(super) refused: Option<Option<usize>>,
}

/// One moment of a run.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    trace: &'a Trace<'a>,
    /// Its place among the visits.
    pub time: usize,
    pub site: usize,
}

impl<'a> Trace<'a> {
    /// It ends at the first record that makes no sense, such as one that a crash cut short.
    pub fn read(text: &'a str, sites: usize) -> Self {
        let mut trace = Self {
            visits: Vec::new(),
            seen: Vec::new(),
            values: Vec::new(),
            is_stopped: text.ends_with("~\n"),
            refused: (text.strip_prefix('!'))
                .map(|site| site.trim().parse().ok().filter(|&site| site < sites)),
        };
        let mut last = HashMap::new();
        let whole = text.rfind('\n').map_or("", |end| &text[..end]);
        let _ = whole.lines().try_for_each(|record| {
            if let Some(site) = record.strip_prefix('@') {
                let site = site.parse().ok().filter(|&site| site < sites)?;
                trace
                    .visits
                    .push((site, trace.seen.len()..trace.seen.len()));
                return Some(());
            }
            let (name, value) = record.split_once('=').unwrap_or((record, ""));
            if !value.is_empty() {
                last.insert(name, trace.values.len());
                trace.values.push((value, OnceCell::new()));
            }
            trace.seen.push((name, *last.get(name)?));
            trace.visits.last_mut()?.1.end += 1;
            Some(())
        });
        trace
    }

    pub fn visits(
        &'a self,
    ) -> impl DoubleEndedIterator<Item = Visit<'a>> + ExactSizeIterator + Clone {
        (0..self.visits.len()).map(|time| self.visit(time))
    }

    pub fn visit(&'a self, time: usize) -> Visit<'a> {
        Visit {
            trace: self,
            time,
            site: self.visits[time].0,
        }
    }
}

impl<'a> Visit<'a> {
    fn seen(self) -> &'a [(&'a str, usize)] {
        &self.trace.seen[self.trace.visits[self.time].1.clone()]
    }

    fn parsed(self, index: usize) -> &'a Value {
        let (text, value) = &self.trace.values[index];
        value.get_or_init(|| Value::parse(text))
    }

    /// A local comes after the global that it hides.
    fn index(self, name: &str) -> Option<usize> {
        self.seen()
            .iter()
            .rfind(|(own, _)| *own == name)
            .map(|&(_, index)| index)
    }

    pub fn value(self, name: &str) -> Option<&'a Value> {
        self.index(name).map(|index| self.parsed(index))
    }

    /// The value as it was written, which is quick to compare.
    pub fn text(self, name: &str) -> Option<&'a str> {
        self.index(name).map(|index| self.trace.values[index].0)
    }

    /// Those that are not hidden.
    pub fn variables(self) -> impl Iterator<Item = (&'a str, &'a Value)> {
        let shown = self
            .seen()
            .iter()
            .filter(move |&&(name, index)| self.index(name) == Some(index));
        shown.map(move |&(name, index)| (name, self.parsed(index)))
    }
}
