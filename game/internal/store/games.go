package store

import (
	"context"

	"pintu/game"
)

// A NewGame is a game with the progress of its first position.
type NewGame struct {
	*game.Game
	Done, Total int
}

// insertGame needs the game's room, with its first seat, to be there. layout is the game's own start data, if it has any.
func (c *change) insertGame(g NewGame, puzzle string, layout []byte) {
	c.charge(c.ownerOf(g.Room), gameQuota, 1)
	if layout != nil {
		layout = compress(layout)
	}
	size := gameOverhead + int64(len(layout))
	c.grow(size)
	c.exec(`INSERT INTO games (id, room, puzzle, created, touched, updated, size, done, total) VALUES ($1, $2, $3, $4, $4, $4, $5, $6, $7)`,
		g.ID, g.Room, puzzle, g.Created.UnixMilli(), size, g.Done, g.Total)
	if layout != nil {
		c.exec(`INSERT INTO layouts (game, data) VALUES ($1, $2)`, g.ID, layout)
	}
}

// CreateRoom stores a game in a room of its own. upload is its picture, unless that is of the gallery.
func (s *Store) CreateRoom(ctx context.Context, g NewGame, host, upload string) error {
	// The memo can know nothing of a new room.
	return s.commit(ctx, func(c *change) {
		host := c.present(host)
		c.exec(`INSERT INTO rooms (id, upload, game) VALUES ($1, $2, $3)`, g.Room, nullIfEmpty(upload), g.ID)
		c.exec(`INSERT INTO members (room, seat, player, role, name) VALUES ($1, 0, $2, $3, '')`, g.Room, host, game.Host)
		c.insertGame(g, c.keepPuzzle(g.Game, upload), nil)
	})
}

// ReplaceGame stores a game and points its room at it.
func (s *Store) ReplaceGame(ctx context.Context, g NewGame) error {
	return s.change(ctx, func(c *change) { c.replaceGame(g) })
}

// replaceGame keeps the room's picture.
func (c *change) replaceGame(g NewGame) {
	var upload string
	c.mustFind(single(&upload), `UPDATE rooms SET game = $1 WHERE id = $2 RETURNING coalesce(upload, '')`, g.ID, g.Room)
	c.insertGame(g, c.keepPuzzle(g.Game, upload), nil)
}

// ReplacePicture is [Store.ReplaceGame] for a game on another picture. The room's links go along, so that they outlive the old one.
func (s *Store) ReplacePicture(ctx context.Context, g NewGame, upload string) error {
	return s.change(ctx, func(c *change) {
		c.must(`UPDATE rooms SET upload = $1 WHERE id = $2`, nullIfEmpty(upload), g.Room)
		c.replaceGame(g)
		c.exec(`UPDATE links SET game = $1 WHERE room = $2`, g.ID, g.Room)
	})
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
	gameSQL    = `g.id, g.room, g.created, r.challenge IS NOT NULL, r.gift, r.mystery, r.occasion, r.casual, ` + puzzleSQL
	summarySQL = `g.length, g.updated, g.done, g.total, g.count, g.hints, g.elapsed, g.solved, g.pasted, g.helped`
)

func gameColumns(g *game.Game) []any {
	return append([]any{&g.ID, &g.Room, (*instant)(&g.Created), &g.Race, &g.Gift, &g.Mystery, &g.Occasion, &g.Casual}, puzzleColumns(g)...)
}

func summaryColumns(s *game.Summary) []any {
	return []any{
		&s.Length, (*instant)(&s.Updated), &s.Done, &s.Total, &s.Count, &s.Hints,
		(*span)(&s.Elapsed), &s.Solved, &s.Pasted, &s.Helped,
	}
}

// Game reads the part of a game that never changes.
func (s *Store) Game(ctx context.Context, id string) (game.Game, error) {
	var packed, layout []byte
	columns := func(g *game.Game) []any { return append(gameColumns(g), (*[]byte)(&g.Start.Data), &packed, &layout) }
	g, err := one(ctx, s.reader, columns, `SELECT `+gameSQL+`, p.data, p.packed, (SELECT data FROM layouts WHERE game = g.id)
		FROM games g JOIN rooms r ON r.id = g.room JOIN puzzles p ON p.id = g.puzzle WHERE g.id = $1`, id)
	if err == nil {
		err = unpackStart(&g.Start, packed)
	}
	if err == nil && len(layout) > 0 {
		g.Start.Data, err = decompress(layout)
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
		return append(append(gameColumns(&l.Game), summaryColumns(&l.Summary)...), &l.Role, &l.Sent, &l.Collection, &l.EntryName, &l.EntryNumber)
	}
	// A deal that was shuffled away is in no list, so its gifts and races count for the game that took its place.
	const sentSQL = `CASE WHEN m.role = 'host' THEN (SELECT count(*) FROM games o JOIN sets s ON s.origin = o.id
		WHERE o.id = g.id) + (SELECT count(*) FROM games o JOIN sets s ON s.origin = o.id
		WHERE g.id = r.game AND o.room = r.id AND o.id <> g.id AND NOT o.solved) ELSE 0 END`
	return list(ctx, s.reader, columns, `SELECT `+gameSQL+`, `+summarySQL+`, m.role, `+sentSQL+`,
			coalesce((SELECT title FROM collections WHERE id = p.collection), ''), coalesce(e.name, ''), coalesce(e.number, 0)
		FROM members m JOIN rooms r ON r.id = m.room JOIN games g ON g.room = r.id JOIN puzzles p ON p.id = g.puzzle
			LEFT JOIN results x ON x.game = g.id
			LEFT JOIN entries e ON e.id = x.entry AND r.occasion <> 'day' AND EXISTS (SELECT 1 FROM entries o WHERE o.player = $1 AND o.link = e.link AND o.id <> e.id)
		WHERE m.player = $1 AND m.role NOT IN ('removed', 'withdrawn') AND (g.solved OR r.gift AND EXISTS (SELECT 1 FROM results WHERE game = g.id AND revealed)) = $2 AND (g.solved OR g.id = r.game)
			AND NOT (g.solved AND m.role = 'host' AND NOT g.pasted AND NOT g.helped AND NOT p.typed AND p.fields LIKE '%"speed":"on"%')
			AND NOT EXISTS (SELECT 1 FROM links WHERE token = r.challenge AND trial)
			AND (g.id = r.game OR NOT EXISTS (SELECT 1 FROM dismissals WHERE game = g.id AND seat = m.seat))
		ORDER BY g.updated DESC, g.id LIMIT $3 OFFSET $4`, player, solved, max(limit, 0), max(offset, 0))
}

// LastMove reads the last entry of a game's log. It is [ErrNotFound] for an empty one.
func (s *Store) LastMove(ctx context.Context, id string) (game.Move, error) {
	return one(ctx, s.reader, single[game.Move], `SELECT move FROM moves WHERE game = $1 ORDER BY number DESC LIMIT 1`, id)
}
