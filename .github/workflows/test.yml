name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

env:
  # Fixed, so that a new lint of Clippy's fails nobody's change. release.yml names it too.
  RUST: 1.95.0

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup default "$RUST"
      # .ci/run gets the wasm toolchain and wasm-opt with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq brotli
      - run: .ci/run
        env:
          # Ubuntu's own Chromium is a confined snap.
          CHROMIUM: /usr/bin/google-chrome

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup default "$RUST"
      - name: Test
        run: |
          # The live class's tests hold more sockets than the 256 files that macOS allows by default.
          if [ "$RUNNER_OS" = macOS ]; then ulimit -n 4096; fi
          cargo test --locked --no-fail-fast
