package play

import (
	"context"
	"maps"

	"pintu/game"
)

// ChangePicture takes a room on to a game of the same kind on another picture, and returns its id. Its links go on working.
func (s *Service) ChangePicture(ctx context.Context, a Actor, picture string, screen game.Screen) (string, error) {
	at, err := s.seatHost(ctx, a)
	if err != nil {
		return "", err
	}
	earlier := at.stored()
	if earlier.Picture == "" {
		return "", game.Refuse(game.Conflict, "This game is not played on a picture.")
	}
	// The count carries over and the grid does not, since the picture may have another shape.
	fields := maps.Clone(earlier.Start.Fields)
	maps.DeleteFunc(fields, func(name, _ string) bool { return name == "rows" || name == "cols" || name == "start" })
	d, err := s.dealSized(ctx, Order{Mode: earlier.Mode, Picture: picture, Fields: fields, Screen: screen}, earlier.Start.Rows*earlier.Start.Cols)
	if err != nil {
		return "", err
	}
	d.Game.Room = earlier.Room
	if err := s.store.ReplacePicture(ctx, d.toStore(), d.upload()); err != nil {
		return "", orMissing(err, ErrNoGame)
	}
	s.hub.Changed(earlier.Room)
	return d.Game.ID, nil
}
