package live

import (
	"slices"
	"sync"
	"sync/atomic"

	"pintu/game"
)

// A Board is a game at one version.
type Board struct {
	Game *game.Game
	game.Match

	of *Game
	// past holds the latest versions, this one last, so that a screen that is a little behind gets only what changed.
	past  []*game.Match
	bytes atomic.Int64

	dressing sync.Once
	dressed  any
}

const keptVersions = 64

// withVersion may share an array with past, whose readers never look beyond their own length.
func withVersion(past []*game.Match, match *game.Match) []*game.Match {
	return append(past[max(len(past)-keptVersions+1, 0):], match)
}

// At gives the match as it was at a recent version, or nil.
func (b *Board) At(version int) *game.Match {
	for _, match := range slices.Backward(b.past) {
		if match.Version == version {
			return match
		}
	}
	return nil
}

// Dressed gives all callers what the first of them made of the board.
func (b *Board) Dressed(dress func() any) any {
	b.dressing.Do(func() { b.dressed = dress() })
	return b.dressed
}

// Charge counts bytes that are kept with the board toward the cache's budget.
func (b *Board) Charge(bytes int) {
	b.bytes.Add(int64(bytes))
	b.of.cache.resize(b.of)
}
