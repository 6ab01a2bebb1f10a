package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/jackc/pgx/v5"
)

// tables lists everything that a site is made of, each after those that it refers to.
var tables = []string{
	"sessions", "transfers", "pictures", "large_pictures", "collections", "packs", "originals",
	"puzzles", "rooms", "members", "games", "layouts", "moves", "dismissals",
	"sets", "keepers", "set_puzzles", "links", "admissions", "entries", "results",
	"farewells", "records", "intentions", "former_players", "secrets",
}

// A Copied table has so many rows.
type Copied struct {
	Table string
	Rows  int
}

// CopyFrom fills an empty PostgreSQL store with one moment of a SQLite one, wholly or not at all.
func (s *Store) CopyFrom(ctx context.Context, source *Store) (copied []Copied, err error) {
	snapshot, err := source.reader.db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	defer snapshot.Rollback() //nolint:errcheck // it has only read
	err = s.transact(ctx, func(c *change) {
		c.takeLong()
		c.exec(`LOCK ` + strings.Join(tables, ", "))
		for _, table := range tables {
			if c.find(single(new(int)), `SELECT 1 FROM `+table+` LIMIT 1`) {
				c.fail(errors.New("the PostgreSQL database holds a site already; copy into an empty one"))
			}
		}
		for _, table := range tables {
			if !c.goesOn() {
				return
			}
			rows, err := c.copyTable(snapshot, table)
			if err != nil {
				c.fail(fmt.Errorf("cannot copy the %s, so nothing was copied: %w", table, err))
			}
			copied = append(copied, Copied{table, rows})
		}
	})
	return copied, err
}

func (c *change) copyTable(snapshot *sql.Tx, table string) (count int, err error) {
	rows, err := snapshot.QueryContext(c.ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	if err != nil {
		return 0, err
	}
	columns, row := make([]string, len(types)), make([]any, len(types))
	for i, t := range types {
		// SQLite gives a boolean as a number, unless it is asked for one.
		if columns[i], row[i] = t.Name(), new(any); t.DatabaseTypeName() == "BOOLEAN" {
			row[i] = new(bool)
		}
	}
	err = copyInto(c, table, columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		count++
		c.watchdog.Reset(c.patience)
		err := rows.Scan(row...)
		values := make([]any, len(row))
		for i, value := range row {
			values[i] = reflect.ValueOf(value).Elem().Interface()
		}
		return values, err
	}))
	return count, err
}
