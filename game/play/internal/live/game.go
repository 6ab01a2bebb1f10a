package live

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"pintu/game"
)

// A Game is a cached game. Readers take its board without the lock.
type Game struct {
	// Mode is set before the first board is.
	Mode game.Mode

	cache *Cache
	id    string
	board atomic.Pointer[Board]
	film  atomic.Pointer[game.Film]

	// mu orders the moves on this server.
	mu sync.Mutex
	ledger
	// remembered counts the ledger's items, for readers without the lock.
	remembered atomic.Int64
}

// Board is the latest that this server knows.
func (g *Game) Board() *Board { return g.board.Load() }

// errInterrupted ends work whose client has left.
var errInterrupted = game.Refuse(game.Unavailable, "That was interrupted. Nothing is lost: try again.")

// catchUp loads a game, or reads the tail of its log that other servers wrote.
func (g *Game) catchUp(ctx context.Context) (err error) {
	board := g.Board()
	if board == nil {
		if board, err = g.loadStart(ctx); err != nil {
			return err
		}
	}
	entries, err := g.cache.config.Store.Entries(ctx, g.id, board.Length)
	if err != nil {
		return err
	}
	match, past := &board.Match, board.past
	for _, entry := range entries {
		if ctx.Err() != nil {
			// The next request goes on from here.
			g.show(board.Game, match, past)
			return errInterrupted
		}
		next, out, err := match.Play(entry)
		if err != nil {
			return fmt.Errorf("entry %d of a stored %s game does not replay: %s", match.Length+1, g.Mode.Name(), err.Error())
		}
		g.note(out, next.Version)
		match, past = &next, withVersion(past, &next)
	}
	// The server that wrote these entries may have died before it could tell anyone.
	g.cache.config.Grew(g.show(board.Game, match, past), false)
	return nil
}

func (g *Game) loadStart(ctx context.Context) (*Board, error) {
	stored, mode, err := g.cache.config.Load(ctx, g.id)
	if err != nil {
		return nil, err
	}
	first, err := mode.Load(stored.Start)
	if err != nil {
		return nil, err
	}
	g.Mode, g.ledger = mode, newLedger()
	match := game.NewMatch(stored, first)
	return &Board{Game: stored, Match: match, past: []*game.Match{&match}}, nil
}

func (g *Game) show(stored *game.Game, match *game.Match, past []*game.Match) *Board {
	board := &Board{Game: stored, Match: *match, of: g, past: past}
	g.board.Store(board)
	g.remembered.Store(int64(g.items()))
	g.cache.resize(g)
	return board
}
