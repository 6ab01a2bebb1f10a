package store

import (
	"context"
	"time"
)

// LibraryOwner owns the copies of the library's photos. It is no player, and has no quota.
const LibraryOwner = "library"

// WantPicture begins a picture's grace again.
func (s *Store) WantPicture(ctx context.Context, id string) error {
	// Set-up asks at every change of a field, and each write rewrites the picture's row.
	const grainMillis = 60_000
	now := s.now().UnixMilli()
	wanted, err := one(ctx, s.reader, single[int64], `SELECT wanted FROM pictures WHERE id = $1`, id)
	if err != nil || now-wanted < grainMillis {
		return err
	}
	return s.change(ctx, func(c *change) { c.must(`UPDATE pictures SET wanted = $1 WHERE id = $2`, now, id) })
}

// TrimLibraryCopies deletes the copies that no puzzle uses, but for so many of the latest that were wanted since a time.
func (s *Store) TrimLibraryCopies(ctx context.Context, keep int, since time.Time) error {
	const unusedSQL = ` FROM pictures WHERE owner = $1 AND NOT EXISTS (SELECT 1 FROM puzzles WHERE upload = pictures.id) `
	_, err := sweep(func() ([]string, error) {
		return list(ctx, s.reader, single[string], `SELECT id`+unusedSQL+`
			EXCEPT SELECT id FROM (SELECT id`+unusedSQL+`AND wanted >= $2 ORDER BY wanted DESC, id LIMIT $3) latest`, LibraryOwner, since.UnixMilli(), keep)
	}, func(id string) (gone bool, err error) {
		err = s.deletion(ctx, func(c *change) {
			// Locking first waits for a game that is being made on it, which the next statement then sees.
			c.mustFind(single(&id), `SELECT id FROM pictures WHERE id = $1`+s.engine.forUpdate(), id)
			gone = c.exec(`DELETE`+unusedSQL+`AND id = $2`, LibraryOwner, id)
		})
		return gone, err
	})
	return err
}
