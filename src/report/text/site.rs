//! Words for site.

catalogue! {}
