package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"pintu/game"
)

// ErrNotFound means that no row matched.
var ErrNotFound = errors.New("not found")

var errUnavailable = game.Refuse(game.Unavailable, "Pintu cannot reach its storage just now. Nothing is lost: try again in a moment.")

// failure sorts a driver's error into the two that callers tell apart.
func failure(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, sql.ErrNoRows), errors.Is(err, ErrNotFound):
		return ErrNotFound
	case game.KindOf(err) != game.Fault:
		return err
	}
	return fmt.Errorf("%w: %w", errUnavailable, err)
}

// list reads every row of a query. columns points at the fields that a row fills.
func list[T any](ctx context.Context, db *sql.DB, columns func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := db.QueryContext(ctx, query, args...)
	if err != nil {
		return nil, failure(err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, failure(err)
		}
		all = append(all, row)
	}
	return all, failure(rows.Err())
}

func one[T any](ctx context.Context, db *sql.DB, columns func(*T) []any, query string, args ...any) (T, error) {
	var row T
	err := db.QueryRowContext(ctx, query, args...).Scan(columns(&row)...)
	return row, failure(err)
}

func single[T any](value *T) []any { return []any{value} }

// A change is a transaction that remembers its first error, so that steps read as a list.
type change struct {
	ctx context.Context
	tx  *sql.Tx
	err error
}

func (s *Store) change(ctx context.Context, steps func(*change)) error {
	tx, err := s.writer.BeginTx(ctx, nil)
	if err != nil {
		return failure(err)
	}
	c := &change{ctx: ctx, tx: tx}
	if steps(c); c.err != nil {
		_ = tx.Rollback() // the first error is the one to report
		return failure(c.err)
	}
	return failure(tx.Commit())
}

// exec reports whether any row changed.
func (c *change) exec(query string, args ...any) bool {
	if c.err != nil {
		return false
	}
	var changed bool
	changed, c.err = anyChanged(c.tx.ExecContext(c.ctx, query, args...))
	return changed
}

// must fails the change with [ErrNotFound] unless a row changed.
func (c *change) must(query string, args ...any) {
	if !c.exec(query, args...) && c.err == nil {
		c.err = ErrNotFound
	}
}

// find reports whether the query gave a row.
func (c *change) find(into []any, query string, args ...any) bool {
	if c.err != nil {
		return false
	}
	err := c.tx.QueryRowContext(c.ctx, query, args...).Scan(into...)
	if !errors.Is(err, sql.ErrNoRows) {
		c.err = err
	}
	return err == nil
}

func anyChanged(result sql.Result, err error) (bool, error) {
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// instant and span scan milliseconds.
type (
	instant time.Time
	span    time.Duration
)

func (t *instant) Scan(src any) error {
	var ms sql.NullInt64
	err := ms.Scan(src)
	*t = instant(time.UnixMilli(ms.Int64))
	return err
}

func (d *span) Scan(src any) error {
	var ms sql.NullInt64
	err := ms.Scan(src)
	*d = span(time.Duration(ms.Int64) * time.Millisecond)
	return err
}

// asJSON keeps a value in a text column. Empty text is the zero value.
type asJSON struct{ value any }

func (j asJSON) Value() (driver.Value, error) {
	data, err := json.Marshal(j.value)
	return string(data), err
}

func (j asJSON) Scan(src any) error {
	var text sql.NullString
	if err := text.Scan(src); err != nil || text.String == "" {
		return err
	}
	return json.Unmarshal([]byte(text.String), j.value)
}

func nullIfEmpty(text string) sql.NullString {
	return sql.NullString{String: text, Valid: text != ""}
}
