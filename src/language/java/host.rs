//! Every Java program is offered to `shark_host/Host.java`, which decides by its class files.
//!
//! The host's own class files are kept beside its source, since compiling it would make `javac` take
//! half as long again for every verdict. `.ci/old-toolchains` checks that they are the source's.

use crate::language::{Recipe, Source, host};

/// In a package of its own, where its names cannot meet the program's.
const FILES: host::Files = &[
    (
        "shark_host/Host.class",
        include_bytes!("shark_host/Host.class"),
    ),
    (
        "shark_host/ClassFile.class",
        include_bytes!("shark_host/ClassFile.class"),
    ),
    (
        "shark_host/Unclosable.class",
        include_bytes!("shark_host/Unclosable.class"),
    ),
];

pub fn add_to(recipe: &mut Recipe, _: &Source) {
    host::add(recipe, FILES, &["shark_host.Host"]);
}
