name: Release

# A tag makes a draft release, uploads the wheels and deploys the site. A run by hand only
# checks and builds.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, .ci/full]
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      # The scripts need Debian 12, micromamba and root. One test mounts a file system.
      image: mambaorg/micromamba:debian12
      options: --user root --init --privileged
    steps:
      - run: apt-get update && apt-get install -y build-essential curl git python3-dev python3-venv
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@master
        with:
          toolchain: "1.95"
          components: clippy, rustfmt
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - run: git config --global --add safe.directory "$PWD"
      - run: ${{ matrix.script }}

  binaries:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
          - os: windows-latest
          - os: macos-latest
            further: x86_64-apple-darwin
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: ${{ matrix.further }}
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: pip install maturin
      - run: python tools/release.py --out dist ${{ matrix.further }}
      - name: Judge a program with the wheel
        run: |
          pip install --no-index --find-links dist teenage-shark
          shark judge examples/solution.py
      - uses: actions/upload-artifact@v7
        with:
          name: dist-${{ matrix.os }}
          path: dist

  site:
    needs: binaries
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          targets: wasm32-unknown-unknown
      - uses: actions/setup-node@v7
        with:
          node-version: "22"
      - run: sudo apt-get update && sudo apt-get install -y clang llvm
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - run: npm run build -- --downloads ../../dist
        working-directory: web/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: web/site/dist

  github:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [checks, binaries]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pypi:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [checks, binaries]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: dist-*
          path: all
          merge-multiple: true
      - run: mkdir dist && mv all/*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1

  pages:
    if: github.ref_type == 'tag' && github.event_name == 'push'
    needs: [checks, site]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v5
