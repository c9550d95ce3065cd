//! Words for machine.

catalogue! {}
