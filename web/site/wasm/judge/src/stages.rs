//! Stages as the page keeps them from one try to the next, since this worker may be replaced.

use teenage_shark::internals::blame::{Stage, Stages, Status};

/// Each stage's status, in order.
pub type Ids = [String; Stage::ALL.len()];

pub fn to_ids(stages: Stages) -> Ids {
    Stage::ALL.map(|stage| stages[stage].id().to_owned())
}

pub fn from_ids(ids: &Ids) -> Stages {
    let mut stages = Stages::default();
    for (stage, id) in Stage::ALL.into_iter().zip(ids) {
        let mut known = [Status::Right, Status::Wrong, Status::Missing].into_iter();
        stages[stage] = known.find(|status| status.id() == id).unwrap_or_default();
    }
    stages
}
