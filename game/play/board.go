package play

import (
	"slices"
	"sync"
	"sync/atomic"

	"pintu/game"
)

// A Board is a game at one version, the same for everyone who sees it.
type Board struct {
	Game *game.Game
	game.Match
	Memo
	// past holds the latest versions, this one last, so that a screen that is a little behind gets only what changed.
	past []*game.Match
}

const keptVersions = 64

// withVersion may share an array with past, whose readers never look beyond their own length.
func withVersion(past []*game.Match, match *game.Match) []*game.Match {
	return append(past[max(len(past)-keptVersions+1, 0):], match)
}

// at gives the board as it was at a recent version, or nil.
func (b *Board) at(version int) *Board {
	for _, match := range slices.Backward(b.past) {
		if match.Version == version {
			return &Board{Game: b.Game, Match: *match}
		}
	}
	return nil
}

// BuildOn lets a reply hold only what changed since a version, if that is recent.
func (t *Table) BuildOn(version int) { t.Base = t.at(version) }

// A Memo lets all who hold one value share what is rendered from it.
type Memo struct {
	results sync.Map
	bytes   atomic.Int64
	// grew, if set, tells the cache that holds the value.
	grew func()
}

// Once runs render for the first caller with this key, and gives the rest its result.
func (m *Memo) Once(key any, render func() ([]byte, error)) ([]byte, error) {
	result, ok := m.results.Load(key)
	if !ok {
		result, _ = m.results.LoadOrStore(key, sync.OnceValues(func() ([]byte, error) {
			data, err := render()
			if m.bytes.Add(int64(cap(data))); m.grew != nil {
				m.grew()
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
