package store

import (
	"context"
	"time"

	"pintu/game"
)

const (
	// mergedMemory is as long as a session lasts, since moves may wait in a browser until it next opens.
	mergedMemory = 400 * 24 * time.Hour
	// deletedMemory outlasts any request.
	deletedMemory = 24 * time.Hour
)

var errPlayerDeleted = game.Refuse(game.Conflict, "You deleted everything while this was on its way, so it was not kept.")

// FormerPlayers lists the ids that a player had before their devices were joined, however many times.
func (s *Store) FormerPlayers(ctx context.Context, player string) ([]string, error) {
	return list(ctx, s.reader, single[string], `SELECT token FROM former_players WHERE player = $1 AND player <> '' ORDER BY token`, player)
}

// present is who a request's player is by now, for a change that gives them something.
// It fails the change if they have deleted everything since the request began.
func (c *change) present(player string) string {
	now := c.successor(player)
	if now == "" && player != "" {
		c.fail(errPlayerDeleted)
	}
	return now
}

// successor is empty for a deleted player. Whoever it names is neither merged nor deleted until the change ends.
func (c *change) successor(player string) string {
	for player != "" {
		c.store.engine.lock(c, player)
		if !c.find(single(&player), `SELECT player FROM former_players WHERE token = $1`, player) {
			break
		}
	}
	return player
}

// retire notes that a locked player, with all their former ids, is now another, or with no other is deleted.
func (c *change) retire(player, into string) {
	expires := c.store.now().Add(mergedMemory)
	if into == "" {
		expires = c.store.now().Add(deletedMemory)
	}
	c.exec(`UPDATE former_players SET player = $1, expires = $2 WHERE player = $3`, into, expires.UnixMilli(), player)
	c.exec(`INSERT INTO former_players (token, player, expires) VALUES ($1, $2, $3)`, player, into, expires.UnixMilli())
}
