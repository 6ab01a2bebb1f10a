package store

import (
	"context"
	"crypto/rand"
	"errors"
)

// Secret is a random key that all of a site's servers share. It is made when it is first wanted.
func (s *Store) Secret(ctx context.Context, name string) (string, error) {
	const findSQL = `SELECT value FROM secrets WHERE name = $1`
	value, err := one(ctx, s.reader, single[string], findSQL, name)
	if errors.Is(err, ErrNotFound) {
		err = s.change(ctx, func(c *change) {
			c.exec(`INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, rand.Text())
			c.mustFind(single(&value), findSQL, name)
		})
	}
	return value, err
}

// SiteKey names the secret that signs what browsers keep of the password.
const SiteKey = "site"

// NotePassword stores a hash of the site's password, which is empty for none. Any change ends the [SiteKey] for good.
func (s *Store) NotePassword(ctx context.Context, hash string) error {
	return s.change(ctx, func(c *change) {
		changed := c.exec(`DELETE FROM secrets WHERE name = 'password' AND value <> $1`, hash)
		if hash != "" && c.exec(`INSERT INTO secrets (name, value) VALUES ('password', $1) ON CONFLICT DO NOTHING`, hash) {
			changed = true
		}
		if changed {
			c.exec(`DELETE FROM secrets WHERE name = $1`, SiteKey)
		}
	})
}
