package store

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
)

// appendSQL serves a whole batch, since starting a statement costs more than its rows. It lists the jobs that were current.
// The ANY lets every plan find the games by their index, and so lock them in order.
const appendSQL = `WITH summarised AS (
		UPDATE games g SET length = j.length, updated = j.updated, done = j.done, total = j.total, count = j.count, hints = j.hints,
			elapsed = j.elapsed, solved = j.solved, pasted = j.pasted, helped = j.helped, logged = g.logged + j.size
		FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[], $6::bigint[], $7::bigint[], $8::bigint[],
			$9::bigint[], $10::bigint[], $11::boolean[], $12::boolean[], $13::boolean[])
			WITH ORDINALITY AS j (game, before, size, length, updated, done, total, count, hints, elapsed, solved, pasted, helped, job)
		WHERE g.id = ANY ($1) AND g.id = j.game AND g.length = j.before RETURNING g.id, j.job
	), logged AS (
		INSERT INTO moves (game, number, move, seat, at, client, seq, note)
		SELECT id, number, move, seat, at, client, seq, note FROM summarised JOIN
			unnest($14::bigint[], $15::bigint[], $16::bigint[], $17::bigint[], $18::bigint[], $19::bigint[], $20::text[], $21::text[])
			AS e (job, number, seat, at, client, seq, move, note) USING (job)
	) SELECT job FROM summarised`

func (e *postgresEngine) appendAll(ctx context.Context, jobs []*appendJob) error {
	batch := newBatch()
	batch.Queue(appendSQL, appendArgs(jobs)...).Query(func(rows pgx.Rows) error {
		var number int
		_, err := pgx.ForEachRow(rows, single(&number), func() error {
			jobs[number-1].stale = false
			return nil
		})
		return err
	})
	for _, job := range jobs {
		job.stale = true
		for _, statement := range job.entrySQL() {
			batch.Queue(statement, job.game.ID)
		}
		if args := job.recordArgs(); args != nil {
			batch.Queue(saveRecordSQL, args...)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, e.patience)
	defer cancel()
	return sendBatch(ctx, e.quick, batch)
}

func appendArgs(jobs []*appendJob) []any {
	var (
		games, entryTexts     arrays[string]
		figures, entryFigures arrays[int64]
		flags                 arrays[bool]
	)
	for i, job := range jobs {
		s := job.after
		games.add(job.game.ID)
		figures.add(int64(job.before()), job.size, int64(s.Length), s.Updated.UnixMilli(),
			int64(s.Done), int64(s.Total), int64(s.Count), int64(s.Hints), s.Elapsed.Milliseconds())
		flags.add(s.Solved, s.Pasted, s.Helped)
		for n, e := range job.entries {
			entryFigures.add(int64(i+1), int64(job.before()+1+n), int64(e.Seat), e.At.UnixMilli(), e.Client, e.Seq)
			entryTexts.add(storable(string(e.Move)), storable(e.Note))
		}
	}
	return slices.Concat(games.args(), figures.args(), flags.args(), entryFigures.args(), entryTexts.args())
}
