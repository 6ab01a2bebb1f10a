package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

func solvedBoard(s shape) board {
	b := board{s, make([]uint8, s.size())}
	for cell := range b.tiles {
		b.tiles[cell] = uint8(cell)
	}
	return b
}

// scrambled is solvable, because it is made by legal moves.
func scrambled(s shape, moves int, rng *rand.Rand) board {
	onward, gap, p := s.onward(), uint8(s.size()-1), path{nowhere}
	for range moves {
		exits := onward[gap][p[len(p)-1]]
		move := exits[rng.IntN(len(exits))]
		gap, p = move.to, append(p, move.way)
	}
	return solvedBoard(s).after(p[1:])
}

func checkSolves(t *testing.T, b board, p path) {
	t.Helper()
	exits, gap := b.exits(), b.gap()
	for _, d := range p {
		if !slices.ContainsFunc(exits[gap], func(e exit) bool { return e.way == d }) {
			t.Fatalf("%s leaves the board %v", p.letters(), b)
		}
		gap += b.offset(d)
	}
	if !b.after(p).solved() {
		t.Fatalf("%s does not solve %v", p.letters(), b)
	}
}

func allShapes() (shapes []shape) {
	for rows := 2; rows <= maxSide; rows++ {
		for cols := 2; cols <= rows; cols++ {
			shapes = append(shapes, shape{rows, cols})
		}
	}
	return shapes
}

func builtTables(t *testing.T, s shape) *tables {
	t.Helper()
	tables := tablesFor(s)
	tables.await(t.Context())
	return tables
}

func TestConstructSolvesEveryShape(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, s := range allShapes() {
		for range 1 + 400/s.size() {
			b := scrambled(s, rng.IntN(100*s.size()), rng)
			checkSolves(t, b, construct(b))
		}
	}
}

// A beam of two boards stalls often, so this covers the ways on from a stall.
func TestPeelSolvesEveryShape(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, s := range allShapes() {
		b := scrambled(s, 100*s.size(), rng)
		checkSolves(t, b, peel(context.Background(), b, 2))
	}
}

func TestAStalledBeamStillShortensThePlan(t *testing.T) {
	b := scrambled(shape{9, 9}, 100_000, rand.New(rand.NewPCG(5, 5)))
	s := &search{board: b, best: construct(b)}
	improve(context.Background(), s, wholeBoardGuide(b.shape), narrowest)
	if checkSolves(t, b, s.best); len(s.best) >= len(construct(b)) || s.proven() {
		t.Errorf("the plan has %d moves, and proven is %v", len(s.best), s.proven())
	}
}

func TestEvenANarrowBeamPeelsWell(t *testing.T) {
	b := scrambled(shape{10, 10}, 100_000, rand.New(rand.NewPCG(3, 3)))
	p := peel(context.Background(), b, 200)
	checkSolves(t, b, p)
	if len(p) > 2*b.manhattan() {
		t.Errorf("%d moves for a Manhattan distance of %d", len(p), b.manhattan())
	}
}

// With all tiles in one pattern, a table must give the true distance; with more patterns, a lower bound.
func TestTablesAndProofsAgreeWithBreadthFirstSearch(t *testing.T) {
	for s, most := range map[shape]int{{3, 2}: 360, {4, 2}: 20160, {3, 3}: 20000, {4, 4}: 5000, {6, 3}: 5000} {
		tables, exits := builtTables(t, s), s.exits()
		boards := []board{solvedBoard(s)}
		moves := map[string]int{string(boards[0].tiles): 0}
		for i := range most {
			b := boards[i]
			want := moves[string(b.tiles)]
			for _, e := range exits[b.gap()] {
				next := b.after(path{e.way})
				if _, seen := moves[string(next.tiles)]; !seen {
					boards, moves[string(next.tiles)] = append(boards, next), want+1
				}
			}
			if i%(most/200) != 0 {
				continue
			}
			proof := newProver(t.Context(), tables, b)
			if proof.limit > want || proof.limit < b.manhattan() || len(partition(s)) == 1 && proof.limit != want {
				t.Fatalf("%v takes %d moves, but the bound is %d", b, want, proof.limit)
			}
			p, found := proof.deepen()
			for !found {
				p, found = proof.deepen()
			}
			if checkSolves(t, b, p); len(p) != want {
				t.Fatalf("%v takes %d moves, not %d", b, want, len(p))
			}
		}
	}
}

func TestAnInterruptedSearchProvesNothing(t *testing.T) {
	b := board{shape{4, 4}, []uint8{15, 11, 8, 12, 14, 10, 9, 13, 2, 6, 1, 4, 3, 7, 5, 0}} // 80 moves
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	proof := newProver(ctx, builtTables(t, b.shape), b)
	for !proof.stopped {
		before := proof.limit
		if _, found := proof.deepen(); found || proof.stopped && proof.limit != before {
			t.Fatalf("found is %v, and the limit went from %d to %d", found, before, proof.limit)
		}
	}
	s := &search{board: b, best: construct(b)}
	if improve(ctx, s, wholeBoardGuide(b.shape), widest); s.proven() {
		t.Error("an interrupted beam claims a proof")
	}
}

func TestAllTablesCoverTheirTilesAndFitIn64MiB(t *testing.T) {
	bytes := 0
	for _, s := range slices.DeleteFunc(allShapes(), func(s shape) bool { return !s.hasTables() }) {
		groups := partition(s)
		tiles := slices.Compact(slices.Sorted(slices.Values(slices.Concat(groups...))))
		if len(groups) > mostPatterns || len(tiles) != s.size()-1 || slices.Max(tiles) != s.size()-2 {
			t.Errorf("%v is divided into %v", s, groups)
		}
		bytes += int(unsafe.Sizeof(tables{})) + s.size()*int(unsafe.Sizeof(costs{}[0]))
		for _, group := range groups {
			bytes += 8 * patternWords(s, len(group))
		}
	}
	t.Logf("%.1f MiB", float64(bytes)/(1<<20))
	if bytes > 64<<20 {
		t.Errorf("they take %d bytes", bytes)
	}
}

func TestKeepBestKeepsTheOrder(t *testing.T) {
	var candidates []candidate
	for i, rank := range []int32{5, -3, 9000, 5, 0, 5} {
		candidates = append(candidates, candidate{verdict{rank: rank}, link(i)})
	}
	var kept []link
	for _, c := range keepBest(candidates, -3, 4) {
		kept = append(kept, c.link)
	}
	if !slices.Equal(kept, []link{0, 1, 3, 4}) {
		t.Errorf("it kept %v", kept)
	}
}
