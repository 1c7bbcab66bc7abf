name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    # A guard against a hang, far above what a run takes on a busy machine.
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v6
      # The checkout belongs to another user than the container's, and one test clones it.
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
