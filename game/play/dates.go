package play

import (
	"strings"
	"time"

	"pintu/game"
)

// A date is a midnight in UTC, whatever the zone of the player whose date it is. So no day is longer than another.
const (
	dayLength = 24 * time.Hour
	// A date begins first at UTC+14, and ends last at UTC−12.
	earliestZone, latestZone = 14 * time.Hour, 12 * time.Hour
)

func dateOf(t time.Time) time.Time { return t.UTC().Truncate(dayLength) }

// A calendar is the dates that can be played at one moment.
type calendar struct {
	// It is today somewhere from the date earliest to the date latest.
	first, earliest, latest time.Time
	// today is the player's, or UTC's where they have not said. A game counts for a streak if it is begun on a date from timely on.
	today, timely time.Time
}

// calendarFor believes a player's own date wherever it is today somewhere.
func (s *Service) calendarFor(today string) calendar {
	now := s.now()
	c := calendar{earliest: dateOf(now.Add(-latestZone)), latest: dateOf(now.Add(earliestZone)), today: dateOf(now)}
	c.first, c.timely = c.earliest.AddDate(-1, 0, 0), c.earliest
	if said, err := time.Parse(time.DateOnly, today); err == nil && !said.Before(c.earliest) && !said.After(c.latest) {
		c.today, c.timely = said, said
	}
	return c
}

// date is today's by default.
func (c calendar) date(text string) (time.Time, error) {
	if strings.TrimSpace(text) == "" {
		return c.today, nil
	}
	date, err := time.Parse(time.DateOnly, strings.TrimSpace(game.Fold(text)))
	switch {
	case err != nil:
		return date, game.Refuse(game.Invalid, "A date is written as 2027-01-31, not “%s”.", game.Excerpt(text))
	case date.After(c.latest):
		return date, game.Refuse(game.Invalid, "That day has not begun anywhere yet. Come back then.")
	case date.Before(c.first):
		return date, game.Refuse(game.Invalid, "That day is more than a year ago, so its puzzles are gone.")
	}
	return date, nil
}
