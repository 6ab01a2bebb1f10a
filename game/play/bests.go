package play

import (
	"context"
	"errors"

	"pintu/game"
	"pintu/game/internal/store"
)

// Records lists a player's bests by mode and size.
func (s *Service) Records(ctx context.Context, player string) ([]game.Record, error) {
	return s.store.Records(ctx, player)
}

// Bests are a player's records, with those of their levels' collections that are still there, by id.
type Bests struct {
	Records []game.Record
	Shelves map[string]Shelf
}

// Bests is [Service.Records] for their page.
func (s *Service) Bests(ctx context.Context, player string) (Bests, error) {
	records, err := s.Records(ctx, player)
	b, sought := Bests{Records: records, Shelves: map[string]Shelf{}}, map[string]bool{"": true}
	for _, r := range records {
		if id := r.Start.Fields["collection"]; !sought[id] {
			sought[id] = true
			if shelf, err := s.findShelf(ctx, player, id); err == nil {
				b.Shelves[id] = shelf
			} else if !errors.Is(err, errNoCollection) {
				return b, err
			}
		}
	}
	return b, err
}

// A RecordKey names one of a player's records, by its game's mode and fields.
type RecordKey struct {
	Player, Mode string
	Fields       game.Fields
}

var errNoRecord = game.Refuse(game.NotFound, "This record is not here. It may have been deleted already.")

// Record finds one.
func (s *Service) Record(ctx context.Context, key RecordKey) (game.Record, error) {
	record, err := s.store.Record(ctx, key.Player, &game.Game{Mode: key.Mode, Start: game.Start{Fields: key.Fields}})
	return record, orMissing(err, errNoRecord)
}

// DeleteRecord removes one. Its games stay.
func (s *Service) DeleteRecord(ctx context.Context, key RecordKey) error {
	return orMissing(s.store.DeleteRecord(ctx, store.RecordKey(key)), errNoRecord)
}

// Opening gives a game's first position without replaying its log, for a thumbnail.
func (s *Service) Opening(ctx context.Context, a Actor) (Deal, error) {
	if _, err := s.access(ctx, a); err != nil {
		return Deal{}, err
	}
	stored, mode, err := s.load(ctx, a.Game)
	if err != nil {
		return Deal{}, orMissing(err, ErrNoGame)
	}
	first, err := mode.Load(stored.Start)
	return Deal{Game: stored, Position: first}, err
}
