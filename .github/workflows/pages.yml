name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  site:
    uses: ./.github/workflows/site.yml

  publish:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: publish
        uses: actions/deploy-pages@v5
