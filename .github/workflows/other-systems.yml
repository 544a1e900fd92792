# The README's two commands and the CMake routes, on the systems that .ci/run cannot reach.

name: Other systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  first-steps:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-24.04-arm]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    # Each step runs even if one before it failed, so that one run shows every fault. On Windows
    # the shell is a plain one, with no compiler on its PATH.
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update
      - name: The demo
        run: cargo xtask demo
      - name: The tests
        if: ${{ !cancelled() }}
        run: cargo test --workspace --no-fail-fast
      - name: FetchContent, add_subdirectory and find_package
        if: ${{ !cancelled() }}
        run: cargo test --workspace --test shipped -- --ignored routes::cmake_ --skip toolchain_file
      - name: The comparison benchmark builds and runs
        if: ${{ !cancelled() }}
        run: cargo xtask bench --smoke
