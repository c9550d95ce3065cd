//! Our own classes, and the changes that they need in a program's.
//!
//! Their class files are kept beside their sources, since compiling them would make every verdict
//! slower. `.ci/old-toolchains` checks that the two agree.

use super::class_file::ClassFile;
use super::{guard, host};
use crate::language::running::host::Files;
use crate::language::{Patch, Patched};

macro_rules! classes {
    ($($name:literal),*) => {
        &[$((
            concat!("shark_host/", $name, ".class"),
            include_bytes!(concat!("shark_host/", $name, ".class")),
        )),*]
    };
}

/// In a package of their own, where their names cannot meet the program's.
pub const FILES: Files = classes!["Compiler", "Guard", "Host", "Protocol", "Unclosable"];
/// The second is the instrumented build's, and resets itself.
const OUR_PACKAGES: &str = "shark_host/* shark_probe/*";

pub fn patch(is_copy: bool) -> Patch {
    Patch {
        extension: "class",
        apply: match is_copy {
            true => |files| apply(files, true).unwrap_or_else(Patched::Refused),
            false => |files| apply(files, false).unwrap_or_else(Patched::Refused),
        },
    }
}

fn apply(files: &mut [Vec<u8>], is_copy: bool) -> Result<Patched, String> {
    let mut theirs = Vec::new();
    for file in files {
        let class = ClassFile::read(file).ok_or("a class file is of an unknown form")?;
        if !guard::lists(OUR_PACKAGES, &class.name()) {
            theirs.push((class, file));
        }
    }
    let may_be_warm = theirs.iter().all(|(class, _)| host::may_run(class));
    for (class, _) in &mut theirs {
        guard::add_to(class, is_copy)?;
    }
    if may_be_warm {
        host::prepare(&mut Vec::from_iter(theirs.iter_mut().map(|it| &mut it.0)));
    }
    for (class, file) in theirs {
        *file = class.write().ok_or("a class has too many constants")?;
    }
    Ok(Patched::Ready { may_be_warm })
}
