// Package advice finds the way on from a position, and keeps searches from crowding out play.
package advice

import (
	"context"
	"errors"
	"runtime"
	"time"

	"github.com/hashicorp/golang-lru/v2/expirable"
	"golang.org/x/sync/semaphore"

	"pintu/game"
)

// An Adviser runs a few searches at a time.
type Adviser struct {
	searches *semaphore.Weighted
	studies  *expirable.LRU[string, *Study]
}

// New leaves a core free, so that hints never slow anybody's moves.
func New() *Adviser {
	const keptStudies = 64
	return &Adviser{
		searches: semaphore.NewWeighted(int64(max(runtime.GOMAXPROCS(0)-1, 1))),
		studies:  expirable.NewLRU[string, *Study](keptStudies, nil, 30*time.Minute),
	}
}

// Think runs work on a position. A search first waits its turn, and then has its patience as a deadline.
func (a *Adviser) Think(ctx context.Context, position game.Position, work func(context.Context, game.Planner) error) error {
	searcher, ok := position.(game.Searcher)
	if !ok {
		if planner, ok := position.(game.Planner); ok {
			return work(ctx, planner)
		}
		return game.ErrGaveUp
	}
	return a.inTurn(ctx, searcher.Patience(), func(ctx context.Context) error { return work(ctx, searcher) })
}

func (a *Adviser) inTurn(ctx context.Context, patience time.Duration, work func(context.Context) error) error {
	const longestWait = 10 * time.Second
	waiting, stopWaiting := context.WithTimeout(ctx, longestWait)
	defer stopWaiting()
	if err := a.searches.Acquire(waiting, 1); err != nil {
		return game.Refuse(game.Busy, "Many people want a hint just now. Ask again in a moment.")
	}
	defer a.searches.Release(1)
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return work(ctx)
}

// Advice is a way on from a position.
type Advice struct {
	Moves []game.Move
	// searched is set on a new plan that must be kept with the game.
	searched bool
	// Back counts the undos to a position known to be solvable, where this one is not. It is negative where none is known.
	Back int
	// Hopeless is set where it is proven that the start cannot be solved either.
	Hopeless bool
}

// Note is what the log keeps of the advice.
func (a Advice) Note() string {
	// Beyond these the player gets a new search, and one hint cannot store a great deal.
	const mostKept = 5000
	if !a.searched {
		return ""
	}
	return game.PlanNote(a.Moves[:min(len(a.Moves), mostKept)])
}

// Advise follows the kept plan while the player is on it, so that hints always arrive.
func (a *Adviser) Advise(ctx context.Context, match game.Match) (found Advice, err error) {
	// A glance covers the plan of an ordinary board, so that following one need not wait for others' searches.
	const glance, closerLook = 10 * time.Millisecond, 200 * time.Millisecond
	kept := planKeptBy(match)
	if kept.index(ctx, glance) {
		if found.Moves = kept.from(match.Position()); found.Moves != nil {
			return found, nil
		}
	}
	err = a.Think(ctx, match.Position(), func(ctx context.Context, planner game.Planner) error {
		kept.index(ctx, closerLook)
		if found.Moves = kept.from(match.Position()); found.Moves != nil {
			return nil
		}
		plan, err := planner.Plan(ctx)
		if errors.Is(err, game.ErrUnsolvable) {
			found.Back, found.Hopeless = wayBack(ctx, match, kept)
		}
		found.Moves = plan.Moves
		_, found.searched = planner.(game.Searcher)
		return err
	})
	return found, err
}

// wayBack counts the undos to the last position known to be solvable, or gives -1.
func wayBack(ctx context.Context, match game.Match, kept *keptPlan) (undos int, hopeless bool) {
	if game.Lost(match.First()) {
		return -1, true
	}
	// The last moments go to positions on a known solution, which need no search.
	const mostPositions, lastMoments = 500, 200 * time.Millisecond
	deadline, _ := ctx.Deadline()
	searching, cancel := context.WithDeadline(ctx, deadline.Add(-lastMoments))
	defer cancel()
	tried, provenLost := map[string]bool{}, true
	for back := 1; back <= game.MaxRequestSteps && len(tried) < mostPositions && ctx.Err() == nil; back++ {
		var ok bool
		if match, ok = match.Earlier(); !ok {
			return -1, provenLost
		}
		searcher, ok := match.Position().(game.Searcher)
		if !ok {
			break
		}
		key := searcher.Key()
		if tried[key] {
			continue
		}
		tried[key] = true
		if kept.rests[key] != nil {
			return back, false
		}
		_, err := searcher.Plan(searching)
		if err == nil {
			return back, false
		}
		provenLost = errors.Is(err, game.ErrUnsolvable)
	}
	return -1, false
}
