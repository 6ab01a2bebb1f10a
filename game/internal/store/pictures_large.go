package store

import (
	"context"

	"pintu/game"
)

// SaveLarge stores a picture's large copy, unless it has one.
func (s *Store) SaveLarge(ctx context.Context, id string, pixels int, image game.Image) error {
	size := int64(len(image.Data))
	return s.change(ctx, func(c *change) {
		var owner string
		c.mustFind(single(&owner), `SELECT owner FROM pictures WHERE id = $1`, id)
		owner = c.present(owner)
		if c.find(single(new(int)), `SELECT 1 FROM large_pictures WHERE picture = $1`, id) {
			return
		}
		c.chargePicture(owner, size)
		c.grow(size)
		c.takeLong()
		c.must(`UPDATE pictures SET size = size + $1 WHERE id = $2`, size, id)
		c.exec(`INSERT INTO large_pictures (picture, pixels, size, type, data) VALUES ($1, $2, $3, $4, $5)`, id, pixels, size, image.Type, image.Data)
	})
}

// Large reads a picture's large copy.
func (s *Store) Large(ctx context.Context, id string) (game.Image, error) {
	return one(ctx, s.reader, imageColumns, `SELECT type, data FROM large_pictures WHERE picture = $1`, id)
}

// LargePixels counts the pixels of a picture's large copy.
func (s *Store) LargePixels(ctx context.Context, id string) (int, error) {
	return one(ctx, s.reader, single[int], `SELECT pixels FROM large_pictures WHERE picture = $1`, id)
}

// chargePicture makes room in a locked player's quota by dropping large copies, so that they never cost anyone
// a picture. Those of pictures that no puzzle uses go first, and of these the oldest.
func (c *change) chargePicture(owner string, more int64) {
	limit := c.store.limits.PictureBytes
	if limit == 0 || owner == LibraryOwner {
		return
	}
	var (
		used, size int64
		id         string
	)
	c.find(single(&used), pictureQuota.usedSQL, owner)
	for used+more > limit && c.find([]any{&id, &size}, `SELECT l.picture, l.size FROM pictures p JOIN large_pictures l ON l.picture = p.id
		WHERE p.owner = $1 ORDER BY EXISTS (SELECT 1 FROM puzzles WHERE upload = p.id), p.created, p.id LIMIT 1`, owner) {
		c.exec(`UPDATE pictures SET size = size - $1 WHERE id = $2`, size, id)
		c.exec(`DELETE FROM large_pictures WHERE picture = $1`, id)
		used -= size
	}
	c.charge(owner, pictureQuota, more)
}
