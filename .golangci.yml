version: "2"
run:
  allow-parallel-runners: true
linters:
  default: standard
  enable:
    - bodyclose
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
    - lll
    - misspell
    - modernize
    - nilerr
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      # Imports only run down the list of top folders.
      rules:
        commands:
          files: ["${config-path}/commands/**", "!$test"]
          deny: [{pkg: puzzlebot/bot}, {pkg: puzzlebot/playground}]
        internal:
          files: ["${config-path}/internal/**", "!$test"]
          deny: [{pkg: puzzlebot/bot}, {pkg: puzzlebot/commands}, {pkg: puzzlebot/playground}]
        puzzles:
          files: ["${config-path}/puzzles/**", "!$test"]
          deny: [{pkg: puzzlebot/bot}, {pkg: puzzlebot/commands}, {pkg: puzzlebot/internal}, {pkg: puzzlebot/playground}]
        words:
          files: ["${config-path}/words/**", "!$test"]
          deny: [{pkg: puzzlebot/bot}, {pkg: puzzlebot/commands}, {pkg: puzzlebot/internal}, {pkg: puzzlebot/puzzles}, {pkg: puzzlebot/playground}]
        discordgo:
          files: ["$all", "!${config-path}/bot/**"]
          deny: [{pkg: github.com/bwmarrin/discordgo, desc: say it in package chat}]
        rules:
          files:
            - ${config-path}/internal/{daily,night,quiz,rank,schedule,when}/**
          deny: [{pkg: puzzlebot/internal/chat}, {pkg: puzzlebot/internal/store}, {pkg: puzzlebot/internal/runner}]
        playground:
          files: ["${config-path}/playground/**"]
          deny: [{pkg: puzzlebot/bot}, {pkg: puzzlebot/commands}, {pkg: puzzlebot/internal}, {pkg: puzzlebot/puzzles}]
    lll:
      line-length: 120
      tab-width: 4
    misspell:
      mode: restricted
  exclusions:
    presets:
      - std-error-handling
    rules:
      # A test's table reads best with each case on one line.
      - {path: _test\.go, linters: [lll]}
      # A test's input is short, and += is the plainest way to build it.
      - {path: _test\.go, linters: [modernize], text: stringsbuilder}
formatters:
  enable:
    - gofmt
