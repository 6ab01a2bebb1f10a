package play

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"pintu/game/internal/store"
	"pintu/game/play/internal/fanout"
)

// The operator's commands work beside running servers. Of a Config they read only Data, Database and Log.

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
	source, err := openExisting(ctx, Config{Data: config.Data, Log: config.Log})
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
	tellServers(ctx, db, rooms...)
	return games, nil
}

func tellServers(ctx context.Context, db *store.Store, rooms ...string) {
	servers := fanout.NewHub(db, true)
	servers.Changed(rooms...)
	_ = servers.Flush(ctx) // a page that is not told finds out at its next heartbeat
}

type (
	// Usage is what takes a site's storage.
	Usage = store.Usage
	// A Holding is one stored thing, or several added up.
	Holding = store.Holding
)

// MeasureUsage adds up a site by kind, and lists so many of its largest owners and items.
func MeasureUsage(ctx context.Context, config Config, top int) (Usage, error) {
	db, err := openExisting(ctx, config)
	if err != nil {
		return Usage{}, err
	}
	defer db.Close()
	return db.Usage(ctx, top)
}

// RemoveCollection deletes anyone's import. Games on its levels stay.
func RemoveCollection(ctx context.Context, config Config, id string) error {
	db, err := openExisting(ctx, config)
	if err != nil {
		return err
	}
	defer db.Close()
	collection, err := db.Collection(ctx, id)
	if err == nil {
		err = db.DeleteCollection(ctx, collection.Owner, id)
	}
	return orMissing(err, fmt.Errorf("there is no imported collection with the id %q", id))
}

// RemoveGame deletes anyone's game with its moves and challenges, and ends its open pages.
func RemoveGame(ctx context.Context, config Config, id string) error {
	db, err := openExisting(ctx, config)
	if err != nil {
		return err
	}
	defer db.Close()
	room, err := db.RoomOf(ctx, id)
	if err == nil {
		err = db.DeleteGame(ctx, store.Deletion{Room: room, Game: id})
	}
	if err != nil {
		return orMissing(err, fmt.Errorf("there is no game with the id %q", id))
	}
	tellServers(ctx, db, room)
	return nil
}

// RemoveOwner deletes all that a player has, as their own "Delete everything" does, and adds up what that was.
func RemoveOwner(ctx context.Context, config Config, id string) (Holding, error) {
	db, err := openExisting(ctx, config)
	if err != nil {
		return Holding{}, err
	}
	defer db.Close()
	held, err := db.Holds(ctx, id)
	if err != nil {
		return Holding{}, orMissing(err, fmt.Errorf("there is no owner with the id %q", id))
	}
	rooms, err := db.DeletePlayer(ctx, id)
	if err != nil {
		return Holding{}, err
	}
	tellServers(ctx, db, rooms...)
	return held, nil
}
