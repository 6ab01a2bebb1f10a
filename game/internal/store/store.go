// Package store keeps sessions, pictures and games in one database, which is
// the only authority. Its SQL is common to SQLite and PostgreSQL.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	// SQLite has one writer at a time, so its writes queue for a pool of one connection.
	reader, writer *sql.DB
	// The statements that run on every move.
	findSession, findAccess *sql.Stmt
	appender                *appender
}

func open(ctx context.Context, dialect goose.Dialect, reader, writer *sql.DB) (*Store, error) {
	s := &Store{reader: reader, writer: writer}
	err := migrate(ctx, dialect, writer)
	if err == nil {
		s.findSession, err = reader.PrepareContext(ctx, findSessionSQL)
	}
	if err == nil {
		s.findAccess, err = reader.PrepareContext(ctx, findAccessSQL)
	}
	if err == nil {
		s.appender, err = startAppender(ctx, writer)
	}
	if err != nil {
		return nil, errors.Join(err, reader.Close(), writer.Close())
	}
	return s, nil
}

func migrate(ctx context.Context, dialect goose.Dialect, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, db, files, goose.WithTableName("migrations"))
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if stored > known {
		return fmt.Errorf("it was written by a newer Pintu (format %d; this one reads up to %d), so upgrade Pintu", stored, known)
	}
	_, err = provider.Up(ctx)
	return err
}

// Ping checks that the database answers a query.
func (s *Store) Ping(ctx context.Context) error {
	var version int
	return failure(s.reader.QueryRowContext(ctx, `SELECT max(version_id) FROM migrations`).Scan(&version))
}

// Close finishes the appends under way.
func (s *Store) Close() error {
	s.appender.stop()
	return errors.Join(s.reader.Close(), s.writer.Close())
}
