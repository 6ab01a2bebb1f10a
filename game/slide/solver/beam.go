package solver

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// Beam search is breadth-first search that keeps only the most promising
// boards of each depth. Its time is predictable, and a wider beam finds shorter plans.

// A guide steers a beam. It keeps notes of type N with each board, so that judging a move takes a few steps.
type guide[N any] interface {
	// start judges the first board.
	start(b board) (notes N, v verdict)
	// judge looks at a node's board after a move. The gap's cell in tiles holds junk.
	judge(n *node[N], tiles []uint8, move exit) verdict
	// update brings the notes past a move that slides the tile into the gap.
	update(notes *N, tile, gap uint8, move exit)
}

// A verdict is a guide's opinion of a board.
type verdict struct {
	rank  int32 // lower is more promising
	bound int32 // the guide's goal is at least so many moves away; zero only at the goal
}

type node[N any] struct {
	notes N
	verdict
	hash uint64
	gap  uint8
	came direction
}

// A layer holds the boards of one depth.
type layer[N any] struct {
	nodes []node[N]
	tiles []uint8 // of all nodes, end to end
}

type beam[N any] struct {
	guide guide[N]
	pace  *pace

	now, next  layer[N]
	candidates []candidate
	history    [][]link
	seen       []uint64 // hashes of recent boards; a new one overwrites an old
}

// An outcome is how a beam search ended.
type outcome struct {
	// path reaches the goal if arrived is set, and otherwise the best board seen.
	path    path
	arrived bool
	// exhaustive is set if no board was left out, so that no shorter path can have been missed.
	exhaustive bool
}

// patience is how many moves a beam may go without finding a better board.
const patience = 40

// search looks for the guide's goal in fewer than limit moves.
func (s *beam[N]) search(ctx context.Context, b board, limit int) outcome {
	notes, first := s.guide.start(b)
	if first.bound == 0 {
		return outcome{arrived: true, exhaustive: true}
	}
	s.now.nodes = append(s.now.nodes[:0], node[N]{notes, first, b.hash(), uint8(b.gap()), nowhere})
	s.now.tiles = append(s.now.tiles[:0], b.tiles...)
	s.history = s.history[:0]
	clear(s.seen)

	onward, exhaustive := b.onward(), true
	best, bestDepth := candidate{verdict: verdict{rank: math.MaxInt32}}, 0
	for depth := 0; depth-bestDepth < patience; depth++ {
		leader, arrived := s.expand(onward, int32(limit-depth-1))
		switch {
		case arrived:
			return outcome{s.trace(depth, leader.link), true, exhaustive}
		case len(s.candidates) == 0:
			return outcome{exhaustive: exhaustive}
		case ctx.Err() != nil:
			return outcome{path: s.trace(depth, leader.link)}
		case leader.rank < best.rank:
			best, bestDepth = leader, depth
		}
		if width := s.pace.keep(len(s.candidates)); width < len(s.candidates) {
			s.candidates, exhaustive = keepBest(s.candidates, leader.rank, width), false
		}
		s.advance(b.shape)
	}
	return outcome{path: s.trace(bestDepth, best.link)}
}

// expand lists the moves after which the goal may be fewer than limit away.
// The leader is the best of them, or the best that arrives if any does.
func (s *beam[N]) expand(onward []onwardExits, limit int32) (leader candidate, arrived bool) {
	size, candidates := len(onward), s.candidates[:0]
	leader.rank = math.MaxInt32
	for i := range s.now.nodes {
		n, tiles := &s.now.nodes[i], s.now.tiles[i*size:]
		for _, move := range onward[n.gap][n.came] {
			v := s.guide.judge(n, tiles, move)
			if v.bound >= limit {
				continue
			}
			c, arrives := candidate{v, newLink(i, move.way)}, v.bound == 0
			if arrives && !arrived || c.rank < leader.rank && arrives == arrived {
				leader, arrived = c, arrives
			}
			candidates = append(candidates, c)
		}
	}
	s.candidates = candidates
	return leader, arrived
}

// advance makes the candidates' moves, dropping boards that were seen lately.
func (s *beam[N]) advance(sh shape) {
	count, size := len(s.candidates), sh.size()
	if len(s.seen) < 2*count {
		s.seen = make([]uint64, 1<<bits.Len(uint(max(2*count, 1024))))
	}
	nodes := slices.Grow(s.next.nodes[:0], count)[:count]
	boards := slices.Grow(s.next.tiles[:0], count*size)[:count*size]
	links := make([]link, 0, count)
	for _, c := range s.candidates {
		n, tiles := &s.now.nodes[c.link.parent()], s.now.tiles[c.link.parent()*size:][:size]
		move := exit{c.link.way(), n.gap + uint8(sh.offset(c.link.way()))}
		tile := tiles[move.to]
		hash := n.hash ^ mark(tile, move.to) ^ mark(tile, n.gap)
		seen := &s.seen[hash&uint64(len(s.seen)-1)]
		if *seen == hash {
			continue
		}
		*seen = hash
		child, childTiles := &nodes[len(links)], boards[len(links)*size:][:size]
		child.notes, child.verdict, child.hash, child.gap, child.came = n.notes, c.verdict, hash, move.to, move.way
		s.guide.update(&child.notes, tile, n.gap, move)
		copy(childTiles, tiles)
		childTiles[n.gap] = tile
		links = append(links, c.link)
	}
	s.now, s.next = layer[N]{nodes[:len(links)], boards}, s.now
	s.history = append(s.history, links)
}

// trace follows a move from a board of the given depth back to the start.
func (s *beam[N]) trace(depth int, last link) path {
	p := make(path, depth+1)
	for ; depth > 0; depth-- {
		p[depth], last = last.way(), s.history[depth-1][last.parent()]
	}
	p[0] = last.way()
	return p
}
