package game

import "strings"

// MaxLevelFileBytes limits an imported file.
const MaxLevelFileBytes = 10 << 20

// A Collector is a mode that is played on levels rather than on a picture.
type Collector interface {
	// Shipped lists the built-in collections, easiest first.
	Shipped() []Collection
	// Import reads a level file. An invalid level is kept, with its fault.
	Import(file []byte) (Collection, error)
}

// A Collection is an ordered set of levels.
type Collection struct {
	ID     string
	Title  string
	Author string
	Levels []Level
}

// A Level is one board of a collection.
type Level struct {
	// Number counts from 1, invalid levels included.
	Number int
	Title  string
	Author string
	// Board is in the mode's plain notation, which the field "start" also takes.
	Board string
	// Solution is a saved solution that replays to a win, if the file had one.
	Solution Move
	// Line is where the board begins in its file.
	Line int
	// Fault says why the level cannot be played. It is zero for a valid one.
	Fault Text
}

// A LevelCard is what a list shows of a level.
type LevelCard struct {
	Number, Line  int
	Title, Author string
	Fault         Text `json:",omitzero"`
	Boxes         int
	HasSolution   bool
}

// Card leaves out the board and the solution, which may be large.
func (l Level) Card() LevelCard {
	return LevelCard{
		Number: l.Number, Line: l.Line, Title: l.Title, Author: l.Author, Fault: l.Fault,
		Boxes: strings.Count(l.Board, "$") + strings.Count(l.Board, "*"), HasSolution: l.Solution != "",
	}
}
