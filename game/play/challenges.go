package play

import (
	"cmp"
	"context"
	"slices"

	"pintu/game"
)

// An Entrant is a row of a challenge's table.
type Entrant struct {
	game.Standing
	// Number is their turn in joining, from 1, by which the nameless are known. It never changes.
	Number int
	// Place is among the finishers of their race, from 1. It is zero until then, and for a gift.
	Place int
}

// entrants lists those who came by a challenge, in the order of joining.
func (s *Service) entrants(ctx context.Context, link game.Link) ([]Entrant, error) {
	rows, err := s.store.Standings(ctx, link.Token)
	entrants := make([]Entrant, len(rows))
	var finishers []*Entrant
	for i, row := range rows {
		if !row.Solved && row.Game != "" {
			row.Elapsed = max(s.now().Sub(row.Joined), 0)
		}
		if entrants[i] = (Entrant{Standing: row, Number: row.Number}); row.Solved && !link.IsGift() {
			finishers = append(finishers, &entrants[i])
		}
	}
	slices.SortFunc(finishers, func(a, b *Entrant) int {
		return cmp.Or(cmp.Compare(a.Elapsed, b.Elapsed), a.Count-b.Count, cmp.Compare(a.Entry, b.Entry))
	})
	for i, finisher := range finishers {
		finisher.Place = i + 1
	}
	return entrants, err
}

// leaderboard lists a race's finishers, the fastest first.
func (s *Service) leaderboard(ctx context.Context, link game.Link) ([]Entrant, error) {
	entrants, err := s.entrants(ctx, link)
	entrants = slices.DeleteFunc(entrants, func(e Entrant) bool { return e.Place == 0 })
	slices.SortFunc(entrants, func(a, b Entrant) int { return a.Place - b.Place })
	return entrants, err
}

// Standings is the host's table of the challenges made from one game, or of one set.
type Standings struct {
	// Game has no id in a set's table.
	Game *game.Game
	// Links holds those challenges, ended ones too.
	Links []game.Link
	// Rows is in the order of joining.
	Rows []Entrant
}

func (s *Service) standings(ctx context.Context, g *game.Game, links ...game.Link) (Standings, error) {
	t := Standings{Game: g, Links: links}
	for _, link := range links {
		rows, err := s.entrants(ctx, link)
		if err != nil {
			return t, err
		}
		t.Rows = append(t.Rows, rows...)
	}
	slices.SortStableFunc(t.Rows, func(a, b Entrant) int { return a.Joined.Compare(b.Joined) })
	return t, nil
}

// Standings tells a host how their entrants are doing.
func (s *Service) Standings(ctx context.Context, a Actor) (Standings, error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return Standings{}, err
	}
	links, err := s.store.Links(ctx, at.stored().Room)
	if err != nil {
		return Standings{}, err
	}
	return s.standings(ctx, at.stored(), slices.DeleteFunc(links, func(l game.Link) bool { return l.Set == "" || l.Game != a.Game })...)
}

// Entrant finds a row by its own id, or that of its game.
func (t Standings) Entrant(id string) (Entrant, error) {
	i := slices.IndexFunc(t.Rows, func(row Entrant) bool { return id != "" && (row.Entry == id || row.Game == id) })
	if i < 0 {
		return Entrant{}, errNoMember
	}
	return t.Rows[i], nil
}

// Entrant finds the row of a host's table for the copy with this id.
func (s *Service) Entrant(ctx context.Context, a Actor, entrantGame string) (Entrant, error) {
	table, err := s.Standings(ctx, a)
	if err != nil {
		return Entrant{}, err
	}
	return table.Entrant(entrantGame)
}

// RemoveEntrant takes the copy with this id off a host's table, and away from its player.
func (s *Service) RemoveEntrant(ctx context.Context, a Actor, entrantGame string) error {
	table, err := s.Standings(ctx, a)
	if err != nil {
		return err
	}
	return s.removeEntry(ctx, table, entrantGame)
}

func (s *Service) removeEntry(ctx context.Context, table Standings, id string) error {
	row, err := table.Entrant(id)
	if err != nil {
		return err
	}
	rooms, err := s.store.RemoveEntry(ctx, row.Entry)
	s.hub.Changed(rooms...)
	return orMissing(err, errNoMember)
}
