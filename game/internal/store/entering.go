package store

import (
	"context"

	"pintu/game"
)

// An Arrival is a visitor at a link to a set, with the game that they get if they have none on that slot.
type Arrival struct {
	Visitor
	// Entry is the one of theirs to carry on, by default the latest. Another asks for a new one.
	Entry   string
	Another bool
	// NewEntry is the id for a new one.
	NewEntry string
	// Slot is zero in a lobby, where there is no game yet.
	Slot int
	EntrantGame
	// Timely is set where a day's puzzle is begun on that day.
	Timely bool
}

// An EntrantGame is one's own game of a set's puzzle.
type EntrantGame struct {
	Game NewGame
	// Puzzle is the id of the slot's, or empty where the entrant has been dealt one of their own.
	Puzzle string
	// Layout is the game's start data, unless that is the puzzle's.
	Layout []byte
}

// ErrClosed turns a newcomer away.
var ErrClosed = game.Refuse(game.Gone, "This link takes nobody new. Ask whoever shared it to open it again.")

// Enter returns the id of a visitor's game, which it makes if need be.
// It is [ErrNotFound] where they would need a link that has been revoked.
func (s *Store) Enter(ctx context.Context, l game.Link, a Arrival) (id string, err error) {
	err = s.change(ctx, func(c *change) {
		a := a
		a.Player = c.present(a.Player)
		var isShut, isClosed bool
		// This puts the link's entries in order, on any number of servers.
		c.mustFind([]any{&isShut, &isClosed}, `UPDATE links SET revoked = revoked WHERE token = $1 RETURNING revoked AND NOT trial, closed`, l.Token)
		entry := c.findEntry(l, a)
		if id = ""; entry == "" {
			if isShut {
				c.fail(ErrNotFound)
			}
			if isClosed {
				c.fail(ErrClosed)
			}
			entry = c.insertEntry(l, a)
		} else if a.Name != "" {
			c.renameEntry(entry, a.Name)
		}
		if a.Slot == 0 {
			return
		}
		var room string
		c.find([]any{&id, &room}, `SELECT g.id, g.room FROM results r JOIN games g ON g.id = r.game WHERE r.entry = $1 AND r.slot = $2`, entry, a.Slot)
		wasWithdrawn := c.exec(`UPDATE members SET role = 'entrant' WHERE room = $1 AND role = 'withdrawn'`, room)
		if isShut && (id == "" || wasWithdrawn) {
			c.fail(ErrNotFound)
		}
		if id == "" {
			id = c.beginResult(l, entry, a)
		}
	})
	return id, err
}

// findEntry is empty for a newcomer.
func (c *change) findEntry(l game.Link, a Arrival) (entry string) {
	if !a.Another {
		c.find(single(&entry), `SELECT id FROM entries WHERE player = $1 AND link = $2 AND NOT removed AND $3 IN ('', id) ORDER BY number DESC LIMIT 1`,
			a.Player, l.Token, a.Entry)
	}
	return entry
}

func (c *change) insertEntry(l game.Link, a Arrival) (id string) {
	if !a.Another || l.Set.Kind != game.LessonSet {
		c.checkBar(l, a.Player)
	}
	c.grow(rowOverhead)
	c.exec(`INSERT INTO entries (id, link, number, player, name, joined)
		VALUES ($1, $2, (SELECT coalesce(max(number), 0) + 1 FROM entries WHERE link = $2), $3, $4, $5)`,
		a.NewEntry, l.Token, a.Player, a.Name, c.store.now().UnixMilli())
	c.revise(a.NewEntry)
	return a.NewEntry
}

// beginResult gives an entry a game, in a room of its own.
func (c *change) beginResult(l game.Link, entry string, a Arrival) (id string) {
	g := a.Game
	var (
		upload, puzzle string
		edition        int
	)
	present := c.find([]any{&upload, &puzzle, &edition}, `SELECT coalesce((SELECT upload FROM puzzles WHERE id = puzzle), ''), puzzle, edition
		FROM set_puzzles WHERE set_id = $1 AND slot = $2 AND NOT removed`+c.store.engine.forUpdate(), l.Set.ID, a.Slot)
	if !present || a.Puzzle != "" && a.Puzzle != puzzle {
		c.fail(game.Refuse(game.Conflict, "That puzzle is not here any more. It may have just been removed."))
	}
	c.exec(`INSERT INTO rooms (id, upload, game, challenge, gift, mystery, occasion, casual) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
		g.Room, nullIfEmpty(upload), g.ID, l.Token, l.IsGift(), g.Mystery, l.Set.Kind, g.Casual)
	c.exec(`INSERT INTO members (room, seat, player, role, name) SELECT $1, 0, $2, $3, name FROM entries WHERE id = $4`, g.Room, a.Player, game.Entrant, entry)
	c.insertEntrantGame(a.EntrantGame, upload)
	c.exec(`INSERT INTO results (entry, slot, edition, game, begun, timely) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (entry, slot) DO UPDATE
		SET game = excluded.game, begun = excluded.begun, edition = CASE WHEN results.solved THEN results.edition ELSE excluded.edition END`,
		entry, a.Slot, edition, g.ID, g.Created.UnixMilli(), a.Timely)
	c.exec(followGameSQL, g.ID)
	return g.ID
}

func (c *change) insertEntrantGame(own EntrantGame, upload string) {
	if own.Puzzle == "" {
		own.Puzzle = c.keepPuzzle(own.Game.Game, upload)
	}
	c.insertGame(own.Game, own.Puzzle, own.Layout)
}

// ReplaceEntrantGame gives an entrant another game in place of an unfinished one, and returns the one that their room then has.
func (s *Store) ReplaceEntrantGame(ctx context.Context, earlier string, own EntrantGame) (current string, err error) {
	err = s.change(ctx, func(c *change) {
		g := own.Game
		var upload string
		if c.find(single(&upload), `UPDATE rooms SET game = $1 WHERE id = $2 AND game = $3 RETURNING coalesce(upload, '')`, g.ID, g.Room, earlier) {
			c.insertEntrantGame(own, upload)
			c.exec(`UPDATE results SET game = $1 WHERE game = $2`, g.ID, earlier)
			c.exec(followGameSQL, g.ID)
		}
		c.mustFind(single(&current), `SELECT game FROM rooms WHERE id = $1`, g.Room)
	})
	return current, err
}
