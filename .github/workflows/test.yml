name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  everything:
    runs-on: ubuntu-latest
    # The scripts install Debian's browsers, which Ubuntu has only as snaps.
    container:
      image: rust:1.95-trixie
      # Firefox needs more than Docker's 64 MB.
      options: --shm-size 2g
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      # With it, Trunk, geckodriver and actionlint are fetched and not compiled.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
