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

# What is slow and seldom breaks. .ci/run leaves these out, and .ci/slow runs them.
# shellcheck disable=SC2034
slow_tests=(
    advice::a_failure_after_the_answer_is_the_whole_story
    against::every_language_with_a_grammar_gets_the_needed_change
    broken::a_draft_is_told_its_broken_rule_first_and_what_it_has_not_met
    broken::a_fix_that_rewrites_the_loop_with_a_branchs_copy_in_it_is_found
    broken::a_fault_is_blamed_on_its_own_stage_and_not_where_it_shows
    group::a_rows_line_belongs_to_the_cause_that_heads_its_report
    languages::c_and_cpp
    languages::java_running_away
    languages::python_running_away
    languages::the_wrong_examples_get_their_diagnoses
    learner::a_level_of_hint_gives_away_nothing_of_the_next
    learner::a_long_line_is_cut_around_its_change
    learner::an_accepted_program_is_told_its_time_and_memory_beside_the_limits
    learner::the_editors_patterns_in_the_manual_mark_the_lines
    notebooks::a_script_that_a_cell_writes_is_judged_where_it_is_run_or_imported
    repair::a_cell_left_blocked_is_cleared
    repair::a_shallow_copy_of_objects_is_made_deep
    repair::a_wrong_heading_that_shows_in_a_later_branch_is_no_fault_of_the_branches
    repair::known_miss_a_missing_test_of_a_calls_result_is_added
    runner::warm::tests::kotlin_is_warm_and_starts_anew_on_every_board
    tests::our_right_programs_are_followed_to_the_end_with_no_alarm
    toolchains::confinement::a_member_that_fills_the_disk_changes_no_other_verdict
    toolchains::kotlin::
    verdicts::older_and_newer_standards_build_with_a_warning
)
# shellcheck disable=SC2034
slow_site_tests=(assistant fixing java verdicts)

# The programs that the Rust tests need.
install_for_tests() {
    debian chromium g++ clang llvm pypy3 procps patch
    command -v javac >/dev/null || debian default-jdk-headless
    pypi online-judge-tools setuptools numpy
}
