package store

import (
	"context"
	"errors"

	"pintu/game"
)

// Access is what a player is to a game, with what may have changed about it.
type Access struct {
	Role game.Role
	// Seat is -1 for a challenge's host who looks at an entrant's board.
	Seat int
	// Length is that of the log.
	Length int
	// Current is the game that the room points at.
	Current string
	Shared  bool
}

const findAccessSQL = `SELECT m.role, m.seat, g.length, r.game, r.shared
	FROM games g JOIN rooms r ON r.id = g.room JOIN members m ON m.room = g.room
	WHERE g.id = $1 AND m.player = $2 AND m.role NOT IN ('removed', 'withdrawn')`

// Access is [ErrNotFound] for a stranger, as for a game that does not exist.
func (s *Store) Access(ctx context.Context, player, id string) (Access, error) {
	access, known, era := s.memo.access(player, id)
	if known {
		return access, nil
	}
	columns := []any{&access.Role, &access.Seat, &access.Length, &access.Current, &access.Shared}
	err := s.reader.scan(ctx, columns, findAccessSQL, id, player)
	if errors.Is(err, ErrNotFound) {
		err = s.reader.scan(ctx, columns, `SELECT 'spectator', -1, g.length, r.game, TRUE
			FROM games g JOIN rooms r ON r.id = g.room JOIN links l ON l.token = r.challenge JOIN members m ON m.room = l.room
			WHERE g.id = $1 AND m.player = $2 AND m.role = 'host'`, id, player)
	}
	if err == nil {
		s.memo.keepAccess(era, player, id, access)
	}
	return access, err
}

// Members lists everyone who has had a seat in a room, by seat.
func (s *Store) Members(ctx context.Context, room string) ([]game.Member, error) {
	return list(ctx, s.reader, func(m *game.Member) []any { return []any{&m.Seat, &m.Role, &m.Name} },
		`SELECT seat, role, name FROM members WHERE room = $1 ORDER BY seat`, room)
}

// Rename sets the name by which a room knows a player.
func (s *Store) Rename(ctx context.Context, room, player, name string) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE members SET name = $1 WHERE room = $2 AND player = $3`, name, room, c.present(player))
	})
}

// RemoveMember ends a seat's access, and bars its player from every link that the room has now.
func (s *Store) RemoveMember(ctx context.Context, room string, seat int) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE members SET role = 'removed', barred = coalesce((SELECT max(created) FROM links WHERE room = $1), 0)
			WHERE room = $1 AND seat = $2 AND role <> 'host'`, room, seat)
	})
}

// Leave takes a player out of someone else's room. Their link still lets them back, and a bar stays in force.
func (s *Store) Leave(ctx context.Context, room, player string) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE members SET player = CASE WHEN barred > 0 THEN player END, role = 'removed', name = ''
			WHERE room = $1 AND player = $2`, room, c.present(player))
	})
}

// Withdraw takes an entrant's copy from them until they open its link again. It stays in the results.
func (s *Store) Withdraw(ctx context.Context, room string) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE members SET role = 'withdrawn' WHERE room = $1 AND role = 'entrant'`, room)
	})
}
