//! Boards to test with: random ones, and the suite.

pub mod random;
