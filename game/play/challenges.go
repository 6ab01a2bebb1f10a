package play

import (
	"context"
	"math"
	"slices"
	"time"

	"pintu/game"
)

// An Entrant is a row of a challenge's table.
type Entrant struct {
	game.Standing
	// Number is their turn in joining, from 1, by which the nameless are known. It never changes.
	Number int
	// Place is among the finishers of their puzzle, from 1. It is zero until then, and where there is no ranking.
	Place int
}

// Standings is the host's table of the challenges made from one game, or of a set's links.
type Standings struct {
	// Game has no id in a set's table.
	Game *game.Game
	// Links holds those challenges, ended ones too.
	Links []game.Link
	// Rows has a row for each puzzle that an entrant has begun, or one for none, in the order of joining.
	Rows []Entrant
	// Slots are a set's, those that were removed too.
	Slots []game.Slot
	// Tallies are by the token of the link.
	Tallies map[string]Tally
	// Page counts from 1, and is zero where Rows has everyone.
	Page int
	// Now is when it was read.
	Now time.Time
}

// Runs lists a link's entrants.
func (t Standings) Runs(token string) []Run {
	return runsOf(slices.DeleteFunc(slices.Clone(t.Rows), func(e Entrant) bool { return e.Link != token }))
}

const entrantsPerPage = 50

// Pages counts those of a link's table.
func (t Standings) Pages(token string) int {
	return (t.Tallies[token].Entrants + entrantsPerPage - 1) / entrantsPerPage
}

// fill reads the rows and tallies of a table's links.
func (s *Service) fill(ctx context.Context, t Standings) (Standings, error) {
	limit, offset := math.MaxInt32, 0
	if t.Page > 0 {
		limit, offset = entrantsPerPage, (t.Page-1)*entrantsPerPage
	}
	t.Tallies, t.Now = map[string]Tally{}, s.now()
	for _, link := range t.Links {
		ranks, err := s.ranks(ctx, link)
		if err != nil {
			return t, err
		}
		rows, err := s.store.Standings(ctx, link.Token, limit, offset)
		if err != nil {
			return t, err
		}
		t.Tallies[link.Token] = ranks.tally(present(t.Slots))
		for _, row := range entrantsOf(rows) {
			if link.Set.Ranking {
				row.Place = ranks.place(row.Standing)
			}
			if !row.IsOver() && row.Game != "" && (link.Set.Kind != game.LessonSet || link.Set.Ranking) {
				row.Elapsed = max(t.Now.Sub(row.Begun), 0)
			}
			t.Rows = append(t.Rows, row)
		}
	}
	slices.SortStableFunc(t.Rows, func(a, b Entrant) int { return a.Joined.Compare(b.Joined) })
	return t, nil
}

// Standings tells a host how all their entrants are doing.
func (s *Service) Standings(ctx context.Context, a Actor) (Standings, error) {
	return s.StandingsPage(ctx, a, 0)
}

// StandingsPage is one page of [Service.Standings], from 1.
func (s *Service) StandingsPage(ctx context.Context, a Actor, page int) (Standings, error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return Standings{}, err
	}
	links, err := s.store.Links(ctx, at.stored().Room)
	if err != nil {
		return Standings{}, err
	}
	links = slices.DeleteFunc(links, func(l game.Link) bool { return l.Set.ID == "" || l.Game != a.Game })
	return s.fill(ctx, Standings{Game: at.stored(), Links: links, Slots: []game.Slot{{Number: 1, Place: 1}}, Page: page})
}

// A TableQuery asks for a set's results.
type TableQuery struct {
	Owner
	// Token is that of one link, or empty for all.
	Token string
	// Page counts from 1, or is zero for everyone. The replies on a page count as read.
	Page int
}

// SetStandings tells an owner how their entrants are doing.
func (s *Service) SetStandings(ctx context.Context, q TableQuery) (t Standings, err error) {
	if _, err = s.own(ctx, q.Owner); err != nil {
		return t, err
	}
	t = Standings{Game: &game.Game{}, Page: q.Page}
	if t.Slots, err = s.store.Slots(ctx, q.Set); err != nil {
		return t, err
	}
	if q.Token == "" {
		t.Links, err = s.store.SetLinks(ctx, q.Set)
	} else if link, failure := s.link(ctx, q.Token); failure == nil && link.Set.ID != q.Set {
		err = errNoLink
	} else {
		t.Links, err = []game.Link{link}, failure
	}
	if err != nil {
		return t, err
	}
	if t, err = s.fill(ctx, t); err == nil && q.Page > 0 {
		s.markRead(ctx, t.Rows)
	}
	return t, err
}

// Entrant finds a row by its entrant's id, or that of its game.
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
	row, err := s.Entrant(ctx, a, entrantGame)
	if err != nil {
		return err
	}
	return s.changedEntry(s.store.RemoveEntry(ctx, row.Entry))
}

func (s *Service) changedEntry(rooms []string, err error) error {
	s.hub.Changed(rooms...)
	return orMissing(err, errNoMember)
}

// SetEntrant finds one of a set's entrants by their id, or that of a game of theirs.
func (s *Service) SetEntrant(ctx context.Context, o Owner, id string) (Entrant, error) {
	if _, err := s.own(ctx, o); err != nil {
		return Entrant{}, err
	}
	if !wellFormed(id) {
		return Entrant{}, errNoMember
	}
	if placement, err := s.store.Placement(ctx, id); err == nil {
		id = placement.Entry
	}
	rows, err := s.store.Entry(ctx, id)
	if err != nil {
		return Entrant{}, err
	}
	if len(rows) == 0 {
		return Entrant{}, errNoMember
	}
	link, err := s.store.Link(ctx, rows[0].Link)
	if err == nil && link.Set.ID != o.Set {
		err = errNoMember
	}
	return entrantsOf(rows)[0], orMissing(err, errNoMember)
}

// RemoveEntry takes an entrant off a set's table, and their games away from them.
func (s *Service) RemoveEntry(ctx context.Context, o Owner, entry string) error {
	row, err := s.SetEntrant(ctx, o, entry)
	if err != nil {
		return err
	}
	return s.changedEntry(s.store.RemoveEntry(ctx, row.Entry))
}

// RenameEntry lets an owner name one of a set's entrants.
func (s *Service) RenameEntry(ctx context.Context, o Owner, entry, name string) error {
	row, err := s.SetEntrant(ctx, o, entry)
	if err != nil {
		return err
	}
	if name, err = cleanName(name); err != nil {
		return err
	}
	return s.changedEntry(s.store.RenameEntry(ctx, row.Entry, name))
}
