# Apart from test.yml, because GitHub turns off a workflow with a schedule in a fork or a quiet repository.
name: Test all

on:
  schedule:
    - cron: "23 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  all:
    uses: ./.github/workflows/test.yml
    with:
      scope: all
