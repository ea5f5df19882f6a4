# A tag makes a release and publishes the site. Run by hand, this only publishes the site.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: 1.95.0

jobs:
  version:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Check the tag against Cargo.toml
        if: github.event_name == 'push'
        run: |
          version=$(python3 -c 'import tomllib; print(tomllib.load(open("Cargo.toml", "rb"))["package"]["version"])')
          if [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but the version in Cargo.toml is $version."
            exit 1
          fi

  program:
    if: github.event_name == 'push'
    needs: version
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup default "$RUST"
      - run: scripts/release desktop
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.os }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
          if-no-files-found: error

  site:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    env:
      # The version that .ci/run builds and tests the site with.
      RUST: 1.96.0
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup default "$RUST"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - name: Install Brotli and a recent wasm-opt
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq brotli
          micromamba create -y -q -p "$RUNNER_TEMP/binaryen" -c conda-forge binaryen
          echo "$RUNNER_TEMP/binaryen/bin" >>"$GITHUB_PATH"
      - run: scripts/release web
      - uses: actions/upload-artifact@v6
        with:
          name: archive-web
          path: target/dist/*.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  release:
    if: github.event_name == 'push'
    needs: [program, site]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          merge-multiple: true
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  pages:
    needs: site
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
