package solver

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A packer finds an order in which to fill the targets by emptying them in reverse.
// Each box is taken back to a cell where some box began, and vanishes there. Where
// no box can get out, some are moved aside, and played forwards that is parking.
type packer struct {
	*judge // of the reverse course
	*router
	tree
	frontier
	random *rand.Rand
	// exits holds, for each node, the cells where a box can still vanish, by their index in targetCells.
	exits     sets
	exitIndex []int32
	weights   []int
	noFrozen  set
	// depth orders the boxes that could vanish: shallow ones go first, and so are packed last.
	depth   []int
	reuse   bool
	parking []candidate
}

// vanishes is added to the side of a move after which the box is taken off the board.
const vanishes = 4

// packingOrder gives the arrangements to pass through, from an empty board to the full targets of the opposite course.
func packingOrder(reverse *judge, keepers []cell, budget int, seed uint64, reuse bool) []set {
	b := reverse.board
	k := &packer{
		judge: reverse, router: newRouter(newPosition(b)), tree: newTree(b), random: rand.New(rand.NewPCG(seed, 0)),
		exits: newSets(0, len(reverse.targetCells)), exitIndex: make([]int32, b.size()), noFrozen: newSet(b.size()),
		depth: make([]int, b.size()), reuse: reuse,
	}
	k.surveyAll()
	for i, exit := range k.targetCells {
		k.exitIndex[exit] = int32(i)
		for at, distance := range k.distancesTo(k.router, exit) {
			k.depth[at] += int(min(distance, 50))
		}
	}
	for at := range k.depth {
		k.depth[at] = k.depth[at] * 8 / len(k.targetCells)
		if seed > 0 {
			k.depth[at] += k.random.IntN(24)
		}
	}
	return k.stages(k.search(keepers, b.work+budget))
}

// search returns the node that came closest to an empty board.
func (k *packer) search(keepers []cell, limit int) (best int32) {
	p := k.position
	for _, keeper := range keepers {
		p.load(k.origins, keeper)
		k.visit(none, move{}, k.matcher.every, 0)
	}
	least := rank(1 << 62)
	exits := slices.Clone(k.matcher.every)
	for k.count > 0 && p.work < limit && !p.cancelled() {
		q := k.frontier.next()
		for len(*q) > 0 {
			c := k.pop(q)
			k.restore(p, c.node)
			copy(exits, k.exits.at(c.node))
			m := c.move
			m.side &^= vanishes
			p.play(m)
			if m != c.move {
				p.lift(m.to)
				if !k.reuse {
					exits.remove(k.exitIndex[m.to])
				}
			}
			if !k.visit(c.node, c.move, exits, int(c.priority>>48)) {
				continue
			}
			id, left := int32(len(k.nodes)-1), k.left(exits)
			if left == 0 {
				return id
			}
			if r := rank(0).then(left, 16).then(p.boxes.shared(k.origins), 16); r < least {
				best, least = id, r
			}
			break
		}
	}
	return best
}

// left counts the boxes that are not on an exit yet.
func (k *packer) left(exits set) (count int) {
	for box := range k.position.boxes.all {
		if !k.isExit(box, exits) {
			count++
		}
	}
	return count
}

func (k *packer) isExit(c cell, exits set) bool { return k.targets.has(c) && exits.has(k.exitIndex[c]) }

// visit adds the current position, unless it is known or lost, and queues its moves.
func (k *packer) visit(parent int32, m move, exits set, weight int) bool {
	p := k.position
	key := p.identify()
	if _, known := k.index[key]; known {
		return false
	}
	if parent != none {
		if k.freezer.stuck(p.boxes) || !k.reuse && !k.matcher.matches(p, k.noFrozen, exits) {
			return false
		}
		if m.side < vanishes && k.corrals.dead(p, m.to) {
			return false
		}
	}
	id := k.add(key, p, parent, m)
	k.exits.append(exits)
	regions, left, unmoved := p.labelRest(), k.left(exits), p.boxes.shared(k.origins)
	kind := rank(0).then(left, 16).then(unmoved, 16).then(regions, 8)
	if k.direction == push {
		kind = rank(0).then(left, 16).then(regions, 8)
	}
	for box := range p.boxes.all {
		stops := k.routes(k.direction, box, k.live)
		if len(stops) == 0 || p.cancelled() {
			continue
		}
		lifted := regions - p.regionsAround(box)
		k.parking = k.parking[:0]
		offered := 0
		if k.isExit(box, exits) {
			offered = 1 // it may well stay, so leaving is no free move
		}
		for _, s := range slices.Backward(stops[1:]) {
			m := move{box, s.at, s.side}
			if k.isExit(s.at, exits) && offered < 3 && (!k.reuse || !k.origins.has(s.at)) {
				m.side |= vanishes
				priority := rank(weight+offered).then(0, 8).then(lifted+1, 8).then(k.depth[box], 32)
				k.frontier.push(kind, candidate{priority, id, m})
				offered++
				continue
			}
			stays := 0
			if k.origins.has(s.at) {
				stays = 1
			}
			priority := rank(weight+1).then(1, 8).then(lifted+k.pieces(s.at), 8).then(stays, 1).then(1<<15-int(s.steps), 16).then(k.random.IntN(1<<15), 15)
			k.parking = append(k.parking, candidate{priority, id, m})
		}
		slices.SortFunc(k.parking, func(a, b candidate) int { return cmp.Compare(a.priority, b.priority) })
		for i, c := range k.parking[:min(len(k.parking), 16)] {
			c.priority += rank(min(i, 1)) << 48
			k.frontier.push(kind, c)
		}
	}
	return true
}

// stages turns the way to a node around. Boxes that the node still holds come first, deepest first.
func (k *packer) stages(id int32) (stages []set) {
	rest := slices.Collect(k.tree.boxes.at(id).all)
	slices.SortStableFunc(rest, func(a, b cell) int { return cmp.Compare(k.depth[b], k.depth[a]) })
	placed := newSet(k.judge.size())
	for _, box := range rest {
		stages = append(stages, slices.Clone(placed))
		placed.add(box)
	}
	for _, id := range slices.Backward(k.lineage(id)) {
		stages = append(stages, slices.Clone(k.tree.boxes.at(id)))
	}
	return stages
}
