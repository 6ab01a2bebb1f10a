package play

import (
	"slices"
	"strings"

	"pintu/game"
)

// A pasteReader is a mode whose moves people copy from elsewhere, with more around them than its notation allows.
type pasteReader interface {
	ReadPasted(text string) (game.Move, error)
}

// readPasted puts pasted text into the mode's notation. Commands may go with
// moves, as the form's restart does, but are no moves by themselves.
func readPasted(at seating, texts []game.Move) ([]game.Move, error) {
	if at.Role != game.Host {
		return nil, errOnlyHost
	}
	if len(texts) > 0 && !slices.ContainsFunc(texts, func(text game.Move) bool { return !text.IsCommand() }) {
		return nil, game.NoMove(texts[len(texts)-1])
	}
	moves := slices.Clone(texts)
	for i, text := range texts {
		if text.IsCommand() {
			continue
		}
		var err error
		if reader, ok := at.live.Mode.(pasteReader); ok {
			moves[i], err = reader.ReadPasted(string(text))
		} else if moves[i] = game.Move(strings.TrimSpace(game.Fold(string(text)))); moves[i].IsCommand() {
			err = game.NoMove(moves[i])
		}
		if err != nil {
			return nil, err
		}
	}
	return moves, nil
}
