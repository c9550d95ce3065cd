//! How a source becomes a program.

pub mod foreign;
pub mod recipe;
pub mod remark;
pub mod tool;
