package store

import (
	"context"
	"errors"
	"time"
)

// An Intention is a form's post, which may arrive several times and is carried out once.
type Intention struct {
	// Token is the same each time, and Attempt names the request that carries it out.
	Token, Attempt string
	// Sender asked for it, and was Player afterwards.
	Sender, Player string
	// Reply is empty while it is under way.
	Reply string
	// Arrived is set once the browser has shown the cookie of Player.
	Arrived bool
	Expires time.Time
}

func intentionColumns(i *Intention) []any {
	return []any{&i.Token, &i.Attempt, &i.Sender, &i.Player, &i.Reply, &i.Arrived, (*instant)(&i.Expires)}
}

const intentionSQL = `SELECT token, attempt, sender, player, reply, arrived, expires FROM intentions WHERE token = $1 AND expires > $2`

// ClaimIntention stores an intention unless one with its token stands already, and returns the one that stands.
func (s *Store) ClaimIntention(ctx context.Context, i Intention) (standing Intention, err error) {
	now := s.now().UnixMilli()
	if standing, err = one(ctx, s.reader, intentionColumns, intentionSQL, i.Token, now); !errors.Is(err, ErrNotFound) {
		return standing, err
	}
	err = s.commit(ctx, func(c *change) {
		s.engine.lock(c, i.Token)
		if standing = i; !c.find(intentionColumns(&standing), intentionSQL, i.Token, now) {
			c.exec(`DELETE FROM intentions WHERE token = $1`, i.Token)
			c.exec(`INSERT INTO intentions (token, attempt, sender, expires) VALUES ($1, $2, $3, $4)`, i.Token, i.Attempt, i.Sender, i.Expires.UnixMilli())
		}
	})
	return standing, err
}

// UpdateIntention stores what became of an attempt, unless it has ended or another has taken its place.
func (s *Store) UpdateIntention(ctx context.Context, i Intention) error {
	return s.commit(ctx, func(c *change) {
		c.exec(`UPDATE intentions SET player = $1, reply = $2, expires = $3 WHERE token = $4 AND attempt = $5 AND reply = ''`,
			i.Player, i.Reply, i.Expires.UnixMilli(), i.Token, i.Attempt)
	})
}

// DropIntention forgets an attempt, so that the next may be carried out.
func (s *Store) DropIntention(ctx context.Context, i Intention) error {
	return s.commit(ctx, func(c *change) {
		c.exec(`DELETE FROM intentions WHERE token = $1 AND attempt = $2`, i.Token, i.Attempt)
	})
}

// noteArrival marks the intentions by which a browser became a player.
func (s *Store) noteArrival(ctx context.Context, player string) error {
	const awaitedSQL = ` WHERE player = $1 AND sender <> $1 AND NOT arrived`
	_, err := one(ctx, s.reader, single[int], `SELECT 1 FROM intentions`+awaitedSQL+` LIMIT 1`, player)
	if err == nil {
		return s.commit(ctx, func(c *change) { c.exec(`UPDATE intentions SET arrived = TRUE`+awaitedSQL, player) })
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
