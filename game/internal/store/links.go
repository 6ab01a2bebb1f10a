package store

import (
	"context"

	"pintu/game"
)

// A link to a set is read with the room and game that the set was made from, for as long as they last.
const (
	linkSQL = `l.token, l.kind, coalesce(l.room, o.room, ''), coalesce(l.game, o.id, ''), coalesce(sp.message, ''), coalesce(sp.mystery, FALSE),
		l.revoked, l.created, l.language, l.label, l.waiting, l.started, l.closed, l.trial, coalesce(l.code, ''), l.code_ends, l.revision, ` + setSQL
	linkTablesSQL = ` FROM links l LEFT JOIN sets s ON s.id = l.set_id LEFT JOIN games o ON o.id = s.origin
		LEFT JOIN set_puzzles sp ON sp.set_id = s.id AND sp.slot = 1 AND s.kind IN ('gift', 'race') `
	linksSQL = `SELECT ` + linkSQL + linkTablesSQL
	// roomLinksSQL picks the links to the room $1, and to the sets that were made from its games.
	roomLinksSQL = `(SELECT token FROM links WHERE room = $1
		UNION ALL SELECT token FROM games g JOIN sets ON sets.origin = g.id JOIN links ON links.set_id = sets.id WHERE g.room = $1 AND NOT trial)`
)

func linkColumns(l *game.Link) []any {
	return append([]any{
		&l.Token, &l.Kind, &l.Room, &l.Game, &l.Message, &l.Mystery, &l.Revoked, (*instant)(&l.Created), &l.Language,
		&l.Label, &l.Waiting, (*instant)(&l.Started), &l.Closed, &l.Trial, &l.Code, (*instant)(&l.CodeEnds), &l.Revision,
	}, setColumns(&l.Set)...)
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

// CreateLink stores a link from a game, and for a challenge a set of that game's puzzle.
func (s *Store) CreateLink(ctx context.Context, l game.Link) error {
	return s.changeRoom(ctx, l.Room, func(c *change) {
		owner := c.present(c.ownerOf(l.Room))
		if l.Set.ID == "" {
			c.insertLink(l, owner)
			c.noteSharing(l.Room)
			return
		}
		c.insertSet(NewSet{Set: l.Set, Owner: owner}, l.Game)
		c.grow(rowOverhead + int64(len(l.Message)))
		c.must(`INSERT INTO set_puzzles (set_id, slot, place, puzzle, message, mystery) SELECT $1, 1, 1, puzzle, $3, $4 FROM games WHERE id = $2`,
			l.Set.ID, l.Game, l.Message, l.Mystery)
		c.insertLink(l, owner)
	})
}

// insertLink charges a link to its owner, unless that is the site.
func (c *change) insertLink(l game.Link, owner string) {
	if owner != "" {
		c.charge(owner, linkQuota, 1)
	}
	c.grow(linkOverhead)
	if l.Set.ID != "" {
		l.Room, l.Game = "", ""
	}
	c.exec(`INSERT INTO links (token, kind, room, game, set_id, created, language, label, waiting, trial, revoked)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $10)`,
		l.Token, l.Kind, nullIfEmpty(l.Room), nullIfEmpty(l.Game), nullIfEmpty(l.Set.ID), l.Created.UnixMilli(), l.Language, l.Label, l.Waiting, l.Trial)
}

// RevokeLink ends a link. Those who came by it keep what their other links give, and entrants keep their games.
func (s *Store) RevokeLink(ctx context.Context, l game.Link) error {
	return s.change(ctx, func(c *change) {
		if l.Set.ID == "" {
			c.lockRoom(l.Room)
		}
		if c.must(`UPDATE links SET revoked = TRUE WHERE token = $1`, l.Token); l.Set.ID != "" {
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
