package store

import (
	"context"
	"errors"

	"pintu/game"
)

// ErrStale means that the log is no longer as long as an append expected, or the game is gone.
var ErrStale = errors.New("the log has changed")

// Entries reads a game's log, leaving out the first skip entries.
func (s *Store) Entries(ctx context.Context, id string, skip int) ([]game.Entry, error) {
	// In pages, so that a long log is not mistaken for a database that hangs.
	const page = 10_000
	columns := func(e *game.Entry) []any {
		return []any{&e.Move, &e.Seat, (*instant)(&e.At), &e.Client, &e.Seq, &e.Note}
	}
	var all []game.Entry
	for {
		entries, err := list(ctx, s.reader, columns, `SELECT move, seat, at, client, seq, note FROM moves
			WHERE game = $1 AND number > $2 ORDER BY number LIMIT $3`, id, skip+len(all), page)
		if err != nil {
			return nil, err
		}
		if all = append(all, entries...); len(entries) < page {
			return all, nil
		}
	}
}

// Append adds entries, after which the log has the given summary. It returns nil only once they
// are durable. After an error of the kind [game.Unavailable] they may be there or not.
func (s *Store) Append(ctx context.Context, g *game.Game, entries []game.Entry, after game.Summary) error {
	job := &appendJob{game: g, entries: entries, after: after, done: make(chan error, 1)}
	for _, e := range entries {
		job.size += entryOverhead + int64(len(e.Move)+len(e.Note))
	}
	if err := s.admit(ctx, s.limits.forMoves(), job.size, growth{bytes: job.size, finishing: true}); err != nil {
		return err
	}
	if err := s.appender.submit(job); err != nil {
		s.memo.forget()
		return err
	}
	s.usage.bytes.Add(job.size)
	s.memo.grew(g.ID, after.Length)
	return nil
}

type appendJob struct {
	game    *game.Game
	entries []game.Entry
	after   game.Summary
	size    int64
	stale   bool
	done    chan error
}

// before is the condition of the append: unless the log has that length, the job is stale.
func (job *appendJob) before() int { return job.after.Length - len(job.entries) }
