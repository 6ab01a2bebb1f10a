package store

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// Channels belong to a whole database, and a site to one schema of it.
const channelSQL = `'pintu_' || md5(current_schema())`

func (e *postgresEngine) notify(ctx context.Context, message string) error {
	ctx, cancel := context.WithTimeout(ctx, e.patience)
	defer cancel()
	_, err := e.quick.ExecContext(ctx, `SELECT pg_notify(`+channelSQL+`, $1)`, message)
	return err
}

func (e *postgresEngine) listen(ctx context.Context, l Listener) {
	const retryAfter = 500 * time.Millisecond
	for reported := false; ; {
		conn, err := e.subscribe(ctx)
		if err == nil {
			reported = false
			l.Missed()
			err = e.hear(ctx, conn, l)
			e.lost.Store(new(time.Now()))
			_ = conn.PgConn().Conn().Close() // a farewell could hang
		}
		if ctx.Err() == nil && !reported {
			reported = true
			l.Lost(err)
		}
		if !pause(ctx, retryAfter) {
			return
		}
	}
}

func (e *postgresEngine) subscribe(ctx context.Context) (*pgx.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, e.patience)
	defer cancel()
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return nil, err
	}
	var channel string
	if err = conn.QueryRow(ctx, `SELECT `+channelSQL).Scan(&channel); err == nil {
		_, err = conn.Exec(ctx, `LISTEN `+channel)
	}
	if err != nil {
		_ = conn.Close(ctx) // the first error is the one to report
		return nil, err
	}
	return conn, nil
}

// hear returns when the connection fails. It pings a quiet one, because a dead one is quiet too.
func (e *postgresEngine) hear(ctx context.Context, conn *pgx.Conn, l Listener) error {
	for {
		waiting, cancel := context.WithTimeout(ctx, e.patience)
		notification, err := conn.WaitForNotification(waiting)
		cancel()
		if notification != nil {
			l.Heard(notification.Payload)
		}
		if pgconn.Timeout(err) && ctx.Err() == nil {
			pinging, cancel := context.WithTimeout(ctx, e.patience)
			err = conn.Ping(pinging)
			cancel()
		}
		if err != nil {
			return err
		}
	}
}
