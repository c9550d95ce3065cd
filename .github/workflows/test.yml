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
      - name: Judge wrong programs through to their fixes
        run: .ci/mend target/debug/shark tests/programs/wrong/{wrong_column.py,NoWrap.java,turn_not_saved.cpp,last_fish.c}
      - name: Test Windows's limits and checks
        if: runner.os == 'Windows'
        run: cargo test --locked --test cli -- --ignored toolchains::windows

  visual-studio:
    runs-on: windows-latest
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --test cli --no-run
      - name: Leave no compiler but Visual Studio's
        run: |
          rm -f /c/msys64/{ucrt64,mingw64}/bin/{gcc,g++,cc,c++}.exe
          { type -ap gcc g++ cc c++ clang clang++ || true; } | while read -r compiler; do
            rm -f "${compiler%.exe}.exe"
          done
          printf '#if !defined _MSC_VER || defined __clang__\n#error another compiler\n#endif\n' |
            cat - examples/solution.cpp >"$RUNNER_TEMP/solution.cpp"
          target/debug/shark judge "$RUNNER_TEMP/solution.cpp"
      - name: Judge wrong programs through to their fixes
        run: .ci/mend target/debug/shark tests/programs/wrong/{turn_not_saved.cpp,last_fish.c}
      - name: Test the checks of an index
        run: cargo test --locked --test cli -- --ignored toolchains::windows::an_index
