//! Words for export.

catalogue! {}
