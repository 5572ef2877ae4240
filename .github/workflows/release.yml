# For a tag such as v1.2.0, makes the card image and the wheel, and puts them in a draft release.
# This has never run: it has only been checked with actionlint.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    # On ARM, nothing has to be emulated.
    runs-on: ubuntu-24.04-arm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      - name: Make the wheel
        run: pipx run build --wheel

      - name: Make the image
        run: |
          sudo apt-get update
          sudo apt-get install --yes python3-venv
          sudo make image URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"

      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --notes-file CHANGELOG.md
