package solver

import "slices"

// A portfolio runs several searches by turns, forwards and backwards, because
// each is quick on levels that baffle the others. A solution is found as soon
// as a forward and a backward search have a position in common.
type portfolio struct {
	*board
	forward, backward *judge
	hotspots          map[direction]*hotspots
	searches          []*search
}

// A strategy describes one search.
type strategy struct {
	direction direction
	ordered   bool // whether it follows a packing order
	reuse     bool
	share     int
}

// maxLiveBytes leaves room for the garbage collector's doubling within 256 MB.
const maxLiveBytes = 72 << 20

func newPortfolio(forward *course) *portfolio {
	backward := newCourse(forward.board, pull)
	return &portfolio{
		board: forward.board, forward: newJudge(forward), backward: newJudge(backward),
		hotspots: map[direction]*hotspots{push: newHotspots(forward), pull: newHotspots(backward)},
	}
}

// solve returns single pushes. When memory is full, it starts afresh with other packing orders.
func (f *portfolio) solve() ([]move, error) {
	for _, opening := range f.forward.openings() {
		if f.start.within(f.goals) && f.goals.has(opening.to) {
			return []move{opening}, nil
		}
	}
	for round := uint64(0); !f.cancelled(); round++ {
		f.searches = nil
		for _, plan := range strategies {
			if !f.hasSpareGoals() || plan.direction == push && !plan.ordered {
				f.searches = append(f.searches, f.launch(plan, round))
			}
		}
		for f.bytes() < maxLiveBytes {
			s := slices.MinFunc(f.searches, func(a, b *search) int { return a.spent*b.share - b.spent*a.share })
			// A cancelled search may have skipped moves, so it proves nothing.
			if f.cancelled() {
				return nil, ErrGaveUp
			}
			if s.exhausted() {
				return nil, ErrUnsolvable
			}
			before := f.work
			if key, added := s.advance(); added {
				if pushes, met := f.meet(s, key); met {
					Debug(f, s)
					return pushes, nil
				}
			}
			s.spent += f.work - before + 1
		}
	}
	return nil, ErrGaveUp
}

func (f *portfolio) launch(plan strategy, seed uint64) *search {
	ahead, behind, keepers := f.forward, f.backward, f.endings()
	if plan.direction == pull {
		ahead, behind, keepers = behind, ahead, []cell{f.keeper}
	}
	var order *schedule
	if plan.ordered {
		order = newSchedule(ahead.course, packingOrder(behind, keepers, knob(10, 10_000_000), seed, plan.reuse))
	}
	s := newSearch(ahead, f.hotspots[plan.direction], order)
	s.share = plan.share
	if plan.direction == pull {
		for _, keeper := range f.endings() {
			s.plant(f.goals, keeper, move{})
		}
		return s
	}
	p := newPosition(f.board)
	for _, opening := range f.forward.openings() {
		p.begin(opening)
		s.plant(p.boxes, p.keeper, opening)
	}
	return s
}

// endings gives a cell in each region where the keeper might finish.
func (f *portfolio) endings() []cell {
	p := newPosition(f.board)
	p.load(f.goals, wall)
	return p.keeperPlaces()
}

// meet joins the way to a position with a way on from it, if a search in the other direction knows one.
func (f *portfolio) meet(s *search, key uint64) (pushes []move, met bool) {
	if s.judge == f.forward && s.boxes.at(s.index[key]).within(f.goals) {
		return s.wayTo(key), true
	}
	for _, other := range f.searches {
		if id, known := other.index[key]; !known || id == none || other.judge == s.judge {
			continue
		}
		if s.judge == f.backward {
			s, other = other, s
		}
		pushes = s.wayTo(key)
		for _, m := range slices.Backward(other.wayTo(key)) {
			pushes = append(pushes, move{m.to, m.from, m.side})
		}
		return pushes, true
	}
	return nil, false
}

func (f *portfolio) bytes() (total int) {
	for _, s := range f.searches {
		total += s.bytes()
	}
	return total
}

// openings lists the ways to begin. That is one, with no move, unless every
// box starts on a goal: such a level is only solved after a push.
func (c *course) openings() (moves []move) {
	if !c.start.within(c.goals) {
		return []move{{}}
	}
	p := newPosition(c.board)
	p.begin(move{})
	p.identify()
	for box := range c.start.all {
		for side := range uint8(4) {
			if p.canStep(c, box, side) {
				moves = append(moves, move{box, c.next[box][side^opposite], side})
			}
		}
	}
	return moves
}

// begin sets up the start, after one of the openings.
func (p *position) begin(opening move) {
	p.load(p.start, p.board.keeper)
	if opening.from != wall {
		p.play(opening)
	}
}
