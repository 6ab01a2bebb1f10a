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

// finishCells is the size up to which a beam usually solves a board at one go.
const finishCells = 36

// A peeler solves any solvable board.
type peeler struct {
	pace        *pace
	rows        beam[rowNotes] // one set of buffers for all the rows
	triedFinish bool
}

func peel(ctx context.Context, b board, width int) path {
	pace := newPace(ctx, width)
	return (&peeler{pace: pace, rows: beam[rowNotes]{pace: pace}}).solve(ctx, b)
}

func (p *peeler) solve(ctx context.Context, b board) path {
	turned := b.transposed()
	switch {
	case b.size() == 4 || ctx.Err() != nil:
		return construct(b)
	case b.topIsDone():
		return p.solve(ctx, b.belowTop())
	case b.rows < b.cols || turned.topIsDone():
		return p.solve(ctx, turned).transposed()
	}
	// This is about what a wide beam needs on a random board.
	p.pace.expect(b.manhattan()*8/5 + b.size())

	// A narrow board without tables would only stall.
	if !p.triedFinish && (b.hasTables() || b.cols > 3 && b.size() <= finishCells) {
		p.triedFinish = true
		if result := p.finish(ctx, b); result.arrived {
			return result.path
		}
		return p.solve(ctx, b)
	}
	p.rows.guide = newRowGuide(b.shape)
	result := p.rows.search(ctx, b, anyLength)
	top := result.path
	if !result.arrived {
		top = top.then(constructTop(b.after(top)))
	}
	return top.then(p.solve(ctx, b.after(top)))
}

// finish tries to solve a small board at one go, and does not wait for its tables.
func (p *peeler) finish(ctx context.Context, b board) outcome {
	if b.hasTables() {
		if t := tablesFor(b.shape); t.ready() {
			return (&beam[readings]{guide: t, pace: p.pace}).search(ctx, b, anyLength)
		}
	}
	return (&beam[struct{}]{guide: wholeBoardGuide(b.shape), pace: p.pace}).search(ctx, b, anyLength)
}
