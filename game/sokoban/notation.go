package sokoban

import (
	"errors"
	"strconv"
	"strings"
	"unicode"

	"pintu/game"
	"pintu/game/sokoban/internal/runlength"
)

// maxSteps limits one move or saved solution. It is above [game.MaxRequestSteps]
// because one tap in a large maze is logged as more steps than that.
const maxSteps = 200_000

const stepSymbols = "lurdLURD0123456789()"

// A tap is a move that names cells: a walk to target, or a push of box to target.
type tap struct{ box, target int }

// parseTap reads "19" and "19-22". A walk's box is nowhere.
func parseTap(move game.Move) (tap, bool) {
	first, second, isPush := strings.Cut(strings.TrimSpace(string(move)), "-")
	from, ok := parseCell(first)
	if !isPush {
		return tap{box: nowhere, target: from}, ok
	}
	to, alsoOK := parseCell(second)
	return tap{box: from, target: to}, ok && alsoOK
}

func parseCell(text string) (int, bool) {
	if text == "" || text[0] < '0' || text[0] > '9' {
		return 0, false
	}
	cell, err := strconv.Atoi(text)
	return cell, err == nil
}

// measureSteps checks LURD text and counts its steps. It gives the text without its white space.
func measureSteps(move game.Move, limit int) (packed string, steps int, err error) {
	packed = strings.Map(dropSpace, string(move))
	if packed == "" || strings.TrimLeft(packed, stepSymbols) != "" {
		return "", 0, game.NoMove(move)
	}
	steps, err = runlength.Length(packed, limit)
	switch {
	case errors.Is(err, runlength.ErrTooLong):
		return "", 0, game.TooManySteps()
	case errors.Is(err, runlength.ErrTooDeep):
		return "", 0, game.Refuse(game.TooLarge, "Groups of moves can be at most %d deep.", runlength.MaxDepth)
	case err != nil:
		return "", 0, game.NoMove(move)
	}
	return packed, steps, nil
}

// parseSteps gives LURD text as one letter for each step.
func parseSteps(move game.Move) ([]byte, error) {
	packed, steps, err := measureSteps(move, maxSteps)
	if err != nil {
		return nil, err
	}
	return runlength.Expand(packed, steps)
}

func dropSpace(r rune) rune {
	if unicode.IsSpace(r) {
		return -1
	}
	return r
}

// Steps counts a tap as one step, since its length depends on the board.
func (Mode) Steps(move game.Move) (int, error) {
	if _, ok := parseTap(move); ok {
		return 1, nil
	}
	_, steps, err := measureSteps(move, game.MaxRequestSteps)
	return steps, err
}

// Unroll splits LURD into single steps. Any other move is left whole.
func (Mode) Unroll(logged game.Move) []game.Move {
	letters, err := parseSteps(logged)
	if err != nil {
		return []game.Move{logged}
	}
	all := game.Move(letters)
	steps := make([]game.Move, len(all))
	for i := range steps {
		steps[i] = all[i : i+1]
	}
	return steps
}
