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
