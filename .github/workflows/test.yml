name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:
    inputs:
      scope:
        type: string

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v5
        with:
          path: |
            .toolchain
            node_modules
          key: tools-${{ hashFiles('scripts/toolchain.sh', 'scripts/test-browsers.sh', 'scripts/lint', 'package-lock.json') }}
      - run: scripts/test ${SCOPE:+"$SCOPE"}
        env:
          SCOPE: ${{ inputs.scope }}
