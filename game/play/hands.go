package play

import (
	"context"
	"slices"

	"pintu/game"
	"pintu/game/play/internal/live"
)

// Hold is [Service.HoldAll] for one tile. A negative tile lets go.
func (s *Service) Hold(ctx context.Context, a Actor, tile int) error {
	return s.HoldAll(ctx, a, []int{tile})
}

// HoldAll shows the others which tiles are in a player's hand, and keeps their moves off them, for a few
// seconds unless it is renewed. Tiles that the game does not have are left out, and none lets go. Holds are not logged.
func (s *Service) HoldAll(ctx context.Context, a Actor, tiles []int) error {
	at, err := s.seatPlayer(ctx, a)
	if err != nil {
		return err
	}
	stored := at.stored()
	tiles = slices.DeleteFunc(slices.Clone(tiles), func(tile int) bool { return tile < 0 || tile >= stored.Start.Rows*stored.Start.Cols })
	if s.handsAround(at).Forbid(at.live.Board().Position(), tiles) {
		tiles, err = nil, game.Refuse(game.Conflict, "That piece is in someone else’s hand.")
	}
	s.hub.Held(stored.Room, at.Seat, tiles)
	return err
}

func (s *Service) handsAround(at seating) (hands live.Hands) {
	hands.Own, hands.Others = s.hub.Hands(at.stored().Room, at.Seat)
	return hands
}
