package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"modernc.org/sqlite"
)

type sqliteEngine struct {
	reader, writer *sql.DB
	memo           *memo
	// version changes when another process commits.
	version int64
}

// OpenSQLite opens or creates the database in a file.
func OpenSQLite(ctx context.Context, path string, log *slog.Logger) (_ *Store, err error) {
	// A local file is slow only when the machine is, so it gets more patience than a network does.
	const patience = 30 * time.Second
	if err := createPrivately(path); err != nil {
		return nil, err
	}
	e := &sqliteEngine{memo: newMemo()}
	// FULL syncs the log at each commit, so an acknowledged move survives a power cut.
	// Deleted pictures are overwritten, because deleting is a promise of privacy.
	// A log of 16 MB between checkpoints lets each of them stand for thousands of moves.
	if e.writer, err = connectSQLite(path, 1, "_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)"+
		"&_pragma=foreign_keys(1)&_pragma=secure_delete(1)&_pragma=cache_size(-8000)"+
		"&_pragma=wal_autocheckpoint(4000)&_pragma=journal_size_limit(33554432)"); err != nil {
		return nil, err
	}
	if e.reader, err = connectSQLite(path, max(4, runtime.GOMAXPROCS(0)), "_pragma=query_only(1)"); err != nil {
		return nil, errors.Join(err, e.writer.Close())
	}
	s := &Store{
		engine: e, now: time.Now, memo: e.memo,
		reader: pool{db: e.reader, patience: patience}, writer: pool{db: e.writer, patience: patience},
	}
	if err = s.migrate(ctx, log); err == nil {
		// SQLite opens a file that it may not write, and says so only at the first write.
		_, err = e.writer.ExecContext(ctx, `DELETE FROM migrations WHERE FALSE`)
	}
	if err == nil {
		err = e.readVersion()
	}
	if err != nil {
		return nil, explainAccess(path, errors.Join(err, e.close()))
	}
	s.appender = startAppender(e, &s.proof)
	return s, nil
}

func connectSQLite(path string, connections int, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// A URL, so that a folder's name may hold ? or #.
	dsn := url.URL{
		Scheme: "file",
		Path:   "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		// On macOS an ordinary sync stops at the drive's cache. Any connection may be the last, which checkpoints.
		RawQuery: "_pragma=busy_timeout(5000)&_pragma=fullfsync(1)&_pragma=checkpoint_fullfsync(1)&" + options,
	}
	connector, err := sqlite.NewConnector(dsn.String())
	if err != nil {
		return nil, err
	}
	db := sql.OpenDB(keepingConnector{connector})
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func (e *sqliteEngine) close() error { return errors.Join(e.reader.Close(), e.writer.Close()) }

func (*sqliteEngine) schema(text string) string {
	return strings.ReplaceAll(text, "/* clustered */", "WITHOUT ROWID")
}

// A change holds the whole database, so it needs no other locks.
func (*sqliteEngine) lock(*change, string) {}
func (*sqliteEngine) forUpdate() string    { return "" }

func (*sqliteEngine) insertRows(c *change, table string, columns []string, rows [][]any) error {
	insert, err := c.tx.PrepareContext(c.ctx,
		fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)", table, strings.Join(columns, ", "), strings.Repeat(", ?", len(columns)-1)))
	if err != nil {
		return err
	}
	defer insert.Close()
	for _, row := range rows {
		if _, err := insert.Exec(row...); err != nil {
			return err
		}
	}
	return nil
}

// A file has one server, so there is nobody to tell.
func (*sqliteEngine) notify(context.Context, string) error { return nil }

// listen notices the operator's commands, which run in processes of their own.
func (e *sqliteEngine) listen(ctx context.Context, l Listener) {
	const every = 250 * time.Millisecond
	for pause(ctx, every) {
		if before := e.version; e.readVersion() == nil && e.version != before {
			e.memo.distrust()
			l.Missed()
		}
	}
}

func (e *sqliteEngine) readVersion() error {
	return e.writer.QueryRow(`PRAGMA data_version`).Scan(&e.version)
}

// pause reports whether ctx outlasted it.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
