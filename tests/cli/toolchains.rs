//! Compilers and interpreters other than the usual ones.
