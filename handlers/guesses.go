package handlers

import (
	"net/http"
	"time"

	"pintu/game"
)

// guess limits a network's wrong guesses at a secret. Right ones cost nothing.
func (a *app) guess(w http.ResponseWriter, r *http.Request, what *activity, try func() error) error {
	if a.limiter == nil {
		return try()
	}
	guesser := account{activity: what, allowance: what.address, network: networkOf(clientOf(r))}
	if wait := a.limiter.shortfall(guesser, time.Now()); wait > 0 {
		a.holdOff(w, what.name, wait)
		return &game.Error{Kind: game.Busy, Text: what.tooFast}
	}
	err := try()
	if kind := game.KindOf(err); kind == game.NotFound || kind == game.Denied {
		a.limiter.charge(guesser, time.Now())
	}
	return err
}

func (l *limiter) shortfall(a account, now time.Time) time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return a.timeToEarn(1 - l.bucket(a).TokensAt(now))
}

// charge may leave a debt, so that guesses made at once gain nothing.
func (l *limiter) charge(a account, now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.bucket(a).ReserveN(now, 1)
}
