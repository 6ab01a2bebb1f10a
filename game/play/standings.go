package play

import (
	"context"
	"errors"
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
	// Owner need not name the set of a Token.
	Owner
	// Token is that of one link, or empty for all.
	Token string
	// Page counts from 1, or is zero for everyone. The replies on a page count as read.
	Page int
}

// Results tells an owner how their entrants are doing.
func (s *Service) Results(ctx context.Context, q TableQuery) (t Standings, err error) {
	t = Standings{Game: &game.Game{}, Page: q.Page}
	if q.Set, t.Links, err = s.linksOf(ctx, q); err != nil {
		return t, err
	}
	if t.Slots, err = s.store.Slots(ctx, q.Set); err != nil {
		return t, err
	}
	if t, err = s.fill(ctx, t); err == nil && q.Page > 0 {
		s.markRead(ctx, t.Rows)
	}
	return t, err
}

func (s *Service) linksOf(ctx context.Context, q TableQuery) (set string, links []game.Link, err error) {
	if q.Token != "" {
		link, err := s.ownDoor(ctx, q.Player, q.Token)
		if err == nil && q.Set != "" && q.Set != link.Set.ID {
			err = errNoLink
		}
		return link.Set.ID, []game.Link{link}, err
	}
	if _, err = s.own(ctx, q.Owner); err == nil {
		links, err = s.store.SetLinks(ctx, q.Set)
	}
	return q.Set, links, err
}

// markRead notes that an owner has been shown these rows.
func (s *Service) markRead(ctx context.Context, rows []Entrant) {
	var failures error
	for i, row := range rows {
		if row.Unread && (i == 0 || rows[i-1].Entry != row.Entry) {
			failures = errors.Join(failures, s.store.MarkRead(ctx, row.Entry, row.Reply))
		}
	}
	if failures != nil && ctx.Err() == nil {
		s.config.Log.Warn("cannot mark a reply as read", "error", failures)
	}
}
