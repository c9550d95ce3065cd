//! One process that runs a program on board after board.

#[derive(Clone)]
pub struct Host;
