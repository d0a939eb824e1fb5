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
    # Imports go one way: each rule lists all that its packages may take from this module.
    depguard:
      rules:
        wails:
          list-mode: lax
          files: ["**/backend/**", "!**/internal/desktop/**"]
          deny:
            - pkg: github.com/wailsapp
              desc: only the root package and desktop import Wails
        i18n:
          list-mode: lax
          files: ["**/internal/i18n/*.go", "!$test"]
          deny: &module
            - pkg: minesweeper/
              desc: a package imports only from the rows above its own (docs/architecture.md)
        desktop:
          list-mode: lax
          files: ["**/internal/desktop/**", "!$test"]
          deny: *module
          allow:
            - minesweeper/backend/internal/i18n
            - minesweeper/backend/gtk
        board:
          list-mode: lax
          files: ["**/internal/board/*.go", "!$test"]
          deny: *module
          allow:
            - minesweeper/backend/internal/i18n
        game-solver:
          list-mode: lax
          files: ["**/internal/{game,solver}/**", "!$test"]
          deny: *module
          allow:
            - minesweeper/backend/internal/i18n
            - minesweeper/backend/internal/board
        input-proof-generate:
          list-mode: lax
          files: ["**/internal/{input,proof,generate}/**", "!$test"]
          deny: *module
          allow:
            - minesweeper/backend/internal/i18n
            - minesweeper/backend/internal/board
            - minesweeper/backend/internal/game
            - minesweeper/backend/internal/solver
            - minesweeper/backend/internal/proof
        record-metrics:
          list-mode: lax
          files: ["**/internal/{record,metrics}/**", "!$test"]
          deny: *module
          allow:
            - minesweeper/backend/internal/i18n
            - minesweeper/backend/internal/board
            - minesweeper/backend/internal/game
            - minesweeper/backend/internal/input
            - minesweeper/backend/internal/record
        format-review:
          list-mode: lax
          files: ["**/internal/{format,review}/**", "!$test"]
          deny:
            - pkg: minesweeper/backend/internal/store
              desc: files and reviews know nothing of storage
            - pkg: minesweeper/backend/internal/drill
              desc: drills are made from reviews, not the reverse
        internal:
          list-mode: lax
          files: ["**/backend/internal/**", "!**/internal/desktop/**", "!$test"]
          deny: *module
          allow:
            - minesweeper/backend/internal/
        features:
          list-mode: lax
          files: ["**/backend/{controller,history,replay,coach}/**", "!$test"]
          deny:
            - pkg: minesweeper/backend/cli
              desc: the commands call the features, not the reverse
            - pkg: minesweeper/backend/terminal
              desc: the terminal game calls the features, not the reverse
