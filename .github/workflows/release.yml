# Builds each platform's libraries on a runner of its own kind, gathers them into the Godot and
# Unity packages, and on a version tag attaches everything to a draft release and publishes the
# playground.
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
          - runner: ubuntu-24.04
            platforms: web
            targets: wasm32-unknown-emscripten
            suites: web
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          rustup target add ${{ matrix.targets }}
      - name: Add the standard library's source, which the engines' web builds compile
        if: matrix.platforms == 'web'
        run: rustup component add rust-src
      - name: Set up micromamba, which installs Emscripten
        if: matrix.platforms == 'web'
        uses: mamba-org/setup-micromamba@v2
      - name: Set up MSVC
        if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - name: Test
        # Git's bash has a `link` of its own, which would hide MSVC's.
        shell: pwsh
        run: cargo xtask test ${{ matrix.suites || 'digest c' }}
      - name: Package
        shell: pwsh
        run: cargo xtask package --platform "${{ matrix.platforms }}"
      - uses: actions/upload-artifact@v4
        with:
          name: libraries-${{ strategy.job-index }}
          path: target/libraries
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: dist-${{ strategy.job-index }}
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

  playground:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
          rustup target add wasm32-unknown-unknown
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build
        run: cargo xtask playground --build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/playground

  pages:
    if: github.ref_type == 'tag'
    needs: [gather, playground]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
