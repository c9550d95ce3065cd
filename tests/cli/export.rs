//! `shark export`.
