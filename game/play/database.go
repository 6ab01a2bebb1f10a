package play

import (
	"context"
	"fmt"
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
	db, err := store.OpenSQLite(ctx, config.file())
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", config.file(), err)
	}
	return db, nil
}

func (c Config) file() string { return filepath.Join(c.Data, "pintu.db") }

// Ready checks that the database can be read and written.
func (s *Service) Ready(ctx context.Context) error { return s.store.Ping(ctx) }
