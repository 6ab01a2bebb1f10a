package sokoban

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"pintu/game"
	"pintu/game/sokoban/solver"
)

// Patience leaves a little of a hint's two seconds for the reply.
func (*Position) Patience() time.Duration { return 1800 * time.Millisecond }

// Key holds the boxes, whichever is which, and the region in which the keeper can walk.
func (p *Position) Key() string {
	paths := newPathfinder(p.level.Layout, p.boxes.has)
	paths.search(p.keeper, nowhere, nowhere)
	boxes := make([]byte, (len(p.level.tiles)+7)/8)
	for _, cell := range p.boxes.all() {
		boxes[cell/8] |= 1 << (cell % 8)
	}
	// A level that starts with every box on a goal looks the same when it is won.
	return fmt.Sprintf("%x %d %t", boxes, slices.Min(paths.visited), p.Solved())
}

// Plan gives single pushes: the rest of the level's known solution while the
// position is on it, and otherwise the solver's.
func (p *Position) Plan(ctx context.Context) (game.Plan, error) {
	if p.Solved() {
		return game.Plan{Optimal: true}, nil
	}
	if pushes := p.knownPushes(); pushes != nil {
		return p.planOf(pushes), nil
	}
	solution, err := p.search(ctx)
	if err != nil {
		return game.Plan{}, err
	}
	plan := p.planOf(solution.Pushes)
	// No plan has fewer pushes, and this one has nothing else.
	plan.Optimal = solution.FewestPushes && plan.Count == len(solution.Pushes)
	return plan, nil
}

// Measure counts in pushes. It searches even on the known solution, which need not be the shortest.
func (p *Position) Measure(ctx context.Context) (game.Route, error) {
	if p.Solved() {
		return game.Route{Shortest: true}, nil
	}
	solution, err := p.search(ctx)
	if known := p.knownPushes(); known != nil && (err != nil || len(known) < len(solution.Pushes)) {
		solution, err = solver.Solution{Pushes: known}, nil
	}
	route := game.Route{Shortest: solution.FewestPushes}
	for _, push := range solution.Pushes {
		route.Moves = append(route.Moves, tapOf(push))
	}
	return route, err
}

func tapOf(push solver.Push) game.Move { return game.Move(fmt.Sprintf("%d-%d", push.From, push.To)) }

// Search gives a solution in LURD, whether or not one is known. It fails as [Position.Plan] does.
func (p *Position) Search(ctx context.Context) (game.Move, error) {
	solution, err := p.search(ctx)
	return game.Move(solution.Steps), err
}

func (p *Position) search(ctx context.Context) (solver.Solution, error) {
	l := p.level
	grid := solver.Level{Width: l.Cols, Walls: make([]bool, len(l.tiles)), Boxes: p.Boxes(), Keeper: p.keeper}
	for cell := range l.tiles {
		if grid.Walls[cell] = l.Wall(cell); l.Goal(cell) {
			grid.Goals = append(grid.Goals, cell)
		}
	}
	solution, err := solver.Solve(ctx, grid)
	switch {
	case errors.Is(err, solver.ErrUnsolvable):
		err = game.ErrUnsolvable
	case errors.Is(err, solver.ErrGaveUp):
		err = game.ErrGaveUp
	}
	return solution, err
}

// knownPushes gives the known solution's pushes from the last moment at which it has this position's key, or nil.
func (p *Position) knownPushes() []solver.Push {
	var pushes []solver.Push
	p.Initial().play([]byte(p.Solution()), func(from, to int) { pushes = append(pushes, solver.Push{From: from, To: to}) })

	// With the same boxes, the keeper's region is the same if it holds the place of the next push.
	paths := newPathfinder(p.level.Layout, p.boxes.has)
	paths.search(p.keeper, nowhere, nowhere)
	misplaced := 0
	for _, cell := range p.Initial().boxes.all() {
		if !p.boxes.has(cell) {
			misplaced++
		}
	}
	var rest []solver.Push
	for i, push := range pushes {
		if misplaced == 0 && paths.stepsTo(behind(push)) >= 0 {
			rest = pushes[i:]
		}
		if !p.boxes.has(push.From) {
			misplaced--
		}
		if !p.boxes.has(push.To) {
			misplaced++
		}
	}
	return rest
}

// behind is where the keeper stands to make a push.
func behind(push solver.Push) int { return 2*push.From - push.To }

// planOf counts the shortest walk to each push, which is the one that a tap takes.
func (p *Position) planOf(pushes []solver.Push) game.Plan {
	boxes := make([]bool, len(p.level.tiles))
	for _, cell := range p.boxes.all() {
		boxes[cell] = true
	}
	paths := newPathfinder(p.level.Layout, func(cell int) bool { return boxes[cell] })
	plan := game.Plan{Moves: make([]game.Move, len(pushes))}
	keeper := p.keeper
	for i, push := range pushes {
		paths.search(keeper, behind(push), nowhere)
		plan.Count += int(paths.stepsTo(behind(push))) + 1
		plan.Moves[i] = tapOf(push)
		boxes[push.From], boxes[push.To], keeper = false, true, push.From
	}
	return plan
}
