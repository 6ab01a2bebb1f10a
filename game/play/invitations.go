package play

import (
	"context"
	"errors"
	"hash/fnv"

	"pintu/game"
	"pintu/game/internal/store"
)

var (
	errNoLink      = game.Refuse(game.NotFound, "This link leads nowhere. It may be mistyped or cut short, or its puzzle may have expired or been deleted.")
	errRevokedLink = game.Refuse(game.Gone, "The person who shared this link has ended it. Ask them for a new one.")
)

// An Invitation is all that the holder of a link may know before joining.
type Invitation struct {
	Token         string
	Kind          game.LinkKind
	Gift, Mystery bool
	// From is the host's name, if they gave one.
	From string
	// Deal is the game's first position.
	Deal Deal
	// Joined is the game that this player has by the link already, if any, and Name is their name there.
	Joined, Name string
	// Own is set for the host who made the link.
	Own bool
}

func (s *Service) link(ctx context.Context, token string) (game.Link, error) {
	if !wellFormed(token) {
		return game.Link{}, errNoLink
	}
	link, err := s.store.Link(ctx, token)
	return link, orMissing(err, errNoLink)
}

// Invitation describes a link and changes nothing, so that link previews are harmless.
func (s *Service) Invitation(ctx context.Context, player, token string) (Invitation, error) {
	link, err := s.link(ctx, token)
	if err != nil {
		return Invitation{}, err
	}
	invitation := Invitation{Token: token, Kind: link.Kind, Gift: link.IsGift(), Mystery: link.Mystery}
	if invitation.Joined, err = s.joined(ctx, player, link); err != nil {
		return invitation, err
	}
	if link.Revoked && invitation.Joined == "" {
		return invitation, errRevokedLink
	}
	if invitation.Joined != "" {
		err = s.recognise(ctx, Actor{Player: player, Game: invitation.Joined}, &invitation)
	} else {
		err = s.store.CheckBar(ctx, token, player)
	}
	if err != nil {
		return invitation, err
	}
	members, err := s.store.Members(ctx, link.Room)
	if err != nil {
		return invitation, err
	}
	if len(members) == 0 {
		return invitation, errNoLink
	}
	invitation.From = members[0].Name
	board, err := s.linkedBoard(ctx, link)
	if err != nil {
		return invitation, err
	}
	g := board.Game
	invitation.Deal = Deal{Game: &game.Game{Mode: g.Mode, Picture: g.Picture, Aspect: g.Aspect, Start: g.Start}, Position: board.First()}
	return invitation, nil
}

func (s *Service) recognise(ctx context.Context, a Actor, invitation *Invitation) error {
	at, err := s.seat(ctx, a)
	if err == nil {
		invitation.Own = at.Role == game.Host
		invitation.Name, err = s.Name(ctx, a)
	}
	return err
}

// joined finds the game to which a link takes a player who needs nothing new from it.
func (s *Service) joined(ctx context.Context, player string, link game.Link) (string, error) {
	if link.Kind == game.Challenge {
		if id, err := s.store.Copy(ctx, link.Token, player); !errors.Is(err, store.ErrNotFound) {
			return id, err
		}
	}
	if link.Revoked {
		return "", nil
	}
	access, err := s.store.Access(ctx, player, link.Game)
	switch {
	case err != nil:
		return "", optional(err)
	case link.Kind == game.Challenge && access.Role == game.Host:
		return link.Game, nil
	case link.Kind == game.Watch, link.Kind == game.Together && access.Role.Plays():
		return access.Current, nil
	}
	return "", nil
}

// linkedBoard is the game that a link offers now: a challenge's own, or else the room's current one.
func (s *Service) linkedBoard(ctx context.Context, link game.Link) (*Board, error) {
	id := link.Game
	if link.Kind != game.Challenge {
		var err error
		if id, err = s.store.CurrentGame(ctx, link.Room); err != nil {
			return nil, orMissing(err, errNoLink)
		}
	}
	g, err := s.live(ctx, id, 0)
	if err != nil {
		return nil, err
	}
	return boardOf(g.Board()), nil
}

// A Joining is a player who accepts an invitation.
type Joining struct {
	Player, Token, Name string
}

// Join accepts an invitation and returns the game to open. The host stays host.
func (s *Service) Join(ctx context.Context, j Joining) (id string, err error) {
	link, err := s.link(ctx, j.Token)
	if err != nil {
		return "", err
	}
	visitor := store.Visitor{Player: j.Player}
	if visitor.Name, err = cleanName(j.Name); err != nil {
		return "", err
	}
	if link.Kind == game.Challenge {
		return s.enter(ctx, link, visitor)
	}
	role := game.Spectator
	if link.Kind == game.Together {
		role = game.Guest
	}
	if id, err = s.store.Join(ctx, link, visitor, role); err == nil {
		s.hub.Changed(link.Room)
	}
	return id, orMissing(err, errRevokedLink)
}

func (s *Service) enter(ctx context.Context, link game.Link, visitor store.Visitor) (string, error) {
	id, err := s.joined(ctx, visitor.Player, link)
	if id != "" && id != link.Game && visitor.Name != "" {
		err = s.Rename(ctx, Actor{Player: visitor.Player, Game: id}, visitor.Name)
	}
	if id != "" || err != nil {
		return id, err
	}
	board, err := s.linkedBoard(ctx, link)
	if err != nil {
		return "", err
	}
	id, err = s.store.Enter(ctx, link, visitor, copyOf(board, NewID()).toStore())
	return id, orMissing(err, errRevokedLink)
}

// Preview is a link's picture, scrambled so that it gives nothing away. It has no data for a game without a picture.
func (s *Service) Preview(ctx context.Context, token string) (game.Image, error) {
	invitation, err := s.Invitation(ctx, "", token)
	if err != nil || invitation.Deal.Game.Picture == "" {
		return game.Image{}, err
	}
	seed := fnv.New64a()
	seed.Write([]byte(token))
	data, err := s.previews.get(token, func() ([]byte, error) {
		// Others may be waiting for the same preview.
		ctx := context.WithoutCancel(ctx)
		image, err := s.Image(ctx, invitation.Deal.Game.Picture)
		if err != nil {
			return nil, err
		}
		return s.studio.Scramble(ctx, image.Data, seed.Sum64())
	})
	return game.Image{Type: "image/jpeg", Data: data}, pictureRefusal(err)
}
