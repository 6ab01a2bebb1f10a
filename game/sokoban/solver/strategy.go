package solver

// A strategy describes one search. Each is quick on levels that baffle the others.
type strategy struct {
	direction direction
	packing   packing
	taste     taste
	// byRegions tells kinds of position apart by their number of regions too.
	byRegions bool
	// share is its part of the time.
	share int
	// A scout is replaced again and again by one with another packing order,
	// because a search with a bad order can take for ever.
	scout bool
}

// A packing says how the order of filling the targets is found.
type packing int

const (
	anyOrder packing = iota
	// ownExits takes each box back to a start of its own, so it knows which boxes have to go first.
	ownExits
	// farExits takes every box all the way out, so its order suits whichever box comes next.
	farExits
)

var strategies = []strategy{
	{direction: push, packing: ownExits, share: 4},
	{direction: pull, packing: ownExits, share: 2},
	{direction: push, packing: farExits, taste: roomFirst, byRegions: true, share: 3, scout: true},
	{direction: push, packing: anyOrder, byRegions: true, share: 1},
	{direction: pull, packing: anyOrder, byRegions: true, share: 1},
}

// successor varies a strategy for a fresh start.
func (s strategy) successor() strategy {
	if s.packing != anyOrder {
		s.packing = ownExits + farExits - s.packing
	}
	if s.packing != ownExits {
		s.byRegions = !s.byRegions
	}
	s.taste = (s.taste + 1) % tastes
	return s
}

// packingBudget is the work allowed for finding the first packing order. Later ones get more.
const packingBudget = 3_000_000

// launch sets up a search. Seed 0 gives the most natural packing order, and any other shuffles it.
func (f *portfolio) launch(plan strategy, seed uint64) *search {
	ahead, behind, keepers := f.forward, f.backward, f.endings()
	if plan.direction == pull {
		ahead, behind, keepers = behind, ahead, []cell{f.keeper}
	}
	var order *schedule
	if plan.packing != anyOrder {
		budget := (packingBudget + f.walkover()) * (1 + int(min(seed, 8)))
		stages := newPacker(behind, f.workspace.router, plan.packing, seed).order(keepers, budget)
		order = newSchedule(ahead.course, f.workspace.router, stages)
	}
	if f.hotspots[plan.direction] == nil {
		f.hotspots[plan.direction] = newHotspots(ahead.course)
	}
	s := newSearch(plan, f.workspace, ahead, f.hotspots[plan.direction], order)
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
func (b *board) endings() []cell {
	p := newPosition(b)
	p.load(b.goals, wall)
	return p.keeperPlaces()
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
