package solver

import (
	"cmp"
	"slices"
)

// A portfolio runs several searches by turns, forwards and backwards. A solution
// is found as soon as a forward and a backward search have a position in common.
type portfolio struct {
	*board
	forward, backward *judge
	hotspots          map[direction]*hotspots
	workspace         *workspace
	slots             []*slot
	// roots is a forward search that never advances, so that a backward one can always meet the start.
	roots    *search
	restarts uint64
	memory   int
}

// A slot is a strategy's place in the portfolio. Its search is launched at its first turn.
type slot struct {
	strategy strategy
	search   *search
	seed     uint64
	// spent is all its work. A scout is replaced when that reaches expires.
	spent, expires int
}

const (
	// searchBytes leaves room for the judges' caches, and for the garbage collector's doubling, within 256 MB.
	searchBytes = 64 << 20
	// scoutLife is the work of the first scout. Later ones live longer.
	scoutLife = 6_000_000
	// nodeWork is about what expanding a node costs, for each box and cell.
	nodeWork = 12
)

func newPortfolio(forward *course) *portfolio {
	f := &portfolio{
		board: forward.board, forward: newJudge(forward), backward: newJudge(newCourse(forward.board, pull)),
		hotspots: map[direction]*hotspots{}, memory: searchBytes,
		workspace: &workspace{router: newRouter(newPosition(forward.board)), trial: newPosition(forward.board)},
	}
	for _, plan := range strategies {
		if !f.hasSpareGoals() || plan.direction == push && plan.packing == anyOrder {
			f.slots = append(f.slots, &slot{strategy: plan})
		}
	}
	f.roots = f.launch(strategy{direction: push}, 0)
	// Most levels are easy, so the first strategy gets a head start.
	f.slots[0].spent = -f.walkover()
	return f
}

// walkover is about the work of a search that puts every box straight in its place.
func (f *portfolio) walkover() int {
	boxes := f.start.count()
	return nodeWork * f.size() * boxes * (boxes + 2)
}

// solve returns single pushes.
func (f *portfolio) solve() ([]move, error) {
	for _, opening := range f.forward.openings() {
		if f.start.within(f.goals) && f.goals.has(opening.to) {
			return []move{opening}, nil
		}
	}
	for {
		turn := slices.MinFunc(f.slots, func(a, b *slot) int { return cmp.Compare(a.spent*b.strategy.share, b.spent*a.strategy.share) })
		before := f.work
		if turn.search == nil {
			turn.search = f.launch(turn.strategy, turn.seed)
			turn.expires = turn.spent + f.work - before + scoutLife + turn.spent/8
		}
		s := turn.search
		// A cancelled search may have skipped moves, so it proves nothing.
		if f.cancelled() {
			return nil, ErrGaveUp
		}
		if s.exhausted() {
			return nil, ErrUnsolvable
		}
		if key, added := s.advance(); added {
			if pushes, met := f.meet(s, key); met {
				return pushes, nil
			}
		}
		if turn.spent += f.work - before; turn.strategy.scout && turn.spent > turn.expires {
			f.restart(turn)
		}
		f.makeRoom()
	}
}

func (f *portfolio) restart(old *slot) {
	f.restarts++
	old.strategy, old.search, old.seed = old.strategy.successor(), nil, f.restarts
}

// makeRoom gives up the largest search when memory is full.
func (f *portfolio) makeRoom() {
	total, most := 0, 0
	var largest *slot
	for _, slot := range f.slots {
		if slot.search == nil {
			continue
		}
		bytes := slot.search.bytes()
		if total += bytes; bytes > most {
			largest, most = slot, bytes
		}
	}
	if total > f.memory {
		f.restart(largest)
	}
}

// meet joins the way to a position with a way on from it, if one is known.
func (f *portfolio) meet(s *search, key uint64) (pushes []move, met bool) {
	if s.judge == f.forward && s.boxes.at(s.index[key]).within(f.goals) {
		return s.wayTo(key), true
	}
	for _, slot := range f.slots {
		if pushes, met := f.join(s, slot.search, key); met {
			return pushes, true
		}
	}
	return f.join(s, f.roots, key)
}

func (f *portfolio) join(s, other *search, key uint64) (pushes []move, met bool) {
	if other == nil || other.judge == s.judge {
		return nil, false
	}
	if id, known := other.index[key]; !known || id == none {
		return nil, false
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
