package store

import (
	"context"
	"database/sql"
	"time"

	"pintu/game"
)

const keepBestSQL = ` ON CONFLICT (player, mode, fields) DO UPDATE SET
	elapsed = CASE WHEN records.elapsed IS NULL OR excluded.elapsed < records.elapsed THEN excluded.elapsed ELSE records.elapsed END,
	count = CASE WHEN records.count IS NULL OR excluded.count < records.count THEN excluded.count ELSE records.count END`

// saveRecordSQL credits a solve to the room's first seat. It follows an append that may have been
// stale, so it takes effect only if the game is now as that append would have left it.
const saveRecordSQL = `INSERT INTO records (player, mode, fields, height, width, title, elapsed, count)
	SELECT m.player, $1, p.fields, p.height, p.width, p.title, CAST($2 AS BIGINT), CAST($3 AS INTEGER)
	FROM games g JOIN puzzles p ON p.id = g.puzzle JOIN members m ON m.room = g.room
	WHERE g.id = $4 AND m.seat = 0 AND m.player IS NOT NULL
		AND g.solved AND (g.length, g.updated, g.count, g.hints, g.pasted, g.helped) = ($5, $6, $7, $8, $9, $10)` + keepBestSQL

// recordArgs is nil unless the job earns a record, which has figures if the solve was unaided.
func (job *appendJob) recordArgs() []any {
	g, s := job.game, job.after
	if !s.Solved || g.Start.Typed || g.Gift {
		return nil
	}
	unaided := s.SetsRecord(g.Start)
	// A time of zero could never be beaten.
	timed := unaided && s.Elapsed.Milliseconds() > 0
	return []any{
		g.Mode, sql.NullInt64{Int64: s.Elapsed.Milliseconds(), Valid: timed}, sql.NullInt64{Int64: int64(s.Count), Valid: unaided},
		g.ID, s.Length, s.Updated.UnixMilli(), s.Count, s.Hints, s.Pasted, s.Helped,
	}
}

const recordsSQL = `SELECT mode, fields, height, width, title, count IS NOT NULL, elapsed, coalesce(count, 0)
	FROM records WHERE player = $1`

func recordColumns(r *game.Record) []any {
	return []any{
		&r.Mode, asJSON{&r.Start.Fields}, &r.Start.Rows, &r.Start.Cols, &r.Start.Title,
		&r.Unaided, (*span)(&r.Time), &r.Moves,
	}
}

// Records lists a player's bests by mode and size.
func (s *Store) Records(ctx context.Context, player string) ([]game.Record, error) {
	return list(ctx, s.reader, recordColumns, recordsSQL+` ORDER BY mode, height * width, fields`, player)
}

// Record finds a player's best for games of the same kind as g.
func (s *Store) Record(ctx context.Context, player string, g *game.Game) (game.Record, error) {
	return one(ctx, s.reader, recordColumns, recordsSQL+` AND mode = $2 AND fields = $3`, player, g.Mode, asJSON{g.Start.Fields})
}

// DeleteRecord removes one.
func (s *Store) DeleteRecord(ctx context.Context, k RecordKey) error {
	return s.change(ctx, func(c *change) {
		c.must(`DELETE FROM records WHERE player = $1 AND mode = $2 AND fields = $3`, k.Player, k.Mode, asJSON{k.Fields})
	})
}

// RetractRecord takes the figures of a deleted game out of its record, where the best of the other games then stand.
func (s *Store) RetractRecord(ctx context.Context, k RecordKey, elapsed time.Duration, count int) error {
	const (
		unaidedSQL = ownSQL + ` AND p.fields = $3 AND g.solved AND g.hints = 0 AND NOT g.pasted AND NOT g.helped`
		recordSQL  = ` WHERE player = $1 AND mode = $2 AND fields = $3`
	)
	return s.change(ctx, func(c *change) {
		fields := asJSON{k.Fields}
		c.exec(`UPDATE records SET elapsed = (SELECT min(g.elapsed)`+unaidedSQL+` AND g.elapsed > 0)`+recordSQL+` AND elapsed = $4`,
			k.Player, k.Mode, fields, elapsed.Milliseconds())
		c.exec(`UPDATE records SET count = (SELECT min(g.count)`+unaidedSQL+`)`+recordSQL+` AND count = $4`, k.Player, k.Mode, fields, count)
		c.exec(`DELETE FROM records`+recordSQL+` AND count IS NULL`, k.Player, k.Mode, fields)
	})
}

// A RecordKey names one of a player's records, and so the games that compete for it.
type RecordKey struct {
	Player, Mode string
	Fields       game.Fields
}
