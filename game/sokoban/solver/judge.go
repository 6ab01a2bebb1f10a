package solver

// A judge runs the deadlock tests of one course, cheapest first. Each is a proof, never a guess.
type judge struct {
	*course
	freezer *freezer
	matcher *matcher
	corrals *corralJudge
}

func newJudge(c *course) *judge {
	return &judge{c, newFreezer(c), newMatcher(c), newCorralJudge(c)}
}

// dead needs the keeper's region labelled. moved is the box that moved last, or wall.
func (j *judge) dead(p *position, moved cell) bool {
	return j.freezer.stuck(p.boxes) ||
		!j.matcher.matches(p, j.freezer.frozen, j.matcher.every) ||
		moved != wall && j.corrals.dead(p, moved)
}
