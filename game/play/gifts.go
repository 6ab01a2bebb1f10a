package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// AlbumLimit is the most photos in a gift.
func AlbumLimit() int { return 12 }

// A GiftOrder asks for a gift, with its link.
type GiftOrder struct {
	Player, From, To string
	// Language is the sender's, as a tag.
	Language string
	Puzzles  []PuzzleOrder
}

// SendGift makes a gift and returns its set's id.
func (s *Service) SendGift(ctx context.Context, o GiftOrder) (id string, err error) {
	if len(o.Puzzles) > AlbumLimit() {
		return "", game.Refuse(game.Invalid, "A gift can have %d photos, and this one has %d.", AlbumLimit(), len(o.Puzzles))
	}
	if len(o.Puzzles) == 0 {
		return "", game.Refuse(game.Invalid, "Choose a photo for the gift.")
	}
	set := store.NewSet{Set: game.Set{ID: NewID(), Kind: game.GiftSet, Hints: true, Created: s.now()}, Owner: o.Player}
	if set.From, err = cleanName(o.From); err != nil {
		return "", err
	}
	if set.To, err = cleanName(o.To); err != nil {
		return "", err
	}
	if set.Slots, err = s.dealSlots(ctx, o.Puzzles); err != nil {
		return "", err
	}
	set.Link = s.newLink(set.Set, o.Language)
	return set.ID, orMissing(s.store.CreateSet(ctx, set), errNoPicture)
}

var errNoGift = game.Refuse(game.Conflict, "This is not a gift, or its sender has deleted it.")

// receive finds the gift of which a player's own game is a part.
func (s *Service) receive(ctx context.Context, a Actor) (*Part, error) {
	at, err := s.seatPlayer(ctx, a)
	if err != nil {
		return nil, err
	}
	part, err := s.part(ctx, at.stored())
	if err == nil && (part == nil || !part.Link.IsGift()) {
		err = errNoGift
	}
	return part, err
}

// Reveal gives a gift's recipient the message without the puzzle.
func (s *Service) Reveal(ctx context.Context, a Actor) error {
	part, err := s.receive(ctx, a)
	if err != nil {
		return err
	}
	return s.store.Reveal(ctx, part.Entry, part.Here)
}

// Reply answers a gift's sender, in place of any earlier answer.
func (s *Service) Reply(ctx context.Context, a Actor, text string) error {
	part, err := s.receive(ctx, a)
	if err != nil {
		return err
	}
	if !part.IsOver(part.Here) {
		return game.Refuse(game.Conflict, "You can answer once the puzzle is solved.")
	}
	if text, err = cleanMessage(text); err != nil {
		return err
	}
	if text == "" {
		return game.Refuse(game.Invalid, "Write a few words, or choose one of the answers.")
	}
	return s.store.Reply(ctx, part.Entry, text)
}

// A deal of fewestPieces may come out two larger, to fit its picture.
const fewestPieces = 6

// CanEase reports whether a game could be dealt again with fewer pieces.
func CanEase(g *game.Game) bool {
	return g.Gift && g.Picture != "" && g.Start.Rows*g.Start.Cols > fewestPieces+2
}

// Ease deals a gift's recipient the same picture in fewer pieces, and returns that game's id.
func (s *Service) Ease(ctx context.Context, a Actor, screen game.Screen) (string, error) {
	at, err := s.seatPlayer(ctx, a)
	if err != nil {
		return "", err
	}
	earlier := at.stored()
	switch {
	case at.Current != a.Game || at.board().Solved():
		return at.Current, nil
	case !CanEase(earlier):
		return "", game.Refuse(game.Conflict, "This puzzle cannot be made any easier.")
	}
	screen.Gentle = true
	d, err := s.dealSized(ctx, Order{Mode: earlier.Mode, Picture: earlier.Picture, Screen: screen}, max(earlier.Start.Rows*earlier.Start.Cols/3, fewestPieces))
	if err != nil {
		return "", err
	}
	d.Game.Room = earlier.Room
	current, err := s.store.ReplaceEntrantGame(ctx, a.Game, store.EntrantGame{Game: d.toStore()})
	s.hub.Changed(earlier.Room)
	return current, orMissing(err, ErrNoGame)
}
