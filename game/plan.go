package game

import (
	"context"
	"errors"
	"time"
)

// A Plan leads from a position to the goal. Each of its moves is one hint.
type Plan struct {
	Moves []Move
	// Count is what the moves add to the move counter.
	Count int
	// Optimal is set only where it is proven that no plan has a lower count.
	Optimal bool
}

// Reasons why there is no plan.
var (
	ErrUnsolvable = errors.New("proven unsolvable")
	ErrGaveUp     = errors.New("no plan found in time")
)

// A Planner is a position that can give hints.
type Planner interface {
	// Plan returns the best plan found by the context's deadline, [ErrUnsolvable] or [ErrGaveUp].
	Plan(context.Context) (Plan, error)
}

// A Searcher is a [Planner] whose plans take real work. Its searches wait their
// turn, and the plan is kept with the game, since following a fresh search at
// every move may never arrive.
type Searcher interface {
	Planner
	// Patience is how long a hint may take.
	Patience() time.Duration
	// Key is equal for positions from which the same plans work.
	Key() string
}

// A Route leads to the goal in the units by which a review measures: single tiles, or pushes.
type Route struct {
	Moves []Move
	// Shortest is set only where it is proven that no route has fewer moves.
	Shortest bool
}

// A Measurer is a [Searcher] whose games can be reviewed.
type Measurer interface {
	Searcher
	// Measure fails as [Planner.Plan] does.
	Measure(context.Context) (Route, error)
}

// A Reverser is a position in which any step of a [Film] can be taken back by another.
type Reverser interface {
	Reverse(step Move) Move
}

// A Losable is a position from which the goal may be out of reach.
type Losable interface {
	// Lost needs no search, so a position may be lost although it says not.
	Lost() bool
	// Unchanged reports whether nothing that a plan depends on differs from another position of the game.
	Unchanged(from Position) bool
}

// Unchanged is false for a position that is not [Losable].
func Unchanged(position, from Position) bool {
	losable, ok := position.(Losable)
	return ok && losable.Unchanged(from)
}

// Lost is false for a position that is not [Losable].
func Lost(position Position) bool {
	losable, ok := position.(Losable)
	return ok && losable.Lost()
}
