package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// Leaders is the leaderboard of one puzzle, as one of its finishers has it.
type Leaders struct {
	Game  string
	Plays bool
	// Finishers has the fastest first. It is shared, and must not be changed.
	Finishers []Entrant
}

// Leaders costs the same however many have joined. It has no finishers where ranking is off.
func (s *Service) Leaders(ctx context.Context, a Actor) (Leaders, error) {
	at, err := s.access(ctx, a)
	if err != nil {
		return Leaders{}, err
	}
	leaders := Leaders{Game: a.Game, Plays: at.Role.Plays()}
	placement, err := s.store.Placement(ctx, a.Game)
	if err == nil && placement.Solved {
		leaders.Finishers, err = s.finishers(ctx, placement)
		return leaders, err
	}
	if err = optional(err); err != nil {
		return leaders, err
	}
	table, err := s.Table(ctx, a)
	if err == nil && table.Result == nil {
		err = game.Refuse(game.Conflict, "The leaderboard opens once you have solved the puzzle.")
	}
	return leaders, err
}

func (s *Service) finishers(ctx context.Context, p store.Placement) ([]Entrant, error) {
	if !p.Link.Set.Ranking {
		return nil, nil
	}
	ranks, err := s.ranks(ctx, p.Link)
	if err != nil {
		return nil, err
	}
	return ranks.finishers[heat{p.Slot, p.Edition}], nil
}

// addStanding gives an entrant's result its message and its leaderboard.
func (s *Service) addStanding(ctx context.Context, g *game.Game, r *Result) error {
	placement, err := s.store.Placement(ctx, g.ID)
	if err == nil {
		r.placement, r.Message = &placement, placement.Message
		r.Finishers, err = s.finishers(ctx, placement)
	}
	return optional(err)
}
