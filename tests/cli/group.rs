//! Several programs at once, and judging on every save.
