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
        env:
          GARDEN_SERVER: ${{ vars.GARDEN_SERVER }}
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist
