package store

import (
	"context"

	"pintu/game"
)

const linksSQL = `SELECT token, kind, room, game, message, mystery, revoked, created FROM links `

func linkColumns(l *game.Link) []any {
	return []any{&l.Token, &l.Kind, &l.Room, &l.Game, &l.Message, &l.Mystery, &l.Revoked, (*instant)(&l.Created)}
}

// Link finds a link, revoked or not.
func (s *Store) Link(ctx context.Context, token string) (game.Link, error) {
	return one(ctx, s.reader, linkColumns, linksSQL+`WHERE token = $1`, token)
}

// LinkBehind finds the challenge that gave an entrant their room.
func (s *Store) LinkBehind(ctx context.Context, room string) (game.Link, error) {
	return one(ctx, s.reader, linkColumns, linksSQL+`WHERE token = (SELECT challenge FROM rooms WHERE id = $1)`, room)
}

// Links lists a room's links, the newest first.
func (s *Store) Links(ctx context.Context, room string) ([]game.Link, error) {
	return list(ctx, s.reader, linkColumns, linksSQL+`WHERE room = $1 ORDER BY created DESC, token`, room)
}

// CreateLink stores a link.
func (s *Store) CreateLink(ctx context.Context, l game.Link) error {
	return s.change(ctx, func(c *change) {
		c.lockRoom(l.Room)
		c.charge(c.ownerOf(l.Room), linkQuota, 1)
		c.grow(linkOverhead + int64(len(l.Message)))
		c.exec(`INSERT INTO links (token, kind, room, game, message, mystery, created) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
			l.Token, l.Kind, l.Room, l.Game, l.Message, l.Mystery, l.Created.UnixMilli())
		c.noteSharing(l.Room)
	})
}

// RevokeLink ends a link and the access of those who came by it. Entrants have rooms of their own, and keep them.
func (s *Store) RevokeLink(ctx context.Context, l game.Link) error {
	return s.change(ctx, func(c *change) {
		c.lockRoom(l.Room)
		c.must(`UPDATE links SET revoked = TRUE WHERE token = $1`, l.Token)
		c.exec(`UPDATE members SET role = 'removed' WHERE room = $1 AND link = $2`, l.Room, l.Token)
		c.noteSharing(l.Room)
	})
}

// lockRoom puts changes to one room's links and members in order, on any number of servers.
func (c *change) lockRoom(room string) {
	c.must(`UPDATE rooms SET shared = shared WHERE id = $1`, room)
}

func (c *change) noteSharing(room string) {
	c.exec(`UPDATE rooms SET shared = EXISTS (SELECT 1 FROM links WHERE room = $1 AND kind <> 'challenge' AND NOT revoked)
		WHERE id = $1`, room)
}
