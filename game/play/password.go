package play

import (
	"context"
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"

	"pintu/game/internal/store"
)

// SiteKey is a secret that all of the site's servers share, for signing what a browser keeps.
// It must not be cached, since another server may replace it.
func (s *Service) SiteKey(ctx context.Context) (string, error) {
	return s.store.Secret(ctx, store.SiteKey)
}

// NotePassword is for a server's start. It replaces the [Service.SiteKey] unless the last server
// to start had the same password, so that going back to an earlier one lets nobody in again.
func (s *Service) NotePassword(ctx context.Context, password string) error {
	if password == "" {
		return s.store.NotePassword(ctx, "")
	}
	salt, err := s.store.Secret(ctx, "salt")
	if err != nil {
		return err
	}
	// Slow, so that a backup is no quick way to guess the password.
	const rounds = 600_000
	hash, err := pbkdf2.Key(sha256.New, password, []byte(salt), rounds, sha256.Size)
	if err != nil {
		return err
	}
	return s.store.NotePassword(ctx, hex.EncodeToString(hash))
}
