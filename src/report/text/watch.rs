//! Words for watch.

catalogue! {}
