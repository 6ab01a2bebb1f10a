package store

import (
	"context"
	"slices"
	"time"

	"pintu/game"
)

// A NewSet is a set with all that it begins with.
type NewSet struct {
	game.Set
	Owner string
	// Secret is that of its owner's link, if it has one.
	Secret string
	Slots  []NewSlot
	// Link has no token where the set begins without one.
	Link game.Link
}

var setQuota = quota{
	func(l Limits) int64 { return l.Links },
	`SELECT count(*) FROM sets WHERE owner = $1 AND origin IS NULL`,
	func(limit int) error {
		return game.Refuse(game.TooLarge, "You have reached the limit of %d gifts and lessons. Delete some old ones to make another.", limit)
	},
}

// CreateSet stores a set that no game lies behind.
func (s *Store) CreateSet(ctx context.Context, set NewSet) error {
	return s.change(ctx, func(c *change) { c.createSet(set) })
}

func (c *change) createSet(set NewSet) {
	set.Owner = c.present(set.Owner)
	c.charge(set.Owner, setQuota, 1)
	c.insertSet(set, "")
	c.appendSlots(set.ID, set.Slots)
	if set.Link.Token != "" {
		c.insertLink(set.Link, set.Owner)
	}
}

func (c *change) insertSet(set NewSet, origin string) {
	c.grow(rowOverhead)
	c.exec(`INSERT INTO sets (id, owner, kind, title, sender, recipient, hints, ranking, secret, origin, created, touched)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $11)`,
		set.ID, set.Owner, set.Kind, set.Title, set.From, set.To, set.Hints, set.Ranking, nullIfEmpty(set.Secret), nullIfEmpty(origin), set.Created.UnixMilli())
}

// CopySet stores a set with the present puzzles of another.
func (s *Store) CopySet(ctx context.Context, original string, set NewSet) error {
	return s.change(ctx, func(c *change) {
		c.createSet(set)
		c.useSet(original)
		var size int64
		c.find(single(&size), `SELECT coalesce(sum(octet_length(message) + $2), 0) FROM set_puzzles WHERE set_id = $1`, original, rowOverhead)
		c.grow(size)
		c.exec(`INSERT INTO set_puzzles (set_id, slot, place, puzzle, message, mystery)
			SELECT $1, place, place, puzzle, message, mystery FROM set_puzzles WHERE set_id = $2 AND NOT removed`, set.ID, original)
	})
}

// useSet puts off a set's expiry, and puts changes to it in order.
func (c *change) useSet(id string) {
	c.must(`UPDATE sets SET touched = $2 WHERE id = $1`, id, c.store.now().UnixMilli())
}

// UseSet puts off a set's expiry.
func (s *Store) UseSet(ctx context.Context, id string) error {
	return s.commit(ctx, func(c *change) { c.useSet(id) })
}

// ChangeSet stores a set's title and rules.
func (s *Store) ChangeSet(ctx context.Context, set game.Set) error {
	return s.change(ctx, func(c *change) {
		c.useSet(set.ID)
		c.exec(`UPDATE sets SET title = $2, hints = $3, ranking = $4 WHERE id = $1`, set.ID, set.Title, set.Hints, set.Ranking)
	})
}

// setSQL describes the set s, which an outer join may not have found.
const setSQL = `coalesce(s.id, ''), coalesce(s.kind, ''), coalesce(s.title, ''), coalesce(s.sender, ''), coalesce(s.recipient, ''),
	coalesce(s.hints, FALSE), coalesce(s.ranking, FALSE), s.created`

func setColumns(s *game.Set) []any {
	return []any{&s.ID, &s.Kind, &s.Title, &s.From, &s.To, &s.Hints, &s.Ranking, (*instant)(&s.Created)}
}

// setTouchedSQL is when the set s was last opened by an owner, or played.
const setTouchedSQL = `(SELECT max(moment) FROM (SELECT s.touched AS moment UNION ALL SELECT re.updated
	FROM links li JOIN entries en ON en.link = li.token JOIN results re ON re.entry = en.id WHERE li.set_id = s.id) touches)`

// An OwnSet is a set with what only its owners may know.
type OwnSet struct {
	game.Set
	Secret string
	// Used is when an owner last changed or opened it.
	Used time.Time
}

// Set is [ErrNotFound] unless the player is one of its owners.
func (s *Store) Set(ctx context.Context, player, id string) (OwnSet, error) {
	return one(ctx, s.reader, func(o *OwnSet) []any { return append(setColumns(&o.Set), &o.Secret, (*instant)(&o.Used)) },
		`SELECT `+setSQL+`, coalesce(s.secret, ''), s.touched FROM sets s WHERE s.id = $1 AND `+ownedSQL, id, player)
}

