version: "2"

run:
  allow-parallel-runners: true

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt:
      module-path: minesweeper
    goimports:
      local-prefixes: [minesweeper]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable:
    - asciicheck
    - bidichk
    - copyloopvar
    - depguard
    - durationcheck
    - errorlint
    - exhaustive
    - gocognit
    - gocritic
    - intrange
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
  settings:
    gocognit:
      min-complexity: 30
    nolintlint:
      require-explanation: true
      require-specific: true
    # A switch on one of our own enumerations names every value, or says what the rest do.
    exhaustive:
      default-signifies-exhaustive: true
    # backend/layers_test.go holds the order of the packages.
    depguard:
      rules:
        wails:
          list-mode: lax
          files: ["**/backend/**", "!**/internal/desktop/**"]
          deny:
            - pkg: github.com/wailsapp
              desc: only the root package and desktop import Wails
