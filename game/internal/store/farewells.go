package store

import (
	"context"
	"fmt"
	"time"
)

// A Reason is why a player can no longer open a game.
type Reason string

// The reasons are stored.
const (
	Removed        Reason = "removed"
	Revoked        Reason = "revoked"
	Left           Reason = "left"
	Deleted        Reason = "deleted"
	DeletedOwn     Reason = "deleted own"
	PictureDeleted Reason = "picture deleted"
)

// A Farewell is what a player is told in place of a game.
type Farewell struct {
	Reason Reason
	// Current is the game that its room has now, if the player is still in that room.
	Current string
}

// Farewell is [ErrNotFound] for a player who never had the game.
func (s *Store) Farewell(ctx context.Context, player, id string) (Farewell, error) {
	return one(ctx, s.reader, func(f *Farewell) []any { return []any{&f.Reason, &f.Current} }, `SELECT reason,
		coalesce((SELECT r.game FROM rooms r JOIN members m ON m.room = r.id WHERE r.id = f.room AND m.player = f.player AND `+seatedSQL+`), '')
		FROM farewells f WHERE token = $1 AND player = $2`, id+player, player)
}

// sayFarewell notes a reason for each member m and game g that meet a condition, before their access ends.
// A room's older games are left out: few have their address, and there may be thousands.
func (c *change) sayFarewell(why Reason, condition string, args ...any) {
	const memory, latest = 400 * 24 * time.Hour, 20
	c.exec(fmt.Sprintf(`INSERT INTO farewells (token, player, room, reason, expires)
		SELECT g.id || m.player, m.player, m.room, '%s', %d FROM members m JOIN games g ON g.room = m.room
		WHERE m.player IS NOT NULL AND %s AND (%s) AND g.id IN (SELECT id FROM games WHERE room = m.room ORDER BY created DESC LIMIT %d)
		ON CONFLICT (token) DO UPDATE SET reason = excluded.reason, expires = excluded.expires`,
		why, c.store.now().Add(memory).UnixMilli(), seatedSQL, condition, latest), args...)
}
