//! Verified fixes.
