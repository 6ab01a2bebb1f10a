package store

import (
	"context"
	"time"

	"pintu/game"
)

// A NewGame is a game with the progress of its first position.
type NewGame struct {
	*game.Game
	Done, Total int
}

// insertGame needs the game's room, with its first seat, to be there.
func (c *change) insertGame(g NewGame) {
	c.charge(c.ownerOf(g.Room), gameQuota, 1)
	start := rowOf(g.Start)
	size := gameOverhead + start.size()
	c.grow(size)
	c.exec(`INSERT INTO games (id, room, created, touched, updated, size, done, total) VALUES ($1, $2, $3, $3, $3, $4, $5, $6)`,
		g.ID, g.Room, g.Created.UnixMilli(), size, g.Done, g.Total)
	c.exec(`INSERT INTO starts (game, height, width, title, typed, fields, data, packed, collection)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`,
		g.ID, g.Start.Rows, g.Start.Cols, g.Start.Title, g.Start.Typed, start.fields, start.data, start.packed,
		nullIfEmpty(g.Start.Fields["collection"]))
}

// CreateRoom stores a game in a room of its own. upload is its picture, unless that is of the gallery.
func (s *Store) CreateRoom(ctx context.Context, g NewGame, host, upload string) error {
	return s.change(ctx, func(c *change) {
		host := c.present(host)
		c.exec(`INSERT INTO rooms (id, mode, picture, upload, game) VALUES ($1, $2, $3, $4, $5)`,
			g.Room, g.Mode, g.Picture, nullIfEmpty(upload), g.ID)
		c.exec(`INSERT INTO members (room, seat, player, role, name, link) VALUES ($1, 0, $2, $3, '', '')`, g.Room, host, game.Host)
		c.insertGame(g)
	})
}

// ReplaceGame stores a game and points its room at it.
func (s *Store) ReplaceGame(ctx context.Context, g NewGame) error {
	return s.change(ctx, func(c *change) { c.replaceGame(g) })
}

func (c *change) replaceGame(g NewGame) {
	c.must(`UPDATE rooms SET game = $1 WHERE id = $2`, g.ID, g.Room)
	c.insertGame(g)
}

// FollowGame is [Store.ReplaceGame] for the level after a solved one, which happens once.
// It returns the id of the game that follows, be it g or one stored before.
func (s *Store) FollowGame(ctx context.Context, solved string, g NewGame) (next string, err error) {
	err = s.change(ctx, func(c *change) {
		c.lockRoom(g.Room)
		if c.exec(`UPDATE games SET next = $1 WHERE id = $2 AND next = ''`, g.ID, solved) {
			c.replaceGame(g)
		}
		c.mustFind(single(&next), `SELECT next FROM games WHERE id = $1`, solved)
	})
	return next, err
}

const (
	gameSQL = `g.id, g.room, r.mode, r.picture, g.created, r.challenge IS NOT NULL,
		r.gift, r.mystery, s.height, s.width, s.title, s.typed, s.fields`
	gameJoinsSQL = ` JOIN starts s ON s.game = g.id `
	summarySQL   = `g.length, g.updated, g.done, g.total, g.count, g.hints, g.elapsed, g.solved, g.pasted, g.helped`
)

func gameColumns(g *game.Game) []any {
	return []any{
		&g.ID, &g.Room, &g.Mode, &g.Picture, (*instant)(&g.Created), &g.Race, &g.Gift, &g.Mystery,
		&g.Start.Rows, &g.Start.Cols, &g.Start.Title, &g.Start.Typed, asJSON{&g.Start.Fields},
	}
}

func summaryColumns(s *game.Summary) []any {
	return []any{
		&s.Length, (*instant)(&s.Updated), &s.Done, &s.Total, &s.Count, &s.Hints,
		(*span)(&s.Elapsed), &s.Solved, &s.Pasted, &s.Helped,
	}
}

