# Publishes the site on GitHub Pages. docs/publishing.md says how to turn it on.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Run the quick tests
        run: scripts/test --quick
      - name: Build the site
        run: scripts/build-site dist/site
      # This comes before anything that needs Pages, so that there is a zip even without it.
      - name: Keep the site as a zip
        uses: actions/upload-artifact@v4
        with:
          name: idiot-site
          path: dist/site
      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v5
      - name: Say how to turn on Pages
        if: failure() && steps.pages.outcome == 'failure'
        run: |
          cat >> "$GITHUB_STEP_SUMMARY" <<END
          ## One more step
          Open **Settings**, then **Pages**, and set **Source** to **GitHub Actions**. Then come back, and choose **Re-run jobs**.

          Or download **idiot-site** from this page, and give it to any other web host.
          END
      # A summary can show a picture only from an address, so the site carries its own code.
      - name: Draw the address as a QR code
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}/
        run: .venv/bin/segno --scale 8 --output dist/site/address.png "$ADDRESS"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
      - name: Show the address
        env:
          ADDRESS: ${{ steps.deploy.outputs.page_url }}
        run: |
          cat >> "$GITHUB_STEP_SUMMARY" <<END
          ## Idiot is ready to play
          Point a phone's or a tablet's camera at this code, or open <$ADDRESS>

          ![The address as a QR code](${ADDRESS%/}/address.png)
          END
