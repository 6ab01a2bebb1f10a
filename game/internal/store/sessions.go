package store

import (
	"context"
	"time"
)

const findSessionSQL = `SELECT player, expires, unreturned IS NOT NULL FROM sessions WHERE token = $1 AND expires > $2`

// Session finds the player behind a token that has not expired.
func (s *Store) Session(ctx context.Context, token string) (player string, expires time.Time, err error) {
	now := s.now()
	found, known, era := s.memo.session(token)
	if known && found.expires.After(now) {
		return found.player, found.expires, nil
	}
	var first bool
	err = s.reader.scan(ctx, []any{&player, (*instant)(&expires), &first}, findSessionSQL, token, now.UnixMilli())
	// If the cookie's first return cannot be noted now the request goes on, and the next one tries again.
	if err == nil && first && (s.noteArrival(ctx, player) != nil || s.noteReturn(ctx, token) != nil) {
		return player, expires, nil
	}
	if err == nil {
		s.memo.keepSession(token, session{player, expires, era})
	}
	return player, expires, err
}

// SaveSession adds a session or renews it. Renewing leaves the player alone,
// because [Store.MergePlayers] may have changed it since the session was read.
func (s *Store) SaveSession(ctx context.Context, token, player string, expires time.Time) error {
	defer s.memo.outdate(token)
	return s.commit(ctx, func(c *change) {
		c.exec(`INSERT INTO sessions (token, player, expires, unreturned) VALUES ($1, $2, $3, $4)
			ON CONFLICT (token) DO UPDATE SET expires = excluded.expires`, token, c.present(player), expires.UnixMilli(), s.now().UnixMilli())
	})
}

// DeleteSession ends a session, if there is one.
func (s *Store) DeleteSession(ctx context.Context, token string) error {
	return s.change(ctx, func(c *change) { c.exec(`DELETE FROM sessions WHERE token = $1`, token) })
}
