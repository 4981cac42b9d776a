name: Test

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      # The weekly run, and one started by hand, add what is slow and rarely breaks.
      SCOPE: ${{ (github.event_name == 'schedule' || github.event_name == 'workflow_dispatch') && 'all' || '' }}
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
