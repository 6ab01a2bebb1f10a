package play

import (
	"context"
	"crypto/sha256"
	"fmt"

	"pintu/game"
	"pintu/game/play/internal/live"
)

// A Frame is one step of a replay.
type Frame struct {
	Game     *game.Game
	Position game.Position
	// Base is the position at step From, where the screen's step is known.
	Base game.Position
	From int
	// Step counts from 0, the start, to Steps.
	Step, Steps int
	// Mover made the latest step, where several played.
	Mover *game.Member
	// Better is what a review would play from here, where the next step was a mistake.
	Better *Hint
}

// A Seek asks for a step of a replay. From is the step on the screen, or [NoVersion].
type Seek struct {
	Step, From int
}

func frameOf(g *game.Game, film *game.Film, seek Seek) (f Frame, err error) {
	f = Frame{Game: g, Step: min(max(seek.Step, 0), film.Len()), Steps: film.Len(), From: seek.From}
	if f.Position, err = film.At(f.Step); err == nil && f.From >= 0 && f.From <= f.Steps {
		f.Base, err = film.At(f.From)
	}
	return f, err
}

// Replay shows a step of a finished game to someone who may see it.
func (s *Service) Replay(ctx context.Context, a Actor, seek Seek) (Frame, error) {
	at, err := s.seat(ctx, a)
	if err != nil {
		return Frame{}, err
	}
	board := at.board()
	if !board.Solved() {
		return Frame{}, game.Refuse(game.Conflict, "A game can be replayed once it is finished.")
	}
	film, err := at.live.Film()
	if err != nil {
		return Frame{}, err
	}
	return s.frameWithMover(ctx, board, film, seek)
}

func (s *Service) frameWithMover(ctx context.Context, board *Board, film *game.Film, seek Seek) (Frame, error) {
	f, err := frameOf(board.Game, film, seek)
	if err != nil || !board.Helped || f.Step == 0 {
		return f, err
	}
	move, _ := film.Origin(f.Step - 1)
	f.Mover = &game.Member{Seat: board.Mover(move)}
	members, err := s.store.Members(ctx, board.Game.Room)
	for _, member := range members {
		if member.Seat == f.Mover.Seat {
			f.Mover = &member
		}
	}
	return f, err
}

// Solution shows a step of the solution that was saved with the level that fields name.
func (s *Service) Solution(ctx context.Context, fields game.Fields, seek Seek) (Frame, error) {
	level, fields, err := s.orderedLevel(ctx, fields)
	if err != nil {
		return Frame{}, err
	}
	if level.Solution == "" {
		return Frame{}, game.Refuse(game.NotFound, "No solution was saved with this level.")
	}
	name := fmt.Sprintf("solution %x", sha256.Sum256(fmt.Append(nil, fields, level)))
	g, film, err := s.games.Film(name, func() (live.Script, error) {
		mode, _ := collector()
		d, err := s.Sample(ctx, Order{Mode: mode.Name(), Fields: fields})
		return live.Script{Mode: mode, Game: d.Game, First: d.Position, Line: []game.Move{level.Solution}}, err
	})
	if err != nil {
		return Frame{}, err
	}
	return frameOf(g, film, seek)
}
