package solver

import "slices"

// An optimizer is an A* search over single pushes, for the fewest. Only small levels are within its reach.
type optimizer struct {
	tree
	judge    *judge
	assigner *assigner
	pruner   *pruner
	walker   *walker
	open     queue
	costs    []cost // by node
	// countWalks breaks ties by the steps walked, which makes positions differ by the keeper's very cell.
	countWalks bool
}

type cost struct{ pushes, walked int }

func newOptimizer(j *judge, countWalks bool) *optimizer {
	return &optimizer{
		tree: newTree(j.board), judge: j, assigner: newAssigner(j.course), pruner: newPruner(j.course),
		walker: newWalker(newPosition(j.board)), countWalks: countWalks,
	}
}

// search returns the best solution of at most the given pushes, or nil. It is
// finished if the budget sufficed to find that, or to show that there is none.
func (o *optimizer) search(most, budget int) (pushes []move, finished bool) {
	p := o.walker.position
	p.begin(move{})
	// The root stays out of the index: where it has every box on a goal, the solution returns to it.
	o.costs = append(o.costs, cost{})
	p.identify()
	o.expand(o.add(0, p, none, move{}), most)

	for limit := p.work + budget; len(o.open) > 0; {
		if p.work > limit || p.cancelled() {
			return nil, false
		}
		c := o.open.pop()
		o.restore(p, c.node)
		sofar := cost{o.costs[c.node].pushes + 1, int(c.priority & (1<<walkBits - 1))}
		p.play(c.move)
		key := p.identify()
		if o.countWalks {
			key = p.hash(p.boxes) ^ p.keeperKey[p.keeper]
		}
		// The bound falls by at most one a push, so the first way to a position is the best.
		if _, known := o.index[key]; known {
			continue
		}
		id := o.add(key, p, c.node, c.move)
		o.costs = append(o.costs, sofar)
		if p.boxes.within(p.goals) {
			for _, id := range o.lineage(id)[1:] {
				pushes = append(pushes, o.nodes[id].move)
			}
			return pushes, true
		}
		if !o.judge.dead(p, c.move.to) {
			o.expand(id, most)
		}
	}
	return nil, true
}

const walkBits = 24

func (o *optimizer) expand(id int32, most int) {
	p, sofar := o.walker.position, o.costs[id]
	o.walker.measure(wall)
	movable := p.boxes
	if !o.countWalks && !p.boxes.within(p.goals) {
		movable = o.pruner.candidates(p, p.labelRest())
	}
	after := slices.Clone(p.boxes)
	for box := range movable.all {
		after.remove(box)
		for side := range uint8(4) {
			if !p.canStep(o.judge.course, box, side) {
				continue
			}
			to, _ := p.step(push, box, side)
			after.add(to)
			left := o.assigner.bound(after)
			after.remove(to)
			total := sofar.pushes + 1 + left
			if total > most {
				continue
			}
			if o.countWalks {
				left = 0 // otherwise, of equal totals, the nearest to the end goes first
			}
			walked := sofar.walked + int(o.walker.distance[p.next[box][side]]) - 1
			o.open.push(candidate{priority: rank(total).then(left, 16).then(walked, walkBits), node: id, move: move{box, to, side}})
		}
		after.add(box)
	}
}
