# Pushing the tag of the version, such as v0.1.0, publishes the downloads and the image.
#
# It is a plain matrix because the Linux downloads are taken out of the image, which a tool such as
# dist does not build. So each is compiled once, and runs on Debian 12 and Raspberry Pi OS.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version in Cargo.toml
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml has $version."
            exit 1
          fi

  linux:
    needs: version
    strategy:
      matrix:
        include:
          - { name: linux-x86_64, runner: ubuntu-24.04 }
          - { name: linux-arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
      packages: write
    env:
      NAME: ${{ matrix.name }}
    steps:
      - uses: actions/checkout@v6
      - name: Build the image, and check that it runs
        run: |
          docker build -f deploy/Dockerfile -t tictactoe .
          docker run --rm tictactoe analyze --json 0 3 1 4
      - name: Take the download out of it
        run: |
          docker cp "$(docker create tictactoe)":/usr/local/bin/tictactoe .
          tar -czf "tictactoe-$NAME.tar.gz" tictactoe LICENSE -C deploy tictactoe.service
      - uses: actions/upload-artifact@v6
        with:
          name: download-${{ matrix.name }}
          path: tictactoe-*.tar.gz
          if-no-files-found: error
      - name: Log in to the registry
        env:
          TOKEN: ${{ github.token }}
        run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
      - name: Push the image
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:$GITHUB_REF_NAME-$NAME"
          docker tag tictactoe "$image"
          docker push "$image"

  desktop:
    needs: version
    strategy:
      matrix:
        include:
          # With its C runtime inside, it needs nothing installed.
          - { name: windows-x86_64, runner: windows-2025, flags: -C target-feature=+crt-static }
          - { name: macos-arm64, runner: macos-15, flags: "" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      NAME: ${{ matrix.name }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - name: Build, and check that it runs
        run: |
          cargo build --profile dist --locked
          target/dist/tictactoe analyze --json 0 3 1 4
      - name: Pack for Windows
        if: runner.os == 'Windows'
        run: 7z a "tictactoe-$NAME.zip" ./target/dist/tictactoe.exe LICENSE
      - name: Pack for macOS
        if: runner.os == 'macOS'
        run: tar -czf "tictactoe-$NAME.tar.gz" LICENSE -C target/dist tictactoe
      - uses: actions/upload-artifact@v6
        with:
          name: download-${{ matrix.name }}
          path: tictactoe-${{ matrix.name }}.*
          if-no-files-found: error

  publish:
    needs: [linux, desktop]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          merge-multiple: true
      - name: Log in to the registry
        env:
          TOKEN: ${{ github.token }}
        run: docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
      - name: Join the two images under one name
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}"
          docker buildx imagetools create -t "$image:$GITHUB_REF_NAME" -t "$image:latest" \
            "$image:$GITHUB_REF_NAME-linux-x86_64" "$image:$GITHUB_REF_NAME-linux-arm64"
      - name: Publish the downloads, with their checksums
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum tictactoe-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes \
            tictactoe-* SHA256SUMS
