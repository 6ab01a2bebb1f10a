package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strings"

	"pintu/game"
)

// ErrStale means that the log is no longer as long as an append expected, or the game is gone.
var ErrStale = errors.New("the log has changed")

// Entries reads a game's log, leaving out the first skip entries.
func (s *Store) Entries(ctx context.Context, id string, skip int) ([]game.Entry, error) {
	columns := func(e *game.Entry) []any {
		return []any{&e.Move, &e.Seat, (*instant)(&e.At), &e.Client, &e.Seq, &e.Note}
	}
	return list(ctx, s.reader, columns,
		`SELECT move, seat, at, client, seq, note FROM moves WHERE game = $1 AND number > $2 ORDER BY number`, id, skip)
}

// Append adds entries, after which the log has the given summary. It returns once they are durable.
func (s *Store) Append(g *game.Game, entries []game.Entry, after game.Summary) error {
	job := &appendJob{game: g, entries: entries, after: after, done: make(chan error, 1)}
	select {
	case s.appender.jobs <- job:
		return <-job.done
	case <-s.appender.stopping:
		return errUnavailable
	}
}

type appendJob struct {
	game    *game.Game
	entries []game.Entry
	after   game.Summary
	stale   bool
	done    chan error
}

// The appender commits all waiting appends together, since syncing the disk costs far more than a row.
type appender struct {
	db                *sql.DB
	summarise, insert *sql.Stmt
	jobs              chan *appendJob
	stopping, stopped chan struct{}
}

func startAppender(ctx context.Context, db *sql.DB) (a *appender, err error) {
	a = &appender{db: db, jobs: make(chan *appendJob), stopping: make(chan struct{}), stopped: make(chan struct{})}
	a.summarise, err = db.PrepareContext(ctx, `UPDATE games SET length = $1, updated = $2, done = $3, total = $4, count = $5,
		hints = $6, elapsed = $7, solved = $8, pasted = $9, helped = $10 WHERE id = $11 AND length = $12`)
	if err != nil {
		return nil, err
	}
	a.insert, err = db.PrepareContext(ctx,
		`INSERT INTO moves (game, number, move, seat, at, client, seq, note) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`)
	if err != nil {
		return nil, err
	}
	go a.run()
	return a, nil
}

func (a *appender) stop() {
	close(a.stopping)
	<-a.stopped
}

func (a *appender) run() {
	defer close(a.stopped)
	for {
		select {
		case <-a.stopping:
			return
		case first := <-a.jobs:
			batch := a.gather(first)
			err := failure(a.commit(batch))
			for _, job := range batch {
				if err == nil && job.stale {
					job.done <- ErrStale
				} else {
					job.done <- err
				}
			}
		}
	}
}

func (a *appender) gather(first *appendJob) []*appendJob {
	const most = 256
	batch := []*appendJob{first}
	for len(batch) < most {
		select {
		case job := <-a.jobs:
			batch = append(batch, job)
		default:
			return batch
		}
	}
	return batch
}

func (a *appender) commit(batch []*appendJob) error {
	// Servers that lock rows in the same order cannot deadlock.
	slices.SortStableFunc(batch, func(x, y *appendJob) int { return strings.Compare(x.game.ID, y.game.ID) })
	tx, err := a.db.Begin()
	if err != nil {
		return err
	}
	summarise, insert := tx.Stmt(a.summarise), tx.Stmt(a.insert)
	for _, job := range batch {
		if err := job.write(tx, summarise, insert); err != nil {
			_ = tx.Rollback() // the first error is the one to report
			return err
		}
	}
	return tx.Commit()
}

func (job *appendJob) write(tx *sql.Tx, summarise, insert *sql.Stmt) error {
	s, before := job.after, job.after.Length-len(job.entries)
	current, err := anyChanged(summarise.Exec(s.Length, s.Updated.UnixMilli(), s.Done, s.Total, s.Count,
		s.Hints, s.Elapsed.Milliseconds(), s.Solved, s.Pasted, s.Helped, job.game.ID, before))
	if job.stale = !current; job.stale {
		return err
	}
	for i, e := range job.entries {
		if _, err := insert.Exec(job.game.ID, before+1+i, string(e.Move), e.Seat, e.At.UnixMilli(), e.Client, e.Seq, e.Note); err != nil {
			return err
		}
	}
	if s.Solved {
		return saveRecord(tx, job.game, s)
	}
	return nil
}
