package slide

import (
	"context"
	"fmt"
	"time"

	"pintu/game"
	"pintu/game/slide/solver"
)

// Plan always finds a plan, even past the deadline, and its moves are single
// letters. Without a deadline it takes at most its [Position.Patience].
func (p *Position) Plan(ctx context.Context) (game.Plan, error) {
	if _, limited := ctx.Deadline(); !limited {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, p.Patience())
		defer cancel()
	}
	solution := solver.Solve(ctx, p.rows, p.cols, p.cells)
	return game.Plan{Moves: split(solution.Moves), Count: len(solution.Moves), Optimal: solution.Optimal}, nil
}

// Measure implements [game.Measurer].
func (p *Position) Measure(ctx context.Context) (game.Route, error) {
	plan, err := p.Plan(ctx)
	return game.Route{Moves: plan.Moves, Shortest: plan.Optimal}, err
}

// Reverse implements [game.Reverser].
func (*Position) Reverse(step game.Move) game.Move { return opposite[step] }

var opposite = map[game.Move]game.Move{"U": "D", "D": "U", "L": "R", "R": "L"}

// Patience leaves time to deliver a hint within 300 ms.
func (p *Position) Patience() time.Duration { return 250 * time.Millisecond }

// Key implements [game.Searcher].
func (p *Position) Key() string {
	cells := make([]byte, len(p.cells))
	for tile, cell := range p.cells {
		cells[tile] = byte(cell)
	}
	return fmt.Sprintf("%dx%d:%x", p.rows, p.cols, cells)
}
