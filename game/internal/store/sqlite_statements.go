package store

import (
	"context"
	"database/sql/driver"
	"errors"
)

// A keepingConnector makes connections that parse each statement once, as PostgreSQL's driver does by itself.
type keepingConnector struct{ driver.Connector }

func (k keepingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := k.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	return &keepingConn{conn.(sqliteConn), map[string]*keptStatement{}}, nil
}

// sqliteConn leaves out the driver's Exec and Query, so that database/sql prepares everything.
type sqliteConn interface {
	driver.Conn
	driver.ConnBeginTx
	driver.ConnPrepareContext
	driver.SessionResetter
	driver.Validator
}

// A keepingConn needs no lock: database/sql holds one round every call.
type keepingConn struct {
	sqliteConn
	idle map[string]*keptStatement
}

func (c *keepingConn) PrepareContext(ctx context.Context, query string) (driver.Stmt, error) {
	if kept := c.idle[query]; kept != nil {
		c.idle[query] = nil
		return kept, nil
	}
	parsed, err := c.sqliteConn.PrepareContext(ctx, query)
	if err != nil {
		return nil, err
	}
	return &keptStatement{parsed.(sqliteStatement), c, query}, nil
}

func (c *keepingConn) Close() (err error) {
	for _, kept := range c.idle {
		if kept != nil {
			err = errors.Join(err, kept.sqliteStatement.Close())
		}
	}
	return errors.Join(err, c.sqliteConn.Close())
}

type sqliteStatement interface {
	driver.Stmt
	driver.StmtExecContext
	driver.StmtQueryContext
}

type keptStatement struct {
	sqliteStatement
	conn  *keepingConn
	query string
}

// Close gives the statement back. Values are never part of a query, so there are only as many as the source holds.
func (s *keptStatement) Close() error {
	if s.conn.idle[s.query] != nil {
		return s.sqliteStatement.Close()
	}
	s.conn.idle[s.query] = s
	return nil
}
