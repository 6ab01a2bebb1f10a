// Package solver finds short solutions to sliding puzzles, and proves them
// shortest where time allows. docs/slide-solver.md describes the method.
package solver

import "context"

// A Solution solves a board.
type Solution struct {
	// Moves are the directions that the tiles travel: U, D, L and R.
	Moves string
	// Optimal is set where it is proven that no solution is shorter.
	Optimal bool
}

// Solve gives the best solution that it finds before the context ends, and
// gives one even if it has ended already. A proof can take hours, so the
// context should have a deadline.
//
// The board must be solvable, with 2 to 12 rows and columns. Cells holds the
// cell of each tile, and last that of the gap, whose home is the last cell.
func Solve(ctx context.Context, rows, cols int, cells []int) Solution {
	b := board{shape{rows, cols}, make([]uint8, len(cells))}
	for tile, cell := range cells {
		b.tiles[cell] = uint8(tile)
	}
	if rows < cols {
		s := solve(ctx, b.transposed())
		return Solution{s.best.transposed().letters(), s.proven()}
	}
	s := solve(ctx, b)
	return Solution{s.best.letters(), s.proven()}
}

// Beams widen from a first quick answer up to a width that bounds their memory.
const (
	narrowest = 64
	widening  = 8
	widest    = 32768
)

// A search closes in on the optimum from both sides.
type search struct {
	board
	best  path
	least int // no solution is shorter
}

func solve(ctx context.Context, b board) *search {
	s := &search{board: b, best: construct(b), least: b.manhattan()}
	switch {
	case s.over(ctx):
	case b.hasTables():
		s.solveSmall(ctx)
	default:
		s.solveLarge(ctx)
	}
	return s
}

func (s *search) proven() bool { return len(s.best) <= s.least }

func (s *search) over(ctx context.Context) bool { return s.proven() || ctx.Err() != nil }

func (s *search) offer(p path) {
	if len(p) < len(s.best) {
		s.best = p
	}
}

// solveSmall takes turns between beams, which shorten the plan, and IDA*, which
// rules out shorter ones. A beam that finds the optimum spares IDA* its last
// and longest search, so one is run whenever it is cheap beside the proof.
func (s *search) solveSmall(ctx context.Context) {
	t := tablesFor(s.shape)
	// The deadline may come before the tables do, so get a fair plan without them.
	if !t.ready() {
		s.offer(peel(ctx, s.board, narrowest))
	}
	for width := narrowest; width < widest && !t.ready() && !s.over(ctx); width *= widening {
		improve(ctx, s, wholeBoardGuide(s.shape), width)
	}
	if s.over(ctx) || !t.await(ctx) {
		return
	}
	const (
		boardCost = 12   // in visits, with a margin since the beam may find nothing
		hopeless  = 1e14 // visits, which would take months
	)
	proof := newProver(ctx, t, s.board)
	for width := narrowest; !s.over(ctx); s.least = max(s.least, proof.limit) {
		switch visits := proof.forecast(len(s.best)); {
		case width <= widest && float64(boardCost*width*len(s.best)) < visits:
			improve(ctx, s, t, width)
			width *= widening
		case visits > hopeless && s.size() > provableCells:
			return
		default:
			if p, found := proof.deepen(); found {
				s.offer(p)
			}
		}
	}
}

// shortPlan is the length up to which a beam over the whole board can do better than peeling it.
const shortPlan = 250

func (s *search) solveLarge(ctx context.Context) {
	s.offer(peel(ctx, s.board, narrowest))
	if len(s.best) > shortPlan {
		// No proof will end this search early, so one beam may as well have all the time.
		s.offer(peel(ctx, s.board, widest))
		return
	}
	guide := wholeBoardGuide(s.shape)
	for width := narrowest * widening; width <= widest && !s.over(ctx); width *= widening {
		improve(ctx, s, guide, width)
		if s.size() > finishCells && !s.over(ctx) {
			s.offer(peel(ctx, s.board, width))
		}
	}
}

// improve looks for a shorter plan with one beam over the whole board.
func improve[N any](ctx context.Context, s *search, g guide[N], width int) {
	finder := beam[N]{guide: g, pace: newPace(ctx, width)}
	finder.pace.expect(len(s.best))
	result := finder.search(ctx, s.board, len(s.best))
	if result.arrived {
		s.offer(result.path)
	} else if len(result.path) > 0 {
		// A beam that stalls has usually done most of the work.
		s.offer(result.path.then(peel(ctx, s.after(result.path), narrowest)))
	}
	if result.exhaustive {
		s.least = len(s.best)
	}
}
