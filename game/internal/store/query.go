package store

import (
	"context"
	"database/sql"
	"time"
)

// A pool is connections to the database.
type pool struct {
	db *sql.DB
	// patience is how long an ordinary statement may take before the database counts as lost.
	patience time.Duration
	// lookups is nil where there is no round trip to save.
	lookups *lookups
}

// longPatience is for a statement that may move or delete a great deal, once the database has answered a short one.
const longPatience = 5 * time.Minute

// each calls read for every row of a query.
func (p pool) each(ctx context.Context, read func(*sql.Rows) error, query string, args ...any) error {
	ctx, cancel := context.WithTimeout(ctx, p.patience)
	defer cancel()
	rows, err := p.db.QueryContext(ctx, query, storableArgs(args)...)
	if err != nil {
		return failure(err)
	}
	defer rows.Close()
	for rows.Next() {
		if err := read(rows); err != nil {
			return failure(err)
		}
	}
	return failure(rows.Err())
}

// scan reads the one row of a query.
func (p pool) scan(ctx context.Context, into []any, query string, args ...any) error {
	if p.lookups != nil && lookupSQL[query] != "" {
		return p.lookups.scan(ctx, p.patience, into, query, args)
	}
	found := false
	err := p.each(ctx, func(rows *sql.Rows) error {
		found = true
		return rows.Scan(into...)
	}, query, args...)
	if err == nil && !found {
		return ErrNotFound
	}
	return err
}

// list reads every row of a query. columns points at the fields that a row fills.
func list[T any](ctx context.Context, p pool, columns func(*T) []any, query string, args ...any) ([]T, error) {
	var all []T
	err := p.each(ctx, func(rows *sql.Rows) error {
		all = append(all, *new(T))
		return rows.Scan(columns(&all[len(all)-1])...)
	}, query, args...)
	if err != nil {
		return nil, err
	}
	return all, nil
}

func one[T any](ctx context.Context, p pool, columns func(*T) []any, query string, args ...any) (T, error) {
	var row T
	err := p.scan(ctx, columns(&row), query, args...)
	return row, err
}

func single[T any](value *T) []any { return []any{value} }
