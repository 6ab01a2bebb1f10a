package sokoban

import (
	"slices"

	"pintu/game"
)

// Destinations lists in order every other cell to which the box in a cell can
// be pushed while the other boxes stay put.
func (p *Position) Destinations(box int) []int {
	if !p.hasBox(box) || p.Solved() {
		return nil
	}
	search := newPushSearch(p, box)
	search.run(nowhere)
	var cells []int
	for cell := range p.level.tiles {
		if cell != box && search.best(cell) != unmoved {
			cells = append(cells, cell)
		}
	}
	return cells
}

// pushTo finds the fewest pushes that bring a box to the target, and few moves among those.
func (p *Position) pushTo(box, target int) ([]byte, error) {
	switch {
	case !p.hasBox(box):
		return nil, game.Refuse(game.Illegal, "There is no box there.")
	case box == target:
		return nil, game.Refuse(game.Illegal, "The box is already there.")
	}
	search := newPushSearch(p, box)
	search.measuring = measuringBudget
	search.run(target)
	last := search.best(target)
	if last == unmoved {
		return nil, game.Refuse(game.Illegal, "That box cannot be pushed there.")
	}
	return search.spell(last)
}

// measuringBudget is how many cells one search may visit to compare walks.
// Only vast boards use it up, and then every further walk counts as guessedWalk.
const (
	measuringBudget = 500_000
	guessedWalk     = 8
)

// A shove is a state of the search: the box's cell, and the direction in which it got there.
type shove int32

const unmoved shove = -1

func shoveInto(cell int, d Direction) shove { return shove(cell*len(directions) + int(d)) }
func (s shove) cell() int                   { return int(s) / len(directions) }
func (s shove) direction() Direction        { return Direction(int(s) % len(directions)) }

// A route is the best known way to a shove. It has no pushes if there is none.
type route struct {
	pushes, moves int32
	previous      shove
}

// A pushSearch moves one box, breadth first by pushes.
type pushSearch struct {
	position  *Position
	origin    int
	loops     loops
	paths     *pathfinder
	measuring int
	routes    []route
	queue     []shove
}

func newPushSearch(p *Position, box int) *pushSearch {
	otherBox := func(cell int) bool { return cell != box && p.boxes.has(cell) }
	return &pushSearch{
		position: p,
		origin:   box,
		loops:    findLoops(p.level.Layout, p.keeper, otherBox),
		paths:    newPathfinder(p.level.Layout, otherBox),
		routes:   make([]route, len(p.level.tiles)*len(directions)),
	}
}

func (s *pushSearch) run(target int) {
	if !s.loops.reaches(s.origin) {
		return
	}
	l := s.position.level
	othersPlaced := s.position.placed
	if l.Goal(s.origin) {
		othersPlaced--
	}
	s.extend(unmoved, route{}, s.origin, s.position.keeper, s.loops.keeperSide(s.origin))
	for ; len(s.queue) > 0; s.queue = s.queue[1:] {
		at := s.queue[0]
		box := at.cell()
		switch {
		case box == target:
			return
		case l.Goal(box) && othersPlaced == l.liveBoxes-1:
			continue // The game ends here, so the box goes no further.
		}
		keeper := box - l.stride(at.direction())
		s.extend(at, s.routes[at], box, keeper, s.loops.side(box, keeper))
	}
}

// extend tries each push from the side of the box that the keeper is on.
func (s *pushSearch) extend(from shove, sofar route, box, keeper int, side int32) {
	l := s.position.level
	for _, d := range directions {
		behind, ahead := l.next(box, d.opposite()), l.next(box, d)
		if !s.loops.reaches(behind) || !s.loops.reaches(ahead) || s.loops.side(box, behind) != side {
			continue
		}
		to := shoveInto(ahead, d)
		known := &s.routes[to]
		if known.pushes == 0 {
			s.queue = append(s.queue, to)
		} else if known.pushes <= sofar.pushes {
			continue
		}
		if moves := sofar.moves + s.walkLength(keeper, behind, box) + 1; known.pushes == 0 || moves < known.moves {
			*known = route{pushes: sofar.pushes + 1, moves: moves, previous: from}
		}
	}
}

func (s *pushSearch) walkLength(from, to, box int) int32 {
	switch {
	case from == to:
		return 0
	case s.measuring <= 0:
		return guessedWalk
	}
	s.paths.search(from, to, box)
	s.measuring -= len(s.paths.visited)
	return s.paths.stepsTo(to)
}

// best picks the cheapest shove into a cell, or unmoved.
func (s *pushSearch) best(cell int) shove {
	best, cost := unmoved, route{}
	for _, d := range directions {
		r := s.routes[shoveInto(cell, d)]
		if r.pushes > 0 && (best == unmoved || r.pushes < cost.pushes || r.pushes == cost.pushes && r.moves < cost.moves) {
			best, cost = shoveInto(cell, d), r
		}
	}
	return best
}

// spell writes out the walks and pushes that end in a shove.
func (s *pushSearch) spell(last shove) ([]byte, error) {
	var shoves []shove
	for at := last; at != unmoved; at = s.routes[at].previous {
		shoves = append(shoves, at)
	}
	var letters []byte
	box, keeper := s.origin, s.position.keeper
	for _, at := range slices.Backward(shoves) {
		behind := box - s.paths.stride(at.direction())
		s.paths.search(keeper, behind, box)
		letters = append(s.paths.appendWalk(letters, behind), pushLetters[at.direction()])
		if len(letters) > maxSteps {
			return nil, game.Refuse(game.Illegal, "That would take more than %d steps. Choose a nearer place.", maxSteps)
		}
		box, keeper = at.cell(), box
	}
	return letters, nil
}
