name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Check that the tag is the game's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import game; print(game.__version__, end="")')"

      - if: runner.os == 'Linux'
        uses: mamba-org/setup-micromamba@v3
      - name: Build for Linux, and self-test on glibc 2.28
        if: runner.os == 'Linux'
        # Ubuntu lets only root make the namespace that the glibc check runs in.
        run: sudo env "PATH=$PATH" xvfb-run -a scripts/build_linux.sh

      - name: Build and self-test
        if: runner.os != 'Linux'
        run: |
          python -m pip install -c constraints.txt -e ".[build]"
          python scripts/build_exe.py

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Draft a release with the archives and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
