//! Rebuilds the embedded suite: `cargo run --release --features internals --example build-suite`.

use std::path::Path;

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/cases");
    let write = |file: &str, text: String| {
        std::fs::write(folder.join(file), text).expect("the checkout is writable");
        eprintln!("wrote {file}");
    };
    print!("{}", teenage_shark::internals::cases::build::build(write));
}
