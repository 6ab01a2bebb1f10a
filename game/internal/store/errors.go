package store

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"modernc.org/sqlite"
	sqlitecodes "modernc.org/sqlite/lib"

	"pintu/game"
)

// ErrNotFound means that no row matched. Callers usually have a more exact refusal to put in its place.
var ErrNotFound = game.Refuse(game.NotFound, "That is not here any more. It may have just been deleted.")

var errUnavailable = game.Refuse(game.Unavailable, "Pintu cannot reach its storage just now. Nothing is lost: try again in a moment.")

// failure sorts a driver's error into those that callers tell apart.
func failure(err error) error {
	if err == nil || game.KindOf(err) != game.Fault {
		return err
	}
	state := sqlState(err)
	switch {
	case errors.Is(err, sql.ErrNoRows), state == foreignKeyViolation:
		return ErrNotFound
	case strings.HasPrefix(state, "22"), strings.HasPrefix(state, "23"):
		// The database works and has refused what we sent, so trying again would not help.
		return err
	}
	return fmt.Errorf("%w: %w", errUnavailable, err)
}

// Codes of the SQL standard, whose classes 22 and 23 are bad data and broken constraints.
const (
	constraintViolation = "23000"
	foreignKeyViolation = "23503"
	uniqueViolation     = "23505"
	deadlock            = "40P01"
)

func sqlState(err error) string {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code
	}
	e, ok := errors.AsType[*sqlite.Error](err)
	switch {
	case ok && e.Code() == sqlitecodes.SQLITE_CONSTRAINT_FOREIGNKEY:
		return foreignKeyViolation
	case ok && e.Code()&0xff == sqlitecodes.SQLITE_CONSTRAINT:
		return constraintViolation
	}
	return ""
}

// retrying repeats a transaction that lost a race with another, and so was rolled back whole.
func retrying(transaction func() error) error {
	const attempts = 4
	for attempt := 1; ; attempt++ {
		err := transaction()
		if err == nil {
			return nil
		}
		if state := sqlState(err); attempt == attempts || state != deadlock && state != uniqueViolation {
			return err
		}
	}
}
