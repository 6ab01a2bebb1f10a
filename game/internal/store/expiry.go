package store

import (
	"context"
	"time"
)

// SweepUnreturned deletes the sessions whose cookie was handed out before a time, and never came back.
func (s *Store) SweepUnreturned(ctx context.Context, before time.Time) error {
	return s.deleteInBatches(ctx, "sessions", `unreturned < $1`, before)
}

// abandonedSQL picks the collections that were last used before $1, and have neither an owner who can come back nor a game.
const abandonedSQL = ` FROM collections WHERE used < $1
	AND NOT EXISTS (SELECT 1 FROM sessions WHERE player = collections.owner)
	AND NOT EXISTS (SELECT 1 FROM puzzles WHERE collection = collections.id) `

// SweepCollections deletes the imports that nobody has used since a time, and whose owner has no session.
func (s *Store) SweepCollections(ctx context.Context, before time.Time) (deleted int, err error) {
	return sweep(func() ([]string, error) {
		return list(ctx, s.reader, single[string], `SELECT id`+abandonedSQL+`LIMIT $2`, before.UnixMilli(), sweepBatch)
	}, func(id string) (gone bool, err error) {
		err = s.deletion(ctx, func(c *change) { gone = c.exec(`DELETE`+abandonedSQL+`AND id = $2`, before.UnixMilli(), id) })
		return gone, err
	})
}

// SweepRecords deletes the records of players who have neither a session nor a game, and counts those players.
func (s *Store) SweepRecords(ctx context.Context) (players int, err error) {
	const unreachableSQL = ` FROM records WHERE NOT EXISTS (SELECT 1 FROM sessions WHERE player = records.player)
		AND NOT EXISTS (SELECT 1 FROM members WHERE player = records.player) `
	return sweep(func() ([]string, error) {
		return list(ctx, s.reader, single[string], `SELECT DISTINCT player`+unreachableSQL+`LIMIT $1`, sweepBatch)
	}, func(player string) (gone bool, err error) {
		err = s.deletion(ctx, func(c *change) { gone = c.exec(`DELETE`+unreachableSQL+`AND player = $1`, player) })
		return gone, err
	})
}

// UseCollection puts off an import's expiry, with at most one write a day. It returns the use that stands noted.
func (s *Store) UseCollection(ctx context.Context, id string, now time.Time) (time.Time, error) {
	var used time.Time
	err := s.reader.scan(ctx, single((*instant)(&used)), `SELECT used FROM collections WHERE id = $1`, id)
	if err != nil || now.Sub(used) < UseGrain {
		return used, err
	}
	if err := s.change(ctx, func(c *change) { c.must(`UPDATE collections SET used = $1 WHERE id = $2`, now.UnixMilli(), id) }); err != nil {
		return used, err
	}
	return now, nil
}

// UseGrain is how much later than its noted use a collection may have been used.
const UseGrain = 24 * time.Hour

// SessionsEnd tells when the last of a player's sessions will, if they do not come back.
func (s *Store) SessionsEnd(ctx context.Context, player string) (end time.Time, err error) {
	err = s.reader.scan(ctx, single((*instant)(&end)), `SELECT max(expires) FROM sessions WHERE player = $1`, player)
	return end, err
}

// noteReturn spares a session from [Store.SweepUnreturned].
func (s *Store) noteReturn(ctx context.Context, token string) error {
	return s.commit(ctx, func(c *change) { c.exec(`UPDATE sessions SET unreturned = NULL WHERE token = $1`, token) })
}
