package play

import (
	"context"

	"pintu/game"
	"pintu/game/internal/store"
	"pintu/game/play/internal/live"
)

// An Actor is a player who acts on a game.
type Actor struct {
	Player, Game string
}

// A seating is an actor whose right to see the game has just been read from the database.
type seating struct {
	Actor
	store.Access
	live    *live.Game
	service *Service
}

func (s *Service) access(ctx context.Context, a Actor) (store.Access, error) {
	if a.Player == "" || !wellFormed(a.Game) {
		return store.Access{}, ErrNoGame
	}
	access, err := s.store.Access(ctx, a.Player, a.Game)
	return access, orMissing(err, ErrNoGame)
}

// live finds a game whose log is known to be at least this long.
func (s *Service) live(ctx context.Context, id string, length int) (*live.Game, error) {
	g, err := s.games.Game(ctx, id, length)
	return g, orMissing(err, ErrNoGame)
}

func (s *Service) load(ctx context.Context, id string) (*game.Game, game.Mode, error) {
	stored, err := s.store.Game(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	mode, err := s.complete(ctx, &stored)
	return &stored, mode, err
}

// complete gives a stored game its picture's shape, and finds its mode.
func (s *Service) complete(ctx context.Context, g *game.Game) (game.Mode, error) {
	mode, err := findMode(g.Mode)
	if err == nil && g.Picture != "" {
		var picture game.StoredPicture
		picture, err = s.Picture(ctx, g.Picture)
		g.Aspect = picture.Aspect()
	}
	return mode, err
}

func (s *Service) seat(ctx context.Context, a Actor) (seating, error) {
	access, err := s.access(ctx, a)
	if err != nil {
		return seating{}, err
	}
	g, err := s.live(ctx, a.Game, access.Length)
	return seating{a, access, g, s}, err
}

var (
	errOnlyWatching = game.Refuse(game.Denied, "You are watching this game, so you cannot play in it.")
	errOnlyHost     = game.Refuse(game.Denied, "Only the host of this game can do that.")
)

func (s *Service) seatPlayer(ctx context.Context, a Actor) (seating, error) {
	at, err := s.seat(ctx, a)
	if err == nil && !at.Role.Plays() {
		err = errOnlyWatching
	}
	return at, err
}

func (s *Service) seatHost(ctx context.Context, a Actor) (seating, error) {
	at, err := s.seat(ctx, a)
	if err == nil && at.Role != game.Host {
		err = errOnlyHost
	}
	return at, err
}

// CheckHost refuses anyone but a game's host, without loading the game.
func (s *Service) CheckHost(ctx context.Context, a Actor) error {
	access, err := s.access(ctx, a)
	if err == nil && access.Role != game.Host {
		err = errOnlyHost
	}
	return err
}

func (at seating) board() *Board { return at.service.boardOf(at.live.Board()) }

func (at seating) stored() *game.Game { return at.live.Board().Game }

func (s *Service) table(ctx context.Context, at seating, board *Board) (t Table, err error) {
	t = Table{Board: board, Role: at.Role, Seat: at.Seat, Shared: at.Shared, Current: at.Current}
	t.Hint = standingHint(board, at.Seat)
	if board.Solved() {
		t.Result, err = s.result(ctx, at, board)
	}
	return t, err
}

// Table shows a game to someone who may see it.
func (s *Service) Table(ctx context.Context, a Actor) (Table, error) {
	at, err := s.seat(ctx, a)
	if err != nil {
		return Table{}, err
	}
	return s.table(ctx, at, at.board())
}
