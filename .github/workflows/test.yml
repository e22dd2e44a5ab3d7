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
    container: rust:1.95-trixie
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run
