package play

import (
	"context"

	"pintu/game"
)

var errNoSet = game.Refuse(game.NotFound, "This gift or race is not here, or it belongs to another browser.")

// An Owner is a player who acts on one of their sets.
type Owner struct {
	Player, Set string
}

// A SetQuery asks for a page of a player's sets, the newest first.
type SetQuery struct {
	Player        string
	Limit, Offset int
}

// Sets lists the gifts and races that a player has sent.
func (s *Service) Sets(ctx context.Context, q SetQuery) ([]game.Set, error) {
	if q.Player == "" {
		return nil, nil
	}
	return s.store.Sets(ctx, q.Player, q.Limit, q.Offset)
}

// Set describes a set to its owner, with its table.
func (s *Service) Set(ctx context.Context, o Owner) (game.Set, Standings, error) {
	if o.Player == "" || !wellFormed(o.Set) {
		return game.Set{}, Standings{}, errNoSet
	}
	set, err := s.store.Set(ctx, o.Player, o.Set)
	if err != nil {
		return set, Standings{}, orMissing(err, errNoSet)
	}
	table, err := s.standings(ctx, &set.Puzzle, set.Link)
	return set, table, err
}

// RemoveEntry takes an entry off a set's table, and its game away from its player.
func (s *Service) RemoveEntry(ctx context.Context, o Owner, entry string) error {
	_, table, err := s.Set(ctx, o)
	if err != nil {
		return err
	}
	return s.removeEntry(ctx, table, entry)
}

// DeleteSet removes a set with its link, message and results. Entrants keep their games.
func (s *Service) DeleteSet(ctx context.Context, o Owner) error {
	if o.Player == "" || !wellFormed(o.Set) {
		return errNoSet
	}
	return orMissing(s.store.DeleteSet(ctx, o.Player, o.Set), errNoSet)
}
