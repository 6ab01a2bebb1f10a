package solver

// Budgets, in work, for making a solution shorter. Together they are about a third of a second.
const (
	shortenBudget = 12_000_000
	optimalBudget = 12_000_000
	walksBudget   = 3_000_000
)

// maxOptimalBoxes is about where a search for the fewest pushes stops being worth a try.
const maxOptimalBoxes = 16

// improve shortens a solution, since people will follow it push by push, and
// reports whether it has the fewest pushes. Cancelling only cuts it short.
func improve(j *judge, pushes []move) (better []move, fewest bool) {
	pushes = shorten(j.course, pushes)
	if j.start.count() > maxOptimalBoxes {
		return pushes, false
	}
	shorter, fewest := newOptimizer(j, false).search(len(pushes)-1, optimalBudget)
	if shorter != nil {
		pushes = shorten(j.course, shorter)
	}
	if !fewest {
		return pushes, false
	}
	w := newWalker(newPosition(j.board))
	if direct, _ := newOptimizer(j, true).search(len(pushes), walksBudget); direct != nil && len(w.spell(direct)) < len(w.spell(pushes)) {
		pushes = direct
	}
	return pushes, true
}