// Sets lists some of a player's sets: those with an unread reply, and then the newest first.
func (s *Store) Sets(ctx context.Context, player string, limit, offset int) ([]game.SetListing, error) {
	const (
		entriesSQL = ` FROM links l JOIN entries e ON e.link = l.token WHERE l.set_id = s.id AND NOT l.trial AND NOT e.removed `
		overSQL    = `NOT EXISTS (SELECT 1 FROM set_puzzles o WHERE o.set_id = s.id AND NOT o.removed
			AND NOT EXISTS (SELECT 1 FROM results r WHERE r.entry = e.id AND r.slot = o.slot AND (r.solved OR r.revealed)))`
		pageSQL = `SELECT s.*, s.kind = 'gift' AND EXISTS (SELECT 1` + entriesSQL + `AND e.unread) AS unread FROM sets s
			WHERE s.id IN (SELECT id FROM sets WHERE owner = $1 UNION SELECT set_id FROM keepers WHERE player = $1)
			ORDER BY unread DESC, s.created DESC, s.id LIMIT $2 OFFSET $3`
	)
	columns := func(l *game.SetListing) []any {
		return slices.Concat(setColumns(&l.Set), slotColumns(&l.First),
			[]any{&l.Puzzles, &l.Entrants, &l.Finishers, &l.Reply, &l.Unread, &l.Ended, (*instant)(&l.Touched)})
	}
	return list(ctx, s.reader, columns, `SELECT `+setSQL+`, `+slotSQL+`,
		(SELECT count(*) FROM set_puzzles WHERE set_id = s.id AND NOT removed),
		(SELECT count(*)`+entriesSQL+`),
		CASE WHEN s.kind = 'lesson' THEN 0 ELSE (SELECT count(*)`+entriesSQL+`AND `+overSQL+`) END,
		coalesce((SELECT e.reply`+entriesSQL+`AND e.reply <> '' ORDER BY e.unread DESC, e.revision DESC LIMIT 1), ''), s.unread,
		coalesce((SELECT min(CASE WHEN revoked THEN 1 ELSE 0 END) FROM links WHERE set_id = s.id AND NOT trial), 0) = 1, `+setTouchedSQL+`
		FROM (`+pageSQL+`) s LEFT JOIN set_puzzles sp ON sp.set_id = s.id AND sp.place = 1 AND NOT sp.removed LEFT JOIN puzzles p ON p.id = sp.puzzle
		ORDER BY s.unread DESC, s.created DESC, s.id`, player, max(limit, 0), max(offset, 0))
}

// DeleteSet removes a set with its links and results. Entrants keep their games.
func (s *Store) DeleteSet(ctx context.Context, id string) error {
	return s.deletion(ctx, func(c *change) {
		c.exec(`UPDATE pictures SET wanted = $1 WHERE id IN
			(SELECT upload FROM set_puzzles sp JOIN puzzles p ON p.id = sp.puzzle WHERE sp.set_id = $2)`, s.now().UnixMilli(), id)
		if !c.deleteSets(`id = $1`, id) {
			c.fail(ErrNotFound)
		}
	})
}

// deleteSets reports whether any set s met the condition.
func (c *change) deleteSets(condition string, args ...any) (deleted bool) {
	theirs := `set_id IN (SELECT id FROM sets s WHERE ` + condition + `)`
	puzzles := c.ids(`SELECT DISTINCT puzzle FROM set_puzzles WHERE puzzle IS NOT NULL AND `+theirs+` ORDER BY puzzle`, args...)
	c.endTrials(theirs, args...)
	deleted = c.exec(`DELETE FROM sets AS s WHERE `+condition, args...)
	c.releasePuzzles(puzzles)
	return deleted
}

// SweepSets deletes the players' sets that have no game behind them, and were last used before a time.
func (s *Store) SweepSets(ctx context.Context, before time.Time) (deleted int, err error) {
	const idleSQL = `origin IS NULL AND kind <> 'day' AND touched < $1 AND ` + setTouchedSQL + ` < $1`
	return sweep(func() ([]string, error) {
		return list(ctx, s.reader, single[string], `SELECT id FROM sets s WHERE `+idleSQL+` LIMIT $2`, before.UnixMilli(), sweepBatch)
	}, func(id string) (gone bool, err error) {
		err = s.deletion(ctx, func(c *change) { gone = c.deleteSets(idleSQL+` AND id = $2`, before.UnixMilli(), id) })
		return gone, err
	})
}
