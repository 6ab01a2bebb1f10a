package store

import (
	"context"
	"slices"
	"time"
)

// A Retention says how long things may lie untouched.
type Retention struct {
	Games, Sets time.Duration
	// Pictures is the grace of a picture that no game uses.
	Pictures time.Duration
}

// touchedSQL is when a row of games was last played, shared, or played by an entrant of its challenges.
const touchedSQL = `(SELECT max(moment) FROM (
	SELECT games.updated AS moment
	UNION ALL SELECT l.created FROM links l WHERE l.game = games.id
	UNION ALL SELECT se.created FROM sets se WHERE se.origin = games.id
	UNION ALL SELECT re.updated FROM sets se JOIN links li ON li.set_id = se.id JOIN entries en ON en.link = li.token JOIN results re ON re.entry = en.id
		WHERE se.origin = games.id
) touches)`

// PicturesKeptUntil tells when each of a player's pictures will go, if nobody plays on it meanwhile.
func (s *Store) PicturesKeptUntil(ctx context.Context, owner string, keep Retention) (map[string]time.Time, error) {
	type use struct {
		picture              string
		wanted, played, sent time.Time
	}
	columns := func(u *use) []any {
		return []any{&u.picture, (*instant)(&u.wanted), (*instant)(&u.played), (*instant)(&u.sent)}
	}
	uses, err := list(ctx, s.reader, columns, `SELECT p.id, p.wanted,
		(SELECT max(`+touchedSQL+`) FROM puzzles z JOIN games ON games.puzzle = z.id WHERE z.upload = p.id),
		(SELECT max(`+setTouchedSQL+`) FROM puzzles z JOIN set_puzzles sp ON sp.puzzle = z.id JOIN sets s ON s.id = sp.set_id WHERE z.upload = p.id)
		FROM pictures p WHERE p.owner = $1`, owner)
	until := make(map[string]time.Time, len(uses))
	for _, u := range uses {
		until[u.picture] = slices.MaxFunc([]time.Time{u.wanted.Add(keep.Pictures), u.played.Add(keep.Games), u.sent.Add(keep.Sets)}, time.Time.Compare)
	}
	return until, err
}
