package play

import (
	"context"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

var (
	errNoSet    = game.Refuse(game.NotFound, "This gift, race or lesson is not here, or it belongs to another browser.")
	errEmptySet = game.Refuse(game.Conflict, "Add a puzzle first.")
)

// An Owner is a player who acts on one of their sets.
type Owner struct {
	Player, Set string
}

func (s *Service) own(ctx context.Context, o Owner) (store.OwnSet, error) {
	if o.Player == "" || !wellFormed(o.Set) {
		return store.OwnSet{}, errNoSet
	}
	set, err := s.store.Set(ctx, o.Player, o.Set)
	return set, orMissing(err, errNoSet)
}

// A SetQuery asks for a page of a player's sets.
type SetQuery struct {
	Player        string
	Limit, Offset int
}

// Sets lists what a player has sent: those with an unread reply, and then the newest first.
func (s *Service) Sets(ctx context.Context, q SetQuery) ([]game.SetListing, error) {
	if q.Player == "" {
		return nil, nil
	}
	return s.store.Sets(ctx, q.Player, q.Limit, q.Offset)
}

// SetsKeep is how long a set may lie unused before it is deleted. Zero is for ever.
func (s *Service) SetsKeep() time.Duration { return s.retention().Sets }

// A Sent is a set as its owners see it.
type Sent struct {
	game.Set
	// Slots leaves out those that were removed.
	Slots []game.Slot
	// Links has the newest first.
	Links []game.Link
	// Secret is that of the owner's link, which only a lesson has.
	Secret string
	// KeptUntil is zero where everything is kept for ever.
	KeptUntil time.Time
}

// Slot finds a puzzle by its number.
func (sent Sent) Slot(number int) (game.Slot, error) {
	for _, slot := range sent.Slots {
		if slot.Number == number {
			return slot, nil
		}
	}
	return game.Slot{}, errNoSlot
}

// Sent describes a set to an owner, which counts as a use of it.
func (s *Service) Sent(ctx context.Context, o Owner) (Sent, error) {
	set, err := s.own(ctx, o)
	if err != nil {
		return Sent{}, err
	}
	// A database that cannot be written must not keep anyone from reading.
	if s.now().Sub(set.Used) > time.Hour && s.store.UseSet(ctx, set.ID) == nil {
		set.Used = s.now()
	}
	sent := Sent{Set: set.Set, Secret: set.Secret}
	if keep := s.SetsKeep(); keep > 0 {
		sent.KeptUntil = set.Used.Add(keep)
	}
	slots, err := s.store.Slots(ctx, set.ID)
	if sent.Slots = present(slots); err == nil {
		sent.Links, err = s.store.SetLinks(ctx, set.ID)
	}
	return sent, err
}

// present drops the slots that were removed, which come last.
func present(slots []game.Slot) []game.Slot {
	for i, slot := range slots {
		if slot.Removed {
			return slots[:i]
		}
	}
	return slots
}

// DeleteSet removes a set with its links, messages and results. Entrants keep their games.
func (s *Service) DeleteSet(ctx context.Context, o Owner) error {
	if _, err := s.own(ctx, o); err != nil {
		return err
	}
	return orMissing(s.store.DeleteSet(ctx, o.Set), errNoSet)
}

// SlotOpening is the first position of one of a set's puzzles, for an owner.
func (s *Service) SlotOpening(ctx context.Context, o Owner, number int) (Deal, error) {
	if _, err := s.own(ctx, o); err != nil {
		return Deal{}, err
	}
	_, d, err := s.offer(ctx, o.Set, number)
	return d, err
}
