package solver

import "slices"

// A reading is what the tables say of a board, kept up move by move.
type reading struct {
	keys  [mostPatterns]int32 // without the gap's digit
	bits  uint16              // each pattern's present entry
	bound int16
}

// readings look at a board as it is and transposed, which on a square board
// gives a second bound for no more memory. On others the two are the same.
type readings [2]reading

// An effect is what one move of one tile does to a reading.
type effect struct {
	key      int32 // the change in the pattern's key
	gap      uint8 // the gap's new digit
	pattern  uint8
	distance int8 // the change in Manhattan distance
}

// flips gives 1 if a move changes the bound against Manhattan distance, and 0 if with it.
func (table pattern) flips(r *reading, e *effect) uint16 {
	key := uint32(r.keys[e.pattern] + e.key + int32(e.gap))
	return (uint16(table[key/64]>>(key%64)) ^ r.bits>>(e.pattern&15)) & 1
}

func (r *reading) boundAfter(e *effect, flips uint16) int16 {
	return r.bound + int16(e.distance)*(1-2*int16(flips))
}

func (r *reading) apply(e *effect, flips uint16) {
	r.keys[e.pattern] += e.key
	r.bits ^= flips << (e.pattern & 15)
	r.bound = r.boundAfter(e, flips)
}

func (r *reading) revert(e *effect, flips uint16) {
	r.keys[e.pattern] -= e.key
	r.bits ^= flips << (e.pattern & 15)
	r.bound = r.boundAfter(e, flips^1)
}

func (r *readings) bound() int16 { return max(r[0].bound, r[1].bound) }

// read looks a board up. The tables hold only changes, so it adds them up
// backwards along some solution, from the goal's bound of zero.
func (t *tables) read(b board) readings {
	solution := construct(b)
	r, tiles, gap := t.goal, b.after(solution).tiles, b.size()-1
	for _, d := range slices.Backward(solution) {
		from := gap - b.offset(d)
		t.update(&r, tiles[from], uint8(gap), exit{d.opposite(), uint8(from)})
		tiles[gap], gap = tiles[from], from
	}
	return r
}

// start makes the tables a beam's guide.
func (t *tables) start(b board) (readings, verdict) {
	r := t.read(b)
	return r, verdict{bound: int32(r.bound())}
}

// judge ranks by both readings, and a little by squared distance.
func (t *tables) judge(n *node[readings], tiles []uint8, move exit) verdict {
	const boundWeight = 4
	tile, r := tiles[move.to], &n.notes
	e := &t.effects[tile][n.gap][move.way&3]
	plain := r[0].boundAfter(&e[0], t.patterns.flips(&r[0], &e[0]))
	mirrored := r[1].boundAfter(&e[1], t.patterns.flips(&r[1], &e[1]))
	change := boundWeight*int32(plain-r[0].bound+mirrored-r[1].bound) + t.spread.change(tile, n.gap, move)
	return verdict{n.rank + change, int32(max(plain, mirrored))}
}

func (t *tables) update(r *readings, tile, gap uint8, move exit) {
	e := &t.effects[tile][gap][move.way&3]
	r[0].apply(&e[0], t.patterns.flips(&r[0], &e[0]))
	r[1].apply(&e[1], t.patterns.flips(&r[1], &e[1]))
}
