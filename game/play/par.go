package play

import (
	"context"
	"errors"

	"pintu/game"
	"pintu/game/internal/store"
)

// Par is the count of the best plan from a solved game's start. It has no moves,
// and no count either where no plan is found in time.
func (s *Service) Par(ctx context.Context, a Actor) (game.Plan, error) {
	at, err := s.seat(ctx, a)
	if err != nil {
		return game.Plan{}, err
	}
	if !at.board().Solved() {
		return game.Plan{}, game.Refuse(game.Conflict, "Par is shown once the puzzle is solved.")
	}
	par, err := s.store.Par(ctx, a.Game)
	if !errors.Is(err, store.ErrNotFound) {
		return par, err
	}
	err = s.adviser.Think(ctx, at.board().First(), func(searching context.Context, first game.Planner) (err error) {
		// A class that finishes together waits here in turn, and only the first of them searches.
		if par, err = s.store.Par(ctx, a.Game); !errors.Is(err, store.ErrNotFound) {
			return err
		}
		if par, err = first.Plan(searching); errors.Is(err, game.ErrGaveUp) {
			par, err = game.Plan{}, nil
		}
		// A search that was cut short by its client's leaving says nothing of the puzzle.
		if par.Moves = nil; err != nil || ctx.Err() != nil {
			return err
		}
		return s.store.SavePar(ctx, a.Game, par)
	})
	if errors.Is(err, game.ErrGaveUp) {
		return game.Plan{}, nil
	}
	return par, err
}
