package play

import (
	"cmp"
	"context"
	"slices"

	"pintu/game"
	"pintu/game/internal/store"
)

// A Result is what one player is told of a solved game.
type Result struct {
	game.Summary
	// Best is the player's own for this kind of game, if they have played one unaided.
	Best *game.Record
	// Shares says who made how much of the progress, where several played.
	Shares []Share
	// Message is a gift's. It leaves the server nowhere else.
	Message string
	// Finishers is a race's leaderboard.
	Finishers []Entrant
	// HasNext is set where a level follows, and Last where this was the last of a series.
	HasNext, Last bool
	// Timing is set for a game against the stopwatch that counts in the player's history.
	Timing *Timing
	// placement spares [Service.Part] a second read.
	placement *store.Placement
}

// A Share is one player's part in a solve.
type Share struct {
	game.Member
	Placed int
}

func (s *Service) result(ctx context.Context, at seating, board *Board) (*Result, error) {
	r := &Result{Summary: board.Summary(board.Last.At)}
	if best, err := s.store.Record(ctx, at.Player, board.Game); optional(err) != nil {
		return nil, err
	} else if best.Unaided {
		r.Best = &best
	}

	next, err := s.nextFields(ctx, at)
	_, isLadder := at.live.Mode.(game.Ladder)
	r.HasNext = next != nil
	r.Last = next == nil && (isLadder || board.Game.Start.Fields["collection"] != "")

	if err == nil && board.Game.Start.Fields.IsSpeed() {
		r.Timing, err = s.timingOf(ctx, at.Player, board.Game)
	}
	if err == nil && board.Helped {
		r.Shares, err = s.shares(ctx, board)
	}
	if err == nil && board.Game.Race {
		err = s.addStanding(ctx, board.Game, r)
	}
	return r, err
}

func (s *Service) shares(ctx context.Context, board *Board) ([]Share, error) {
	members, err := s.store.Members(ctx, board.Game.Room)
	placed := board.Shares()
	var shares []Share
	for _, m := range members {
		if n, moved := placed[m.Seat]; moved {
			shares = append(shares, Share{Member: m, Placed: max(n, 0)})
		}
	}
	slices.SortStableFunc(shares, func(a, b Share) int { return cmp.Compare(b.Placed, a.Placed) })
	return shares, err
}
