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

// findBarSQL finds the seat from which a player was removed: in the link's room, or on a copy that the link gave.
const findBarSQL = `SELECT m.seat FROM members m JOIN links l ON l.token = $1 WHERE m.player = $2 AND
	(m.room = l.room AND m.barred >= l.created OR m.link = l.token AND l.kind = 'challenge' AND m.role = 'removed') LIMIT 1`

// CheckBar refuses a player whom the host has removed since the link was made.
func (s *Store) CheckBar(ctx context.Context, token, player string) error {
	_, err := one(ctx, s.reader, single[int], findBarSQL, token, player)
	switch {
	case err == nil:
		return errBarred
	case errors.Is(err, ErrNotFound):
		return nil
	}
	return err
}

// admit locks the link's room, and fails if the link was revoked meanwhile or the visitor is barred from it.
// It returns the visitor as they are by now.
func (c *change) admit(l game.Link, v Visitor) Visitor {
	c.lockRoom(l.Room)
	v.Player = c.present(v.Player)
	c.must(`UPDATE links SET revoked = FALSE WHERE token = $1 AND NOT revoked`, l.Token)
	if c.find(single(new(int)), findBarSQL, l.Token, v.Player) {
		c.fail(errBarred)
	}
	return v
}

// Join seats a visitor in the link's room, and returns its current game. Nobody's role is lowered.
func (s *Store) Join(ctx context.Context, l game.Link, v Visitor, role game.Role) (current string, err error) {
	err = s.change(ctx, func(c *change) {
		v := c.admit(l, v)
		var had game.Role
		switch {
		case !c.find(single(&had), `SELECT role FROM members WHERE room = $1 AND player = $2`, l.Room, v.Player):
			c.spend(rowOverhead)
			c.exec(`INSERT INTO members (room, seat, player, role, name, link)
				VALUES ($1, (SELECT max(seat) + 1 FROM members WHERE room = $1), $2, $3, '', $4)`, l.Room, v.Player, role, l.Token)
		case had == game.Removed, had == game.Spectator && role == game.Guest:
			c.exec(`UPDATE members SET role = $1, link = $2 WHERE room = $3 AND player = $4`, role, l.Token, l.Room, v.Player)
		}
		c.nameVisitor(l.Room, v)
		c.find(single(&current), `SELECT game FROM rooms WHERE id = $1`, l.Room)
	})
	return current, err
}

func (c *change) nameVisitor(room string, v Visitor) {
	if v.Name != "" {
		c.exec(`UPDATE members SET name = $1 WHERE room = $2 AND player = $3`, v.Name, room, v.Player)
	}
}

const findCopySQL = `SELECT r.game, r.id, m.role FROM members m JOIN rooms r ON r.id = m.room
	WHERE m.player = $1 AND r.challenge = $2 ORDER BY r.id LIMIT 1`

// Enter gives a visitor the copy g of a challenge, or the one that they have already, and returns its id.
func (s *Store) Enter(ctx context.Context, l game.Link, v Visitor, g NewGame) (id string, err error) {
	err = s.change(ctx, func(c *change) {
		v := c.admit(l, v)
		room, role := g.Room, game.Entrant
		if !c.find([]any{&id, &room, &role}, findCopySQL, v.Player, l.Token) {
			id = g.ID
			c.exec(`INSERT INTO rooms (id, mode, picture, upload, game, challenge, gift, mystery)
				SELECT $1, mode, picture, upload, $2, $3, $4, $5 FROM rooms WHERE id = $6`, room, id, l.Token, l.IsGift(), l.Mystery, l.Room)
			c.exec(`INSERT INTO members (room, seat, player, role, name, link) VALUES ($1, 0, $2, $3, '', $4)`, room, v.Player, role, l.Token)
			c.insertGame(g)
		}
		if role == game.Withdrawn {
			c.exec(`UPDATE members SET role = 'entrant' WHERE room = $1`, room)
		}
		c.nameVisitor(room, v)
	})
	return id, err
}

// Copy finds the id of a player's copy of a challenge.
func (s *Store) Copy(ctx context.Context, token, player string) (string, error) {
	var (
		room string
		role game.Role
	)
	id, err := one(ctx, s.reader, func(id *string) []any { return []any{id, &room, &role} }, findCopySQL, player, token)
	if role == game.Removed || role == game.Withdrawn {
		return "", ErrNotFound
	}
	return id, err
}

const standingsSQL = `SELECT g.id, m.name, g.created, ` + summarySQL + `
	FROM links l JOIN rooms r ON r.challenge = l.token JOIN games g ON g.id = r.game JOIN members m ON m.room = r.id
	WHERE m.role <> 'removed' AND `

func standingColumns(s *game.Standing) []any {
	return append([]any{&s.Game, &s.Name, (*instant)(&s.Joined)}, summaryColumns(&s.Summary)...)
}

// Standings lists the entrants of every challenge made from a game, in the order of joining.
func (s *Store) Standings(ctx context.Context, id string) ([]game.Standing, error) {
	return list(ctx, s.reader, standingColumns, standingsSQL+`l.game = $1 ORDER BY g.created, g.id`, id)
}

// Finishers lists those who solved one challenge, the fastest first.
func (s *Store) Finishers(ctx context.Context, token string) ([]game.Standing, error) {
	return list(ctx, s.reader, standingColumns, standingsSQL+`l.token = $1 AND g.solved ORDER BY g.elapsed, g.count, g.id`, token)
}
