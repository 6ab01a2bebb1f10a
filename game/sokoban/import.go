package sokoban

import (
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
func (Mode) Import(file []byte) (game.Collection, error) {
	collection, err := readCollection(file)
	for i := range collection.Levels {
		if l := &collection.Levels[i]; l.Title == "" {
			l.Title = strconv.Itoa(l.Number)
		}
	}
	return collection, err
}

// readCollection leaves untitled levels without a title.
func readCollection(data []byte) (game.Collection, error) {
	file, err := levelfile.Read(data)
	if err != nil {
		return game.Collection{}, err
	}
	if !withinSavedSteps(file) {
		return game.Collection{}, game.Refuse(game.TooLarge, "The saved solutions come to more than %d steps. Split the file into parts.", maxSavedSteps)
	}
	collection := game.Collection{Title: file.Title, Author: file.Author, Levels: make([]game.Level, len(file.Levels))}
	for i, found := range file.Levels {
		collection.Levels[i] = checked(found)
	}
	return collection, nil
}

func withinSavedSteps(file levelfile.File) bool {
	total := 0
	for _, l := range file.Levels {
		for _, moves := range l.Saved {
			// Moves that cannot be read have no steps, and are never replayed.
			_, steps, _ := measureSteps(moves, maxSteps)
			if total += max(steps, leastSavedSteps); total > maxSavedSteps {
				return false
			}
		}
	}
	return true
}

// checked gives a level its fault, or else the shortest of its saved games that wins.
func checked(found levelfile.Level) game.Level {
	l := found.Level
	if !l.Fault.IsZero() {
		return l
	}
	initial, fault := setUp(l.Board)
	if !fault.IsZero() {
		l.Fault = fault
		return l
	}
	for _, moves := range found.Saved {
		if win := initial.winning(moves); win != "" && (l.Solution == "" || len(win) < len(l.Solution)) {
			l.Solution = win
		}
	}
	return l
}
