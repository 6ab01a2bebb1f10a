package solver

import (
	"context"
	"time"
)

// A pace sets a beam's width at each depth, so that it arrives just before the
// deadline however fast or busy the machine is. A beam cut short is worth nothing.
type pace struct {
	widest   int
	depths   int // expected still to come
	boards   int // allowed so far
	began    time.Time
	deadline time.Time // zero if there is none
}

func newPace(ctx context.Context, widest int) *pace {
	p := &pace{widest: widest, began: time.Now()}
	if deadline, ok := ctx.Deadline(); ok {
		p.deadline = deadline.Add(-deadline.Sub(p.began) / 16)
	}
	return p
}

// expect takes a guess at how many moves are still to be found.
func (p *pace) expect(moves int) { p.depths = moves }

// keep says how many of one depth's boards there is time for.
func (p *pace) keep(boards int) int {
	const (
		sample = 2000 // boards to time before trusting the rate
		spare  = 8    // depths allowed for when the plan runs longer than expected
	)
	width := p.widest
	if !p.deadline.IsZero() && p.boards > sample {
		now := time.Now()
		affordable := float64(p.boards) * float64(p.deadline.Sub(now)) / float64(now.Sub(p.began)+1)
		width = int(min(max(affordable/float64(max(p.depths, spare)), narrowest), float64(width)))
	}
	boards = min(boards, width)
	p.depths, p.boards = p.depths-1, p.boards+boards
	return boards
}
