package handlers

import (
	"errors"
	"math"
	"net/http"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"pintu/game"
	"pintu/game/play"
)

// limited refuses a request that is past its activity's limits.
func (a *app) limited(what *activity, next handler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		release, err := a.admit(w, r, what)
		if err != nil {
			return err
		}
		defer release()
		if a.limiter != nil && r.Method == http.MethodPost {
			r = r.WithContext(play.FromNetwork(r.Context(), networkOf(clientOf(r))))
		}
		err = next(w, r)
		a.noteSpentShare(w, err)
		return err
	}
}

// noteSpentShare tells a network that has stored its share when to come back.
func (a *app) noteSpentShare(w http.ResponseWriter, err error) {
	if spent, ok := errors.AsType[interface {
		error
		RetryAfter() time.Duration
	}](err); ok {
		a.holdOff(w, "storage", spent.RetryAfter())
	}
}

func (a *app) holdOff(w http.ResponseWriter, limit string, wait time.Duration) {
	a.metrics.limited.WithLabelValues(limit).Inc()
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
}

// admit counts a request as under way until it is released.
func (a *app) admit(w http.ResponseWriter, r *http.Request, what *activity) (release func(), err error) {
	if a.limiter == nil {
		return func() {}, nil
	}
	accounts := accountsOf(what, a.player(r), clientOf(r))
	if wait := a.limiter.admit(accounts, 1+len(r.Form["move"])/movesPerRequest, time.Now()); wait > 0 {
		a.holdOff(w, what.name, wait)
		return nil, &game.Error{Kind: game.Busy, Text: what.tooFast}
	}
	return func() { a.limiter.release(accounts) }, nil
}

// An account is one allowance of one player or network.
type account struct {
	activity *activity
	allowance
	player  string
	network netip.Addr
}

// A request is charged to its sender, and to the sender's network.
type accounts [2]account

// accountsOf lets the visitors without a cookie share half of their network's ceiling,
// so that a script that drops its cookies leaves room for the players beside it.
func accountsOf(what *activity, player string, client netip.Addr) accounts {
	all := account{activity: what, allowance: what.address, network: networkOf(client)}
	if player == "" {
		return accounts{{activity: what, allowance: what.address.half(), network: all.network}, all}
	}
	return accounts{{activity: what, allowance: what.player, player: player}, all}
}

// A limiter keeps the accounts of one server.
type limiter struct {
	mu sync.Mutex
	// buckets forgets the longest idle, whose allowance has most likely come back anyway.
	buckets  *simplelru.LRU[account, *rate.Limiter]
	underWay map[account]int
}

const mostAccounts = 50_000

func newLimiter() *limiter {
	buckets, _ := simplelru.NewLRU[account, *rate.Limiter](mostAccounts, nil) // fails only for a size of zero
	return &limiter{buckets: buckets, underWay: map[account]int{}}
}

// admit charges both accounts, or neither and says how long to wait. So one player's
// refused requests cost their neighbours nothing. An admitted request must be released.
func (l *limiter) admit(both accounts, cost int, now time.Time) (wait time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	cost = min(cost, both[0].burst)
	var buckets [len(both)]*rate.Limiter
	for i, a := range both {
		if a.atOnce > 0 && l.underWay[a] >= a.atOnce {
			return crowdedWait
		}
		buckets[i] = l.bucket(a)
		if short := float64(cost) - buckets[i].TokensAt(now); short > 0 {
			return a.timeToEarn(short)
		}
	}
	for i, a := range both {
		buckets[i].ReserveN(now, cost)
		if a.atOnce > 0 {
			l.underWay[a]++
		}
	}
	return 0
}

func (l *limiter) bucket(a account) *rate.Limiter {
	bucket, ok := l.buckets.Get(a)
	if !ok {
		bucket = rate.NewLimiter(rate.Limit(a.perMinute)/60, a.burst)
		l.buckets.Add(a, bucket)
	}
	return bucket
}

func (l *limiter) release(both accounts) {
	for _, a := range both {
		if a.atOnce > 0 {
			l.mu.Lock()
			if l.underWay[a]--; l.underWay[a] == 0 {
				delete(l.underWay, a)
			}
			l.mu.Unlock()
		}
	}
}
