//! Warm runs give what fresh processes give.
