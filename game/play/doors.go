package play

import (
	"context"
	"strings"
	"time"
	"unicode"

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

// AddLink returns the new link's token.
func (s *Service) AddLink(ctx context.Context, o DoorOrder) (string, error) {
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

// OwnDoor describes a link to a set, to an owner of that set.
func (s *Service) OwnDoor(ctx context.Context, player, token string) (game.Link, error) {
	link, err := s.link(ctx, token)
	if err == nil {
		_, err = s.own(ctx, Owner{Player: player, Set: link.Set.ID})
	}
	if err != nil {
		return game.Link{}, err
	}
	return link, nil
}

// Start ends a link's lobby.
func (s *Service) Start(ctx context.Context, player, token string) error {
	link, err := s.OwnDoor(ctx, player, token)
	if err != nil {
		return err
	}
	slots, err := s.store.Slots(ctx, link.Set.ID)
	if err != nil {
		return err
	}
	if len(present(slots)) == 0 {
		return game.Refuse(game.Conflict, "Add a puzzle first.")
	}
	return s.store.StartLink(ctx, token)
}

// CloseDoor closes a link to newcomers, or opens it again. Those who have joined carry on.
func (s *Service) CloseDoor(ctx context.Context, player, token string, closed bool) error {
	if _, err := s.OwnDoor(ctx, player, token); err != nil {
		return err
	}
	return orMissing(s.store.CloseLink(ctx, token, closed), errNoLink)
}

// No two of a code's characters look alike, in either case or from the back of a room.
const (
	codeAlphabet = "ACDEFHJKMNPRTWXY3479"
	codeLength   = 6
	codeLifetime = 12 * time.Hour
)

func drawCode() string {
	chance, code := freshChance(), make([]byte, codeLength)
	for i := range code {
		code[i] = codeAlphabet[chance.IntN(len(codeAlphabet))]
	}
	return string(code)
}

// ShowCode gives a link a short code for twelve hours. One that it has already stays, since it may be on a blackboard.
func (s *Service) ShowCode(ctx context.Context, player, token string) error {
	link, err := s.OwnDoor(ctx, player, token)
	if err != nil {
		return err
	}
	if link.Revoked {
		return game.Refuse(game.Gone, "You have ended this link. Make a new one.")
	}
	return orMissing(s.store.GiveCode(ctx, token, s.now().Add(codeLifetime), drawCode), errNoLink)
}

// LinkByCode finds a link's token, whatever the code's case, width and spacing.
func (s *Service) LinkByCode(ctx context.Context, typed string) (string, error) {
	code := strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Pd, unicode.Cf) {
			return -1
		}
		return unicode.ToUpper(r)
	}, game.Fold(typed))
	if length := len([]rune(code)); length != codeLength {
		return "", game.Refuse(game.Invalid, "A code has %d letters and digits, and this has %d.", codeLength, length)
	}
	token, err := s.store.LinkByCode(ctx, code)
	return token, orMissing(err, game.Refuse(game.NotFound, "Nothing has the code “%s” now. Check it, or ask for a new one: a code lasts twelve hours.", printable(code)))
}
