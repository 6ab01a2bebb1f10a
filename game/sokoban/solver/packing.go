package solver

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// A packer finds an order in which to fill the targets by emptying them in reverse.
// Each box is taken back to an exit, a cell where some box began, and vanishes there.
// Where no box can get out, some are moved aside, and played forwards that is parking.
type packer struct {
	*judge // of the reverse course, whose targets are the exits
	tree
	router   *router
	frontier frontier
	packing  packing
	random   *rand.Rand
	// exits holds, for each node, the exits that are still open, by their index in targetCells.
	exits     sets
	exitIndex []int32
	// depth orders the boxes that could vanish: shallow ones go first, and so are packed last.
	depth    []int
	noFrozen set
	parking  []candidate
}

// vanishes is added to the side of a move after which the box is taken off the board.
const vanishes = 4

func newPacker(reverse *judge, r *router, style packing, seed uint64) *packer {
	b, exits := reverse.board, reverse.targetCells
	k := &packer{
		judge: reverse, tree: newTree(b), router: r, packing: style, random: rand.New(rand.NewPCG(seed, 0)),
		exits: newSets(0, len(exits)), exitIndex: make([]int32, b.size()), depth: make([]int, b.size()), noFrozen: newSet(b.size()),
	}
	r.load(k.noFrozen, wall)
	r.surveyAll()
	for i, exit := range exits {
		k.exitIndex[exit] = int32(i)
		for at, distance := range k.distancesTo(k.router, exit) {
			k.depth[at] += int(min(distance, maxDepth))
		}
	}
	for at := range k.depth {
		if k.depth[at] = k.depth[at] * depthScale / len(exits); seed > 0 {
			k.depth[at] += k.random.IntN(depthNoise)
		}
	}
	return k
}

// Depth is the mean distance to the exits, in eighths of a step.
const (
	maxDepth   = 50
	depthScale = 8
	depthNoise = 3 * depthScale
)

// order gives the arrangements to pass through, from an empty board to all origins filled.
// If the budget runs out, the order is true only as far as the search got.
func (k *packer) order(keepers []cell, budget int) []set {
	p, limit := k.router.position, k.work+budget
	exits := k.firstExits()
	for _, keeper := range keepers {
		p.load(k.origins, keeper)
		k.visit(candidate{node: none}, exits)
	}
	best, least := int32(0), rank(1<<32)
	for k.frontier.count > 0 && k.work < limit && !k.cancelled() {
		for q := k.frontier.next(); len(*q) > 0 && k.work < limit; {
			c := k.frontier.pop(q)
			k.restore(p, c.node)
			copy(exits, k.exits.at(c.node))
			k.play(c.move, exits)
			if !k.visit(c, exits) {
				continue
			}
			id, left := int32(len(k.nodes)-1), k.left(exits)
			if left == 0 {
				return k.stages(id)
			}
			if r := rank(left).then(p.boxes.shared(k.origins), 16); r < least {
				best, least = id, r
			}
			break
		}
	}
	return k.stages(best)
}

// firstExits leaves farExits only the half of the exits that is furthest from the origins.
func (k *packer) firstExits() set {
	exits := slices.Clone(k.matcher.every)
	if k.packing == farExits {
		distance := newCourse(k.board, k.direction.reversed()).distance
		nearestFirst := slices.SortedStableFunc(slices.Values(k.targetCells), func(a, b cell) int { return cmp.Compare(distance[a], distance[b]) })
		for i, exit := range nearestFirst {
			if i < len(nearestFirst)/2 || distance[exit] == 0 {
				exits.remove(k.exitIndex[exit])
			}
		}
	}
	return exits
}

func (k *packer) play(m move, exits set) {
	k.router.play(move{m.from, m.to, m.side &^ vanishes})
	if m.side >= vanishes {
		k.router.lift(m.to)
		if k.packing == ownExits {
			exits.remove(k.exitIndex[m.to])
		}
	}
}

// left counts the boxes that are not on an exit yet.
func (k *packer) left(exits set) (boxes int) {
	for box := range k.router.boxes.all {
		boxes += count(!k.isExit(box, exits))
	}
	return boxes
}

func (k *packer) isExit(c cell, exits set) bool { return k.targets.has(c) && exits.has(k.exitIndex[c]) }

// stages turns the way to a node around. Boxes that the node still holds come first, deepest first.
func (k *packer) stages(id int32) (stages []set) {
	rest := slices.Collect(k.boxes.at(id).all)
	slices.SortStableFunc(rest, func(a, b cell) int { return cmp.Compare(k.depth[b], k.depth[a]) })
	placed := newSet(k.size())
	for _, box := range rest {
		stages = append(stages, slices.Clone(placed))
		placed.add(box)
	}
	for _, id := range slices.Backward(k.lineage(id)) {
		stages = append(stages, slices.Clone(k.boxes.at(id)))
	}
	return stages
}
