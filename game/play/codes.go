package play

import (
	"context"
	"strings"
	"time"
	"unicode"

	"pintu/game"
)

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

// GiveCode gives a link a short code for twelve hours. One that it has already stays, since it may be on a blackboard.
func (s *Service) GiveCode(ctx context.Context, player, token string) error {
	link, err := s.ownDoor(ctx, player, token)
	if err != nil {
		return err
	}
	if link.Revoked {
		return game.Refuse(game.Gone, "You have ended this link. Make a new one.")
	}
	return orMissing(s.store.GiveCode(ctx, token, s.now().Add(codeLifetime), drawCode), errNoLink)
}

// FindCode finds a link's token, whatever the code's case, width and spacing.
func (s *Service) FindCode(ctx context.Context, typed string) (string, error) {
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
