package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"
)

// A change is a transaction that remembers its first error, so that steps read as a list.
type change struct {
	store *Store
	ctx   context.Context
	conn  *sql.Conn
	tx    *sql.Tx
	err   error
	// The watchdog ends the change when one statement outlasts the patience.
	watchdog *time.Timer
	patience time.Duration
	// growth is the bytes that the change adds.
	growth int64
}

// change commits steps, which may be run more than once.
func (s *Store) change(ctx context.Context, steps func(*change)) error {
	defer s.memo.forget()
	return s.commit(ctx, steps)
}

// commit leaves the memo as it is: the steps touch nobody's rights, or the caller outdates those that they do.
func (s *Store) commit(ctx context.Context, steps func(*change)) error {
	err := failure(retrying(func() error { return s.transact(ctx, steps) }))
	s.proof.doubt(err)
	return err
}

// changeRoom is a change that locks one room, and alters nobody's rights in any other.
func (s *Store) changeRoom(ctx context.Context, room string, steps func(*change)) error {
	var current string
	defer func() { s.memo.outdate(current) }()
	return s.commit(ctx, func(c *change) {
		c.lockRoom(room)
		c.mustFind(single(&current), `SELECT game FROM rooms WHERE id = $1`, room)
		steps(c)
	})
}

// deletion is a change that frees storage, perhaps a great deal.
func (s *Store) deletion(ctx context.Context, steps func(*change)) error {
	defer s.usage.shrunk.Store(true)
	return s.change(ctx, func(c *change) {
		c.takeLong()
		steps(c)
	})
}

func (s *Store) transact(ctx context.Context, steps func(*change)) (err error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	c := &change{store: s, ctx: ctx, patience: s.writer.patience}
	c.watchdog = time.AfterFunc(c.patience, func() { cancel(errors.New("the database did not answer in time")) })
	defer func() {
		if !c.watchdog.Stop() && err != nil {
			err = fmt.Errorf("%w: %w", context.Cause(ctx), err)
		}
	}()
	if c.conn, err = s.writer.db.Conn(ctx); err != nil {
		return err
	}
	defer c.conn.Close()
	if c.tx, err = c.conn.BeginTx(ctx, nil); err != nil {
		return err
	}
	if steps(c); !c.goesOn() {
		_ = c.tx.Rollback() // the first error is the one to report
		return c.err
	}
	if err = c.tx.Commit(); err == nil {
		s.usage.bytes.Add(c.growth)
	}
	return err
}

// goesOn comes before each statement.
func (c *change) goesOn() bool {
	if c.err == nil && c.ctx.Err() == nil {
		c.watchdog.Reset(c.patience)
	}
	return c.err == nil
}

func (c *change) takeLong() { c.patience = longPatience }

// fail keeps err, which may be nil, unless the change has failed already.
func (c *change) fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// exec reports whether any row changed.
func (c *change) exec(query string, args ...any) (changed bool) {
	if c.goesOn() {
		changed, c.err = anyChanged(c.tx.ExecContext(c.ctx, query, storableArgs(args)...))
	}
	return changed
}

// must fails the change with [ErrNotFound] unless a row changed.
func (c *change) must(query string, args ...any) {
	if !c.exec(query, args...) {
		c.fail(ErrNotFound)
	}
}

// find reports whether the query gave a row.
func (c *change) find(into []any, query string, args ...any) bool {
	if !c.goesOn() {
		return false
	}
	err := c.tx.QueryRowContext(c.ctx, query, storableArgs(args)...).Scan(into...)
	if !errors.Is(err, sql.ErrNoRows) {
		c.err = err
	}
	return err == nil
}

// mustFind fails the change with [ErrNotFound] unless the query gives a row.
func (c *change) mustFind(into []any, query string, args ...any) {
	if !c.find(into, query, args...) {
		c.fail(ErrNotFound)
	}
}

// ids reads the one column of a query.
func (c *change) ids(query string, args ...any) []string {
	return findAll(c, single[string], query, args...)
}

func (c *change) insertRows(table string, columns []string, rows [][]any) {
	if c.goesOn() {
		c.err = c.store.engine.insertRows(c, table, columns, rows)
	}
}

func anyChanged(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}
