package store

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"pintu/game"
)

// What a row takes beyond its own text, with its indexes, in bytes.
const (
	gameOverhead       = 1000
	linkOverhead       = 300
	packOverhead       = 100
	collectionOverhead = 500
	// rowOverhead is for a seat or a token, with the session that may come with it.
	rowOverhead   = 400
	entryOverhead = 100
)

// The size of the files would not do: PostgreSQL's do not shrink when rows go.
var usageSQL = fmt.Sprintf(`SELECT
	(SELECT coalesce(sum(size), 0) FROM pictures) + (SELECT coalesce(sum(size), 0) FROM collections) +
	(SELECT coalesce(sum(size + logged), 0) FROM games) + (SELECT coalesce(sum(size), 0) FROM puzzles) +
	(SELECT coalesce(sum(octet_length(message)), 0) FROM set_puzzles) +
	%d * (SELECT count(*) FROM links) + %d * (SELECT count(*) FROM entries)`, linkOverhead, rowOverhead)

// usage is the total stored: the last sum of the tables, plus what this server has added since.
// A counter in the database would be one row for every move on every server to queue for.
type usage struct {
	bytes atomic.Int64
	// summed is the time of that sum, in Unix milliseconds, and shrunk whether anything was deleted after it.
	summed atomic.Int64
	shrunk atomic.Bool
	shares shares
}

var errSiteFull = game.Refuse(game.TooLarge, "This site’s storage is full. Delete some of your pictures or games, or ask whoever runs it for more room.")

// forMoves leaves a margin, so that games under way can be finished on a full site.
func (l Limits) forMoves() int64 { return max(l.Total, l.Total+l.Total/10) }

// makeRoom fails if so many more bytes would take the total past a limit.
func (s *Store) makeRoom(ctx context.Context, limit, more int64) error {
	if limit == 0 {
		return nil
	}
	u := &s.usage
	fits := func() bool { return u.bytes.Load()+more <= limit }
	// Only a sum shows what other servers have done. A refusal rests on a fresher one.
	goodFor := time.Minute
	if !fits() {
		goodFor = 2 * time.Second
	}
	now, summed := time.Now().UnixMilli(), u.summed.Load()
	due := now-summed > goodFor.Milliseconds() || !fits() && u.shrunk.Load()
	if due && u.summed.CompareAndSwap(summed, now) {
		u.shrunk.Store(false)
		var sum int64
		before := u.bytes.Load()
		if err := s.reader.scan(ctx, single(&sum), usageSQL); err != nil {
			if summed == 0 {
				u.summed.Store(0) // with no earlier sum to go by, the next caller must try again
			}
			return err
		}
		u.bytes.Add(sum - before)
	}
	if !fits() {
		return errSiteFull
	}
	return nil
}

// admit lets a growth in, if the site has room for all that is pending and the sender's network has its share left.
func (s *Store) admit(ctx context.Context, limit, pending int64, g growth) error {
	if err := s.makeRoom(ctx, limit, pending); err != nil {
		return err
	}
	commons := s.limits.commons()
	err := s.takeShare(ctx, g, s.usage.bytes.Load()+pending <= commons)
	// A deletion may have made room in the commons, which only a new sum shows.
	if err != nil && s.usage.shrunk.Load() && s.makeRoom(ctx, commons, pending) == nil {
		return s.takeShare(ctx, g, true)
	}
	return err
}

// grow fails the change if so many more bytes may not be stored.
func (c *change) grow(bytes int64) {
	if c.goesOn() {
		c.growth += bytes
		c.fail(c.store.admit(c.ctx, c.store.limits.Total, c.growth, growth{bytes: bytes}))
	}
}

// spend takes bytes that the total does not count from the share of the sender's network.
func (c *change) spend(bytes int64) {
	if c.goesOn() {
		c.fail(c.store.takeShare(c.ctx, growth{bytes: bytes, finishing: true}, false))
	}
}
