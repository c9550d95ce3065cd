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

check_types() { mypy --strict --no-error-summary --cache-dir "$tools/mypy" "$@"; }
