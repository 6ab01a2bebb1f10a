package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

type postgresEngine struct {
	config *pgx.ConnConfig
	// Each has connections of its own, so that slow changes hold up neither reads nor moves.
	reader, writer, quick *sql.DB
	patience              time.Duration
	lookups               *lookups
	// lost is when the listener last lost the database.
	lost atomic.Pointer[time.Time]
}

// OpenPostgres opens the database at a postgres:// URL, and makes its tables if they are missing.
func OpenPostgres(ctx context.Context, address string, log *slog.Logger) (*Store, error) {
	return openPostgres(ctx, address, log, 5*time.Second)
}

func openPostgres(ctx context.Context, address string, log *slog.Logger, patience time.Duration) (*Store, error) {
	config, err := parsePostgres(address)
	if err != nil {
		return nil, err
	}
	e := &postgresEngine{config: config, patience: patience}
	connect := func(connections int) *sql.DB {
		db := stdlib.OpenDB(*config, stdlib.OptionShouldPing(e.mayBeDead))
		db.SetMaxOpenConns(connections)
		db.SetMaxIdleConns(connections)
		// Behind a pooler, an idle connection takes a place that another server may be waiting for.
		db.SetConnMaxIdleTime(30 * time.Second)
		return db
	}
	e.reader, e.writer, e.quick = connect(8), connect(4), connect(2)
	e.lookups = startLookups(e.reader)
	s := &Store{engine: e, now: time.Now, reader: pool{db: e.reader, patience: patience, lookups: e.lookups}, writer: pool{db: e.writer, patience: patience}}
	if err := s.migrate(ctx, log); err != nil {
		// The driver gives a line to each address that it tried.
		cause := strings.Join(strings.Fields(err.Error()), " ")
		return nil, errors.Join(fmt.Errorf("cannot open the PostgreSQL database %q at %s: %s", config.Database, config.Host, cause), e.close())
	}
	s.appender = startAppender(e, &s.proof)
	return s, nil
}

// mayBeDead picks the connections to ping before use. The driver's second of idleness is longer than a restart may take.
func (e *postgresEngine) mayBeDead(_ context.Context, conn stdlib.ShouldPingParams) bool {
	lost := e.lost.Load()
	return conn.IdleDuration > time.Second || lost != nil && conn.IdleDuration > time.Since(*lost)
}

// errAddress does not quote the address, nor the driver's opinion of it, since either may hold the password.
var errAddress = errors.New("the database address must look like postgres://user:password@host:5432/name?sslmode=verify-full, " +
	"with valid options, readable certificate files, and any @ / ? # or % in the password written as %40 %2F %3F %23 or %25")

func parsePostgres(address string) (*pgx.ConnConfig, error) {
	scheme, rest, _ := strings.Cut(address, "://")
	if scheme != "postgres" && scheme != "postgresql" || spillsPassword(rest) {
		return nil, errAddress
	}
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return nil, errAddress
	}
	config.RuntimeParams["application_name"] = cmp.Or(config.RuntimeParams["application_name"], "pintu")
	setAfterConnecting(config, map[string]string{
		// A server that freezes or is cut off must not keep its locks from the others.
		"idle_in_transaction_session_timeout": "30s",
		// Every transaction here is written for this level.
		"default_transaction_isolation": "read committed",
	})
	return config, nil
}

// setAfterConnecting keeps settings out of a connection's first message, where PgBouncer refuses them.
// The address may override their values.
func setAfterConnecting(config *pgx.ConnConfig, settings map[string]string) {
	for name, value := range settings {
		settings[name] = cmp.Or(config.RuntimeParams[name], value)
		delete(config.RuntimeParams, name)
	}
	config.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		var batch pgconn.Batch
		for name, value := range settings {
			batch.ExecParams(`SELECT set_config($1, $2, false)`, [][]byte{[]byte(name), []byte(value)}, nil, nil, nil)
		}
		return conn.ExecBatch(ctx, &batch).Close()
	}
}

// spillsPassword spots a password whose punctuation would make part of it pass for a host or a name, which errors quote.
func spillsPassword(rest string) bool {
	at := strings.LastIndex(rest, "@")
	return at >= 0 && strings.ContainsAny(rest[:at], "@/?#")
}

func (e *postgresEngine) close() error {
	e.lookups.stop()
	return errors.Join(e.reader.Close(), e.writer.Close(), e.quick.Close())
}

// schema lifts, for its transaction, any limit that the database sets with ordinary statements in mind.
func (*postgresEngine) schema(text string) string { return "SET LOCAL statement_timeout = 0;\n" + text }

func (*postgresEngine) lock(c *change, name string) {
	c.exec(`SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || $1, 0))`, name)
}

func (*postgresEngine) forUpdate() string { return " FOR UPDATE" }

func (*postgresEngine) insertRows(c *change, table string, columns []string, rows [][]any) error {
	return copyInto(c, table, columns, pgx.CopyFromRows(rows))
}

func copyInto(c *change, table string, columns []string, rows pgx.CopyFromSource) error {
	return withDriver(c.conn, func(conn *pgx.Conn) error {
		_, err := conn.CopyFrom(c.ctx, pgx.Identifier{table}, columns, rows)
		return err
	})
}

func withDriver(conn *sql.Conn, use func(*pgx.Conn) error) error {
	return conn.Raw(func(driver any) error { return use(driver.(*stdlib.Conn).Conn()) })
}
