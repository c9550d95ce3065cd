name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "17"
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - run: cargo fmt --check
      - run: cargo clippy --locked --all-targets -- -D warnings
      - run: cargo test --locked
      - name: Test this system's confinement
        run: |
          cargo test --locked --lib --test cli -- --include-ignored runner::tests::walls confinement:: | tee confinement.log
          # Each filter must have matched.
          test "$(grep -c '^test result: ok. [1-9]' confinement.log)" = 2
      - name: Test warm runs behind macOS's confinement
        if: runner.os == 'macOS'
        run: |
          pip install numpy
          cargo test --locked --lib -- --ignored runner::warm --skip new_toolchains
      - name: Judge the examples with this system's toolchains
        run: |
          for program in solution.py Main.java solution.cpp solution.rs; do
            target/debug/shark judge "examples/$program"
          done
