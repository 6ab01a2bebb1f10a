package solver

import "slices"

// An assigner gives a lower bound on the pushes left: the cheapest way to send each
// box to a target of its own, were it alone on the board (the Hungarian method).
type assigner struct {
	*course
	distances [][]int32 // by target, then cell
	boxes     []cell
	// Boxes and targets count from 1 in these. Target 0 holds the box that is being added.
	boxPrice, targetPrice, slack []int32
	owner, previous              []int
	reached                      []bool
}

func newAssigner(c *course) *assigner {
	n := len(c.targetCells) + 1
	a := &assigner{
		course: c, distances: make([][]int32, 1),
		boxPrice: make([]int32, n), targetPrice: make([]int32, n), slack: make([]int32, n),
		owner: make([]int, n), previous: make([]int, n), reached: make([]bool, n),
	}
	r := newRouter(newPosition(c.board))
	r.surveyAll()
	for _, target := range c.targetCells {
		a.distances = append(a.distances, c.distancesTo(r, target))
	}
	return a
}

// bound is far or more if the boxes cannot all be placed.
func (a *assigner) bound(boxes set) int {
	a.boxes = slices.AppendSeq(append(a.boxes[:0], wall), boxes.all)
	clear(a.boxPrice)
	clear(a.targetPrice)
	clear(a.owner)
	for box := 1; box < len(a.boxes); box++ {
		a.add(box)
	}
	return int(-a.targetPrice[0])
}

// add grows a tree of cheapest reassignments from a box until it reaches a vacant target.
func (a *assigner) add(box int) {
	const endless = 1 << 30
	for t := range a.slack {
		a.slack[t], a.reached[t] = endless, false
	}
	target := 0
	for a.owner[0] = box; a.owner[target] != 0; {
		a.reached[target] = true
		holder, nearest, rise := a.owner[target], 0, int32(endless)
		for t := 1; t < len(a.slack); t++ {
			if a.reached[t] {
				continue
			}
			if cost := a.distances[t][a.boxes[holder]] - a.boxPrice[holder] - a.targetPrice[t]; cost < a.slack[t] {
				a.slack[t], a.previous[t] = cost, target
			}
			if a.slack[t] < rise {
				nearest, rise = t, a.slack[t]
			}
		}
		for t, reached := range a.reached {
			if reached {
				a.boxPrice[a.owner[t]] += rise
				a.targetPrice[t] -= rise
			} else {
				a.slack[t] -= rise
			}
		}
		target = nearest
		a.work += len(a.slack)
	}
	for ; target != 0; target = a.previous[target] {
		a.owner[target] = a.owner[a.previous[target]]
	}
}
