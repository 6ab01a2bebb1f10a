package advice

import (
	"context"
	"time"

	"pintu/game"
)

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
