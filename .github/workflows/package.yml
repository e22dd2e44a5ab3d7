name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  site:
    uses: ./.github/workflows/site.yml

  package:
    needs: site
    strategy:
      fail-fast: false
      matrix:
        # The older Ubuntu, since a program needs a C library as new as its builder's.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: site
          path: dist
      - run: scripts/package
        shell: bash
        env:
          GARDEN_DIST: dist
      - uses: actions/upload-artifact@v4
        with:
          name: nancys-garden-${{ runner.os }}
          path: dist-package
