//! The runner as a whole, on real toolchains.

mod builds;
mod walls;
