package store

import (
	"context"
	"database/sql"
	"regexp"
)

// prepare parses the statements that a move runs, and a leaderboard that keeps itself current.
func (e *sqliteEngine) prepare(ctx context.Context, reads map[string]*sql.Stmt) (err error) {
	for _, query := range []string{findSessionSQL, findAccessSQL, placementSQL} {
		if reads[query], err = e.reader.PrepareContext(ctx, query); err != nil {
			return err
		}
	}
	// The driver looks up each numbered parameter by name. These come in order, so they need none.
	if e.summarise, err = e.writer.PrepareContext(ctx, regexp.MustCompile(`\$\d+`).ReplaceAllString(summariseSQL, "?")); err != nil {
		return err
	}
	if e.insert, err = e.writer.PrepareContext(ctx,
		`INSERT INTO moves (game, number, move, seat, at, client, seq, note) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`); err != nil {
		return err
	}
	return e.readVersion()
}

func (e *sqliteEngine) appendAll(_ context.Context, jobs []*appendJob) error {
	tx, err := e.writer.Begin()
	if err != nil {
		return err
	}
	summarise, insert := tx.Stmt(e.summarise), tx.Stmt(e.insert)
	for _, job := range jobs {
		if err := job.writeSQLite(tx, summarise, insert); err != nil {
			_ = tx.Rollback() // the first error is the one to report
			return err
		}
	}
	return tx.Commit()
}

func (job *appendJob) writeSQLite(tx *sql.Tx, summarise, insert *sql.Stmt) error {
	current, err := anyChanged(summarise.Exec(job.summariseArgs()...))
	if job.stale = !current; job.stale {
		return err
	}
	for i, e := range job.entries {
		if _, err := insert.Exec(job.game.ID, int64(job.before()+1+i), storable(string(e.Move)), int64(e.Seat),
			e.At.UnixMilli(), e.Client, e.Seq, storable(e.Note)); err != nil {
			return err
		}
	}
	for _, statement := range job.entrySQL() {
		if _, err := tx.Exec(statement, job.game.ID); err != nil {
			return err
		}
	}
	if args := job.recordArgs(); args != nil {
		_, err = tx.Exec(saveRecordSQL, args...)
	}
	return err
}
