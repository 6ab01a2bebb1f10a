package solver

// A corralJudge proves deadlocks around corrals, the regions that the keeper is shut out of.
// It searches a far smaller puzzle: only the corral's boxes, each of which vanishes once it
// has left the corral. Taking boxes away never makes a puzzle harder, so if that one has no
// solution, neither has the position.
type corralJudge struct {
	*course
	freezer  *freezer
	trial    *position
	verdicts map[uint64]bool

	area, boxes set
	cells       []cell
	seen        map[uint64]struct{}
	stack       []corralState
	states      sets
}

type corralState struct {
	boxes  int32 // index in states
	keeper cell
}

const maxVerdicts = 200_000

func newCorralJudge(c *course) *corralJudge {
	return &corralJudge{
		course: c, freezer: newFreezer(c), trial: newPosition(c.board),
		verdicts: map[uint64]bool{}, seen: map[uint64]struct{}{},
		area: newSet(c.size()), boxes: newSet(c.size()), states: newSets(0, c.size()),
	}
}

// dead judges the corrals beside the box that has just moved. The keeper's region must be labelled.
func (j *corralJudge) dead(p *position, moved cell) bool {
	clear(j.area)
	for _, n := range p.next[moved] {
		if p.free(n) && !p.reaches(n) && !j.area.has(n) {
			if j.enclose(p, n, false); j.hopeless(p.keeper) {
				return true
			}
		}
	}
	if K[0] == 1 {
		return false
	}
	j.enclose(p, moved, true)
	return len(j.cells) > j.boxes.count() && j.hopeless(p.keeper)
}

// enclose gathers a corral and the boxes around it, with the boxes that touch those.
// A wide one takes in the corrals behind these boxes too.
func (j *corralJudge) enclose(p *position, seed cell, wide bool) {
	clear(j.area)
	clear(j.boxes)
	j.area.add(seed)
	j.cells = append(j.cells[:0], seed)
	for i := 0; i < len(j.cells); i++ {
		c := j.cells[i]
		if !p.free(c) {
			j.boxes.add(c)
		}
		for _, n := range &p.next[c] {
			if n == wall || p.reaches(n) || j.area.has(n) {
				continue
			}
			if wide || p.free(c) {
				j.cells = append(j.cells, n)
				j.area.add(n)
			}
		}
	}
	for _, c := range j.cells {
		for _, n := range &p.next[c] {
			if p.boxes.has(n) {
				j.boxes.add(n)
				j.area.add(n)
			}
		}
	}
	j.work += 2 * len(j.cells)
}

func (j *corralJudge) hopeless(keeper cell) bool {
	if j.boxes.within(j.targets) {
		return false
	}
	j.trial.load(j.boxes, keeper)
	key := j.trial.identify()
	verdict, known := j.verdicts[key]
	if !known {
		if len(j.verdicts) >= maxVerdicts {
			clear(j.verdicts)
		}
		verdict = j.exhausts(keeper)
		j.verdicts[key] = verdict
	}
	return verdict
}

// exhausts reports whether the small puzzle ran out of moves. It goes depth
// first and takes vanishing moves first, since most corrals open at once.
func (j *corralJudge) exhausts(keeper cell) bool {
	t := j.trial
	clear(j.seen)
	j.states.bits = j.states.bits[:0]
	j.stack = j.stack[:0]
	j.stackUp(j.boxes, keeper)
	for limit := j.work + knob(1, 20_000); len(j.stack) > 0; {
		state := j.stack[len(j.stack)-1]
		j.stack = j.stack[:len(j.stack)-1]
		t.load(j.states.at(state.boxes), state.keeper)
		if t.boxes.within(j.targets) || j.work > limit {
			return false
		}
		key := t.identify()
		if _, again := j.seen[key]; again {
			continue
		}
		j.seen[key] = struct{}{}
		j.stackSteps(true)
		j.stackSteps(false)
	}
	return true
}

// stackSteps stacks the single steps that end inside the corral, or those that leave it.
func (j *corralJudge) stackSteps(inside bool) {
	t := j.trial
	for box := range t.boxes.all {
		for side := range uint8(4) {
			to, keeper := j.step(j.direction, box, side)
			if j.area.has(to) != inside || !t.canStep(j.course, box, side) {
				continue
			}
			copy(j.boxes, t.boxes)
			j.boxes.remove(box)
			j.boxes.add(to)
			if j.freezer.stuck(j.boxes) {
				continue
			}
			if !inside {
				j.boxes.remove(to)
			}
			j.stackUp(j.boxes, keeper)
		}
	}
}

func (j *corralJudge) stackUp(boxes set, keeper cell) {
	j.stack = append(j.stack, corralState{int32(len(j.states.bits) / j.states.words), keeper})
	j.states.append(boxes)
}
