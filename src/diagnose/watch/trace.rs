//! A probe's stream, read so that any variable's value at any time can be looked up.

use std::collections::BTreeMap;
use std::ops::{Bound, Range, RangeInclusive};

/// An index into [`Trace::steps`]. A value "at" a time is the one after that step.
pub type Time = usize;
pub type Steps = RangeInclusive<Time>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Gone,
    /// Something that is no integer.
    Other,
    Number(i32),
}

/// A path at one depth. Successive calls at that depth share it.
pub struct Slot {
    pub depth: usize,
    pub path: String,
    pub history: Vec<(Time, Value)>,
}

/// One line being run.
pub struct Step {
    pub line: u32,
    pub depth: usize,
    /// An index into [`Trace::calls`].
    pub call: usize,
    changes: Range<usize>,
}

pub struct Call {
    pub function: String,
    /// The step that made it.
    pub began: Time,
    /// The most calls of any one function that are open: how deep a recursion is.
    pub level: usize,
}

pub struct Trace {
    /// The first has line 0, and sets what there is before any line runs.
    pub steps: Vec<Step>,
    pub slots: Vec<Slot>,
    pub calls: Vec<Call>,
    changes: Vec<usize>,
}

impl Value {
    pub fn number(self) -> Option<i32> {
        match self {
            Self::Number(number) => Some(number),
            Self::Gone | Self::Other => None,
        }
    }
}

impl Slot {
    pub fn at(&self, time: Time) -> Value {
        let later = self.history.partition_point(|&(when, _)| when <= time);
        (later.checked_sub(1)).map_or(Value::Gone, |index| self.history[index].1)
    }

    pub fn variable(&self) -> &str {
        words(&self.path).next().unwrap_or("")
    }

    /// Whether it is a variable or a field, and no element of a container.
    pub fn is_single(&self) -> bool {
        !self.path.contains(['[', '('])
    }
}

/// Whether the probe stopped the program.
pub fn is_cut(text: &str) -> bool {
    text.trim_end().ends_with('~')
}

/// The identifiers in a path.
pub fn words(path: &str) -> impl Iterator<Item = &str> {
    path.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()))
}

impl Trace {
    /// Reads up to the first record that makes no sense, such as one that a crash cut short.
    pub fn read(text: &str) -> Self {
        let mut reader = Reader {
            trace: Self {
                steps: vec![Step {
                    line: 0,
                    depth: 0,
                    call: 0,
                    changes: 0..0,
                }],
                slots: Vec::new(),
                calls: vec![Call {
                    function: String::new(),
                    began: 0,
                    level: 0,
                }],
                changes: Vec::new(),
            },
            paths: vec![BTreeMap::new()],
            open: vec![(0, Vec::new())],
            recursion: BTreeMap::new(),
        };
        let whole = text.rfind('\n').map_or("", |end| &text[..end]);
        let _ = whole.lines().try_for_each(|record| reader.record(record));
        reader.trace
    }

    pub fn end(&self) -> Time {
        self.steps.len() - 1
    }

    /// The slots that the step at `time` changes.
    pub fn changes(&self, time: Time) -> &[usize] {
        &self.changes[self.steps[time].changes.clone()]
    }

    pub fn call_at(&self, time: Time) -> &Call {
        &self.calls[self.steps[time].call]
    }

    /// If the step at `time` is a call's last, the step that made the call.
    pub fn returns_to(&self, time: Time) -> Option<Time> {
        let depth = self.steps.get(time + 1)?.depth;
        let mut callers = self.callers(time);
        (callers.find(|&caller| self.steps[caller].depth <= depth)).filter(|&caller| caller != time)
    }

    /// The calls that are open at `time`, innermost first, each as the step that it stands at.
    pub fn callers(&self, time: Time) -> impl Iterator<Item = Time> {
        std::iter::successors(Some(time), |&time| {
            (self.steps[time].depth > 0).then(|| self.call_at(time).began)
        })
    }

