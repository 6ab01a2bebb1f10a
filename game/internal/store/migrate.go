package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"log/slog"
	"time"
)

// Migrations run in the order of their names, and a database's format is the number that it has had.
//
//go:embed migrations
var migrations embed.FS

// conversions follow the migration to a format, and do what SQL cannot.
var conversions = map[int]func(*change){2: (*change).packLevels}

// migrationPatience is for a whole file, whose time grows with the site. A site that outlasted it could never be upgraded.
const migrationPatience = 2 * time.Hour

const storedFormatSQL = `SELECT max(format) FROM migrations`

// migrate is one transaction, so that it happens whole and once however many servers start together.
func (s *Store) migrate(ctx context.Context, log *slog.Logger) error {
	files, err := fs.Glob(migrations, "migrations/*.sql")
	if err != nil {
		return err
	}
	var began time.Time
	err = s.transact(ctx, func(c *change) {
		c.takeLong()
		s.engine.lock(c, "migrations")
		c.exec(`CREATE TABLE IF NOT EXISTS migrations (format INTEGER PRIMARY KEY)`)
		var stored int
		c.find(single(&stored), `SELECT coalesce(max(format), 0) FROM migrations`)
		if stored > len(files) {
			c.fail(fmt.Errorf("it was written by a newer Pintu (format %d; this one reads up to %d), so upgrade Pintu", stored, len(files)))
		}
		if stored > 0 && stored < len(files) {
			began = time.Now()
			log.Info("upgrading the database; a large site takes a while, and an interruption changes nothing", "from_format", stored, "to_format", len(files))
		}
		for format := stored + 1; format <= len(files); format++ {
			c.patience = migrationPatience
			text, err := migrations.ReadFile(files[format-1])
			c.fail(err)
			c.exec(s.engine.schema(string(text)))
			if convert := conversions[format]; convert != nil {
				convert(c)
			}
			c.exec(`INSERT INTO migrations (format) VALUES ($1)`, format)
		}
	})
	if err == nil && !began.IsZero() {
		log.Info("upgraded the database", "took", time.Since(began).Round(time.Millisecond))
	}
	return err
}
