package solver

import "slices"

// far is the distance of a cell from which there is no way.
const far = 1 << 20

// A course is the task seen in one direction: pushing the boxes from the start
// to the goals, or pulling them from the goals to the start.
type course struct {
	*board
	direction        direction
	origins, targets set
	targetCells      []cell
	// distance is the number of steps from a cell to the nearest target, for a box alone on the board.
	distance []int32
	// live leaves out the dead squares, from which even a lone box reaches no target.
	live set
}

func newCourse(b *board, d direction) *course {
	c := &course{board: b, direction: d, origins: b.start, targets: b.goals, live: newSet(b.size())}
	if d == pull {
		c.origins, c.targets = c.targets, c.origins
	}
	c.targetCells = slices.Collect(c.targets.all)
	r := newRouter(newPosition(b))
	r.surveyAll()
	c.distance = c.distancesTo(r, c.targetCells...)
	for at, distance := range c.distance {
		if distance < far {
			c.live.add(cell(at))
		}
	}
	return c
}

// distancesTo measures from every cell to the nearest of the ends, around the boxes that the router has surveyed.
func (c *course) distancesTo(r *router, ends ...cell) []int32 {
	distance := slices.Repeat([]int32{far}, c.size())
	for _, s := range r.spread(c.direction.reversed(), ends...) {
		distance[s.at] = min(distance[s.at], s.steps)
	}
	return distance
}
