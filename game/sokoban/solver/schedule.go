package solver

import "math/bits"

// A schedule measures a position against a packing order.
type schedule struct {
	// stages run from the empty board to the full targets.
	stages []set
	// astray holds, for each stage, the cells where a box is out of plan: later stages will wall it in.
	astray []set
	// With one box lifted: the last stage that the others fulfil, and the last that it would complete on each cell.
	reached   int
	completes []int32
}

func newSchedule(c *course, r *router, stages []set) *schedule {
	s := &schedule{stages: stages, astray: make([]set, len(stages)), completes: make([]int32, c.size())}
	// A box is in plan where it can supply a stage that is still to come.
	supplies := newSet(c.size())
	for i := len(stages) - 1; i >= 0; i-- {
		if i+1 < len(stages) && stages[i].within(stages[i+1]) && !c.cancelled() {
			r.load(stages[i], wall)
			r.surveyAll()
			for at := range stages[i+1].all {
				if !stages[i].has(at) {
					for _, stop := range r.spread(c.direction.reversed(), at) {
						supplies.add(stop.at)
					}
				}
			}
		}
		s.astray[i] = newSet(c.size())
		for w := range supplies {
			s.astray[i][w] = ^(supplies[w] | stages[i][w])
		}
	}
	return s
}

// prepare takes all boxes but one, so that stage can answer at once for each place of that one.
func (s *schedule) prepare(others set) {
	clear(s.completes)
	for s.reached = len(s.stages) - 1; ; s.reached-- {
		missing, gap := 0, 0
		for w, word := range s.stages[s.reached] {
			if word &^= others[w]; word != 0 {
				missing += bits.OnesCount64(word)
				gap = w<<6 + bits.TrailingZeros64(word)
			}
		}
		if missing == 0 {
			return
		}
		if missing == 1 {
			s.completes[gap] = max(s.completes[gap], int32(s.reached))
		}
	}
}

func (s *schedule) stage(last cell) int { return max(s.reached, int(s.completes[last])) }
