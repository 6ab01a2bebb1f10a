package spot

import (
	"context"
	"slices"
	"strconv"

	"pintu/game"
)

// A Position is a board of Spot. It is a [game.Planner] and [game.Strict].
type Position struct {
	cells   []int
	mended  int // tiles brought home so far
	misses  int
	penalty *penalty // nil unless the game is hard
}

// Cells gives the cell of each tile. The caller must not change it.
func (p *Position) Cells() []int { return p.cells }

// Left counts the tiles that are out of place.
func (p *Position) Left() int { return countAstray(p.cells) }

// Misses counts the clicks on tiles that were home.
func (p *Position) Misses() int { return p.misses }

// Hard reports whether a miss displaces more tiles.
func (p *Position) Hard() bool { return p.penalty != nil }

// ForbidsUndo implements [game.Strict].
func (p *Position) ForbidsUndo() bool { return p.Hard() }

// Progress counts the tiles brought home, of all that have been displaced.
func (p *Position) Progress() (done, total int) { return p.mended, p.mended + p.Left() }

// Solved implements [game.Position].
func (p *Position) Solved() bool { return p.Left() == 0 }

// Apply clicks a cell. A miss is a legal move.
func (p *Position) Apply(move game.Move) (game.Step, error) {
	cell, ok := game.ReadNumber(string(move))
	switch {
	case !ok:
		return game.Step{}, game.NoMove(move)
	case cell >= len(p.cells):
		return game.Step{}, game.OffBoard()
	case p.Solved():
		return game.Step{}, game.Refuse(game.Illegal, "Every tile is already in its place.")
	}
	next := *p
	next.cells = slices.Clone(p.cells)
	step := game.Step{Next: &next, Logged: writeMove(cell), Count: 1}
	if p.cells[cell] == cell {
		step.Touched, step.Notice = next.miss(cell)
	} else {
		step.Touched = []int{cell, p.cells[cell]}
		mend(next.cells, cell)
		next.mended += p.Left() - next.Left()
	}
	return step, nil
}

func (p *Position) miss(cell int) (touched []int, notice game.Text) {
	p.misses++
	touched = []int{cell}
	if p.Hard() {
		touched = p.penalty.victims(p.cells, cell, p.misses)
	}
	if len(touched) == 1 {
		return touched, game.Say("That tile is already in its place.")
	}
	for i, tile := range touched {
		p.cells[tile] = touched[(i+1)%len(touched)]
	}
	return touched, game.Say("That tile was in its place. Now %d more are misplaced.", len(touched))
}

// Plan is optimal: a click on a misplaced tile always shortens one cycle of
// the permutation by one, so every order of hits takes equally long.
func (p *Position) Plan(context.Context) (game.Plan, error) {
	cells := slices.Clone(p.cells)
	var moves []game.Move
	for cell := range cells {
		if cells[cell] != cell {
			moves = append(moves, writeMove(cell))
			mend(cells, cell)
		}
	}
	return game.Plan{Moves: moves, Count: len(moves), Optimal: true}, nil
}

// mend brings home the tile that belongs in a cell. The tile that was there takes its place.
func mend(cells []int, cell int) {
	intruder := slices.Index(cells, cell)
	cells[intruder], cells[cell] = cells[cell], cell
}

func countAstray(cells []int) (count int) {
	for tile, cell := range cells {
		if tile != cell {
			count++
		}
	}
	return count
}

func writeMove(cell int) game.Move { return game.Move(strconv.Itoa(cell)) }
