//! All the weights that put edits in order. The cost of an edit is one of the six frequencies, with
//! steps and doubts added and evidence taken off. The cheapest edit is tried first.
//!
//! The search tries some thousands of edits, so the order need not be fine. It has to bring the true
//! edit within that number, and put the usual way to write a fix before an odd one that also works.

use crate::syntax::Cost;

/// The code cannot be meant as it stands, such as a comparison whose result is thrown away, and there is
/// one way to mend it. No evidence brings another edit this low.
pub const CERTAIN: Cost = -20;
/// The same, but with several ways, or the code may do no harm.
pub const LIKELY: Cost = 0;
/// The slips that most wrong programs have. Each has few ways to be mended, so they cost little to try.
pub const COMMON: Cost = 12;
/// Seen in wrong programs, or common but with dozens of places where it could be.
pub const OCCASIONAL: Cost = 20;
/// Seldom seen, or with hundreds of ways to be mended.
pub const RARE: Cost = 28;
/// Worth a try only in a short program, or where there is evidence for it.
pub const REMOTE: Cost = 36;

/// For each step away: a statement that is passed over, a wider block that has to be searched for a
/// name, a later entry in a list of choices. People write code from what is close at hand.
pub const STEP: Cost = 2;
/// For each way in which an edit departs from the program's own habits.
pub const DOUBT: Cost = 6;
/// For a sign in the source that something is missing, such as a variable that is never read.
pub const EVIDENCE: Cost = 8;

pub fn steps(count: usize) -> Cost {
    STEP * count as Cost
}

pub fn doubt(applies: bool) -> Cost {
    DOUBT * Cost::from(applies)
}

pub fn evidence(applies: bool) -> Cost {
    EVIDENCE * Cost::from(applies)
}
