package store

import (
	"context"
	"errors"

	"pintu/game"
)

// A Visitor is someone who opens a link.
type Visitor struct {
	Player, Name string
}

var errBarred = game.Refuse(game.Denied, "The host has removed you from this game. Ask them for a new link.")

// findBarSQL finds a removal of the player $1: from the room $2 since the time $3, or from the entrants of the link $4.
const findBarSQL = `SELECT 1 FROM members WHERE player = $1 AND room = $2 AND barred >= $3
	UNION ALL SELECT 1 FROM entries WHERE player = $1 AND link = $4 AND removed LIMIT 1`

// CheckBar refuses a player whom the host has removed since the link was made.
func (s *Store) CheckBar(ctx context.Context, l game.Link, player string) error {
	_, err := one(ctx, s.reader, single[int], findBarSQL, player, l.Room, l.Created.UnixMilli(), l.Token)
	switch {
	case err == nil:
		return errBarred
	case errors.Is(err, ErrNotFound):
		return nil
	}
	return err
}

// admit fails if the link was revoked meanwhile, or the player is barred from it.
func (c *change) admit(l game.Link, player string) {
	c.must(`UPDATE links SET revoked = FALSE WHERE token = $1 AND NOT revoked`, l.Token)
	c.checkBar(l, player)
}

func (c *change) checkBar(l game.Link, player string) {
	if c.find(single(new(int)), findBarSQL, player, l.Room, l.Created.UnixMilli(), l.Token) {
		c.fail(errBarred)
	}
}

// Join seats a visitor in the link's room, and returns its current game. Nobody's role is lowered.
func (s *Store) Join(ctx context.Context, l game.Link, v Visitor, role game.Role) (current string, err error) {
	err = s.change(ctx, func(c *change) {
		c.lockRoom(l.Room)
		v := Visitor{c.present(v.Player), v.Name}
		c.admit(l, v.Player)
		var had game.Role
		switch {
		case !c.find(single(&had), `SELECT role FROM members WHERE room = $1 AND player = $2`, l.Room, v.Player):
			c.spend(rowOverhead)
			c.exec(`INSERT INTO members (room, seat, player, role, name)
				VALUES ($1, (SELECT max(seat) + 1 FROM members WHERE room = $1), $2, $3, '')`, l.Room, v.Player, role)
		case had == game.Removed, had == game.Spectator && role == game.Guest:
			c.exec(`UPDATE members SET role = $1 WHERE room = $2 AND player = $3`, role, l.Room, v.Player)
		}
		c.exec(`INSERT INTO admissions (link, seat) SELECT $1, seat FROM members WHERE room = $2 AND player = $3 ON CONFLICT DO NOTHING`,
			l.Token, l.Room, v.Player)
		if v.Name != "" {
			c.rename(l.Room, v.Player, v.Name)
		}
		c.find(single(&current), `SELECT game FROM rooms WHERE id = $1`, l.Room)
	})
	return current, err
}
