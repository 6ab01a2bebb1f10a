package play

import (
	"context"

	"pintu/game"
)

var errNoSecret = game.Refuse(game.NotFound, "This owner’s link leads nowhere. It may be mistyped, or it has been replaced.")

// FindSecret describes the set of an owner's link, and changes nothing.
func (s *Service) FindSecret(ctx context.Context, secret string) (game.Set, error) {
	if !wellFormed(secret) {
		return game.Set{}, errNoSecret
	}
	set, err := s.store.SetBySecret(ctx, secret)
	return set, orMissing(err, errNoSecret)
}

// AcceptSecret makes a player an owner of the set with this secret, and returns its id.
func (s *Service) AcceptSecret(ctx context.Context, player, secret string) (string, error) {
	if !wellFormed(secret) {
		return "", errNoSecret
	}
	id, err := s.store.KeepSet(ctx, secret, player)
	return id, orMissing(err, errNoSecret)
}

// ReplaceSecret makes a new owner's link. Of those who came by the old one, only the player who asks stays.
func (s *Service) ReplaceSecret(ctx context.Context, o Owner) error {
	if _, err := s.ownLesson(ctx, o); err != nil {
		return err
	}
	return orMissing(s.store.ReplaceSecret(ctx, o.Set, NewID(), o.Player), errNoSet)
}
