// Package solver solves Sokoban levels on one core, in bounded memory.
// docs/sokoban-solver.md shows how its techniques fit together.
package solver

import (
	"context"
	"errors"
	"slices"
)

// Reasons why there is no solution.
var (
	ErrUnsolvable = errors.New("proven unsolvable")
	ErrGaveUp     = errors.New("no solution found in time")
)

// A Level is a grid whose squares count from 0 in reading order. Its edge blocks
// like a wall, and whatever walls cut off from the keeper plays no part.
// The rest must hold a goal for each box.
type Level struct {
	Width        int
	Walls        []bool
	Goals, Boxes []int
	Keeper       int
}

// around gives a square's neighbours by side, with -1 beyond the edge.
func (l Level) around(square int) [4]int {
	n := [4]int{square - l.Width, square + 1, square + l.Width, square - 1}
	if n[1]%l.Width == 0 {
		n[1] = -1
	}
	if n[2] >= len(l.Walls) {
		n[2] = -1
	}
	if square%l.Width == 0 {
		n[3] = -1
	}
	return n
}

// A Push moves a box to the next square.
type Push struct{ From, To int }

// A Solution has at least one push, even where every box starts on a goal.
type Solution struct {
	Pushes []Push
	// Steps is the whole solution in LURD, pushes in capitals, with the shortest walks between them.
	Steps string
	// FewestPushes is set where it is proven that no solution has fewer.
	FewestPushes bool
}

// Solve searches until it has a solution, a proof that there is none
// ([ErrUnsolvable]), or the context ends ([ErrGaveUp]).
func Solve(ctx context.Context, level Level) (Solution, error) {
	b := newBoard(ctx, level)
	if b.start.count() > b.goals.count() || b.start.count() == 0 {
		return Solution{}, errors.New("the keeper's room must hold boxes, and a goal for each")
	}
	forward := newCourse(b, push)
	if forward.stuck() {
		return Solution{}, ErrUnsolvable
	}
	if b.size()*b.goals.count() > maxArea {
		return solveRemainder(ctx, level)
	}
	f := newPortfolio(forward)
	pushes, err := f.solve()
	if err != nil {
		return Solution{}, err
	}
	pushes, fewest := improve(f.forward, pushes)
	solution := Solution{Steps: newWalker(newPosition(b)).spell(pushes), FewestPushes: fewest}
	for _, m := range pushes {
		solution.Pushes = append(solution.Pushes, Push{b.square[m.from], b.square[m.to]})
	}
	return solution, nil
}

// stuck reports, without a search, whether some box plainly can never reach a goal.
func (c *course) stuck() bool { return !c.start.within(c.live) || newFreezer(c).stuck(c.start) }

// maxArea limits cells times boxes, with which the tables and a position's list of moves grow.
const maxArea = 200_000

// solveRemainder tries a level that is too large to search, by leaving the
// boxes that are on goals where they are. Failing at that proves nothing.
func solveRemainder(ctx context.Context, level Level) (Solution, error) {
	isGoal := make([]bool, len(level.Walls))
	for _, goal := range level.Goals {
		isGoal[goal] = true
	}
	rest := level
	rest.Walls = slices.Clone(level.Walls)
	for _, box := range level.Boxes {
		rest.Walls[box] = rest.Walls[box] || isGoal[box]
	}
	whole, part := newBoard(ctx, level), newBoard(ctx, rest)
	loose := whole.start.count() - whole.start.shared(whole.goals)
	if part.start.count() != loose || part.size()*part.goals.count() > maxArea {
		return Solution{}, ErrGaveUp
	}
	solution, err := Solve(ctx, rest)
	if err != nil {
		return Solution{}, ErrGaveUp
	}
	solution.FewestPushes = false
	return solution, nil
}
