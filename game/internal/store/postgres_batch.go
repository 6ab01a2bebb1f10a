package store

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
)

// newBatch is for statements that find rows by their keys, and joins them in the order written.
// Left to itself, PostgreSQL would keep a plan that suited the tables while they were small.
func newBatch() *pgx.Batch {
	batch := &pgx.Batch{}
	batch.Queue(`SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
		set_config('join_collapse_limit', '1', true), set_config('plan_cache_mode', 'force_generic_plan', true)`)
	return batch
}

// sendBatch takes one round trip: a pipeline is one transaction, which commits at its end.
func sendBatch(ctx context.Context, db *sql.DB, batch *pgx.Batch) error {
	conn, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	return withDriver(conn, func(conn *pgx.Conn) error { return conn.SendBatch(ctx, batch).Close() })
}

// arrays gathers rows as one array for each column, which unnest makes rows of again.
type arrays[T any] [][]T

func (a *arrays[T]) add(row ...T) {
	if *a == nil {
		*a = make(arrays[T], len(row))
	}
	for i, value := range row {
		(*a)[i] = append((*a)[i], value)
	}
}

func (a arrays[T]) args() (args []any) {
	for _, column := range a {
		args = append(args, column)
	}
	return args
}
