package play

import (
	"context"

	"pintu/game"
)

func (s *Service) newLink(set game.Set, language string) game.Link {
	return game.Link{Token: NewID(), Kind: game.Challenge, Set: set, Language: language, Created: s.now()}
}

// A DoorOrder asks for another link to a set, with results of its own.
type DoorOrder struct {
	Owner
	Label, Language string
	// Lobby keeps entrants waiting until the owner starts.
	Lobby bool
}

// AddDoor returns the new link's token.
func (s *Service) AddDoor(ctx context.Context, o DoorOrder) (string, error) {
	set, err := s.own(ctx, o.Owner)
	if err != nil {
		return "", err
	}
	link := s.newLink(set.Set, o.Language)
	if link.Label, err = cleanTitle(o.Label); err != nil {
		return "", err
	}
	link.Waiting = o.Lobby
	return link.Token, orMissing(s.store.AddLink(ctx, link), errNoSet)
}

// ownDoor describes a link to a set, to an owner of that set.
func (s *Service) ownDoor(ctx context.Context, player, token string) (game.Link, error) {
	link, err := s.link(ctx, token)
	if err == nil {
		_, err = s.own(ctx, Owner{Player: player, Set: link.Set.ID})
	}
	if err != nil {
		return game.Link{}, err
	}
	return link, nil
}

// StartDoor ends a link's lobby, and returns its set's id.
func (s *Service) StartDoor(ctx context.Context, player, token string) (set string, err error) {
	link, err := s.ownDoor(ctx, player, token)
	if err != nil {
		return "", err
	}
	slots, err := s.store.Slots(ctx, link.Set.ID)
	if err != nil {
		return "", err
	}
	if len(present(slots)) == 0 {
		return "", errEmptySet
	}
	return link.Set.ID, s.store.StartLink(ctx, token)
}

// CloseDoor closes a link to newcomers, or opens it again, and returns its set's id. Those who have joined carry on.
func (s *Service) CloseDoor(ctx context.Context, player, token string, closed bool) (set string, err error) {
	link, err := s.ownDoor(ctx, player, token)
	if err != nil {
		return "", err
	}
	return link.Set.ID, orMissing(s.store.CloseLink(ctx, token, closed), errNoLink)
}
