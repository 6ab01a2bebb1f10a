package play

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"pintu/game/internal/store"
)

func openStore(ctx context.Context, config Config) (*store.Store, error) {
	log := cmp.Or(config.Log, slog.New(slog.DiscardHandler))
	if config.Database != "" {
		return store.OpenPostgres(ctx, config.Database, log)
	}
	if err := os.MkdirAll(config.Data, 0o700); err != nil {
		return nil, fmt.Errorf("cannot make the data folder: %w", err)
	}
	db, err := store.OpenSQLite(ctx, config.file(), log)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", config.file(), err)
	}
	return db, nil
}

func (c Config) file() string { return filepath.Join(c.Data, "pintu.db") }

// Ready checks that the database can be read and written.
func (s *Service) Ready(ctx context.Context) error { return s.store.Ping(ctx) }
