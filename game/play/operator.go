package play

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pintu/game/internal/store"
)

// The operator's commands work beside running servers. Of a Config they read only Data and Database.

// existingFile keeps a mistyped folder from becoming a new, empty site.
func (c Config) existingFile() error {
	_, err := os.Stat(c.file())
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no pintu.db in %s; name the site's folder with -data", c.Data)
	}
	return err
}

func openExisting(ctx context.Context, config Config) (*store.Store, error) {
	if config.Database == "" {
		if err := config.existingFile(); err != nil {
			return nil, err
		}
	}
	return openStore(ctx, config)
}

// Backup writes a consistent copy of a SQLite site to a file, wholly or not at all.
func Backup(ctx context.Context, config Config, file string) error {
	if config.Database != "" {
		return errors.New("this site is on PostgreSQL, so back it up with pg_dump")
	}
	if err := config.existingFile(); err != nil {
		return err
	}
	return store.Backup(ctx, config.file(), file)
}

// A Copied table has so many rows.
type Copied = store.Copied

// Copy copies the SQLite site in Data into the empty PostgreSQL database at Database, wholly or not at all.
func Copy(ctx context.Context, config Config) ([]Copied, error) {
	if config.Database == "" {
		return nil, errors.New("name the PostgreSQL database to copy into with -database")
	}
	source, err := openExisting(ctx, Config{Data: config.Data})
	if err != nil {
		return nil, err
	}
	defer source.Close()
	target, err := openStore(ctx, config)
	if err != nil {
		return nil, err
	}
	defer target.Close()
	return target.CopyFrom(ctx, source)
}

// RemovePicture deletes anyone's picture with its games and links, ends their open pages, and counts those games.
func RemovePicture(ctx context.Context, config Config, id string) (games int, err error) {
	db, err := openExisting(ctx, config)
	if err != nil {
		return 0, err
	}
	defer db.Close()
	if games, _, err = db.PictureUse(ctx, id); err != nil {
		return 0, err
	}
	rooms, err := db.DeletePicture(ctx, id)
	if err != nil {
		return 0, orMissing(err, fmt.Errorf("there is no uploaded picture with the id %q", id))
	}
	servers := newRelay(db)
	for _, room := range rooms {
		servers.send(signal{Kind: changed, Room: room})
	}
	_ = servers.flush(ctx) // a page that is not told finds out at its next heartbeat
	return games, nil
}
