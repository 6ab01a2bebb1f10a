package play

import (
	"context"
	"slices"

	"pintu/game"
)

// Standings is the host's table of the challenges made from one game.
type Standings struct {
	Game *game.Game
	// Links holds those challenges, ended ones too.
	Links []game.Link
	// Rows is in the order of joining.
	Rows []game.Standing
}

// Standings tells a host how their entrants are doing.
func (s *Service) Standings(ctx context.Context, a Actor) (t Standings, err error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return t, err
	}
	t.Game = at.stored()
	if t.Links, err = s.store.Links(ctx, t.Game.Room); err != nil {
		return t, err
	}
	t.Links = slices.DeleteFunc(t.Links, func(l game.Link) bool { return l.Kind != game.Challenge || l.Game != a.Game })
	t.Rows, err = s.store.Standings(ctx, a.Game)
	for i, row := range t.Rows {
		if !row.Solved {
			t.Rows[i].Elapsed = max(now().Sub(row.Joined), 0)
		}
	}
	return t, err
}

// RemoveEntrant takes the copy with this id off a host's table, and away from its player.
func (s *Service) RemoveEntrant(ctx context.Context, a Actor, entrantGame string) error {
	table, err := s.Standings(ctx, a)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(table.Rows, func(row game.Standing) bool { return row.Game == entrantGame }) {
		return ErrNoGame
	}
	g, err := s.store.Game(ctx, entrantGame)
	if err != nil {
		return orMissing(err, ErrNoGame)
	}
	return s.remove(ctx, g.Room, 0)
}
