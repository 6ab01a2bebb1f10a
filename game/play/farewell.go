package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
)

// A Farewell says what became of a game that a player once had.
type Farewell struct {
	Text game.Text
	// Current is the game to go to in its place, if the player is still in its room.
	Current string
	// Own is set for the player who deleted it.
	Own bool
}

var farewells = map[store.Reason]game.Text{
	store.Removed:        game.Say("The host has removed you from this game. Ask them for a new link."),
	store.Revoked:        game.Say("The host has ended the link that you came by. Ask them for a new one."),
	store.Left:           game.Say("You have left this game. Its link lets you back in."),
	store.Deleted:        game.Say("This game has been deleted, for everyone who was in it."),
	store.DeletedOwn:     game.Say("You have deleted this game."),
	store.PictureDeleted: game.Say("The picture of this game has been deleted, and the game with it."),
}

// Farewell explains an [ErrNoGame]. It is zero for a stranger, who learns nothing.
func (s *Service) Farewell(ctx context.Context, a Actor) (Farewell, error) {
	if a.Player == "" || !wellFormed(a.Game) {
		return Farewell{}, nil
	}
	f, err := s.store.Farewell(ctx, a.Player, a.Game)
	own := f.Reason == store.DeletedOwn
	if own {
		f.Current = ""
	}
	return Farewell{Text: farewells[f.Reason], Current: f.Current, Own: own}, optional(err)
}
