package store

import (
	"context"
	"time"

	"pintu/game"
)

// insertSet makes a set of one from the puzzle of a link's game.
func (c *change) insertSet(l game.Link, owner string) {
	c.exec(`INSERT INTO sets (id, owner, sender, origin, touched) VALUES ($1, $2, $3, $4, $5)`, l.Set, owner, l.From, l.Game, l.Created.UnixMilli())
	c.exec(`INSERT INTO set_puzzles (set_id, place, puzzle, message, mystery) VALUES ($1, 1, (SELECT puzzle FROM games WHERE id = $2), $3, $4)`,
		l.Set, l.Game, l.Message, l.Mystery)
}

// setTouchedSQL is when the set s was made, parted from its game, or last played.
const setTouchedSQL = `(SELECT max(moment) FROM (SELECT s.touched AS moment UNION ALL SELECT re.updated
	FROM links li JOIN entries en ON en.link = li.token JOIN results re ON re.entry = en.id WHERE li.set_id = s.id) touches)`

const setsSQL = `SELECT ` + linkSQL + `, ` + puzzleSQL + `,
	coalesce((SELECT ` + touchedSQL + ` FROM games WHERE games.id = s.origin), ` + setTouchedSQL + `),
	(SELECT count(*) FROM entries WHERE link = l.token AND NOT removed),
	(SELECT count(*) FROM entries e JOIN results r ON r.entry = e.id WHERE e.link = l.token AND NOT e.removed AND r.solved)` +
	linkTablesSQL + `JOIN puzzles p ON p.id = sp.puzzle WHERE s.owner = $1 `

func setColumns(s *game.Set) []any {
	return append(append(linkColumns(&s.Link), puzzleColumns(&s.Puzzle)...), (*instant)(&s.Touched), &s.Entrants, &s.Finishers)
}

// Set describes one of a player's sets.
func (s *Store) Set(ctx context.Context, owner, id string) (game.Set, error) {
	return one(ctx, s.reader, setColumns, setsSQL+`AND s.id = $2`, owner, id)
}

// Sets lists some of a player's sets, the newest first.
func (s *Store) Sets(ctx context.Context, owner string, limit, offset int) ([]game.Set, error) {
	return list(ctx, s.reader, setColumns, setsSQL+`ORDER BY l.created DESC, l.token LIMIT $2 OFFSET $3`, owner, max(limit, 0), max(offset, 0))
}

// OwnsSet reports whether a set is a player's.
func (s *Store) OwnsSet(ctx context.Context, player, id string) (bool, error) {
	return one(ctx, s.reader, single[bool], `SELECT EXISTS (SELECT 1 FROM sets WHERE id = $1 AND owner = $2)`, id, player)
}

// DeleteSet removes a player's set with its links and results. Entrants keep their games.
func (s *Store) DeleteSet(ctx context.Context, owner, id string) error {
	return s.deletion(ctx, func(c *change) {
		c.exec(`UPDATE pictures SET wanted = $1 WHERE id IN
			(SELECT upload FROM set_puzzles sp JOIN puzzles p ON p.id = sp.puzzle WHERE sp.set_id = $2)`, s.now().UnixMilli(), id)
		if !c.deleteSets(`id = $1 AND owner = $2`, id, owner) {
			c.fail(ErrNotFound)
		}
	})
}

// deleteSets reports whether any set s met the condition.
func (c *change) deleteSets(condition string, args ...any) (deleted bool) {
	puzzles := c.ids(`SELECT DISTINCT puzzle FROM set_puzzles WHERE set_id IN (SELECT id FROM sets s WHERE `+condition+`) ORDER BY puzzle`, args...)
	deleted = c.exec(`DELETE FROM sets AS s WHERE `+condition, args...)
	c.releasePuzzles(puzzles)
	return deleted
}

// SweepSets deletes the sets that have outlived their game, and were last touched before a time.
func (s *Store) SweepSets(ctx context.Context, before time.Time) (deleted int, err error) {
	const idleSQL = `origin IS NULL AND touched < $1 AND ` + setTouchedSQL + ` < $1`
	return sweep(func() ([]string, error) {
		return list(ctx, s.reader, single[string], `SELECT id FROM sets s WHERE `+idleSQL+` LIMIT $2`, before.UnixMilli(), sweepBatch)
	}, func(id string) (gone bool, err error) {
		err = s.deletion(ctx, func(c *change) { gone = c.deleteSets(idleSQL+` AND id = $2`, before.UnixMilli(), id) })
		return gone, err
	})
}
