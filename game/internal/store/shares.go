package store

import (
	"context"
	"math"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"pintu/game"
)

type networkKey struct{}

// FromNetwork makes whatever is stored under the context count toward a network's share of the site.
func FromNetwork(ctx context.Context, network netip.Addr) context.Context {
	return context.WithValue(ctx, networkKey{}, network)
}

// share is what one network may store at once. It comes back in a day.
func (l Limits) share() int64 { return l.Total / 10 }

// commons is the total below which no network is refused, so that a family can use a small site.
func (l Limits) commons() int64 { return min(l.Total/2, 250*megabyte) }

// A growth is bytes to be stored.
type growth struct {
	bytes int64
	// finishing is what a game under way needs, such as a move. It may overdraw a share by half.
	finishing bool
}

// shares keeps what each network has stored lately. It is in memory, since the database holds no addresses.
type shares struct {
	mu sync.Mutex
	// repaid is when a network's share will be whole again. The longest idle are forgotten.
	repaid *simplelru.LRU[netip.Addr, time.Time]
}

const (
	sharePeriod  = 24 * time.Hour
	mostNetworks = 50_000
)

// take charges a network, or else says how long it must wait. With lenient set it never has to.
func (s *shares) take(network netip.Addr, share int64, g growth, lenient bool, now time.Time) (wait time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.repaid == nil {
		s.repaid, _ = simplelru.NewLRU[netip.Addr, time.Time](mostNetworks, nil) // fails only for a size of zero
	}
	var owed time.Duration
	if repaid, _ := s.repaid.Get(network); repaid.After(now) {
		owed = repaid.Sub(now)
	}
	// What is larger than a share takes a whole one.
	cost := time.Duration(min(float64(g.bytes)/float64(share), 1) * float64(sharePeriod))
	most := sharePeriod
	if g.finishing {
		most += sharePeriod / 2
	}
	if over := owed + cost - most; over > 0 && !lenient {
		return over
	}
	if lenient {
		most = max(sharePeriod, owed)
	}
	s.repaid.Add(network, now.Add(min(owed+cost, most)))
	return 0
}

// takeShare fails if the context's network has stored too much lately.
func (s *Store) takeShare(ctx context.Context, g growth, lenient bool) error {
	network, ok := ctx.Value(networkKey{}).(netip.Addr)
	if !ok || s.limits.share() == 0 {
		return nil
	}
	wait := s.usage.shares.take(network, s.limits.share(), g, lenient, time.Now())
	if wait == 0 {
		return nil
	}
	when := game.Say("%d minutes", int(math.Ceil(wait.Minutes())))
	if wait > 2*time.Hour {
		when = game.Say("%d hours", int(math.Ceil(wait.Hours())))
	}
	return shareSpent{
		game.Refuse(game.Busy, "Your network has stored its share of this site for now. Nothing is lost: try again in %s.", when), wait,
	}
}

type shareSpent struct {
	error
	wait time.Duration
}

func (e shareSpent) Unwrap() error { return e.error }

// RetryAfter is how long until the same request would be taken.
func (e shareSpent) RetryAfter() time.Duration { return e.wait }
