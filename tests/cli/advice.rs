//! Verdicts and advice that must be true.
