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
	// seqs holds each client's highest move number.
	seqs map[int64]int64
	// touches holds the latest touch of each cell, and touchedAll that of the whole board.
	touches    map[int]touch
	touchedAll touch
}

type touch struct {
	version int
	client  int64
}

// A draft is entries played on a board but not yet stored.
type draft struct {
	game.Match
	played []played
}

type played struct {
	game.Outcome
	version int
}

func (d *draft) play(entry game.Entry) (game.Outcome, error) {
	next, out, err := d.Play(entry)
	if err == nil {
		d.keep(next, out)
	}
	return out, err
}

func (d *draft) keep(next game.Match, out game.Outcome) {
	d.Match, d.played = next, append(d.played, played{out, next.Version})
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
	match := board.Match
	for _, entry := range entries {
		var out game.Outcome
		if match, out, err = match.Play(entry); err != nil {
			return fmt.Errorf("entry %d of a stored %s game does not replay: %s", match.Length+1, g.mode.Name(), err.Error())
		}
		g.note(played{out, match.Version})
	}
	s.show(g, &Board{Game: board.Game, Match: match})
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
	g.seqs, g.touches = map[int64]int64{}, map[int]touch{}
	return &Board{Game: &stored, Match: game.NewMatch(&stored, first)}, nil
}

func (g *liveGame) note(p played) {
	if p.Entry.Seq > 0 {
		g.seqs[p.Entry.Client] = p.Entry.Seq
	}
	t := touch{p.version, p.Entry.Client}
	if p.TouchedAll {
		g.touchedAll = t
	}
	for _, cell := range p.Touched {
		g.touches[cell] = t
	}
}

func (s *Service) show(g *liveGame, board *Board) {
	g.board.Store(board)
	// A start holds at least what a position does, so its size stands in for a position's.
	const overhead, perEntry, perPosition = 4096, 128, 128
	position := perPosition + len(board.Game.Start.Data)
	s.games.resize(g, overhead+perEntry*(board.Length+len(g.seqs)+len(g.touches))+position*(2+board.Positions()))
}

// commit stores what fill plays on the latest board, and only then shows it and tells
// the watchers. fill runs again if another server got there first.
func (s *Service) commit(ctx context.Context, g *liveGame, fill func(*draft) error) (before, after *Board, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for {
		before = g.board.Load()
		d := draft{Match: before.Match}
		if err := fill(&d); err != nil || len(d.played) == 0 {
			return before, before, err
		}
		if d.Steps > game.MaxGameSteps {
			return nil, nil, ErrGameFull
		}
		entries := make([]game.Entry, len(d.played))
		for i, p := range d.played {
			entries[i] = p.Entry
		}
		err := s.store.Append(ctx, before.Game, entries, d.Summary(entries[len(entries)-1].At))
		if err == nil {
			return before, s.publish(g, &d), nil
		}
		if !errors.Is(err, store.ErrStale) {
			return nil, nil, err
		}
		if err := s.catchUp(ctx, g); err != nil {
			return nil, nil, err
		}
		if g.board.Load().Length == before.Length {
			s.games.drop(g.id)
			return nil, nil, ErrNoGame
		}
	}
}

func (s *Service) publish(g *liveGame, d *draft) *Board {
	for _, p := range d.played {
		g.note(p)
	}
	board := &Board{Game: g.board.Load().Game, Match: d.Match}
	s.show(g, board)
	s.signal(signal{Kind: moved, Room: board.Game.Room, Game: g.id, Length: board.Length})
	return board
}
