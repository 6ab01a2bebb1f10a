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
	_, err := s.sweepUnused(ctx, `owner = $1 AND id NOT IN
		(SELECT id FROM pictures WHERE owner = $1 AND `+unusedSQL+` AND wanted >= $2 ORDER BY wanted DESC, id LIMIT $3)`, LibraryOwner, since.UnixMilli(), keep)
	return err
}
