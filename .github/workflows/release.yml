name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - name: Require the tag to name the version in web/package.json
        run: test "$GITHUB_REF_NAME" = "v$(node -p 'require("./web/package.json").version')"
      - run: make test
      - run: make release
      - run: sha256sum -- * > SHA256SUMS
        working-directory: bin/release
      - run: gh release create "$GITHUB_REF_NAME" bin/release/* --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
