package play

import (
	"context"
	"time"

	"pintu/game"
)

// A GameQuery asks for a page of a player's games, the latest played first.
type GameQuery struct {
	Player        string
	Solved        bool
	Limit, Offset int
}

// Games lists a player's games.
func (s *Service) Games(ctx context.Context, q GameQuery) ([]game.Listing, error) {
	if q.Player == "" {
		return nil, nil
	}
	listings, err := s.store.Games(ctx, q.Player, q.Solved, q.Limit, q.Offset)
	return s.withRunningClocks(ctx, listings), err
}

// DeletePlayer removes everything that a player has, on every device.
func (s *Service) DeletePlayer(ctx context.Context, player string) error {
	if player == "" {
		return nil
	}
	rooms, err := s.store.DeletePlayer(ctx, player)
	s.hub.Changed(rooms...)
	return err
}

// transferLifetime is how long a link to another device is good for.
const transferLifetime = 10 * time.Minute

var errNoTransfer = game.Refuse(game.Gone, "This link has been used, is mistyped, or is more than ten minutes old. Make a new one on your other device.")

// CreateTransfer makes a one-time token with which another browser becomes this player.
func (s *Service) CreateTransfer(ctx context.Context, player string) (string, error) {
	token := NewID()
	return token, s.store.CreateTransfer(ctx, token, player, s.now().Add(transferLifetime))
}

// CheckTransfer reports whether a token is the player's own, and fails if it is no longer good.
func (s *Service) CheckTransfer(ctx context.Context, player, token string) (own bool, err error) {
	if !wellFormed(token) {
		return false, errNoTransfer
	}
	owner, err := s.store.Transfer(ctx, token)
	return owner == player, orMissing(err, errNoTransfer)
}

// TransferUsed tells the player who made a token whether another browser has used it.
func (s *Service) TransferUsed(ctx context.Context, player, token string) (bool, error) {
	used, err := s.store.TransferUsed(ctx, token, player)
	return used, orMissing(err, errNoTransfer)
}

// AcceptTransfer uses up a token and returns its player, who now also has all that this one had.
func (s *Service) AcceptTransfer(ctx context.Context, player, token string) (string, error) {
	if !wellFormed(token) {
		return "", errNoTransfer
	}
	into, err := s.store.MergePlayers(ctx, token, player)
	return into, orMissing(err, errNoTransfer)
}
