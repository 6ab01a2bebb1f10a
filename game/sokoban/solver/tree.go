package solver

import "slices"

// A tree holds the positions that a search has reached, and is its transposition table.
type tree struct {
	nodes []node
	boxes sets
	index map[uint64]int32
}

// A node is a position and the move that led to it.
type node struct {
	parent int32
	keeper cell
	move   move
}

// none is the parent of a root. In the index, it marks a position that is lost.
const none = -1

func newTree(b *board) tree { return tree{boxes: newSets(0, b.size()), index: map[uint64]int32{}} }

func (t *tree) add(key uint64, p *position, parent int32, m move) int32 {
	id := int32(len(t.nodes))
	t.nodes = append(t.nodes, node{parent, p.keeper, m})
	t.boxes.append(p.boxes)
	t.index[key] = id
	return id
}

func (t *tree) restore(p *position, id int32) { p.load(t.boxes.at(id), t.nodes[id].keeper) }

// lineage lists the nodes from a root to the given one.
func (t *tree) lineage(id int32) (ids []int32) {
	for ; id != none; id = t.nodes[id].parent {
		ids = append(ids, id)
	}
	slices.Reverse(ids)
	return ids
}

// bytes estimates the memory in use.
func (t *tree) bytes() int { return 20*cap(t.nodes) + 8*cap(t.boxes.bits) + 32*len(t.index) }