// Game reads the part of a game that never changes.
func (s *Store) Game(ctx context.Context, id string) (game.Game, error) {
	var packed []byte
	columns := func(g *game.Game) []any { return append(gameColumns(g), (*[]byte)(&g.Start.Data), &packed) }
	g, err := one(ctx, s.reader, columns,
		`SELECT `+gameSQL+`, s.data, s.packed FROM games g JOIN rooms r ON r.id = g.room`+gameJoinsSQL+`WHERE g.id = $1`, id)
	if err == nil {
		err = unpackStart(&g.Start, packed)
	}
	return g, err
}

// CurrentGame finds the id of the game that a room points at.
func (s *Store) CurrentGame(ctx context.Context, room string) (string, error) {
	return one(ctx, s.reader, single[string], `SELECT game FROM rooms WHERE id = $1`, room)
}

// Games lists the current game of each of a player's rooms and their finished ones, the latest played first.
func (s *Store) Games(ctx context.Context, player string, solved bool, limit, offset int) ([]game.Listing, error) {
	columns := func(l *game.Listing) []any {
		return append(append(gameColumns(&l.Game), summaryColumns(&l.Summary)...), &l.Role)
	}
	return list(ctx, s.reader, columns, `SELECT `+gameSQL+`, `+summarySQL+`, m.role
		FROM members m JOIN rooms r ON r.id = m.room JOIN games g ON g.room = r.id`+gameJoinsSQL+`
		WHERE m.player = $1 AND m.role NOT IN ('removed', 'withdrawn') AND g.solved = $2 AND (g.solved OR g.id = r.game)
		ORDER BY g.updated DESC, g.id LIMIT $3 OFFSET $4`, player, solved, max(limit, 0), max(offset, 0))
}

// Par reads a game's par as a plan without moves. It is [ErrNotFound] until one is saved.
func (s *Store) Par(ctx context.Context, id string) (game.Plan, error) {
	return one(ctx, s.reader, func(p *game.Plan) []any { return []any{&p.Count, &p.Optimal} },
		`SELECT par, optimal FROM games WHERE id = $1 AND par IS NOT NULL`, id)
}

// SavePar keeps a search's result, so that a game shows the same par each time.
func (s *Store) SavePar(ctx context.Context, id string, par game.Plan) error {
	return s.change(ctx, func(c *change) {
		c.exec(`UPDATE games SET par = $1, optimal = $2 WHERE id = $3`, par.Count, par.Optimal, id)
	})
}

// DeleteGame removes a game with its log and its challenges. A room goes with its
// current game, unless it has earlier finished ones, which are the player's to delete.
func (s *Store) DeleteGame(ctx context.Context, room, id string) error {
	return s.deletion(ctx, func(c *change) {
		c.lockRoom(room)
		c.exec(`UPDATE pictures SET wanted = $1 WHERE id = (SELECT upload FROM rooms WHERE id = $2)`, time.Now().UnixMilli(), room)
		c.deleteGame(room, id, `g.solved OR g.id = r.game`)
	})
}

// deleteGame leaves a locked room pointing at a game g that meets the condition, or else deletes the room.
func (c *change) deleteGame(room, id, keepsRoom string) {
	var remaining string
	if c.find(single(&remaining), `SELECT g.id FROM games g JOIN rooms r ON r.id = g.room
		WHERE g.room = $1 AND g.id <> $2 AND (`+keepsRoom+`) ORDER BY g.id = r.game DESC, g.created DESC LIMIT 1`, room, id) {
		c.exec(`UPDATE rooms SET game = $1 WHERE id = $2`, remaining, room)
		c.exec(`UPDATE links SET game = $1 WHERE game = $2 AND kind <> 'challenge'`, remaining, id)
		c.exec(`UPDATE games SET next = '' WHERE room = $1 AND next = $2`, room, id)
	}
	c.must(`DELETE FROM games WHERE id = $1 AND room = $2`, id, room)
	if remaining == "" {
		c.exec(`DELETE FROM rooms WHERE id = $1`, room)
	}
}
