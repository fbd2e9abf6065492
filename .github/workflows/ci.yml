name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - name: Fetch Discord's OpenAPI description
        run: |
          git clone --filter=blob:none https://github.com/discord/discord-api-spec "$RUNNER_TEMP/spec"
          git -C "$RUNNER_TEMP/spec" checkout 74fda0fa
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal -c clippy -c rustfmt && rustup default 1.95
      - name: Format, lint and test on SQLite and PostgreSQL
        run: .ci/run
        env:
          # Ubuntu's Chromium is a snap, and the runner has Chrome.
          CHROMIUM: /usr/bin/google-chrome
          DISCORD_OPENAPI_PATH: ${{ runner.temp }}/spec/specs/openapi.json

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked
