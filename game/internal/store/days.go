package store

import (
	"context"
	"time"

	"pintu/game"
)

// DayID is the id of a day's set, and the token of its link, which nobody can open.
func DayID(date time.Time) string { return "day-" + date.Format(time.DateOnly) }

// DealDay stores one of a day's puzzles, with its par if it has one, unless another server has done so first.
func (s *Store) DealDay(ctx context.Context, date time.Time, number int, slot NewSlot, par game.Plan) error {
	set := game.Set{ID: DayID(date), Kind: game.DaySet, Title: date.Format(time.DateOnly), Hints: true, Created: date}
	return s.change(ctx, func(c *change) {
		s.engine.lock(c, set.ID)
		if !c.find(single(new(int)), `SELECT 1 FROM sets WHERE id = $1`, set.ID) {
			c.insertSet(NewSet{Set: set}, "")
			c.insertLink(game.Link{Token: set.ID, Kind: game.Challenge, Set: set, Created: s.now()}, "")
		}
		if c.find(single(new(int)), `SELECT 1 FROM set_puzzles WHERE set_id = $1 AND slot = $2`, set.ID, number) {
			return
		}
		if c.insertSlot(set.ID, number, number, slot); par.Count > 0 {
			c.exec(`UPDATE puzzles SET par = $3, optimal = $4 WHERE id = (SELECT puzzle FROM set_puzzles WHERE set_id = $1 AND slot = $2)`,
				set.ID, number, par.Count, par.Optimal)
		}
	})
}

// PuzzlePar is zero until one has been proven.
func (s *Store) PuzzlePar(ctx context.Context, id string) (int, error) {
	return one(ctx, s.reader, single[int], `SELECT CASE WHEN optimal THEN par ELSE 0 END FROM puzzles WHERE id = $1`, id)
}

// MessagesOnThisDay lists a slot's messages on a date's month and day in other years, the latest first.
func (s *Store) MessagesOnThisDay(ctx context.Context, date time.Time, number int) ([]string, error) {
	return list(ctx, s.reader, single[string], `SELECT sp.message FROM sets s JOIN set_puzzles sp ON sp.set_id = s.id
		WHERE s.owner = '' AND s.id LIKE $1 AND sp.slot = $2 ORDER BY s.created DESC`, "day-%"+date.Format("-01-02"), number)
}

// A DayResult is a player's on one of a day's puzzles.
type DayResult struct {
	game.Standing
	Date   time.Time
	Timely bool
}

// DayResults lists all of a player's, the solved ones first. Joined devices may have two on one puzzle.
func (s *Store) DayResults(ctx context.Context, player string) ([]DayResult, error) {
	return list(ctx, s.reader, func(r *DayResult) []any { return append(standingColumns(&r.Standing), (*instant)(&r.Date), &r.Timely) },
		`SELECT `+standingSQL+`, s.created, r.timely FROM entries e JOIN sets s ON s.id = e.link JOIN results r ON r.entry = e.id
		WHERE e.player = $1 AND s.kind = 'day' ORDER BY r.solved DESC, r.game IS NULL, r.done DESC, r.begun`, player)
}

// SweepDays lets go of the puzzles of days before a date, and of the entries of players who cannot come back. Results stay, for streaks.
func (s *Store) SweepDays(ctx context.Context, before time.Time) error {
	const daysSQL = ` IN (SELECT id FROM sets WHERE owner = '' AND kind = 'day' AND created < $1)`
	_, err := sweep(func() ([]string, error) {
		return list(ctx, s.reader, single[string], `SELECT DISTINCT puzzle FROM set_puzzles WHERE puzzle IS NOT NULL AND set_id`+daysSQL+` LIMIT $2`,
			before.UnixMilli(), sweepBatch)
	}, func(puzzle string) (bool, error) {
		return true, s.deletion(ctx, func(c *change) {
			c.exec(`UPDATE set_puzzles SET puzzle = NULL, removed = TRUE WHERE puzzle = $2 AND set_id`+daysSQL, before.UnixMilli(), puzzle)
			c.releasePuzzles([]string{puzzle})
		})
	})
	for more := true; more && err == nil; {
		err = s.deletion(ctx, func(c *change) {
			more = c.exec(`DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE link`+daysSQL+`
				AND NOT EXISTS (SELECT 1 FROM sessions WHERE player = entries.player) LIMIT $2)`, before.UnixMilli(), sweepBatch)
		})
	}
	return err
}
