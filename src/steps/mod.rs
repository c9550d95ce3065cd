//! From two texts, the learner's and one that passes, to a tutor's steps. Every fix comes this way,
//! whoever proposed it, so nothing here knows a rule of repair or an assistant.
//!
//! The texts are put side by side in [`align`]. [`reduce`] drops each change that the rest do not need,
//! and what is left must pass [`verify`]. [`group`] joins the changes that only work together, and
//! [`explain`] finds what each group mends.

mod align;
mod explain;
mod fix;
mod group;
mod kind;
mod reduce;
mod step;
mod trial;
mod verify;

pub use align::Outline;
pub use explain::READERS;
pub use fix::{Case, Fix, NoFix, count_changes, partial, whole};
pub use kind::ChangeKind;
pub use step::{Mending, Step, changed_lines, first_line};
pub use trial::Tried;
pub use verify::Verified;
