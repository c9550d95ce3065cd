# Sourced by each script here. They run on Debian with Rust, Python, Node and micromamba, and install the rest.
# shellcheck shell=bash
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=0

# Kept, so that the scripts and later runs share what is installed.
tools=$PWD/target/tools
mkdir -p "$tools"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

: "${CI_STARTED:=$EPOCHSECONDS}"
export CI_STARTED
step() { printf '\n== %s: %s (at %d s)\n' "${0##*/}" "$*" $((EPOCHSECONDS - CI_STARTED)); }

# debian [OPTION]... PACKAGE...
debian() {
    local word
    for word; do
        [[ $word == -* ]] || dpkg -s "$word" &>/dev/null && continue
        apt-get update -qq
        DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
        return
    done
}

# conda NAME PACKAGE... installs in $tools/NAME.
conda() {
    [[ -d $tools/$1 ]] || micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}" >/dev/null
}

# pypi PACKAGE... installs commands, and puts them last on the PATH.
pypi() {
    [[ -d $tools/python ]] || python3 -m venv "$tools/python"
    "$tools/python/bin/pip" install -q --disable-pip-version-check "$@"
    PATH="$PATH:$tools/python/bin"
}

# together FIRST SECOND runs two commands or functions at once, and fails if either does. The second's
# output is held back until both have ended.
together() {
    local first second log status=0
    log=$(mktemp -p "$scratch")
    "$1" &
    first=$!
    "$2" &>"$log" &
    second=$!
    wait "$first" || status=$?
    wait "$second" || status=$?
    cat "$log"
    ((status == 0)) || echo "${0##*/}: $1 or $2 failed, as shown above" >&2
    return "$status"
}

# The same features everywhere, so that all the scripts share one build of the tests and the command.
cargo_test() { cargo test --locked --features internals "$@"; }

# some_pass COMMAND... fails unless the command runs a test. Cargo accepts a filter that matches none.
some_pass() {
    "$@" | tee "$scratch/tests.log"
    grep -q '^test result: ok. [1-9]' "$scratch/tests.log"
}

# check_install SOURCE... installs with these arguments to `cargo install`, and uses the command elsewhere.
# It shares the dependencies already built, and replaces target/debug/shark with an unoptimised one.
check_install() {
    local shark=$scratch/installed/bin/shark board=$PWD/examples/board.txt
    nice cargo install --locked -q --debug "$@" --root "$scratch/installed" \
        --target-dir target --config 'profile.dev.package.teenage-shark.opt-level=0'
    test "$(cd / && "$shark" <"$board")" = 18
    (cd / && "$shark" judge -- "$shark")
}
