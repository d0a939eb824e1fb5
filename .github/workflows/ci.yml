name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
          cache-dependency-path: frontend/package-lock.json

      - name: Test and lint
        if: runner.os != 'Windows'
        run: .ci/run

      - name: Package
        if: runner.os == 'macOS'
        run: make dist

      - name: Test and package without make
        if: runner.os == 'Windows'
        run: |
          go test ./...
          go tool wails build -m
          npm test --prefix frontend
          choco install nsis --yes --no-progress
          VERSION=$(node -p "require('./wails.json').info.productVersion")
          PATH="$PATH:/c/Program Files (x86)/NSIS" VERSION=$VERSION build/dist.sh windows
          build/bin/minesweeper-cli.exe generate --seed 1

      - uses: actions/upload-artifact@v4
        if: runner.os != 'Linux'
        with:
          name: minesweeper-${{ runner.os }}
          path: build/dist
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          path: frontend/test-results
          if-no-files-found: ignore

  linux-packages:
    runs-on: ubuntu-latest
    # The oldest Ubuntu with WebKitGTK 4.1, so that the packages run on later ones too.
    container: ubuntu:22.04
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make dist
      - uses: actions/upload-artifact@v4
        with:
          name: minesweeper-Linux
          path: build/dist
          if-no-files-found: error
