package play

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"

	"pintu/game"
	"pintu/game/internal/store"
)

// A liveGame is a cached game. Readers take its board without the lock.
type liveGame struct {
	id    string
	board atomic.Pointer[Board]
	film  atomic.Pointer[game.Film]

	// mu orders the moves on this server. mode is set before the first board is.
	mu   sync.Mutex
	mode game.Mode
	ledger
	// remembered counts the ledger's items, for readers without the lock.
	remembered atomic.Int64
}

// A draft is entries played on a board but not yet stored.
type draft struct {
	game.Match
	played []played
}

type played struct {
	game.Outcome
	version int
	// after is nil for all but the latest few.
	after *game.Match
}

func (d *draft) play(entry game.Entry) (game.Outcome, error) {
	next, out, err := d.Play(entry)
	if err != nil {
		return out, err
	}
	if old := len(d.played) - keptVersions; old >= 0 {
		d.played[old].after = nil
	}
	d.Match, d.played = next, append(d.played, played{out, next.Version, &next})
	return out, nil
}

// live finds a game whose log is known to be at least this long.
func (s *Service) live(ctx context.Context, id string, length int) (*liveGame, error) {
	g := s.games.get(id)
	fresh := func() bool {
		board := g.board.Load()
		return board != nil && board.Length >= length
	}
	if fresh() {
		return g, nil
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if fresh() {
		return g, nil
	}
	if err := s.catchUp(ctx, g); err != nil {
		// A loaded game outlasts an outage, so that it need not be replayed afterwards.
		if g.board.Load() == nil || game.KindOf(err) != game.Unavailable {
			s.games.drop(id)
		}
		return nil, orMissing(err, ErrNoGame)
	}
	return g, nil
}

// errInterrupted ends work whose client has left.
var errInterrupted = game.Refuse(game.Unavailable, "That was interrupted. Nothing is lost: try again.")

// catchUp loads a game, or reads the tail of its log that other servers wrote.
func (s *Service) catchUp(ctx context.Context, g *liveGame) (err error) {
	board := g.board.Load()
	if board == nil {
		if board, err = s.loadStart(ctx, g); err != nil {
			return err
		}
	}
	entries, err := s.store.Entries(ctx, g.id, board.Length)
	if err != nil {
		return err
	}
	match, past := &board.Match, board.past
	for _, entry := range entries {
		if ctx.Err() != nil {
			// The next request goes on from here.
			s.show(g, board.Game, match, past)
			return errInterrupted
		}
		next, out, err := match.Play(entry)
		if err != nil {
			return fmt.Errorf("entry %d of a stored %s game does not replay: %s", match.Length+1, g.mode.Name(), err.Error())
		}
		g.note(out, next.Version)
		match, past = &next, withVersion(past, &next)
	}
	s.show(g, board.Game, match, past)
	// The server that wrote these entries may have died before it could tell anyone.
	s.hub.deliver(signal{Kind: moved, Room: board.Game.Room, Game: g.id, Length: match.Length})
	return nil
}

func (s *Service) loadStart(ctx context.Context, g *liveGame) (*Board, error) {
	stored, err := s.store.Game(ctx, g.id)
	if err != nil {
		return nil, err
	}
	if g.mode, err = findMode(stored.Mode); err != nil {
		return nil, err
	}
	first, err := g.mode.Load(stored.Start)
	if err != nil {
		return nil, err
	}
	if stored.Picture != "" {
		picture, err := s.Picture(ctx, stored.Picture)
		if err != nil {
			return nil, err
		}
		stored.Aspect = picture.Aspect()
	}
	g.ledger = newLedger()
	match := game.NewMatch(&stored, first)
	return &Board{Game: &stored, Match: match, past: []*game.Match{&match}}, nil
}

func (s *Service) show(g *liveGame, stored *game.Game, match *game.Match, past []*game.Match) *Board {
	board := &Board{Game: stored, Match: *match, past: past}
	board.grew = func() { s.games.resize(g) }
	g.board.Store(board)
	g.remembered.Store(int64(g.items()))
	s.games.resize(g)
	return board
}

// commit stores what fill plays on the latest board, and only then shows it and tells
// the watchers. fill runs again if another server got there first.
func (s *Service) commit(ctx context.Context, g *liveGame, fill func(*draft) error) (*Board, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for {
		before := g.board.Load()
		d := draft{Match: before.Match}
		if err := fill(&d); err != nil || len(d.played) == 0 {
			return before, err
		}
		if d.Steps > game.MaxGameSteps {
			return nil, ErrGameFull
		}
		entries := make([]game.Entry, len(d.played))
		for i, p := range d.played {
			entries[i] = p.Entry
		}
		err := s.store.Append(ctx, before.Game, entries, d.Summary(entries[len(entries)-1].At))
		if err == nil {
			return s.publish(g, &d), nil
		}
		if !errors.Is(err, store.ErrStale) {
			return nil, err
		}
		if err := s.catchUp(ctx, g); err != nil {
			return nil, err
		}
		if g.board.Load().Length == before.Length {
			s.games.drop(g.id)
			return nil, ErrNoGame
		}
	}
}

func (s *Service) publish(g *liveGame, d *draft) *Board {
	before := g.board.Load()
	past := before.past
	for _, p := range d.played {
		if g.note(p.Outcome, p.version); p.after != nil {
			past = withVersion(past, p.after)
		}
	}
	board := s.show(g, before.Game, &d.Match, past)
	s.signal(signal{Kind: moved, Room: board.Game.Room, Game: g.id, Length: board.Length})
	return board
}
