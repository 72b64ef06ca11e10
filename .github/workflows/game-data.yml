name: Game data

# Holds data/ against the pinned server jar. It is apart from CI because it depends on Mojang's servers.
on:
  workflow_dispatch:
  schedule:
    - cron: "17 5 * * 1"
  push:
    branches: [main]
    paths: [data/**, xtask/**, .github/workflows/game-data.yml]
  pull_request:
    paths: [data/**, xtask/**, .github/workflows/game-data.yml]

permissions:
  contents: read

jobs:
  confirm:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - uses: Swatinem/rust-cache@v2
      - name: Confirm the pin and the facts
        run: cargo xtask codegen --download --check
      # After a failure the patch corrects the facts. After the first success it records the confirmation.
      - name: Write what the jar gives as a patch
        if: ${{ !cancelled() }}
        run: |
          cargo xtask codegen --download
          git diff --output=game-data.patch
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: game-data-patch
          path: game-data.patch
          if-no-files-found: ignore

  fixture:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: rustup toolchain install stable --profile minimal
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask fixture --check
