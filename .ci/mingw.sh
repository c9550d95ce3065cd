# Sourced after common.sh by the scripts that build for Windows, which so share one unoptimised build.
# shellcheck shell=bash disable=SC2034,SC2154
windows=x86_64-pc-windows-gnu
mingw=x86_64-w64-mingw32

debian --no-install-recommends g++-mingw-w64-x86-64-win32 gcc-mingw-w64-x86-64-win32
rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
conda "rust-$rust" "rust=$rust" "rust-src=$rust"

# There is no standard library to install for this target, so it is built from its source. Its two
# start-up objects then go missing, but they only hold code for 32-bit x86.
export CARGO_TARGET_DIR=$PWD/target/windows
mkdir -p "$CARGO_TARGET_DIR"
for name in rsbegin rsend; do
    $mingw-gcc -c -x c /dev/null -o "$CARGO_TARGET_DIR/$name.o"
done
export PATH="$tools/rust-$rust/bin:$PATH" RUSTC_BOOTSTRAP=1
# With clippy as the compiler of our own code, a lint in the code for Windows fails the build.
export RUSTC_WORKSPACE_WRAPPER="$PWD/.ci/clippy"
export CARGO_PROFILE_DEV_OPT_LEVEL=0
