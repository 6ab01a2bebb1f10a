package store

import (
	"context"
	"database/sql"
)

func (e *sqliteEngine) appendAll(_ context.Context, jobs []*appendJob) error {
	tx, err := e.writer.Begin()
	if err != nil {
		return err
	}
	for _, job := range jobs {
		if err := job.writeSQLite(tx); err != nil {
			_ = tx.Rollback() // the first error is the one to report
			return err
		}
	}
	return tx.Commit()
}

// writeSQLite leaves its parameters unnumbered, since the driver looks up each numbered one by name.
func (job *appendJob) writeSQLite(tx *sql.Tx) error {
	s := job.after
	current, err := anyChanged(tx.Exec(`UPDATE games SET length = ?, updated = ?, done = ?, total = ?, count = ?, hints = ?,
		elapsed = ?, solved = ?, pasted = ?, helped = ?, logged = logged + ? WHERE id = ? AND length = ?`,
		int64(s.Length), s.Updated.UnixMilli(), int64(s.Done), int64(s.Total), int64(s.Count), int64(s.Hints),
		s.Elapsed.Milliseconds(), s.Solved, s.Pasted, s.Helped, job.size, job.game.ID, int64(job.before())))
	if job.stale = !current; job.stale {
		return err
	}
	for i, e := range job.entries {
		if _, err := tx.Exec(`INSERT INTO moves (game, number, move, seat, at, client, seq, note) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
			job.game.ID, int64(job.before()+1+i), storable(string(e.Move)), int64(e.Seat), e.At.UnixMilli(), e.Client, e.Seq, storable(e.Note)); err != nil {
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
