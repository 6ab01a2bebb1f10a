package play

import (
	"context"
	"slices"
	"time"

	"pintu/game"
)

// A LinkOrder asks for a link to a game.
type LinkOrder struct {
	Actor
	Kind game.LinkKind
	// Message makes a challenge a gift, and Mystery hides its finished picture.
	Message string
	Mystery bool
	// Gift insists on a message, without which the link would quietly be a race.
	Gift bool
	// From, unless it is nil, becomes the host's name. A challenge keeps the name that the host has when it is made.
	From *string
	// Language is the host's, as a tag.
	Language string
}

// CreateLink makes a link for a game's host. A refused order changes nothing.
func (s *Service) CreateLink(ctx context.Context, o LinkOrder) (game.Link, error) {
	at, err := s.seatHost(ctx, o.Actor)
	if err != nil {
		return game.Link{}, err
	}
	link, err := o.link(at.stored(), s.now())
	if err == nil && o.From != nil {
		err = s.Rename(ctx, o.Actor, *o.From)
	}
	if err == nil && link.Set.ID != "" {
		link.Set.From, err = s.Name(ctx, o.Actor)
	}
	if err != nil {
		return game.Link{}, err
	}
	return link, orMissing(s.store.CreateLink(ctx, link), ErrNoGame)
}

func (o LinkOrder) link(g *game.Game, now time.Time) (link game.Link, err error) {
	link = game.Link{Token: NewID(), Kind: o.Kind, Room: g.Room, Game: g.ID, Created: now, Language: o.Language}
	switch o.Kind {
	case game.Together, game.Watch:
	case game.Challenge:
		link.Mystery = o.Mystery && OffersMystery(g)
		link.Set = game.Set{ID: NewID(), Kind: game.RaceSet, Hints: true, Ranking: true, Created: now}
		if link.Message, err = cleanMessage(o.Message); link.Message != "" {
			link.Set.Kind, link.Set.Ranking = game.GiftSet, false
		} else if err == nil && o.Gift {
			err = game.Refuse(game.Invalid, "A gift needs a message. Write a few words for them to find.")
		}
	default:
		err = game.Refuse(game.Invalid, "A link is for “together”, “watch” or “challenge”, not “%s”.", game.Excerpt(string(o.Kind)))
	}
	return link, err
}

// Sharing is what a host sees of who can reach their room.
type Sharing struct {
	Game *game.Game
	// Links holds those that work, and challenges that have ended but still have a table.
	Links []game.Link
	// Members begins with the host.
	Members []game.Member
}

// Sharing lists a room's links and people for its host.
func (s *Service) Sharing(ctx context.Context, a Actor) (sharing Sharing, err error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return sharing, err
	}
	sharing.Game = at.stored()
	if sharing.Links, err = s.store.Links(ctx, sharing.Game.Room); err != nil {
		return sharing, err
	}
	sharing.Links = slices.DeleteFunc(sharing.Links, func(l game.Link) bool { return l.Revoked && l.Kind != game.Challenge })
	sharing.Members, err = s.store.Members(ctx, sharing.Game.Room)
	sharing.Members = slices.DeleteFunc(sharing.Members, func(m game.Member) bool { return m.Role == game.Removed })
	return sharing, err
}

// OwnLink describes a link to the player who made it, and names its room's current game, if it has a room.
func (s *Service) OwnLink(ctx context.Context, player, token string) (link game.Link, current string, err error) {
	if link, err = s.link(ctx, token); err != nil {
		return link, "", err
	}
	if link.Game == "" {
		link, err = s.ownDoor(ctx, player, token)
		return link, "", err
	}
	at, err := s.seatHost(ctx, Actor{Player: player, Game: link.Game})
	if err != nil {
		return game.Link{}, "", err
	}
	return link, at.Current, nil
}

// Revoke ends a link and the access that it gave, and returns the room's current game, if there is a room.
func (s *Service) Revoke(ctx context.Context, player, token string) (string, error) {
	link, current, err := s.OwnLink(ctx, player, token)
	if err != nil {
		return "", err
	}
	if err := s.store.RevokeLink(ctx, link); err != nil {
		return "", orMissing(err, errNoLink)
	}
	s.hub.Changed(link.Room)
	return current, nil
}

var errNoMember = game.Refuse(game.NotFound, "That player is not in this game.")

// Remove takes a seat's access away. Only a new link lets that player in again.
func (s *Service) Remove(ctx context.Context, a Actor, seat int) error {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return err
	}
	err = s.store.RemoveMember(ctx, at.stored().Room, seat)
	s.hub.Changed(at.stored().Room)
	return orMissing(err, errNoMember)
}

// Name is what the others in a room call a player. It is empty unless they gave one.
func (s *Service) Name(ctx context.Context, a Actor) (string, error) {
	at, err := s.seat(ctx, a)
	if err != nil {
		return "", err
	}
	members, err := s.store.Members(ctx, at.stored().Room)
	if err != nil {
		return "", err
	}
	for _, m := range members {
		if m.Seat == at.Seat {
			return m.Name, nil
		}
	}
	return "", errOnlyWatching
}

// Rename sets the name by which the others in a room know a player.
func (s *Service) Rename(ctx context.Context, a Actor, name string) error {
	at, err := s.seat(ctx, a)
	if err != nil {
		return err
	}
	if name, err = cleanName(name); err != nil {
		return err
	}
	err = s.store.Rename(ctx, at.stored().Room, a.Player, name)
	s.hub.Changed(at.stored().Room)
	return orMissing(err, errOnlyWatching)
}
