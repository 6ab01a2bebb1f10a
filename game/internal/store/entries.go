package store

import (
	"context"
	"slices"

	"pintu/game"
)

// An Arrival is a visitor at a link to a set, with the game that they get if they have none.
type Arrival struct {
	Visitor
	// Entry is the one of theirs to carry on, by default the latest. Another asks for a new one.
	Entry   string
	Another bool
	Game    NewGame
	// Layout is the game's start data, unless that is the puzzle's.
	Layout []byte
}

// Enter returns the id of a visitor's game in a set, which it makes if need be.
// It is [ErrNotFound] where they would need a link that has been revoked.
func (s *Store) Enter(ctx context.Context, l game.Link, a Arrival) (id string, err error) {
	err = s.change(ctx, func(c *change) {
		// This puts the link's entries in order, on any number of servers.
		c.must(`UPDATE links SET revoked = revoked WHERE token = $1`, l.Token)
		a := a
		a.Player = c.present(a.Player)
		var (
			entry, name, room string
			solved, withdrawn bool
		)
		known := !a.Another && c.find([]any{&entry, &name, &solved, &id, &room, &withdrawn},
			`SELECT e.id, e.name, r.solved, coalesce(g.id, ''), coalesce(g.room, ''), coalesce(m.role = 'withdrawn', FALSE)
			FROM entries e JOIN results r ON r.entry = e.id LEFT JOIN games g ON g.id = r.game LEFT JOIN members m ON m.room = g.room
			WHERE e.player = $1 AND e.link = $2 AND NOT e.removed AND $3 IN ('', e.id) ORDER BY e.number DESC LIMIT 1`, a.Player, l.Token, a.Entry)
		// Another name on a finished result is another person at the same computer.
		if !known || solved && a.Name != "" && a.Name != name {
			entry, id, name = "", "", ""
		}
		if id == "" || withdrawn {
			c.admit(l, a.Player)
		}
		if entry == "" {
			entry = c.insertEntry(l, a)
		}
		if id == "" {
			id, room = a.Game.ID, a.Game.Room
			c.beginResult(l, entry, name, a)
		}
		c.exec(`UPDATE members SET role = 'entrant' WHERE room = $1 AND role = 'withdrawn'`, room)
		c.nameVisitor(room, a.Visitor)
	})
	return id, err
}

func (c *change) insertEntry(l game.Link, a Arrival) (id string) {
	c.grow(rowOverhead)
	c.exec(`INSERT INTO entries (id, link, number, player, name, joined)
		VALUES ($1, $2, (SELECT coalesce(max(number), 0) + 1 FROM entries WHERE link = $2), $3, '', $4)`, a.Game.ID, l.Token, a.Player, a.Game.Created.UnixMilli())
	c.exec(`INSERT INTO results (entry, place) VALUES ($1, 1)`, a.Game.ID)
	return a.Game.ID
}

// beginResult gives an entry a game, in a room of its own.
func (c *change) beginResult(l game.Link, entry, name string, a Arrival) {
	g := a.Game
	var puzzle string
	c.mustFind(single(&puzzle), `SELECT puzzle FROM set_puzzles WHERE set_id = $1 AND place = 1`, l.Set)
	c.exec(`INSERT INTO rooms (id, upload, game, challenge, gift, mystery) VALUES ($1, (SELECT upload FROM puzzles WHERE id = $2), $3, $4, $5, $6)`,
		g.Room, puzzle, g.ID, l.Token, l.IsGift(), l.Mystery)
	c.exec(`INSERT INTO members (room, seat, player, role, name) VALUES ($1, 0, $2, $3, $4)`, g.Room, a.Player, game.Entrant, name)
	c.insertGame(g, puzzle, a.Layout)
	c.exec(`UPDATE results SET game = $1 WHERE entry = $2`, g.ID, entry)
	c.exec(followGameSQL, g.ID)
}

// followGameSQL brings a result up to date with the game $1. A solved one stands, should its player play again.
const followGameSQL = `UPDATE results SET (length, updated, done, total, count, hints, elapsed, solved, pasted, helped) =
	(SELECT ` + summarySQL + ` FROM games g WHERE g.id = $1) WHERE game = $1 AND NOT solved`

const standingsSQL = `SELECT e.id, e.link, e.number, coalesce(g.game, ''), e.name, e.joined, ` + summarySQL + `
	FROM entries e JOIN results g ON g.entry = e.id WHERE NOT e.removed AND e.link = $1 `

func standingColumns(s *game.Standing) []any {
	return slices.Concat([]any{&s.Entry, &s.Link, &s.Number, &s.Game, &s.Name, (*instant)(&s.Joined)}, summaryColumns(&s.Summary))
}

// Standings lists a link's entrants, in the order of joining.
func (s *Store) Standings(ctx context.Context, token string) ([]game.Standing, error) {
	return list(ctx, s.reader, standingColumns, standingsSQL+`ORDER BY e.number`, token)
}

// EntriesOf lists those of a link's entrants who use one player's browser, the latest first.
func (s *Store) EntriesOf(ctx context.Context, token, player string) ([]game.Standing, error) {
	return list(ctx, s.reader, standingColumns, standingsSQL+`AND e.player = $2 ORDER BY e.number DESC`, token, player)
}

// RemoveEntry takes an entry off its table and its game from its player, and returns that game's room, if it has one.
func (s *Store) RemoveEntry(ctx context.Context, id string) (rooms []string, err error) {
	err = s.change(ctx, func(c *change) {
		c.must(`UPDATE entries SET removed = TRUE WHERE id = $1`, id)
		rooms = c.ids(`SELECT g.room FROM results r JOIN games g ON g.id = r.game WHERE r.entry = $1`, id)
		for _, room := range rooms {
			c.unseat(Removed, room, 0)
		}
	})
	return rooms, err
}
