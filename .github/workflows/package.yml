name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  GARDEN_DIST: dist
  GARDEN_SERVER: ${{ vars.GARDEN_SERVER }}

jobs:
  site:
    uses: ./.github/workflows/site.yml

  package:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        include:
          # In Debian 12, since a program needs a C library as new as its builder's.
          - { name: linux, runner: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { name: windows, runner: ubuntu-latest, container: "rust:1.95-bookworm", options: --windows }
          - { name: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: dist
      - if: matrix.name == 'macos'
        run: brew install brotli
      - run: scripts/package ${{ matrix.options }}
      - if: matrix.name == 'windows'
        run: scripts/test-windows dist-package/*.zip
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.name }}
          path: dist-package

  release:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: download-*
          path: downloads
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
