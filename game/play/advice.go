package play

import (
	"context"
	"errors"
	"time"

	"pintu/game"
)

// advice is a way on from a position.
type advice struct {
	moves []game.Move
	// searched is set on a new plan that must be kept with the game.
	searched bool
	// back is as [Hint.Back].
	back int
}

func (a advice) note() string {
	// Beyond these the player gets a new search, and one hint cannot store a great deal.
	const mostKept = 5000
	if !a.searched {
		return ""
	}
	return game.PlanNote(a.moves[:min(len(a.moves), mostKept)])
}

// advise follows the kept plan while the player is on it, so that hints always arrive.
func (s *Service) advise(ctx context.Context, match game.Match) (found advice, err error) {
	// A glance covers the plan of an ordinary board, so that following one need not wait for others' searches.
	const glance, closerLook = 10 * time.Millisecond, 200 * time.Millisecond
	kept := planKeptBy(match)
	if kept.index(ctx, glance) {
		if found.moves = kept.from(match.Position()); found.moves != nil {
			return found, nil
		}
	}
	err = s.think(ctx, match.Position(), func(ctx context.Context, planner game.Planner) error {
		kept.index(ctx, closerLook)
		if found.moves = kept.from(match.Position()); found.moves != nil {
			return nil
		}
		plan, err := planner.Plan(ctx)
		if errors.Is(err, game.ErrUnsolvable) {
			found.back = wayBack(ctx, match, kept)
		}
		found.moves = plan.Moves
		_, found.searched = planner.(game.Searcher)
		return err
	})
	return found, err
}

// A keptPlan holds the rest of a plan for each position along it, as far as it has been indexed.
type keptPlan struct {
	rests map[string][]game.Move
	// The index has come to this position, with these moves to go.
	position game.Position
	moves    []game.Move
}

func planKeptBy(match game.Match) *keptPlan {
	position, moves := match.KeptPlan()
	return &keptPlan{rests: map[string][]game.Move{}, position: position, moves: moves}
}

// index goes on along the plan for a while, and reports whether it has reached the end.
func (k *keptPlan) index(ctx context.Context, patience time.Duration) bool {
	for until := time.Now().Add(patience); len(k.moves) > 0; k.moves = k.moves[1:] {
		if ctx.Err() != nil || time.Now().After(until) {
			return false
		}
		searcher, ok := k.position.(game.Searcher)
		step, err := k.position.Apply(k.moves[0])
		if !ok || err != nil {
			*k = keptPlan{}
			break
		}
		// Should the plan pass a position twice, the later one wins, so following it cannot circle.
		k.rests[searcher.Key()], k.position = k.moves, step.Next
	}
	return true
}

func (k *keptPlan) from(position game.Position) []game.Move {
	if searcher, ok := position.(game.Searcher); ok && len(k.rests) > 0 {
		return k.rests[searcher.Key()]
	}
	return nil
}

// wayBack counts the undos to the last position known to be solvable, or gives -1.
func wayBack(ctx context.Context, match game.Match, kept *keptPlan) int {
	// The last moments go to positions on a known solution, which need no search.
	const mostPositions, lastMoments = 500, 200 * time.Millisecond
	deadline, _ := ctx.Deadline()
	searching, cancel := context.WithDeadline(ctx, deadline.Add(-lastMoments))
	defer cancel()
	tried := map[string]bool{}
	for back := 1; back <= game.MaxRequestSteps && len(tried) < mostPositions && ctx.Err() == nil; back++ {
		var ok bool
		if match, ok = match.Earlier(); !ok {
			break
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
			return back
		}
		if _, err := searcher.Plan(searching); err == nil {
			return back
		}
	}
	return -1
}
