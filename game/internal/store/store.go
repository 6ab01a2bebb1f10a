// Package store keeps sessions, pictures and games in one database, which is
// the only authority. Its SQL is common to SQLite and PostgreSQL, and what
// differs is in an [engine].
package store

import (
	"context"
	"errors"
	"time"
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	engine engine
	// SQLite has one writer at a time, so its writes queue for a pool of one connection.
	reader, writer pool
	appender       *appender
	limits         Limits
	usage          usage
	proof          proof
	// now dates what is stored, and decides what has expired.
	now func() time.Time
	// memo is nil where other servers write too.
	memo *memo
}

// An engine is what SQLite and PostgreSQL do differently.
type engine interface {
	// schema adapts a migration's text.
	schema(text string) string
	// lock makes other changes that take the same name wait for this one.
	lock(c *change, name string)
	// forUpdate ends a SELECT whose rows must gain no references until the change ends.
	forUpdate() string
	insertRows(c *change, table string, columns []string, rows [][]any) error
	// appendAll commits the jobs together, and marks those that are stale.
	appendAll(ctx context.Context, jobs []*appendJob) error
	notify(ctx context.Context, message string) error
	listen(ctx context.Context, l Listener)
	close() error
}

// SetClock replaces the system's, before the store is put to use.
func (s *Store) SetClock(now func() time.Time) { s.now = now }

// Close finishes the appends under way.
func (s *Store) Close() error {
	s.appender.stop()
	return s.engine.close()
}

// A Listener hears what other processes do to the database.
type Listener struct {
	// Heard is given each message from [Store.Notify], this store's own too.
	Heard func(message string)
	// Missed is called whenever anything may have changed without a message.
	Missed func()
	// Lost is told why messages have stopped, once for each outage.
	Lost func(error)
}

// MaxMessage is the longest message that [Store.Notify] takes, in bytes.
const MaxMessage = 7999

// Notify sends a message to the listeners on every server.
func (s *Store) Notify(ctx context.Context, message string) error {
	if len(message) > MaxMessage {
		return errors.New("the message is too long")
	}
	return failure(s.engine.notify(ctx, message))
}

// Listen calls l, from one goroutine, until ctx ends. It outlasts the loss of the database.
func (s *Store) Listen(ctx context.Context, l Listener) { s.engine.listen(ctx, l) }
