package store

import (
	"context"

	"pintu/game"
)

// A Deletion names a game to delete.
type Deletion struct {
	Room, Game string
	// By is the player who asks, if any.
	By string
	// KeepSets spares the gifts and races that were made from it.
	KeepSets bool
}

// listedSQL holds for a game g of the room r that its host's lists show, and which so keeps the room.
const listedSQL = `g.solved OR g.id = r.game`

// doomedSQL picks the games that go with the game $2 of the room $1: all of them, unless a listed one stays.
const doomedSQL = `SELECT id FROM games WHERE room = $1 AND (id = $2 OR NOT EXISTS
	(SELECT 1 FROM games g JOIN rooms r ON r.id = g.room WHERE g.room = $1 AND g.id <> $2 AND (` + listedSQL + `)))`

// LinksThatEnd lists the links of the gifts and races that deleting a game would take along.
func (s *Store) LinksThatEnd(ctx context.Context, room, id string) ([]game.Link, error) {
	return list(ctx, s.reader, linkColumns, linksSQL+`WHERE NOT l.trial AND l.set_id IN (SELECT id FROM sets WHERE origin IN (`+doomedSQL+`)) ORDER BY l.created, l.token`, room, id)
}

// DeleteGame removes a game with its log. A room goes with its current game,
// unless it has earlier finished ones, which are the player's to delete.
func (s *Store) DeleteGame(ctx context.Context, d Deletion) error {
	return s.deletion(ctx, func(c *change) {
		c.lockRoom(d.Room)
		c.exec(`UPDATE pictures SET wanted = $3 WHERE id IN
			(SELECT p.upload FROM games JOIN puzzles p ON p.id = games.puzzle WHERE games.id IN (`+doomedSQL+`))`, d.Room, d.Game, s.now().UnixMilli())
		if d.KeepSets {
			c.exec(`UPDATE sets SET touched = $3 WHERE origin IN (`+doomedSQL+`)`, d.Room, d.Game, s.now().UnixMilli())
		} else {
			c.deleteSets(`origin IN (`+doomedSQL+`)`, d.Room, d.Game)
		}
		c.sayFarewell(Deleted, `m.room = $1 AND g.id IN (`+doomedSQL+`)`, d.Room, d.Game)
		c.sayFarewell(DeletedOwn, `m.room = $1 AND g.id = $2 AND m.player = $3`, d.Room, d.Game, d.By)
		c.deleteGame(d.Room, d.Game, listedSQL)
	})
}

// deleteGame leaves a locked room pointing at a game g that meets the condition, or else deletes the room.
func (c *change) deleteGame(room, id, keepsRoom string) {
	var remaining string
	if c.find(single(&remaining), `SELECT g.id FROM games g JOIN rooms r ON r.id = g.room
		WHERE g.room = $1 AND g.id <> $2 AND (`+keepsRoom+`) ORDER BY g.id = r.game DESC, g.created DESC LIMIT 1`, room, id) {
		c.exec(`UPDATE rooms SET game = $1, upload = (SELECT p.upload FROM games g JOIN puzzles p ON p.id = g.puzzle WHERE g.id = $1) WHERE id = $2`, remaining, room)
		c.exec(`UPDATE links SET game = $1 WHERE game = $2`, remaining, id)
		c.exec(`UPDATE games SET next = '' WHERE room = $1 AND next = $2`, room, id)
	}
	var puzzle string
	c.mustFind(single(&puzzle), `DELETE FROM games WHERE id = $1 AND room = $2 RETURNING puzzle`, id, room)
	c.releasePuzzles([]string{puzzle})
	if remaining == "" {
		c.deleteRooms(`id = $1`, room)
	}
}

// deleteRooms deletes the rooms that meet a condition, with their games.
func (c *change) deleteRooms(condition string, args ...any) {
	puzzles := c.ids(`SELECT DISTINCT puzzle FROM games WHERE room IN (SELECT id FROM rooms WHERE `+condition+`) ORDER BY puzzle`, args...)
	c.exec(`DELETE FROM rooms WHERE `+condition, args...)
	c.releasePuzzles(puzzles)
}
