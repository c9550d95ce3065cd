//! Mistakes in adding up a hunt and in keeping the best.

use crate::mistakes::Mistake;

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        id: "score-only-at-wall",
        slip: |habits| habits.record = |here| here.counting_if(here.ray.len() < 3),
    },
    Mistake {
        id: "last-meal-unscored",
        slip: |habits| habits.record = |here| here.counting_if(here.memory.eaten.contains(&false)),
    },
    Mistake {
        id: "last-hunt-wins",
        slip: |habits| habits.record = |here| here.total,
    },
    Mistake {
        id: "first-meal-uncounted",
        slip: |habits| {
            habits.add = |tally| {
                if tally.is_first_meal {
                    0
                } else {
                    tally.before + tally.gain
                }
            }
        },
    },
    Mistake {
        id: "score-not-restored",
        slip: |habits| habits.add = |tally| tally.latest + tally.gain,
    },
];
