package solver

import (
	"context"
	"math/rand/v2"
)

// A cell numbers the floor that the keeper's room holds, from 1. Numbering only
// those keeps a position down to a few words.
type cell = int32

// wall stands for every wall and for all that lies beyond the grid.
const wall cell = 0

// The sides of a cell are 0 to 3, in the order of stepLetters. side^opposite faces side.
const (
	opposite    = 2
	stepLetters = "urdl"
)

// A board is what never changes during a search.
type board struct {
	next   [][4]cell
	square []int // each cell's place in the caller's grid
	goals  set
	start  set
	keeper cell
	// Random keys, whose exclusive or identifies a position.
	boxKey, keeperKey []uint64

	ctx context.Context
	// work counts cells visited. Budgets are in work, so results do not depend on the machine.
	work int
}

func newBoard(ctx context.Context, level Level) *board {
	b := &board{ctx: ctx, next: make([][4]cell, 2), square: []int{-1, level.Keeper}, keeper: 1}
	cells := make([]cell, len(level.Walls))
	cells[level.Keeper] = b.keeper
	for c := 1; c < len(b.square); c++ {
		for side, square := range level.around(b.square[c]) {
			if square < 0 || level.Walls[square] {
				continue
			}
			if cells[square] == wall {
				cells[square] = cell(len(b.square))
				b.square = append(b.square, square)
				b.next = append(b.next, [4]cell{})
			}
			b.next[c][side] = cells[square]
		}
	}
	inRoom := func(squares []int) set {
		s := newSet(b.size())
		for _, square := range squares {
			s.add(cells[square])
		}
		s.remove(wall)
		return s
	}
	b.goals, b.start = inRoom(level.Goals), inRoom(level.Boxes)

	random := rand.NewPCG(1, 1)
	b.boxKey, b.keeperKey = make([]uint64, b.size()), make([]uint64, b.size())
	for c := range b.size() {
		b.boxKey[c], b.keeperKey[c] = random.Uint64(), random.Uint64()
	}
	return b
}

// size is the length of a table with an entry for each cell.
func (b *board) size() int { return len(b.next) }

// hasSpareGoals reports more goals than boxes. There is then no one final position to search back from.
func (b *board) hasSpareGoals() bool { return b.goals.count() > b.start.count() }

func (b *board) cancelled() bool { return b.ctx.Err() != nil }

func (b *board) hash(boxes set) (hash uint64) {
	for c := range boxes.all {
		hash ^= b.boxKey[c]
	}
	return hash
}

// A direction is the way that time runs. Pulling is pushing played backwards,
// so every technique but PI-corral pruning is written once for both.
type direction uint8

const (
	pull direction = 0
	push direction = opposite
)

func (d direction) reversed() direction { return d ^ opposite }

// step gives the cells of a box and the keeper after one step with the keeper on the given side.
func (b *board) step(d direction, box cell, side uint8) (to, keeper cell) {
	to = b.next[box][(side^uint8(d))&3]
	return to, b.next[to][side&3]
}

// A move takes one box any distance and leaves the keeper on the given side of it.
type move struct {
	from, to cell
	side     uint8
}
