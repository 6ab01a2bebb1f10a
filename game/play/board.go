package play

import (
	"sync"

	"pintu/game"
)

// A Board is a game at one version, the same for everyone who sees it.
type Board struct {
	Game *game.Game
	game.Match
	Memo
}

// A Memo lets all who hold one value share what is rendered from it.
type Memo struct{ results sync.Map }

// Once runs render for the first caller with this key, and gives the rest its result.
func (m *Memo) Once(key any, render func() ([]byte, error)) ([]byte, error) {
	result, ok := m.results.Load(key)
	if !ok {
		result, _ = m.results.LoadOrStore(key, sync.OnceValues(render))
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
	Hint    *Hint
	// Result is set once the game is solved.
	Result *Result
}
