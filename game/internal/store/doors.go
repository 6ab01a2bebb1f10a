package store

import (
	"context"
	"time"

	"pintu/game"
)

// SetLinks lists the links to a set, the newest first.
func (s *Store) SetLinks(ctx context.Context, set string) ([]game.Link, error) {
	return list(ctx, s.reader, linkColumns, linksSQL+`WHERE l.set_id = $1 AND NOT l.trial ORDER BY l.created DESC, l.token`, set)
}

// AddLink stores another link to a set.
func (s *Store) AddLink(ctx context.Context, l game.Link) error {
	const most = 200
	return s.change(ctx, func(c *change) {
		var (
			owner string
			links int
		)
		c.mustFind(single(&owner), `SELECT owner FROM sets WHERE id = $1`, l.Set.ID)
		owner = c.present(owner)
		c.useSet(l.Set.ID)
		if c.find(single(&links), `SELECT count(*) FROM links WHERE set_id = $1 AND NOT trial`, l.Set.ID); links >= most {
			c.fail(game.Refuse(game.TooLarge, "This has %d links already, which is the limit. Duplicate it to make more.", most))
		}
		c.insertLink(l, owner)
	})
}

// StartLink ends a link's lobby, once.
func (s *Store) StartLink(ctx context.Context, token string) error {
	return s.change(ctx, func(c *change) {
		c.exec(`UPDATE links SET waiting = FALSE, started = $2 WHERE token = $1 AND waiting`, token, s.now().UnixMilli())
	})
}

// CloseLink closes a link to newcomers, or opens it again.
func (s *Store) CloseLink(ctx context.Context, token string, closed bool) error {
	return s.change(ctx, func(c *change) { c.must(`UPDATE links SET closed = $2 WHERE token = $1`, token, closed) })
}

// GiveCode has a link's code last until a time. A link that has none, or one that has lapsed, draws one that is free.
func (s *Store) GiveCode(ctx context.Context, token string, ends time.Time, draw func() string) error {
	return s.change(ctx, func(c *change) {
		s.engine.lock(c, "codes")
		c.exec(`UPDATE links SET code = NULL WHERE code IS NOT NULL AND code_ends <= $1`, s.now().UnixMilli())
		code := draw()
		for c.find(single(new(int)), `SELECT 1 FROM links WHERE code = $1`, code) {
			code = draw()
		}
		c.must(`UPDATE links SET code = coalesce(code, $2), code_ends = $3 WHERE token = $1`, token, code, ends.UnixMilli())
	})
}

// LinkByCode finds the token behind a code that has not lapsed.
func (s *Store) LinkByCode(ctx context.Context, code string) (string, error) {
	return one(ctx, s.reader, single[string], `SELECT token FROM links WHERE code = $1 AND code_ends > $2`, code, s.now().UnixMilli())
}

// FreshTrial ends the owners' earlier trials of a set, and stores the link for a new one.
func (s *Store) FreshTrial(ctx context.Context, l game.Link) error {
	return s.change(ctx, func(c *change) {
		c.useSet(l.Set.ID)
		c.endTrials(`set_id = $1`, l.Set.ID)
		c.insertLink(l, "")
	})
}

// endTrials deletes the trial links that meet a condition, with the games that were played by them.
func (c *change) endTrials(condition string, args ...any) {
	for _, token := range c.ids(`SELECT token FROM links WHERE trial AND `+condition, args...) {
		rooms := c.ids(`SELECT g.room FROM entries e JOIN results r ON r.entry = e.id JOIN games g ON g.id = r.game WHERE e.link = $1`, token)
		for _, room := range rooms {
			c.deleteRooms(`id = $1`, room)
		}
		c.exec(`DELETE FROM links WHERE token = $1`, token)
	}
}
