package play

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"pintu/game/internal/store"
)

func openStore(ctx context.Context, config Config) (*store.Store, error) {
	if config.Database != "" {
		return store.OpenPostgres(ctx, config.Database)
	}
	if err := os.MkdirAll(config.Data, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	// Made here because it holds players' pictures, and SQLite would let every user read it.
	// An existing file is left alone: closing it would drop this process's locks on it.
	if file, err := os.OpenFile(config.file(), os.O_CREATE|os.O_EXCL, 0o600); err == nil {
		_ = file.Close() // nothing was written
	} else if !errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("cannot write in the data folder: %w", err)
	}
	db, err := store.OpenSQLite(ctx, config.file())
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", config.file(), err)
	}
	return db, nil
}

func (c Config) file() string { return filepath.Join(c.Data, "pintu.db") }

// Ready checks that the database answers.
func (s *Service) Ready(ctx context.Context) error { return s.store.Ping(ctx) }
