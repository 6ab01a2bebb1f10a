package store

import (
	"context"
	"database/sql"
	"strings"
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

// lookupSQL holds the reads that every move makes, each with its form for many at once.
var lookupSQL = map[string]string{
	findSessionSQL: forEachPair(findSessionSQL, "text", "bigint"),
	findAccessSQL:  forEachPair(findAccessSQL, "text", "text"),
}

// forEachPair makes a query with two parameters take arrays of them. Each row that it finds begins with its pair's number.
// The LIMIT has the query planned as if it were alone.
func forEachPair(query, firstType, secondType string) string {
	return `SELECT asked.number, found.* FROM unnest($1::` + firstType + `[], $2::` + secondType + `[]) WITH ORDINALITY AS asked (first, second, number),
		LATERAL (` + strings.NewReplacer("$1", "asked.first", "$2", "asked.second").Replace(query) + ` LIMIT 1) AS found`
}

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
	job := &lookup{query: query, args: storableArgs(args), into: into, deadline: time.Now().Add(patience), err: ErrNotFound, done: make(chan struct{})}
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
	byQuery := map[string][]*lookup{}
	for _, job := range jobs {
		byQuery[job.query] = append(byQuery[job.query], job)
	}
	batch := newBatch()
	for query, alike := range byQuery {
		var pairs arrays[any]
		for _, job := range alike {
			pairs.add(job.args...)
		}
		batch.Queue(lookupSQL[query], pairs.args()...).Query(func(rows pgx.Rows) error { return distribute(rows, alike) })
	}
	ctx, cancel := context.WithDeadline(ctx, jobs[len(jobs)-1].deadline)
	defer cancel()
	err := sendBatch(ctx, l.db, batch)
	for _, job := range jobs {
		if err != nil {
			job.err = err
		}
		close(job.done)
	}
}

// distribute gives each row to the lookup whose number it begins with.
func distribute(rows pgx.Rows, jobs []*lookup) error {
	var number int
	// A nil skips its column.
	onlyNumber := append(single(&number), make([]any, len(jobs[0].into))...)
	_, err := pgx.ForEachRow(rows, onlyNumber, func() error {
		job := jobs[number-1]
		job.err = rows.Scan(append([]any{nil}, job.into...)...)
		return job.err
	})
	return err
}
