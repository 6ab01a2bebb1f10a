package solver

import "slices"

// A corralJudge proves deadlocks around corrals, the regions that the keeper is shut out of.
// It searches a far smaller puzzle: only the corral's boxes, each of which vanishes once it
// has left the corral. Taking boxes away never makes a puzzle harder, so if that one has no
// solution, neither has the position.
type corralJudge struct {
	*course
	freezer *freezer
	trial   *position
	// acquitted are the small puzzles that could not be proven lost.
	acquitted map[uint64]struct{}
	patterns  *patterns

	area, boxes set
	cells       []cell
	seen        map[uint64]struct{}
	stack       []corralState
	states      sets
}

// A corralState is a step that waits to be played on one of the states.
type corralState struct {
	boxes            int32 // index in states
	keeper, from, to cell
}

const (
	// corralFloods is the budget of a small search, in floods of the board. Longer ones cost more than they save.
	corralFloods = 40
	maxAcquitted = 100_000
)

func newCorralJudge(c *course) *corralJudge {
	return &corralJudge{
		course: c, freezer: newFreezer(c), trial: newPosition(c.board),
		acquitted: map[uint64]struct{}{}, patterns: newPatterns(c.board), seen: map[uint64]struct{}{},
		area: newSet(c.size()), boxes: newSet(c.size()), states: newSets(0, c.size()),
	}
}

// dead judges the corrals beside the box that has just moved. The keeper's region must be labelled.
func (j *corralJudge) dead(p *position, moved cell) bool {
	if j.patterns.around(p, moved) {
		return true
	}
	clear(j.area)
	for _, n := range p.next[moved] {
		if p.free(n) && !p.reaches(n) && !j.area.has(n) {
			if j.enclose(p, n, false); j.hopeless(p.keeper) {
				return true
			}
		}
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

// hopeless judges the enclosed boxes, and learns which of them are to blame.
func (j *corralJudge) hopeless(keeper cell) bool {
	if j.boxes.within(j.targets) {
		return false
	}
	j.trial.load(j.boxes, keeper)
	key := j.trial.identify()
	if _, known := j.acquitted[key]; known {
		return false
	}
	before := j.work
	if !j.exhausts(keeper, corralFloods*j.size()) {
		if len(j.acquitted) >= maxAcquitted {
			clear(j.acquitted)
		}
		j.acquitted[key] = struct{}{}
		return false
	}
	// With a box fewer there are more moves, so the proof may take longer.
	budget := 2*(j.work-before) + corralFloods/4*j.size()
	for _, box := range slices.Collect(j.boxes.all) {
		if j.boxes.remove(box); !j.exhausts(keeper, budget) {
			j.boxes.add(box)
		}
	}
	j.trial.load(j.boxes, keeper)
	j.trial.identify()
	j.patterns.learn(j.trial)
	return true
}

// exhausts reports whether the small puzzle ran out of moves. It goes depth
// first and takes vanishing moves first, since most corrals open at once.
func (j *corralJudge) exhausts(keeper cell, budget int) bool {
	t := j.trial
	clear(j.seen)
	j.states.bits = j.states.bits[:0]
	j.stack = j.stack[:0]
	j.stackUp(j.boxes, keeper, wall, wall)
	for limit := j.work + budget; len(j.stack) > 0; {
		state := j.stack[len(j.stack)-1]
		j.stack = j.stack[:len(j.stack)-1]
		t.load(j.states.at(state.boxes), state.keeper)
		if state.from != wall {
			t.lift(state.from)
			t.drop(state.to)
			if j.patterns.around(t, state.to) || j.freezer.holds(t.boxes, state.to) {
				continue
			}
			if !j.area.has(state.to) {
				t.lift(state.to)
			}
		}
		if t.boxes.within(j.targets) || j.work > limit || j.cancelled() {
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
			j.stackUp(t.boxes, keeper, box, to)
		}
	}
}

func (j *corralJudge) stackUp(boxes set, keeper, from, to cell) {
	j.stack = append(j.stack, corralState{int32(len(j.states.bits) / j.states.words), keeper, from, to})
	j.states.append(boxes)
}
