package play

import (
	"context"
	"errors"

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
	if !a.searched {
		return ""
	}
	return game.PlanNote(a.moves)
}

// advise follows the kept plan while the player is on it, so that hints always arrive.
func (s *Service) advise(ctx context.Context, match game.Match) (found advice, err error) {
	kept := indexPlan(match)
	if found.moves = kept.from(match.Position()); found.moves != nil {
		return found, nil
	}
	err = s.think(ctx, match.Position(), func(ctx context.Context, planner game.Planner) error {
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

// A keptPlan holds the rest of a plan for each position along it.
type keptPlan map[string][]game.Move

func indexPlan(match game.Match) keptPlan {
	position, moves := match.KeptPlan()
	kept := keptPlan{}
	for i, move := range moves {
		searcher, ok := position.(game.Searcher)
		step, err := position.Apply(move)
		if !ok || err != nil {
			return nil
		}
		// Should the plan pass a position twice, the later one wins, so following it cannot circle.
		kept[searcher.Key()] = moves[i:]
		position = step.Next
	}
	return kept
}

func (k keptPlan) from(position game.Position) []game.Move {
	if searcher, ok := position.(game.Searcher); ok && len(k) > 0 {
		return k[searcher.Key()]
	}
	return nil
}

// wayBack counts the undos to the last position known to be solvable, or gives -1.
func wayBack(ctx context.Context, match game.Match, kept keptPlan) int {
	const mostPositions = 500
	tried := map[string]bool{}
	for back := 1; back <= game.MaxRequestSteps && len(tried) < mostPositions; back++ {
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
		if kept[key] != nil {
			return back
		}
		// Past the deadline this still answers for a position on a known solution.
		if _, err := searcher.Plan(ctx); err == nil {
			return back
		}
	}
	return -1
}
