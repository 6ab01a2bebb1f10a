package play

import (
	"context"
	"time"

	"pintu/game"
	"pintu/game/internal/store"
)

const (
	// repeatWindow is how long after a form's reply the same form counts as a repeat.
	repeatWindow = 10 * time.Minute
	// claimLease is how long a server that has died holds up the repeats of what it was doing.
	claimLease = 15 * time.Second
)

// A Settlement is what an intention came to.
type Settlement struct {
	// Sender asked for it, and was Player afterwards.
	Sender, Player string
	Reply          string
	// Arrived is set once the sender's browser has shown the cookie of Player.
	Arrived bool
}

// A Claim is the sole right, among all servers, to carry an intention out. It must be settled.
type Claim struct {
	service   *Service
	intention store.Intention
	letGo     func()
}

// Claim gives the right to carry out the intention with this token or, with no claim, what it has come to.
// While another request is at it, Claim waits.
func (s *Service) Claim(ctx context.Context, token, sender string) (*Claim, Settlement, error) {
	const longestWait, longestPause = time.Minute, 500 * time.Millisecond
	own := store.Intention{Token: token, Attempt: NewID(), Sender: sender}
	for began, pause := time.Now(), 10*time.Millisecond; time.Since(began) < longestWait; pause = min(pause*3/2, longestPause) {
		own.Expires = s.now().Add(claimLease)
		// A claim that a hang-up interrupts might be stored, with nobody to settle it.
		standing, err := s.store.ClaimIntention(context.WithoutCancel(ctx), own)
		switch {
		case err != nil:
			return nil, Settlement{}, err
		case standing.Attempt == own.Attempt:
			return s.holdClaim(own), Settlement{}, nil
		case standing.Reply != "":
			return nil, Settlement{Sender: standing.Sender, Player: standing.Player, Reply: standing.Reply, Arrived: standing.Arrived}, nil
		}
		select {
		case <-ctx.Done():
			return nil, Settlement{}, ctx.Err()
		case <-time.After(pause):
		}
	}
	return nil, Settlement{}, game.Refuse(game.Busy, "Pintu is still working on that. Try again in a moment.")
}

// holdClaim renews the lease for as long as the work takes.
func (s *Service) holdClaim(own store.Intention) *Claim {
	settled := make(chan struct{})
	go func(own store.Intention) {
		for {
			select {
			case <-settled:
				return
			case <-time.After(claimLease / 3):
				own.Expires = s.now().Add(claimLease)
				_ = s.store.UpdateIntention(context.Background(), own) // the next renewal may still be in time
			}
		}
	}(own)
	return &Claim{service: s, intention: own, letGo: func() { close(settled) }}
}

// Settle keeps the reply for the repeats. With no reply nothing was done, and the next request may try.
func (c *Claim) Settle(ctx context.Context, player, reply string) error {
	c.letGo()
	ctx = context.WithoutCancel(ctx)
	if reply == "" {
		return c.service.store.DropIntention(ctx, c.intention)
	}
	c.intention.Player, c.intention.Reply, c.intention.Expires = player, reply, c.service.now().Add(repeatWindow)
	return c.service.store.UpdateIntention(ctx, c.intention)
}
