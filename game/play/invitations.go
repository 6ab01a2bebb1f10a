package play

import (
	"context"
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
	// From is the host's name, or the one that a challenge was sent with, if there is any.
	From string
	// Deal is the game's first position.
	Deal Deal
	// Joined is the game that this player has by the link already, if any, and Name is their name there.
	Joined, Name string
	// Own is set for the host who made the link.
	Own bool
	// Language is that of the link's maker, as a tag, if it is known.
	Language string
	// Set, its count of Puzzles and the link's Label are a challenge's.
	Set     game.Set
	Puzzles int
	Label   string
	// Entries is set where people have come by a challenge in this browser already.
	Entries *Entries
}

// Entries are those who have come by one challenge in one browser.
type Entries struct {
	// Parts has the latest first.
	Parts []*Part
	// Open is set while the link takes more.
	Open bool
	// Barred is set where the only one so far has been removed.
	Barred game.Text
}

func (s *Service) link(ctx context.Context, token string) (game.Link, error) {
	if !wellFormed(token) {
		return game.Link{}, errNoLink
	}
	link, err := s.store.Link(ctx, token)
	if link.Trial || link.Set.Kind == game.DaySet {
		return game.Link{}, errNoLink
	}
	if !link.CodeEnds.After(s.now()) {
		link.Code = ""
	}
	return link, orMissing(err, errNoLink)
}

// Invitation describes a link and changes nothing, so that link previews are harmless.
func (s *Service) Invitation(ctx context.Context, player, token string) (Invitation, error) {
	link, err := s.link(ctx, token)
	if err != nil {
		return Invitation{}, err
	}
	invitation := Invitation{Token: token, Kind: link.Kind, Gift: link.IsGift(), Mystery: link.Mystery, From: link.Set.From, Language: link.Language}
	if link.Set.ID != "" {
		err = s.inviteToSet(ctx, player, link, &invitation)
	} else {
		err = s.inviteToRoom(ctx, player, link, &invitation)
	}
	return invitation, err
}

func (s *Service) inviteToRoom(ctx context.Context, player string, link game.Link, invitation *Invitation) error {
	if link.Revoked {
		return errRevokedLink
	}
	members, err := s.store.Members(ctx, link.Room)
	if err != nil {
		return err
	}
	if len(members) == 0 {
		return errNoLink
	}
	invitation.From = members[0].Name
	access, err := s.store.Access(ctx, player, link.Game)
	if err == nil && (link.Kind == game.Watch || access.Role.Plays()) {
		invitation.Joined, invitation.Own = access.Current, access.Role == game.Host
		invitation.Name, err = s.Name(ctx, Actor{Player: player, Game: access.Current})
	} else if optional(err) == nil {
		err = s.store.CheckBar(ctx, link, player)
	}
	if err != nil {
		return err
	}
	current, err := s.store.CurrentGame(ctx, link.Room)
	if err != nil {
		return orMissing(err, errNoLink)
	}
	playing, err := s.live(ctx, current, 0)
	if err != nil {
		return err
	}
	g := playing.Board().Game
	invitation.Deal = Deal{Game: &game.Game{Mode: g.Mode, Picture: g.Picture, Aspect: g.Aspect, Start: g.Start}, Position: playing.Board().First()}
	return nil
}

// A Joining is a player who accepts an invitation.
type Joining struct {
	Player, Token, Name string
	// Entry is the one of this browser's to carry on, by default the latest. Another asks for a new one.
	Entry   string
	Another bool
	// Screen is what an entrant's game is laid out for.
	Screen game.Screen
}

// Join accepts an invitation and returns the game to open, or none while the link has a lobby.
// The host stays host, and gets a [Trial] where a challenge has no game of theirs behind it.
func (s *Service) Join(ctx context.Context, j Joining) (id string, err error) {
	link, err := s.link(ctx, j.Token)
	if err != nil {
		return "", err
	}
	if j.Name, err = cleanName(j.Name); err != nil {
		return "", err
	}
	if link.Set.ID != "" {
		return s.enter(ctx, link, j)
	}
	role := game.Spectator
	if link.Kind == game.Together {
		role = game.Guest
	}
	if id, err = s.store.Join(ctx, link, store.Visitor{Player: j.Player, Name: j.Name}, role); err == nil {
		s.hub.Changed(link.Room)
	}
	return id, orMissing(err, errRevokedLink)
}

// Preview is a link's picture, scrambled so that it gives nothing away. It has no data for a game without a picture.
func (s *Service) Preview(ctx context.Context, token string) (game.Image, error) {
	picture, err := s.linkPicture(ctx, token)
	if err != nil || picture == "" {
		return game.Image{}, err
	}
	seed := fnv.New64a()
	seed.Write([]byte(token))
	data, err := s.previews.get(token+picture, func() ([]byte, error) {
		// Others may be waiting for the same preview.
		ctx := context.WithoutCancel(ctx)
		image, err := s.Image(ctx, picture)
		if err != nil {
			return nil, err
		}
		return s.studio.Scramble(ctx, image.Data, seed.Sum64())
	})
	return game.Image{Type: "image/jpeg", Data: data}, pictureRefusal(err)
}

// linkPicture is also for a link that is closed to newcomers, whose entrants still see its invitation.
func (s *Service) linkPicture(ctx context.Context, token string) (string, error) {
	link, err := s.link(ctx, token)
	if err != nil {
		return "", err
	}
	var invitation Invitation
	if link.Closed = false; link.Set.ID == "" {
		err = s.inviteToRoom(ctx, "", link, &invitation)
	} else {
		err = s.inviteToSet(ctx, "", link, &invitation)
	}
	if err != nil {
		return "", err
	}
	return invitation.Deal.Game.Picture, nil
}
