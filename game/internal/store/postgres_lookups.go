package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// lookups sends the reads that wait at one moment in one round trip, which costs far more than they do.
// Each runs after it was asked for, so it is as fresh as if it had gone alone.
type lookups struct {
	db   *sql.DB
	jobs chan *lookup
	stop context.CancelFunc
}

// A lookup reads one row.
type lookup struct {
	query      string
	args, into []any
	deadline   time.Time
	err        error
	done       chan struct{}
}

// isLookup picks the reads that every move makes.
func isLookup(query string) bool { return query == findSessionSQL || query == findAccessSQL }

func startLookups(db *sql.DB) *lookups {
	ctx, stop := context.WithCancel(context.Background())
	l := &lookups{db: db, jobs: make(chan *lookup), stop: stop}
	go func() {
		for {
			select {
			case <-ctx.Done():
				return
			case first := <-l.jobs:
				l.answer(ctx, gather(first, l.jobs))
			}
		}
	}()
	return l
}

func (l *lookups) scan(ctx context.Context, patience time.Duration, into []any, query string, args []any) error {
	job := &lookup{query: query, args: storableArgs(args), into: into, deadline: time.Now().Add(patience), done: make(chan struct{})}
	ctx, cancel := context.WithDeadline(ctx, job.deadline)
	defer cancel()
	select {
	case l.jobs <- job:
		// Until then its columns may still be written.
		<-job.done
		return failure(job.err)
	case <-ctx.Done():
		return failure(ctx.Err())
	}
}

func (l *lookups) answer(ctx context.Context, jobs []*lookup) {
	var batch pgx.Batch
	for _, job := range jobs {
		batch.Queue(job.query, job.args...).QueryRow(func(row pgx.Row) error {
			if job.err = row.Scan(job.into...); errors.Is(job.err, pgx.ErrNoRows) {
				return nil
			}
			return job.err
		})
	}
	ctx, cancel := context.WithDeadline(ctx, jobs[len(jobs)-1].deadline)
	defer cancel()
	err := sendBatch(ctx, l.db, &batch)
	for _, job := range jobs {
		if err != nil {
			job.err = err
		}
		close(job.done)
	}
}

func sendBatch(ctx context.Context, db *sql.DB, batch *pgx.Batch) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return withDriver(conn, func(conn *pgx.Conn) error { return conn.SendBatch(ctx, batch).Close() })
}
