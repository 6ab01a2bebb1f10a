package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"reflect"
	"strings"
	"time"
	"unicode/utf8"
)

// instant and span scan milliseconds. NULL and 0 are the zero value.
type (
	instant time.Time
	span    time.Duration
)

func (t *instant) Scan(src any) error {
	var ms sql.NullInt64
	err := ms.Scan(src)
	if *t = (instant{}); ms.Int64 != 0 {
		*t = instant(time.UnixMilli(ms.Int64))
	}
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

// storable replaces what PostgreSQL refuses in text, a NUL or a byte that is not UTF-8.
// SQLite gets the same, so that its sites can be copied.
func storable(text string) string {
	const replacement = string(utf8.RuneError)
	return strings.ReplaceAll(strings.ToValidUTF8(text, replacement), "\x00", replacement)
}

// storableArgs changes args in place.
func storableArgs(args []any) []any {
	for i, arg := range args {
		if value := reflect.ValueOf(arg); value.Kind() == reflect.String {
			args[i] = storable(value.String())
		}
	}
	return args
}

// findAll reads every row of a query within a change.
func findAll[T any](c *change, columns func(*T) []any, query string, args ...any) (all []T) {
	if !c.goesOn() {
		return nil
	}
	rows, err := c.tx.QueryContext(c.ctx, query, storableArgs(args)...)
	if c.fail(err); err != nil {
		return nil
	}
	defer rows.Close()
	for c.err == nil && rows.Next() {
		all = append(all, *new(T))
		c.fail(rows.Scan(columns(&all[len(all)-1])...))
	}
	c.fail(rows.Err())
	return all
}
