# Builds each platform's libraries on a runner of its own kind, gathers them into the Godot and
# Unity packages, and on a version tag attaches everything to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # cargo-zigbuild must know each linker option that Rust passes, so the two are pinned together:
  # see tools/xtask/src/toolchain.rs.
  RUSTUP_TOOLCHAIN: 1.94.0

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - runner: ubuntu-24.04
            platforms: linux-x64,android-arm64
            targets: x86_64-unknown-linux-gnu aarch64-linux-android
          - runner: ubuntu-24.04-arm
            platforms: linux-arm64
            targets: aarch64-unknown-linux-gnu
          - runner: windows-2025
            platforms: windows-x64
            targets: x86_64-pc-windows-msvc
          - runner: macos-15
            platforms: macos,ios
            targets: aarch64-apple-darwin x86_64-apple-darwin aarch64-apple-ios
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          rustup target add ${{ matrix.targets }}
      - name: Set up MSVC
        if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Test
        # Git's bash has a `link` of its own, which would hide MSVC's.
        shell: pwsh
        run: cargo xtask test digest c
      - name: Package
        shell: pwsh
        run: cargo xtask package --platform "${{ matrix.platforms }}"
      - uses: actions/upload-artifact@v4
        with:
          name: libraries-${{ matrix.runner }}
          path: target/libraries
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ matrix.runner }}
          path: dist/seeded-maze-sdk-*
          if-no-files-found: error

  gather:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - uses: actions/download-artifact@v4
        with:
          pattern: libraries-*
          path: target/libraries
          merge-multiple: true
      - uses: actions/download-artifact@v4
        with:
          pattern: dist-*
          path: dist
          merge-multiple: true
      - name: Package for the engines
        run: cargo xtask package godot unity --prebuilt
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
