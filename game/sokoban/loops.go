package sokoban

// loops tells in constant time whether the keeper can get from one side of a
// box to another, wherever the box stands. That is so exactly when the two
// steps off the box's cell lie on one loop of free cells: in the terms of graph
// theory, in one biconnected component. One depth-first search finds them all.
type loops struct {
	// order numbers the cells from 1 as the search finds them.
	order []int32
	// component is that of the step by which the search entered each cell.
	component []int32
}

func findLoops(l Layout, keeper int, blocked func(cell int) bool) loops {
	var (
		order  = make([]int32, len(l.tiles))
		parent = make([]int32, len(l.tiles))
		low    = make([]int32, len(l.tiles)) // the earliest order that a cell's subtree touches
		tried  = make([]Direction, len(l.tiles))
		found  = []int32{int32(keeper)}
	)
	order[keeper], low[keeper], parent[keeper] = 1, 1, nowhere
	for cell := keeper; cell != nowhere; {
		if int(tried[cell]) == len(directions) {
			above := int(parent[cell])
			if above != nowhere {
				low[above] = min(low[above], low[cell])
			}
			cell = above
			continue
		}
		to := l.next(cell, tried[cell])
		tried[cell]++
		switch {
		case to == nowhere || blocked(to):
		case order[to] != 0:
			low[cell] = min(low[cell], order[to])
		default:
			found = append(found, int32(to))
			order[to], low[to], parent[to] = int32(len(found)), int32(len(found)), int32(cell)
			cell = to
		}
	}
	component := make([]int32, len(l.tiles))
	for _, cell := range found[1:] {
		if low[cell] >= order[parent[cell]] {
			component[cell] = order[cell]
		} else {
			component[cell] = component[parent[cell]]
		}
	}
	return loops{order, component}
}

// reaches reports whether the cell is free and connected to the keeper.
func (l loops) reaches(cell int) bool { return cell != nowhere && l.order[cell] != 0 }

// side is equal for two neighbours of a box exactly when a walk joins them.
func (l loops) side(box, neighbour int) int32 {
	if l.order[neighbour] > l.order[box] {
		return l.component[neighbour]
	}
	return l.component[box]
}

// keeperSide is the side of a box on which the search began.
func (l loops) keeperSide(box int) int32 { return l.component[box] }