    /// The single numbers that the line at `time` can see as it starts.
    pub fn singles(&self, time: Time) -> impl Iterator<Item = (&Slot, i32)> {
        let depth = self.steps[time].depth;
        let visible = move |slot: &&Slot| [0, depth].contains(&slot.depth) && slot.is_single();
        (self.slots.iter().filter(visible))
            .filter_map(move |slot| Some((slot, slot.at(time.checked_sub(1)?).number()?)))
    }
}

struct Reader<'a> {
    trace: Trace,
    /// The slots of each depth.
    paths: Vec<BTreeMap<&'a str, usize>>,
    /// The call at each depth, and the slots that it has filled.
    open: Vec<(usize, Vec<usize>)>,
    recursion: BTreeMap<String, usize>,
}

impl<'a> Reader<'a> {
    fn record(&mut self, record: &'a str) -> Option<()> {
        let (kind, rest) = record.split_once(' ')?;
        let (number, rest) = rest.split_once(' ')?;
        let number: usize = number.parse().ok()?;
        match kind {
            "@" => {
                let depth: usize = rest.parse().ok()?;
                let call = self.open.get(depth)?.0;
                self.close(depth + 1);
                let end = self.trace.changes.len();
                self.trace.steps.push(Step {
                    line: number.try_into().ok()?,
                    depth,
                    call,
                    changes: end..end,
                });
            }
            ">" if (1..=self.open.len()).contains(&number) => self.begin(number, rest),
            "=" if number < self.open.len() => {
                let (path, value) = rest.rsplit_once('\t')?;
                let slots = &mut self.trace.slots;
                let slot = *self.paths[number].entry(path).or_insert_with(|| {
                    slots.push(Slot {
                        depth: number,
                        path: path.into(),
                        history: Vec::new(),
                    });
                    slots.len() - 1
                });
                self.change(slot, value.parse().map_or(Value::Other, Value::Number));
            }
            "-" if number < self.open.len() => {
                let from = (Bound::Included(rest), Bound::Unbounded);
                let under: Vec<usize> = (self.paths[number].range::<str, _>(from))
                    .map_while(|(path, &slot)| Some((path.strip_prefix(rest)?, slot)))
                    .filter(|(tail, _)| tail.is_empty() || tail.starts_with(['[', '.', '-']))
                    .map(|(_, slot)| slot)
                    .collect();
                for slot in under {
                    self.change(slot, Value::Gone);
                }
            }
            _ => return None,
        }
        Some(())
    }

    fn begin(&mut self, depth: usize, function: &str) {
        self.close(depth);
        let open = self.recursion.entry(function.into()).or_default();
        *open += 1;
        let call = Call {
            function: function.into(),
            began: self.trace.end(),
            level: (*open).max(self.trace.calls[self.open[depth - 1].0].level),
        };
        self.open.push((self.trace.calls.len(), Vec::new()));
        self.trace.calls.push(call);
        if self.paths.len() <= depth {
            self.paths.push(BTreeMap::new());
        }
    }

    /// Ends the calls at `depth` and deeper.
    fn close(&mut self, depth: usize) {
        let now = self.trace.end();
        for (call, slots) in self.open.drain(depth..) {
            if let Some(open) = self.recursion.get_mut(&self.trace.calls[call].function) {
                *open -= 1;
            }
            for slot in slots {
                self.trace.slots[slot].history.push((now, Value::Gone));
            }
        }
    }

    fn change(&mut self, index: usize, new: Value) {
        let now = self.trace.end();
        let slot = &mut self.trace.slots[index];
        let old = slot.at(now);
        if old == new {
            return;
        }
        if old == Value::Gone {
            self.open[slot.depth].1.push(index);
        }
        slot.history.push((now, new));
        self.trace.changes.push(index);
        self.trace.steps[now].changes.end = self.trace.changes.len();
    }
}
