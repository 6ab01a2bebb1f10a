package solver

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// A prover runs IDA*: depth-first searches with a rising limit on the length.
// Each that fails proves that no plan is so short, in next to no memory.
type prover struct {
	*tables
	onward   []onwardExits
	tiles    [32]uint8
	readings readings
	gap      uint8
	hash     uint64

	// limit is the least length not yet ruled out.
	limit int
	// visits counts the boards of the latest search.
	visits int
	// searched remembers boards with moves to spare, since meeting those again costs most.
	// An entry is a hash, with the moves that were left in its low byte.
	searched []uint64
	found    path // last move first
	ctx      context.Context
	stopped  bool
}

func newProver(ctx context.Context, t *tables, b board) *prover {
	p := &prover{ctx: ctx, tables: t, onward: b.onward(), readings: t.read(b), gap: uint8(b.gap()), hash: b.hash()}
	copy(p.tiles[:], b.tiles)
	p.limit = int(p.readings.bound())
	return p
}

// forecast guesses how many visits it takes to prove a plan of this length optimal.
func (p *prover) forecast(length int) float64 {
	const growth = 6 // from one search to the next
	return float64(p.visits) * math.Pow(growth, float64(length-p.limit)/2)
}

// deepen looks for a plan of exactly the limit, and raises the limit if there is none.
// It rises by two, because all of a board's plans have the same parity.
func (p *prover) deepen() (path, bool) {
	// Most repeats are recent, so a table that stays in the cache beats a larger one.
	if entries := 1 << min(max(bits.Len(uint(p.visits/8)), 10), 16); entries > len(p.searched) {
		p.searched = make([]uint64, entries)
	}
	p.visits = 0
	if p.search(p.gap, nowhere, int16(p.limit), p.hash) {
		slices.Reverse(p.found)
		return p.found, true
	}
	if !p.stopped {
		p.limit += 2
	}
	return nil, false
}

// search is entered only where the bound is within the moves left, so with none left the board is solved.
func (p *prover) search(gap uint8, came direction, moves int16, hash uint64) bool {
	if moves == 0 {
		return true
	}
	if p.visits++; p.visits%4096 == 0 && p.ctx.Err() != nil {
		p.stopped = true
	}
	if p.stopped || moves-p.readings.bound() >= 2 && p.repeats(hash, moves) {
		return false
	}

	// Looking up all the moves before trying any lets their cache misses overlap.
	var open [4]struct {
		exit
		flips [2]uint16
	}
	var count int32
	plain, mirrored, patterns := &p.readings[0], &p.readings[1], p.patterns
	for _, move := range p.onward[gap][came] {
		e := &p.effects[p.tiles[move.to&31]][gap][move.way&3]
		a, b := patterns.flips(plain, &e[0]), patterns.flips(mirrored, &e[1])
		o := &open[count&3]
		o.exit, o.flips[0], o.flips[1] = move, a, b
		count += isNegative(int32(max(plain.boundAfter(&e[0], a), mirrored.boundAfter(&e[1], b)) - moves))
	}

	for i := range count {
		o := &open[i&3]
		tile := p.tiles[o.to&31]
		e := &p.effects[tile][gap][o.way&3]
		plain.apply(&e[0], o.flips[0])
		mirrored.apply(&e[1], o.flips[1])
		p.tiles[gap&31] = tile
		if p.search(o.to, o.way, moves-1, hash^mark(tile, o.to)^mark(tile, gap)) {
			p.found = append(p.found, o.way)
			return true
		}
		p.tiles[o.to&31] = tile
		plain.revert(&e[0], o.flips[0])
		mirrored.revert(&e[1], o.flips[1])
	}
	return false
}

// repeats reports whether a board was searched with as many moves left, and notes it if not.
func (p *prover) repeats(hash uint64, moves int16) bool {
	entry := &p.searched[hash&uint64(len(p.searched)-1)]
	if *entry>>8 == hash>>8 && int16(uint8(*entry)) >= moves {
		return true
	}
	*entry = hash&^0xff | uint64(uint8(moves))
	return false
}
