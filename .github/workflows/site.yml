name: Build the site

on: workflow_call

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: scripts/web build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist
