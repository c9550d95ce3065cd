//! The first moment at which a program parts from the rules.
