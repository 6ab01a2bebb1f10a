package sokoban

import (
	"regexp"
	"strings"
	"unicode"

	"pintu/game"
	"pintu/game/sokoban/internal/runlength"
)

// caption matches what level files and other programs write before moves, or a
// label in another script, and then captures the rest of that line.
var caption = regexp.MustCompile(`(?i)^[\s;]*(?:` +
	`(?:(?:best |own )?solution|savegame|saved game|snapshot|moves)(?:\([^)\n]*\)|[^:\n])*:?|` +
	`(?:lurd|[^[:ascii:]]+) *:)(.*)`)

// ReadPasted gives the move in text that a person pasted. It allows for a caption such as
// "Solution:", full-width characters, and the * that marks where a saved game stopped.
func (Mode) ReadPasted(text string) (game.Move, error) {
	folded := game.Fold(text)
	if _, ok := parseTap(game.Move(folded)); ok {
		return game.Move(folded), nil
	}
	var (
		packed  []byte
		offsets []int
	)
	strayAt := func(offset int) error {
		return game.Refuse(game.Malformed, "“%s” takes the letters l, u, r and d, with counts and groups as in 3l or 2(ur). %s",
			game.Say("Paste moves to play"), game.Stray(text, offset))
	}
	for at := afterCaption(folded); at < len(folded); at++ {
		switch symbol := folded[at]; {
		case strings.IndexByte(stepSymbols, symbol) >= 0:
			packed, offsets = append(packed, symbol), append(offsets, at)
		case strings.IndexByte(" \r\n*", symbol) < 0:
			return "", strayAt(at)
		}
	}
	if len(packed) == 0 {
		return "", game.Refuse(game.Malformed, "“%s” holds no moves.", game.Say("Paste moves to play"))
	}
	if at := runlength.Misplaced(string(packed)); at >= 0 {
		return "", strayAt(offsets[at])
	}
	return game.Move(packed), nil
}

// afterCaption finds where the moves begin.
func afterCaption(text string) int {
	found := caption.FindStringSubmatchIndex(text)
	if found == nil {
		return 0
	}
	// The caption's line may go on with moves, slips and all, or with a remark such as "by Ann" or "12/3".
	lead := 0
	for _, r := range text[found[2]:found[3]] {
		if strings.ContainsRune("lurdLURD", r) {
			lead++
		} else if unicode.IsLetter(r) {
			lead--
		}
	}
	if lead > 0 || strings.TrimSpace(text[found[3]:]) == "" {
		return found[2]
	}
	return found[3]
}
