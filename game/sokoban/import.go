package sokoban

import (
	"cmp"
	"context"
	"strconv"

	"pintu/game"
	"pintu/game/sokoban/levelfile"
)

const (
	// maxSavedSteps limits the replaying for one file, which run-length counts could make endless.
	maxSavedSteps = 30_000_000
	// leastSavedSteps is what setting up a replay counts as.
	leastSavedSteps = 100
)

// Import reads a level file, checks each level and replays its saved solutions.
func (m Mode) Import(file []byte) (game.Collection, error) {
	collection, _, err := m.ImportAs(context.Background(), file, "")
	return collection, err
}

// ImportAs is [Mode.Import] in the encoding that a WHATWG label names, if one is given, and stops when
// its context ends. It also names the encoding in which it read the text, unless that was Unicode.
func (Mode) ImportAs(ctx context.Context, data []byte, encoding string) (game.Collection, string, error) {
	file, err := levelfile.ReadWith(ctx, data, levelfile.Options{Encoding: encoding})
	if err == nil {
		err = checkSavedSteps(file, maxSavedSteps)
	}
	if err != nil {
		return game.Collection{}, "", err
	}
	collection := game.Collection{Title: file.Title, Author: file.Author, Levels: make([]game.Level, len(file.Levels))}
	for i, found := range file.Levels {
		found.Title = cmp.Or(found.Title, strconv.Itoa(found.Number))
		collection.Levels[i] = checked(ctx, found)
		if err := ctx.Err(); err != nil {
			return game.Collection{}, "", err
		}
	}
	return collection, file.Encoding, nil
}

// readTyped reads the one level of a text. It has no context, so its limits are those of a few levels.
func readTyped(text string) (game.Level, error) {
	const mostCells, mostSteps = 4 * levelfile.MaxSide * levelfile.MaxSide, 10 * maxSteps
	ctx := context.Background()
	file, err := levelfile.ReadWith(ctx, []byte(text), levelfile.Options{MostCells: mostCells})
	if err != nil {
		return game.Level{}, err
	}
	if len(file.Levels) > 1 {
		return game.Level{}, game.Refuse(game.Invalid, "That text holds %d levels. Paste just one, or import them as a collection.", len(file.Levels))
	}
	if err := checkSavedSteps(file, mostSteps); err != nil {
		return game.Level{}, err
	}
	typed := checked(ctx, file.Levels[0])
	typed.Title = cmp.Or(typed.Title, file.Title)
	return typed, nil
}

func checkSavedSteps(file levelfile.File, most int) error {
	total := 0
	for _, l := range file.Levels {
		for _, moves := range l.Saved {
			// Moves that cannot be read have no steps, and are never replayed.
			_, steps, _ := measureSteps(moves, maxSteps)
			if total += max(steps, leastSavedSteps); total > most {
				return game.Refuse(game.TooLarge, "The saved solutions come to more than %d steps. Split the file into parts.", most)
			}
		}
	}
	return nil
}

// checked gives a level its fault, or else the shortest of its saved games that wins.
func checked(ctx context.Context, found levelfile.Level) game.Level {
	l := found.Level
	if !l.Fault.IsZero() {
		return l
	}
	initial, fault := setOut(l.Board)
	if !fault.IsZero() {
		l.Fault = fault
		return l
	}
	for _, moves := range found.Saved {
		if ctx.Err() != nil {
			break
		}
		if win := initial.winning(moves); win != "" && (l.Solution == "" || len(win) < len(l.Solution)) {
			l.Solution = win
		}
	}
	return l
}
