package store

import (
	"context"

	"pintu/game"
)

// A link to a set is read with the room and game that the set was made from, for as long as they last.
const (
	linkSQL = `l.token, l.kind, coalesce(l.room, o.room, ''), coalesce(l.game, o.id, ''), coalesce(l.set_id, ''), coalesce(s.sender, ''),
		coalesce(sp.message, ''), coalesce(sp.mystery, FALSE), l.revoked, l.created`
	linkTablesSQL = ` FROM links l LEFT JOIN sets s ON s.id = l.set_id
		LEFT JOIN set_puzzles sp ON sp.set_id = l.set_id AND sp.place = 1 LEFT JOIN games o ON o.id = s.origin `
	linksSQL = `SELECT ` + linkSQL + linkTablesSQL
	// roomLinksSQL picks the links to the room $1, and to the sets that were made from its games.
	roomLinksSQL = `(SELECT token FROM links WHERE room = $1
		UNION ALL SELECT token FROM games g JOIN sets ON sets.origin = g.id JOIN links ON links.set_id = sets.id WHERE g.room = $1)`
)

func linkColumns(l *game.Link) []any {
	return []any{&l.Token, &l.Kind, &l.Room, &l.Game, &l.Set, &l.From, &l.Message, &l.Mystery, &l.Revoked, (*instant)(&l.Created)}
}

// Link finds a link, revoked or not.
func (s *Store) Link(ctx context.Context, token string) (game.Link, error) {
	return one(ctx, s.reader, linkColumns, linksSQL+`WHERE l.token = $1`, token)
}

// LinkBehind finds the challenge that gave an entrant their room.
func (s *Store) LinkBehind(ctx context.Context, room string) (game.Link, error) {
	return one(ctx, s.reader, linkColumns, linksSQL+`WHERE l.token = (SELECT challenge FROM rooms WHERE id = $1)`, room)
}

// Links lists a room's links, the newest first.
func (s *Store) Links(ctx context.Context, room string) ([]game.Link, error) {
	return list(ctx, s.reader, linkColumns, linksSQL+`WHERE l.token IN `+roomLinksSQL+` ORDER BY l.created DESC, l.token`, room)
}

// CreateLink stores a link, and for a challenge its set.
func (s *Store) CreateLink(ctx context.Context, l game.Link) error {
	return s.change(ctx, func(c *change) {
		c.lockRoom(l.Room)
		owner := c.present(c.ownerOf(l.Room))
		c.charge(owner, linkQuota, 1)
		c.grow(linkOverhead + int64(len(l.Message)))
		if l.Set != "" {
			c.insertSet(l, owner)
			c.exec(`INSERT INTO links (token, kind, set_id, created) VALUES ($1, $2, $3, $4)`, l.Token, l.Kind, l.Set, l.Created.UnixMilli())
			return
		}
		c.exec(`INSERT INTO links (token, kind, room, game, created) VALUES ($1, $2, $3, $4, $5)`, l.Token, l.Kind, l.Room, l.Game, l.Created.UnixMilli())
		c.noteSharing(l.Room)
	})
}

// RevokeLink ends a link. Those who came by it keep what their other links give, and entrants keep their games.
func (s *Store) RevokeLink(ctx context.Context, l game.Link) error {
	return s.change(ctx, func(c *change) {
		if l.Set == "" {
			c.lockRoom(l.Room)
		}
		if c.must(`UPDATE links SET revoked = TRUE WHERE token = $1`, l.Token); l.Set != "" {
			return
		}
		admittedBy := func(kinds string) string {
			return `EXISTS (SELECT 1 FROM links l JOIN admissions a ON a.link = l.token
				WHERE l.room = m.room AND a.seat = m.seat AND NOT l.revoked AND l.kind IN (` + kinds + `))`
		}
		const cameByItSQL = `m.room = $1 AND m.role IN ('guest', 'spectator') AND m.seat IN (SELECT seat FROM admissions WHERE link = $2)`
		c.sayFarewell(Revoked, cameByItSQL+` AND NOT `+admittedBy(`'together', 'watch'`), l.Room, l.Token)
		c.exec(`UPDATE members AS m SET role = CASE WHEN `+admittedBy(`'together'`)+` THEN 'guest'
			WHEN `+admittedBy(`'watch'`)+` THEN 'spectator' ELSE 'removed' END WHERE `+cameByItSQL, l.Room, l.Token)
		c.noteSharing(l.Room)
	})
}

// lockRoom puts changes to one room's links and members in order, on any number of servers.
func (c *change) lockRoom(room string) {
	c.must(`UPDATE rooms SET shared = shared WHERE id = $1`, room)
}

func (c *change) noteSharing(room string) {
	c.exec(`UPDATE rooms SET shared = EXISTS (SELECT 1 FROM links WHERE room = $1 AND NOT revoked) WHERE id = $1`, room)
}
