package play

import (
	"context"
	"slices"
	"strings"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

// A DayQuery names a day as one player has it.
type DayQuery struct {
	Player string
	// Date is as 2027-01-31, by default Today, which is the player's own date if they have said.
	Date, Today string
	// Member is set for a player who may see the library.
	Member bool
}

// A Day is a date's puzzles.
type Day struct {
	// Each date is a midnight in UTC. Those from First to Last can be played.
	Date, Today, First, Last time.Time
	Puzzles                  []DayPuzzle
	// Counts is set while beginning one of them can keep a streak.
	Counts bool
	// Solved has each date on which the player has a solve, and true where that counts for a streak.
	Solved map[time.Time]bool
}

// A DayPuzzle is one of a day's, with the player's result.
type DayPuzzle struct {
	Mode string
	// Deal is zero for a photo of the library, which is a mystery.
	Deal Deal
	// Par is zero unless it is proven.
	Par    int
	Result game.Standing
}

// Streak counts the days in a row up to a date. That date itself may be still to solve.
func (d Day) Streak(date time.Time) (days int) {
	if !d.Solved[date] {
		date = date.Add(-dayLength)
	}
	for ; d.Solved[date]; date = date.Add(-dayLength) {
		days++
	}
	return days
}

func solvedDates(results []store.DayResult) map[time.Time]bool {
	// A game that was begun on its day may be finished on the next.
	const grace = 2*dayLength + latestZone
	solved := map[time.Time]bool{}
	for _, r := range results {
		if date := dateOf(r.Date); r.Solved {
			solved[date] = solved[date] || r.Timely && r.Updated.Before(date.Add(grace))
		}
	}
	return solved
}

// resultOn finds a player's one game of a mode on a date.
func resultOn(results []store.DayResult, date time.Time, mode string) game.Standing {
	for _, r := range results {
		if r.Date.Equal(date) && dailies[r.Slot-1].mode == mode {
			return r.Standing
		}
	}
	return game.Standing{}
}

// slotFor is the one that a player has begun, or else the one that they would.
func (s *Service) slotFor(ctx context.Context, date time.Time, mode string, begun game.Standing, isMember bool) (int, error) {
	if begun.Slot > 0 {
		return begun.Slot, nil
	}
	if isMember && mode == dailies[memorySlot-1].mode {
		_, err := s.store.SlotPuzzle(ctx, store.DayID(date), memorySlot)
		if photos, _ := s.libraryOn(date); err == nil || len(photos) > 0 {
			return memorySlot, optional(err)
		}
	}
	if i := slices.IndexFunc(dailies, func(d daily) bool { return d.mode == mode }); i >= 0 {
		return i + 1, nil
	}
	return 0, game.Refuse(game.Invalid, "A day has a “jigsaw”, a “slide” and a “sokoban”, and no “%s”.", game.Excerpt(mode))
}

// Day describes a date's puzzles, and stores nothing of the player's.
func (s *Service) Day(ctx context.Context, q DayQuery) (Day, error) {
	c := s.calendarFor(q.Today)
	date, err := c.date(q.Date)
	if err != nil {
		return Day{}, err
	}
	results, err := s.store.DayResults(ctx, q.Player)
	if err != nil {
		return Day{}, err
	}
	day := Day{Date: date, Today: c.today, First: c.first, Last: c.latest, Counts: !date.Before(c.timely), Solved: solvedDates(results)}
	for _, mode := range DailyModes() {
		p := DayPuzzle{Mode: mode, Result: resultOn(results, date, mode)}
		slot, err := s.slotFor(ctx, date, p.Mode, p.Result, q.Member)
		if err == nil && slot != memorySlot {
			var id string
			if id, p.Deal, err = s.dayOffer(ctx, date, slot); err == nil {
				p.Par, err = s.store.PuzzlePar(ctx, id)
			}
		}
		if err != nil {
			return day, err
		}
		day.Puzzles = append(day.Puzzles, p)
	}
	return day, nil
}

// A DayOrder asks for a player's one game of a day's puzzle.
type DayOrder struct {
	DayQuery
	Mode string
	// Pieces is a member's choice for a photo of the library.
	Pieces string
	Screen game.Screen
}

// PlayDay returns that game's id, and makes it if need be.
func (s *Service) PlayDay(ctx context.Context, o DayOrder) (string, error) {
	c := s.calendarFor(o.Today)
	date, err := c.date(o.Date)
	if err != nil {
		return "", err
	}
	results, err := s.store.DayResults(ctx, o.Player)
	if err != nil {
		return "", err
	}
	begun := resultOn(results, date, o.Mode)
	number, err := s.slotFor(ctx, date, o.Mode, begun, o.Member)
	if err != nil {
		return "", err
	}
	_, offered, err := s.dayOffer(ctx, date, number)
	if err != nil && number == memorySlot && begun.Slot == 0 {
		s.config.Log.Warn("cannot read the day's photo, so the gallery's is played", "error", err)
		o.Member = false
		return s.PlayDay(ctx, o)
	}
	if err != nil {
		return "", err
	}
	link, err := s.store.Link(ctx, store.DayID(date))
	if err != nil {
		return "", err
	}
	arrival := store.Arrival{Visitor: store.Visitor{Player: o.Player}, Entry: begun.Entry, Timely: !date.Before(c.timely)}
	if number != memorySlot || strings.TrimSpace(o.Pieces) == "" {
		return s.begin(ctx, &Part{Link: link}, game.Slot{Number: number, Mystery: number == memorySlot}, arrival, o.Screen)
	}
	d, err := s.deal(ctx, Order{Mode: o.Mode, Picture: offered.Game.Picture, Fields: game.Fields{"pieces": o.Pieces}, Screen: o.Screen}, freshChance())
	if err != nil {
		return "", err
	}
	d.Game.Mystery, d.Game.Casual = true, true
	arrival.Slot, arrival.Game = number, d.toStore()
	return s.arrive(ctx, link, arrival)
}
