// Package game holds what all modes share: the contract that their rules
// meet, the move log with undo and the clock, and the records that are stored.
package game

import (
	"encoding/json"
	"math/rand/v2"
)

// A Move is text in a mode's notation, or one of the commands such as [Undo].
type Move string

// MaxRequestSteps limits one request's moves, with counts expanded.
const MaxRequestSteps = 10_000

// A Mode is one kind of puzzle. Its rules do no I/O and read no clock.
type Mode interface {
	// Name is the mode's word in forms, markup and the database.
	Name() string
	// Deal makes a start that is solvable and not solved, where that is the mode's to choose.
	Deal(Params, *rand.Rand) (Start, error)
	// Load never shuffles or searches, so improving Deal cannot damage a saved game.
	Load(Start) (Position, error)
	// Steps checks a player's text without a board and counts its steps without
	// expanding them. It fails as [Malformed], or as [TooLarge] past [MaxRequestSteps].
	Steps(Move) (int, error)
}

// A Position is an immutable board, safe to share between goroutines.
type Position interface {
	// Apply is deterministic. Text that is no move fails as [Malformed], and a
	// move that the rules forbid, even in part, as [Illegal].
	Apply(Move) (Step, error)
	Progress() (done, total int)
	Solved() bool
}

// A Step is the outcome of one move, and the unit of undo.
type Step struct {
	Next Position
	// Logged is the canonical move: applying it gives Next with no search or snap.
	Logged Move
	// Count is what the move adds to the move counter.
	Count int
	// Touched are the cells, or pieces, over which two players' moves conflict.
	Touched []int
	// Yields is set on a move that stands in the way of none that were made without seeing it.
	Yields bool
	// Notice is a remark for the player who moved, if any.
	Notice Text
}

// A Start is everything needed to play one game, as data.
type Start struct {
	Rows, Cols int
	// Title names a level. Picture puzzles have none.
	Title string
	// Fields deal another game of the same kind. Games with equal fields compete for one record.
	Fields Fields
	// Typed is set when the player chose the position.
	Typed bool
	// Data is the mode's own, and a stored format.
	Data json.RawMessage
}

// A Ladder is a mode in which a solved game leads on to a larger one.
type Ladder interface {
	// Next gives the fields of the following level, or false at the top.
	Next(Start) (Fields, bool)
}

// An Arranger is a mode whose pieces lie differently on different screens, while the puzzle is the same.
type Arranger interface {
	// Arrange gives a start's data for a screen, or nil if it suits that screen as it is.
	Arrange(Start, Screen) (json.RawMessage, error)
}

// An Unroller is a mode whose logged moves can hold several steps, which a replay shows one by one.
type Unroller interface {
	Unroll(logged Move) []Move
}

// A Strict position may forbid undo.
type Strict interface {
	ForbidsUndo() bool
}
