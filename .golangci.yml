version: "2"
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - forbidigo
    - intrange
    - misspell
    - nolintlint
    - unconvert
    - usetesting
    - wastedassign
  settings:
    forbidigo:
      forbid:
        - pattern: ^(floats\.Sum|stat\.(Pop)?(Mean|Variance|StdDev).*)$
          msg: it rounds by where the slice lies in memory, so results would not repeat; use package vec
  exclusions:
    rules:
      - path: _test\.go
        linters: [forbidigo]
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
