//! Words for repair.

catalogue! {}
