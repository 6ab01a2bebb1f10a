package solver

import (
	"context"
	"math"
)

// A beam over the whole of a large board brings most tiles near home, and then
// stalls among small faults that lie far apart. Peeling sweeps those before it:
// it finishes the top row or the left column, whichever is shorter, and goes
// on with the smaller board.

const anyLength = math.MaxInt32

// A peeler solves any solvable board.
type peeler struct {
	rows        beam[rowNotes] // one set of buffers for all the rows
	triedFinish bool
}

func peel(ctx context.Context, b board, p *pace) path {
	return (&peeler{rows: beam[rowNotes]{pace: p}}).solve(ctx, b)
}

var stalls int

func (p *peeler) solve(ctx context.Context, b board) path {
	switch {
	case b.rows < b.cols:
		return p.solve(ctx, b.transposed()).transposed()
	case b.rows == 2 || ctx.Err() != nil:
		return construct(b)
	case b.size() <= maxTableCells && !p.triedFinish:
		p.triedFinish = true
		if result := finish(ctx, b, p.rows.pace); result.arrived {
			return result.path
		}
		stalls += 1000
	}
	p.rows.guide = newRowGuide(b.shape)
	result := p.rows.search(ctx, b, anyLength)
	top := result.path
	if !result.arrived {
		stalls++
		top = top.then(constructTop(b.after(top)))
	}
	return top.then(p.solve(ctx, b.after(top).belowTop()))
}

var noTables bool

// finish tries to solve a small board at one go, and does not wait for its tables.
func finish(ctx context.Context, b board, p *pace) outcome {
	if t := tablesFor(b.shape); t.ready() && !noTables {
		return (&beam[tableNotes]{guide: t, pace: p}).search(ctx, b, anyLength)
	}
	return (&beam[distanceNotes]{guide: newDistanceGuide(b.shape), pace: p}).search(ctx, b, anyLength)
}
