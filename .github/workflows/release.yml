# From a tag such as v0.2.0: each system's package, tested and attached to a release with checksums.
# The logic is in crates/xtask/src/release.rs.

name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  pack:
    strategy:
      matrix:
        # Linux is the oldest there is, since the command needs its C library or a later one.
        include:
          - { target: aarch64-apple-darwin, system: macos-15 }
          - { target: aarch64-unknown-linux-gnu, system: ubuntu-22.04-arm }
          - { target: x86_64-apple-darwin, system: macos-15-intel }
          - { target: x86_64-pc-windows-msvc, system: windows-2022 }
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-22.04 }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
      - name: The tests
        run: cargo test --workspace
      - name: Build the package, and try it
        shell: pwsh
        run: cargo xtask release pack --tag "$env:GITHUB_REF_NAME" --out packages
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packages
          if-no-files-found: error

  attach:
    needs: pack
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Check the archives
        run: cargo xtask release gather --tag "$GITHUB_REF_NAME" --out packages
      - name: Make the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file packages/NOTES.md packages/*.tar.gz packages/SHA256SUMS
