# On a tag such as v0.2.0: the command and the wheel for each system, and the web site.
# The building is in scripts that `.ci/run` runs too. See docs/releases.md.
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
  package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm, macos-26, macos-26-intel, windows-2025]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - run: rustup update stable --no-self-update && rustup default stable
      - run: python -m pip install --constraint .ci/requirements.txt maturin ziglang
      - run: .ci/package dist
        env:
          PYTHON: python
          TAG: ${{ github.ref_name }}
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  site:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add wasm32-unknown-unknown
      - run: bindings/wasm/build-site target/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  # Nothing is published unless everything was built.
  publish-files:
    needs: [package, site]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: package-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  publish-site:
    needs: [package, site]
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
