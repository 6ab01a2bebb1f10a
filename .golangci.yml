version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - rowserrcheck
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    presets: [std-error-handling]
  settings:
    # The one-way imports of docs/architecture.md.
    depguard:
      rules:
        cmd:
          files: ["**/cmd/**"]
          deny:
            - { pkg: pintu/game/internal, desc: go through game/play }
        handlers:
          files: ["**/handlers/**", "!$test"]
          list-mode: lax
          allow: [pintu/views, pintu/static, pintu/game/play, pintu/game$]
          deny:
            - { pkg: pintu/, desc: handlers never ask which mode a game is }
        views:
          files: ["**/views/**"]
          deny:
            - { pkg: pintu/handlers, desc: views sit below handlers }
            - { pkg: net/http$, desc: views know nothing of HTTP }
        static:
          files: ["**/static/**"]
          deny:
            - { pkg: pintu/, desc: static imports nothing of ours }
        play:
          files: ["**/game/play/**", "!$test"]
          list-mode: lax
          allow: [pintu/game]
          deny:
            - { pkg: pintu/, desc: play sits below the web }
        store:
          files: ["**/game/internal/store/**"]
          list-mode: lax
          allow: [pintu/game$, pintu/game/internal/store]
          deny:
            - { pkg: pintu/, desc: the store knows records and nothing else }
        picture:
          files: ["**/game/internal/picture/**"]
          list-mode: lax
          allow: [pintu/game/internal/picture]
          deny:
            - { pkg: pintu/, desc: picture imports nothing of ours }
        swap:
          files: ["**/game/swap/**"]
          list-mode: lax
          allow: [pintu/game$, pintu/game/swap]
          deny: &only-game
            - { pkg: pintu/, desc: a mode imports game and its own sub-packages }
        slide:
          files: ["**/game/slide/**"]
          list-mode: lax
          allow: [pintu/game$, pintu/game/slide]
          deny: *only-game
        spot:
          files: ["**/game/spot/**"]
          list-mode: lax
          allow: [pintu/game$, pintu/game/spot]
          deny: *only-game
        jigsaw:
          files: ["**/game/jigsaw/**"]
          list-mode: lax
          allow: [pintu/game$, pintu/game/jigsaw]
          deny: *only-game
        sokoban:
          files: ["**/game/sokoban/**"]
          list-mode: lax
          allow: [pintu/game$, pintu/game/sokoban]
          deny: *only-game
        game:
          files: ["**/game/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, golang.org/x/text/width]

formatters:
  enable: [gofmt]
