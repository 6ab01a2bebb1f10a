package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// A Shelving names a collection that its owner means to change, and one of its levels where that is needed.
type Shelving struct {
	Player, Collection string
	Level              int
}

// OwnShelf describes a collection, without its levels or records, to its owner alone.
func (s *Service) OwnShelf(ctx context.Context, player, id string) (Shelf, error) {
	shelf, err := s.findShelf(ctx, player, id)
	if err == nil && !shelf.Mine {
		err = game.Refuse(game.Denied, "Only the player who added a collection can change it.")
	}
	return shelf, err
}

func (s *Service) changeShelf(ctx context.Context, at Shelving, change func(store.Owned) error) error {
	if _, err := s.OwnShelf(ctx, at.Player, at.Collection); err != nil {
		return err
	}
	return orMissing(change(store.Owned{Owner: at.Player, ID: at.Collection}), errNoLevel)
}

// RenameCollection sets a collection's title.
func (s *Service) RenameCollection(ctx context.Context, at Shelving, title string) error {
	return s.changeShelf(ctx, at, func(owned store.Owned) error {
		name, err := collectionName(title)
		if err != nil {
			return err
		}
		return s.store.RenameCollection(ctx, owned, name)
	})
}

// RaiseCollection puts a collection first among its owner's.
func (s *Service) RaiseCollection(ctx context.Context, at Shelving) error {
	return s.changeShelf(ctx, at, func(owned store.Owned) error { return s.store.RaiseCollection(ctx, owned) })
}

// MoveLevel puts a level at a place, counted from 1. Its number, records and games stay.
func (s *Service) MoveLevel(ctx context.Context, at Shelving, place int) error {
	return s.changeShelf(ctx, at, func(owned store.Owned) error { return s.store.MoveLevel(ctx, owned, at.Level, place) })
}

// RemoveLevel takes a level out of its collection. Games that were begun on it stay.
func (s *Service) RemoveLevel(ctx context.Context, at Shelving) error {
	return s.changeShelf(ctx, at, func(owned store.Owned) error { return s.store.RemoveLevel(ctx, owned, at.Level) })
}
