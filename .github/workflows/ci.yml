name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

env:
  CARGO_PROFILE_DEV_DEBUG: "false"
  INSTA_UPDATE: "no"

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      # For the test jar.
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      # For the tests of the page, and for mineflayer in `.ci/valence`. The runner comes with Chromium.
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --component clippy,rustfmt --no-self-update
      - uses: Swatinem/rust-cache@v2
        with:
          workspaces: |
            .
            crates/brain-valence
      - run: .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: cargo test --locked --no-fail-fast

  oldest-rust:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - name: Use the rust-version of Cargo.toml
        run: |
          version=$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)
          rustup toolchain install "${version:?}" --profile minimal --no-self-update
          rustup default "$version"
      - uses: Swatinem/rust-cache@v2
      - run: cargo check --locked --all-targets --all-features

  package:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - uses: Swatinem/rust-cache@v2
      - run: .ci/package
      # In a folder that is not cached, since cargo takes a package of the same version for unchanged.
      - run: cargo package --workspace --locked --target-dir "$RUNNER_TEMP/verify"

  # It reports and does not fail: only what the manual shows is promised, and the manual's programs run as tests.
  api-changes:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    continue-on-error: true
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: obi1kenobi/cargo-semver-checks-action@v2
        with:
          baseline-rev: ${{ github.event.pull_request.base.sha }}
          release-type: minor
