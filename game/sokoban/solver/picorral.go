package solver

// A pruner applies PI-corral pruning. Take a corral that has to be opened some day, whose
// fence can only be pushed inwards (I), with the player able to make all those pushes now (P).
// No push elsewhere can help to open it, so opening it first loses nothing, not even a push.
type pruner struct {
	*course
	fence, best set
	inside      []bool // by region
}

func newPruner(c *course) *pruner {
	return &pruner{course: c, fence: newSet(c.size()), best: newSet(c.size())}
}

// maxCorrals bounds the work on a board that is mostly corrals.
const maxCorrals = 24

// candidates gives the boxes that are worth moving. All regions must be labelled.
func (r *pruner) candidates(p *position, regions int) set {
	if r.direction == pull {
		return p.boxes
	}
	chosen, fewest := p.boxes, far
	for region := keeperRegion + 1; region <= min(regions, maxCorrals); region++ {
		r.inside = append(r.inside[:0], make([]bool, regions+1)...)
		r.inside[region] = true
		if pushes, ok := r.examine(p); ok && pushes < fewest && r.unfinished(p) {
			copy(r.best, r.fence)
			chosen, fewest = r.best, pushes
		}
	}
	return chosen
}

func (r *pruner) within(p *position, c cell) bool { return p.free(c) && r.inside[p.region[c]] }

// examine grows the corral by its neighbours until it is a PI-corral or cannot become one, and counts its pushes.
func (r *pruner) examine(p *position) (pushes int, ok bool) {
	clear(r.fence)
	for grown := true; grown; {
		grown, pushes = false, 0
		for box := range p.boxes.all {
			for _, n := range &p.next[box] {
				if r.within(p, n) {
					r.fence.add(box)
				}
			}
			r.work++
		}
		for box := range r.fence.all {
			for side, behind := range &p.next[box] {
				ahead := p.next[box][side^opposite]
				switch {
				case behind == wall || !r.live.has(ahead) || r.fence.has(behind) || r.fence.has(ahead) || r.within(p, behind):
					// This push cannot be the first to touch the fence.
				case p.reaches(behind) && r.within(p, ahead):
					pushes++
				case p.reaches(behind) && p.reaches(ahead):
					return 0, false
				case p.reaches(behind):
					r.annex(p, ahead)
					grown = true
				default:
					r.annex(p, behind)
					grown = true
				}
			}
		}
	}
	return pushes, true
}

// annex adds a box, or the corral that holds a free cell.
func (r *pruner) annex(p *position, c cell) {
	if p.free(c) {
		r.inside[p.region[c]] = true
	} else {
		r.fence.add(c)
	}
}

// unfinished reports whether the corral has to be opened.
func (r *pruner) unfinished(p *position) bool {
	for _, target := range r.targetCells {
		if r.within(p, target) && !r.hasSpareGoals() {
			return true
		}
	}
	return !r.fence.within(r.targets)
}
