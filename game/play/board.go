package play

import (
	"sync"
	"time"

	"pintu/game"
	"pintu/game/play/internal/live"
)

// A Board is a game at one version, the same for everyone who sees it.
type Board struct {
	Game *game.Game
	game.Match
	Memo
	source *live.Board
	now    func() time.Time
}

// Now is the time by the clock that a board's moves are logged with.
func (b *Board) Now() time.Time {
	if b.now == nil {
		return time.Now()
	}
	return b.now()
}

// Time is what the game's clock shows now, and how much longer it will run if nothing happens.
func (b *Board) Time() (elapsed, runsFor time.Duration) { return b.Clock().Read(b.Now()) }

// boardOf gives everyone who sees one version the same value, so that they share its renderings.
func (s *Service) boardOf(source *live.Board) *Board {
	return source.Dressed(func() any {
		return &Board{Game: source.Game, Match: source.Match, Memo: Memo{keeper: source}, source: source, now: s.config.Clock.Now}
	}).(*Board)
}

// BuildOn lets a reply hold only what changed since a version, if that is recent.
func (t *Table) BuildOn(version int) {
	if t.Base = nil; t.source != nil {
		if match := t.source.At(version); match != nil {
			t.Base = &Board{Game: t.Game, Match: *match}
		}
	}
}

// A Memo lets all who hold one value share what is rendered from it.
type Memo struct {
	results sync.Map
	// keeper, if set, counts the results toward its cache's budget.
	keeper *live.Board
}

// Once runs render for the first caller with this key, and gives the rest its result.
func (m *Memo) Once(key any, render func() ([]byte, error)) ([]byte, error) {
	result, ok := m.results.Load(key)
	if !ok {
		result, _ = m.results.LoadOrStore(key, sync.OnceValues(func() ([]byte, error) {
			data, err := render()
			if m.keeper != nil {
				m.keeper.Charge(cap(data))
			}
			return data, err
		}))
	}
	return result.(func() ([]byte, error))()
}

// A Table is a board as one player has it.
type Table struct {
	*Board
	// Base is the board on that player's screen, where it is known, so that a reply may hold only what changed.
	Base *Board
	Role game.Role
	Seat int
	// Shared is set while others may be looking or playing.
	Shared bool
	// Current is the game that the room has gone on to, or this one.
	Current string
	// Notice is a remark on what the player just did. Refused is set if a move of theirs did not apply.
	Notice  game.Text
	Refused bool
	// Acknowledged is the highest number that the sender of some moves has used.
	Acknowledged int64
	Hint         *Hint
	// Result is set once the game is solved.
	Result *Result
}
