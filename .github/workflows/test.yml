name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    # Debian, where the launcher knows the packages' names.
    container:
      image: node:22-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - run: .ci/run
      - name: Keep the traces of the browser tests that failed
        if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: traces
          path: kiosk/target/e2e
          if-no-files-found: ignore
