package live

import (
	"slices"

	"pintu/game"
)

// Hands are the pieces that a player holds, and those that the others do.
type Hands struct{ Own, Others []int }

// Forbid reports whether any of the pieces is in a group that another player holds. Two servers may
// give one group to two players at once. Then either may move it, and the first to do so wins.
func (h Hands) Forbid(position game.Position, pieces []int) bool {
	loose, ok := position.(game.Grouper)
	if !ok || len(h.Others) == 0 {
		return false
	}
	// A hold may be from the room's last game, which had more pieces.
	_, total := position.Progress()
	taken := map[int]bool{}
	mark := func(hand []int, isTaken bool) {
		for _, piece := range hand {
			if piece < total {
				taken[loose.GroupOf(piece)] = isTaken
			}
		}
	}
	mark(h.Others, true)
	mark(h.Own, false)
	return slices.ContainsFunc(pieces, func(piece int) bool { return piece < total && taken[loose.GroupOf(piece)] })
}
