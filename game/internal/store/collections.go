package store

import (
	"context"
	"strconv"

	"pintu/game"
)

// A Shelved collection is one without its levels.
type Shelved struct {
	game.Collection
	Owner string
	// Count includes the Faulty levels.
	Count, Faulty int
	// Sequence lists its levels' numbers in order. It is nil where they run from 1 to Count.
	Sequence []int
}

// An Original is a level file that was not Unicode, and the encoding in which it was read.
type Original struct {
	Encoding string
	File     []byte
}

// SaveCollection stores a collection that has no [Original].
func (s *Store) SaveCollection(ctx context.Context, owner string, collection game.Collection) error {
	return s.SaveImport(ctx, owner, collection, Original{})
}

// SaveImport stores a collection whole, with its original if that names an encoding.
func (s *Store) SaveImport(ctx context.Context, owner string, collection game.Collection, original Original) error {
	packs, size, err := packed(collection.Levels)
	if err != nil {
		return err
	}
	var file []byte
	if original.Encoding != "" {
		file = compress(original.File)
	}
	size += collectionOverhead + int64(len(file))
	return s.change(ctx, func(c *change) {
		owner := c.present(owner)
		c.charge(owner, collectionQuota, size)
		c.grow(size)
		c.exec(`INSERT INTO collections (id, owner, title, author, size, created, used, faulty) VALUES ($1, $2, $3, $4, $5, $6, $6, $7)`,
			collection.ID, owner, collection.Title, collection.Author, size, s.now().UnixMilli(), countFaulty(collection.Levels))
		c.takeLong()
		c.insertPacks(collection.ID, packs)
		if file != nil {
			c.exec(`INSERT INTO originals (collection, encoding, file) VALUES ($1, $2, $3)`, collection.ID, original.Encoding, file)
		}
	})
}

// Encoding names how a collection's file was read. It is [ErrNotFound] if that was Unicode.
func (s *Store) Encoding(ctx context.Context, id string) (string, error) {
	return one(ctx, s.reader, single[string], `SELECT encoding FROM originals WHERE collection = $1`, id)
}

// OriginalFile reads the file of a collection that has an [Original].
func (s *Store) OriginalFile(ctx context.Context, id string) ([]byte, error) {
	file, err := one(ctx, s.reader, single[[]byte], `SELECT file FROM originals WHERE collection = $1`, id)
	if err != nil {
		return nil, err
	}
	return decompress(file)
}

// RewriteCollection replaces the names and levels of a player's import with another reading of its original.
func (s *Store) RewriteCollection(ctx context.Context, owner string, collection game.Collection, encoding string) error {
	packs, size, err := packed(collection.Levels)
	if err != nil {
		return err
	}
	id := collection.ID
	return s.change(ctx, func(c *change) {
		var before, file int64
		c.mustFind(single(&before), `UPDATE collections SET title = $1, author = $2 WHERE id = $3 AND owner = $4 RETURNING size`,
			collection.Title, collection.Author, id, owner)
		c.mustFind(single(&file), `UPDATE originals SET encoding = $1 WHERE collection = $2 RETURNING length(file)`, encoding, id)
		after := collectionOverhead + size + file
		if after > before {
			c.charge(owner, collectionQuota, after-before)
			c.grow(after - before)
		}
		c.exec(`UPDATE collections SET size = $1, faulty = $2 WHERE id = $3`, after, countFaulty(collection.Levels), id)
		c.takeLong()
		c.exec(`DELETE FROM packs WHERE collection = $1`, id)
		c.insertPacks(id, packs)
		c.retitle(owner, collection)
	})
}

// retitle brings the titles that puzzles, and the owner's records, took from a collection up to date.
func (c *change) retitle(owner string, collection game.Collection) {
	taken := findAll(c, func(f *game.Fields) []any { return []any{asJSON{f}} },
		`SELECT fields FROM puzzles WHERE collection = $1 UNION SELECT fields FROM records WHERE player = $2`, collection.ID, owner)
	for _, fields := range taken {
		number, _ := strconv.Atoi(fields["level"])
		if fields["collection"] == collection.ID && number >= 1 && number <= len(collection.Levels) {
			title := collection.Levels[number-1].Title
			c.exec(`UPDATE puzzles SET title = $1 WHERE collection = $2 AND fields = $3`, title, collection.ID, asJSON{fields})
			c.exec(`UPDATE records SET title = $1 WHERE player = $2 AND fields = $3`, title, owner, asJSON{fields})
		}
	}
}

const collectionsSQL = `SELECT id, owner, title, author, (SELECT coalesce(max(last), 0) FROM packs WHERE collection = id), faulty, sequence
	FROM collections `

func shelvedColumns(c *Shelved) []any {
	return []any{&c.ID, &c.Owner, &c.Title, &c.Author, &c.Count, &c.Faulty, asJSON{&c.Sequence}}
}

// recount leaves out the numbers of levels that have been removed.
func (c *Shelved) recount() {
	if c.Sequence != nil {
		c.Count = len(c.Sequence)
	}
}

// Collection describes an imported collection.
func (s *Store) Collection(ctx context.Context, id string) (Shelved, error) {
	c, err := one(ctx, s.reader, shelvedColumns, collectionsSQL+`WHERE id = $1`, id)
	c.recount()
	return c, err
}

// Collections lists a player's imports: first the one that was last added or raised.
func (s *Store) Collections(ctx context.Context, owner string) ([]Shelved, error) {
	all, err := list(ctx, s.reader, shelvedColumns,
		collectionsSQL+`WHERE owner = $1 ORDER BY CASE WHEN raised > created THEN raised ELSE created END DESC, id`, owner)
	for i := range all {
		all[i].recount()
	}
	return all, err
}

// DeleteCollection removes a player's import. Games on its levels hold their own start, and stay.
func (s *Store) DeleteCollection(ctx context.Context, owner, id string) error {
	return s.deletion(ctx, func(c *change) { c.must(`DELETE FROM collections WHERE id = $1 AND owner = $2`, id, owner) })
}
