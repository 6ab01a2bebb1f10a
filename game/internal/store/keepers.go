package store

import (
	"context"

	"pintu/game"
)

// ownedSQL holds where the player $2 made the set s, or has opened its owner's link.
const ownedSQL = `(s.owner = $2 OR EXISTS (SELECT 1 FROM keepers WHERE set_id = s.id AND player = $2))`

// SetBySecret finds the set of an owner's link.
func (s *Store) SetBySecret(ctx context.Context, secret string) (game.Set, error) {
	return one(ctx, s.reader, setColumns, `SELECT `+setSQL+` FROM sets s WHERE s.secret = $1`, secret)
}

// KeepSet makes a player an owner of the set with this secret, and returns its id.
func (s *Store) KeepSet(ctx context.Context, secret, player string) (id string, err error) {
	err = s.change(ctx, func(c *change) {
		player := c.present(player)
		c.mustFind(single(&id), `UPDATE sets SET touched = $2 WHERE secret = $1 RETURNING id`, secret, s.now().UnixMilli())
		c.spend(rowOverhead)
		c.exec(`INSERT INTO keepers (set_id, player) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, player)
	})
	return id, err
}

// ReplaceSecret shuts out all who came by the owner's link, but for the player who asks.
func (s *Store) ReplaceSecret(ctx context.Context, id, secret, player string) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE sets AS s SET secret = $3 WHERE id = $1 AND `+ownedSQL, id, player, secret)
		c.exec(`DELETE FROM keepers WHERE set_id = $1 AND player <> $2`, id, player)
	})
}
