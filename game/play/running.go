package play

import (
	"context"

	"pintu/game"
)

// withRunningClocks gives listings the time that their games show now. A stored summary has only the time at the last entry.
func (s *Service) withRunningClocks(ctx context.Context, listings []game.Listing) []game.Listing {
	for i, l := range listings {
		if l.Solved {
			continue
		}
		// A game that was left with its clock stopped need not be loaded, and one that cannot be loaded is still listed.
		if last, _ := s.store.LastMove(ctx, l.ID); !l.Race && (last == "" || last == game.Away || last == game.Pause) {
			continue
		}
		if g, err := s.live(ctx, l.ID, l.Length); err == nil {
			listings[i].Elapsed, _ = g.Board().Clock().Read(s.now())
		}
	}
	return listings
}
