package play

import (
	"context"
	"slices"

	"pintu/game"
)

// An Entrant is a row of a challenge's table.
type Entrant struct {
	game.Standing
	// Number is their turn in joining, from 1, by which the nameless are known.
	Number int
	// Place is among the finishers of their race, from 1. It is zero until then, and for a gift.
	Place int
}

// entrants lists those who joined a game's challenges, and places the finishers of the given ones.
func (s *Service) entrants(ctx context.Context, id string, links ...game.Link) ([]Entrant, error) {
	places := map[string]int{}
	for _, link := range links {
		if link.IsGift() {
			continue
		}
		finishers, err := s.store.Finishers(ctx, link.Token)
		if err != nil {
			return nil, err
		}
		for i, finisher := range finishers {
			places[finisher.Game] = i + 1
		}
	}
	rows, err := s.store.Standings(ctx, id)
	entrants := make([]Entrant, len(rows))
	for i, row := range rows {
		if !row.Solved {
			row.Elapsed = max(now().Sub(row.Joined), 0)
		}
		entrants[i] = Entrant{Standing: row, Number: i + 1, Place: places[row.Game]}
	}
	return entrants, err
}

// leaderboard lists a race's finishers, the fastest first.
func (s *Service) leaderboard(ctx context.Context, link game.Link) ([]Entrant, error) {
	entrants, err := s.entrants(ctx, link.Game, link)
	entrants = slices.DeleteFunc(entrants, func(e Entrant) bool { return e.Place == 0 })
	slices.SortFunc(entrants, func(a, b Entrant) int { return a.Place - b.Place })
	return entrants, err
}

// Standings is the host's table of the challenges made from one game.
type Standings struct {
	Game *game.Game
	// Links holds those challenges, ended ones too.
	Links []game.Link
	// Rows is in the order of joining.
	Rows []Entrant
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
	t.Rows, err = s.entrants(ctx, a.Game, t.Links...)
	return t, err
}

// Entrant finds the row of a host's table for the copy with this id.
func (s *Service) Entrant(ctx context.Context, a Actor, entrantGame string) (Entrant, error) {
	table, err := s.Standings(ctx, a)
	if err != nil {
		return Entrant{}, err
	}
	i := slices.IndexFunc(table.Rows, func(row Entrant) bool { return row.Game == entrantGame })
	if i < 0 {
		return Entrant{}, errNoMember
	}
	return table.Rows[i], nil
}

// RemoveEntrant takes the copy with this id off a host's table, and away from its player.
func (s *Service) RemoveEntrant(ctx context.Context, a Actor, entrantGame string) error {
	if _, err := s.Entrant(ctx, a, entrantGame); err != nil {
		return err
	}
	g, err := s.store.Game(ctx, entrantGame)
	if err != nil {
		return orMissing(err, errNoMember)
	}
	return s.remove(ctx, g.Room, 0)
}
