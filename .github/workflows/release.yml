name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - run: scripts/pack-release "$GITHUB_REF_NAME"
      # A tag that was made on GitHub's own form has its release already.
      - run: |
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --title "Mazewalk ${GITHUB_REF_NAME#v}" --notes-file build/release/notes.md
          gh release upload "$GITHUB_REF_NAME" --clobber build/release/{index.html,mazewalk.zip,*.pack}
        env:
          GH_TOKEN: ${{ github.token }}
