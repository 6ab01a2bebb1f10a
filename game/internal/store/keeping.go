package store

import (
	"context"
	"time"
)

// A Retention says how long things may lie untouched.
type Retention struct {
	Games time.Duration
	// Pictures is the grace of a picture that no game uses.
	Pictures time.Duration
}

// touchedSQL is when a row of games was last played, shared, or played by an entrant of its challenges.
const touchedSQL = `(SELECT max(moment) FROM (
	SELECT games.updated AS moment
	UNION ALL SELECT l.created FROM links l WHERE l.game = games.id
	UNION ALL SELECT se.touched FROM sets se WHERE se.origin = games.id
	UNION ALL SELECT re.updated FROM sets se JOIN links li ON li.set_id = se.id JOIN entries en ON en.link = li.token JOIN results re ON re.entry = en.id
		WHERE se.origin = games.id
) touches)`

// PicturesKeptUntil tells when each of a player's pictures will go, if nobody plays on it meanwhile.
func (s *Store) PicturesKeptUntil(ctx context.Context, owner string, keep Retention) (map[string]time.Time, error) {
	type use struct {
		picture        string
		wanted, played time.Time
	}
	uses, err := list(ctx, s.reader, func(u *use) []any { return []any{&u.picture, (*instant)(&u.wanted), (*instant)(&u.played)} },
		`SELECT p.id, p.wanted, (SELECT max(used) FROM (
			SELECT `+touchedSQL+` AS used FROM rooms r JOIN games ON games.room = r.id WHERE r.upload = p.id
			UNION ALL SELECT `+setTouchedSQL+` FROM puzzles z JOIN set_puzzles sp ON sp.puzzle = z.id JOIN sets s ON s.id = sp.set_id WHERE z.upload = p.id
		) uses)
		FROM pictures p WHERE p.owner = $1`, owner)
	until := make(map[string]time.Time, len(uses))
	for _, u := range uses {
		until[u.picture] = u.wanted.Add(keep.Pictures)
		if played := u.played.Add(keep.Games); played.After(until[u.picture]) {
			until[u.picture] = played
		}
	}
	return until, err
}
