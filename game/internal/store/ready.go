package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/base64"
	"sync/atomic"
	"time"

	"golang.org/x/sync/singleflight"

	"pintu/game"
)

// A proof is a recent commit. Anyone may ask for one at any rate, so it stands for a while.
type proof struct {
	made   atomic.Pointer[time.Time]
	making singleflight.Group
}

const proofLasts = time.Second

func (p *proof) stands() bool {
	made := p.made.Load()
	return made != nil && time.Since(*made) < proofLasts
}

// doubt is told the outcome of every other write.
func (p *proof) doubt(err error) {
	if err != nil && game.KindOf(err) == game.Unavailable {
		p.made.Store(nil)
	}
}

// Ping checks that the database answers a query, and can commit a write.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := one(ctx, s.reader, single[sql.NullInt64], storedFormatSQL); err != nil || s.proof.stands() {
		return err
	}
	select {
	case result := <-s.proof.making.DoChan("", func() (any, error) { return nil, s.prove(context.WithoutCancel(ctx)) }):
		return failure(result.Err)
	case <-ctx.Done():
		return failure(ctx.Err())
	}
}

// prove writes a row and deletes it. Nobody ever sees that row, so the memo stays.
func (s *Store) prove(ctx context.Context) error {
	// More than a move writes, or this would fit in the room that a refused move left. Random, so that it cannot be compressed.
	filler := make([]byte, 24<<10)
	_, _ = rand.Read(filler) // it never fails
	err := s.transact(ctx, func(c *change) {
		token := rand.Text()
		c.exec(`INSERT INTO transfers (token, player, expires) VALUES ($1, $2, 0)`, token, base64.StdEncoding.EncodeToString(filler))
		c.exec(`DELETE FROM transfers WHERE token = $1`, token)
	})
	if err == nil {
		s.proof.made.Store(new(time.Now()))
	}
	return err
}
