package store

import (
	"context"
	"encoding/json"
	"time"

	"pintu/game"
)

// A Shelved collection is one without its levels.
type Shelved struct {
	game.Collection
	Owner string
	Count int
}

// SaveCollection stores an imported collection whole.
func (s *Store) SaveCollection(ctx context.Context, owner string, collection game.Collection) error {
	var size int64
	rows := make([][]any, len(collection.Levels))
	for i, l := range collection.Levels {
		var fault []byte
		if !l.Fault.IsZero() {
			var err error
			if fault, err = json.Marshal(l.Fault); err != nil {
				return err
			}
		}
		size += levelOverhead + int64(len(fault)+len(l.Title)+len(l.Author)+len(l.Board)+len(l.Solution))
		rows[i] = storableArgs([]any{collection.ID, l.Number, l.Line, string(fault), l.Title, l.Author, l.Board, l.Solution})
	}
	return s.change(ctx, func(c *change) {
		c.charge(owner, collectionQuota, size)
		c.grow(size)
		c.exec(`INSERT INTO collections (id, owner, title, author, size, created) VALUES ($1, $2, $3, $4, $5, $6)`,
			collection.ID, owner, collection.Title, collection.Author, size, time.Now().UnixMilli())
		c.takeLong()
		c.insertRows("levels", []string{"collection", "number", "line", "fault", "title", "author", "board", "solution"}, rows)
	})
}

const collectionsSQL = `SELECT id, owner, title, author, (SELECT coalesce(max(number), 0) FROM levels WHERE collection = id) FROM collections `

func shelvedColumns(c *Shelved) []any { return []any{&c.ID, &c.Owner, &c.Title, &c.Author, &c.Count} }

// Collection describes an imported collection.
func (s *Store) Collection(ctx context.Context, id string) (Shelved, error) {
	return one(ctx, s.reader, shelvedColumns, collectionsSQL+`WHERE id = $1`, id)
}

// Collections lists a player's imports, the newest first.
func (s *Store) Collections(ctx context.Context, owner string) ([]Shelved, error) {
	return list(ctx, s.reader, shelvedColumns, collectionsSQL+`WHERE owner = $1 ORDER BY created DESC, id`, owner)
}

const levelsSQL = `SELECT number, line, fault, title, author, board, solution FROM levels WHERE collection = $1 `

func levelColumns(l *game.Level) []any {
	return []any{&l.Number, &l.Line, asJSON{&l.Fault}, &l.Title, &l.Author, &l.Board, &l.Solution}
}

// Levels reads a whole collection in order.
func (s *Store) Levels(ctx context.Context, collection string) ([]game.Level, error) {
	return list(ctx, s.reader, levelColumns, levelsSQL+`ORDER BY number`, collection)
}

// Level reads one level.
func (s *Store) Level(ctx context.Context, collection string, number int) (game.Level, error) {
	return one(ctx, s.reader, levelColumns, levelsSQL+`AND number = $2`, collection, number)
}

// LevelAfter reads the first valid level past a number.
func (s *Store) LevelAfter(ctx context.Context, collection string, number int) (game.Level, error) {
	return one(ctx, s.reader, levelColumns, levelsSQL+`AND number > $2 AND fault = '' ORDER BY number LIMIT 1`, collection, number)
}

// DeleteCollection removes a player's import. Games on its levels hold their own start, and stay.
func (s *Store) DeleteCollection(ctx context.Context, owner, id string) error {
	return s.deletion(ctx, func(c *change) { c.must(`DELETE FROM collections WHERE id = $1 AND owner = $2`, id, owner) })
}
