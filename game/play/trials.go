package play

import (
	"cmp"
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// A Trial is an owner who plays their set as an entrant would, and counts nowhere.
type Trial struct {
	Owner
	// Slot is the number of the puzzle to begin with, by default the first.
	Slot   int
	Screen game.Screen
}

// TrySet returns the trial's game, and deletes those of earlier trials.
func (s *Service) TrySet(ctx context.Context, t Trial) (string, error) {
	sent, err := s.Sent(ctx, t.Owner)
	if err != nil {
		return "", err
	}
	if len(sent.Slots) == 0 {
		return "", errEmptySet
	}
	slot, err := sent.Slot(cmp.Or(t.Slot, sent.Slots[0].Number))
	if err != nil {
		return "", err
	}
	link := s.newLink(sent.Set, "")
	link.Trial = true
	if err := s.store.FreshTrial(ctx, link); err != nil {
		return "", orMissing(err, errNoSet)
	}
	return s.begin(ctx, &Part{Link: link}, slot, store.Arrival{Visitor: store.Visitor{Player: t.Player}}, t.Screen)
}
