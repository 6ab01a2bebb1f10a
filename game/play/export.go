package play

import (
	"context"

	"pintu/game"
)

// ExportCollection writes a collection as a level file, with the shortest solution of each level among the player's games.
func (s *Service) ExportCollection(ctx context.Context, player, id string) (title string, file []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, longestImport)
	defer cancel()
	// A whole collection takes as much memory as its import did.
	if importing.Acquire(ctx, 1) != nil {
		return "", nil, game.Refuse(game.Busy, "Pintu is busy with other level files. Try again in a moment.")
	}
	defer importing.Release(1)
	shelf, err := s.Shelf(ctx, player, id)
	if err != nil {
		return "", nil, err
	}
	solved, err := s.store.Solved(ctx, player, shelf.Mode)
	if err != nil {
		return "", nil, err
	}
	lines := map[int][]game.Move{}
	for _, attempt := range solved {
		if number := levelNumber(attempt.Fields); attempt.Fields["collection"] == id && lines[number] == nil {
			g, err := s.games.Game(ctx, attempt.Game, attempt.Length)
			if optional(err) != nil {
				return "", nil, err
			} else if err == nil {
				lines[number] = g.Board().Line()
			}
		}
	}
	return shelf.Title, editor().Export(shelf.Collection, lines), nil
}
