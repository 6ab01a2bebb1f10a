package slide

import (
	"slices"
	"strings"

	"pintu/game"
)

// A Position is a solvable board of Slide. It is a [game.Searcher].
type Position struct {
	rows, cols int
	cells      []int // the gap counts as the last tile
	alike      []int // shared by all positions of a game
	speed      bool
}

// ForbidsUndo implements [game.Strict].
func (p *Position) ForbidsUndo() bool { return p.speed }

// Cells gives the cell of each tile. The caller must not change it.
func (p *Position) Cells() []int { return slices.Clip(p.cells[:len(p.cells)-1]) }

// Gap gives the empty cell.
func (p *Position) Gap() int { return p.cells[len(p.cells)-1] }

// LooksAlike reports whether a tile needs its number to be told from another.
func (p *Position) LooksAlike(tile int) bool { return slices.Contains(p.alike, tile) }

// Progress counts the tiles that are home.
func (p *Position) Progress() (done, total int) {
	for tile, cell := range p.Cells() {
		if tile == cell {
			done++
		}
	}
	return done, len(p.Cells())
}

// Solved implements [game.Position].
func (p *Position) Solved() bool { return slices.IsSorted(p.cells) }

// solvable compares two parities that every move flips together: that of the
// permutation, gap included, and that of the gap's distance from home. On any
// rectangle, all positions in which they agree can be solved.
func (p *Position) solvable() bool {
	exchanges := 0
	cells := slices.Clone(p.cells)
	for tile := range cells {
		for cell := cells[tile]; cell != tile; cell = cells[tile] {
			cells[tile], cells[cell] = cells[cell], cell
			exchanges++
		}
	}
	distance := p.rows - 1 - p.Gap()/p.cols + p.cols - 1 - p.Gap()%p.cols
	return exchanges%2 == distance%2
}

// Apply takes directions such as "RD2L", or a cell to slide toward the gap.
// Either all of a move's steps are made, or none.
func (p *Position) Apply(move game.Move) (game.Step, error) {
	letters, err := p.directions(move)
	if err != nil {
		return game.Step{}, err
	}
	tiles, gap := game.Invert(p.cells), p.Gap()
	touched := []int{gap}
	for _, letter := range []byte(letters) {
		from, ok := p.source(gap, letter)
		if !ok {
			return game.Step{}, game.Refuse(game.Illegal, "No tile can slide that way.")
		}
		tiles[gap], tiles[from], gap = tiles[from], tiles[gap], from
		if !slices.Contains(touched, gap) {
			touched = append(touched, gap)
		}
	}
	next := *p
	next.cells = game.Invert(tiles)
	return game.Step{Next: &next, Logged: compress(letters), Count: len(letters), Touched: touched}, nil
}

// directions gives one letter for each step of a move.
func (p *Position) directions(move game.Move) (string, error) {
	cell, click := game.ReadNumber(string(move))
	if !click {
		return expand(move)
	}
	down, right := p.Gap()/p.cols-cell/p.cols, p.Gap()%p.cols-cell%p.cols
	switch {
	case cell >= len(p.cells):
		return "", game.OffBoard()
	case (down == 0) == (right == 0):
		return "", game.Refuse(game.Illegal, "Choose a tile in the same row or column as the gap.")
	case down > 0:
		return strings.Repeat("D", down), nil
	case down < 0:
		return strings.Repeat("U", -down), nil
	case right > 0:
		return strings.Repeat("R", right), nil
	}
	return strings.Repeat("L", -right), nil
}

// source finds the cell whose tile would travel in a direction into the gap.
func (p *Position) source(gap int, letter byte) (cell int, ok bool) {
	switch letter {
	case 'U':
		return gap + p.cols, gap/p.cols < p.rows-1
	case 'D':
		return gap - p.cols, gap/p.cols > 0
	case 'L':
		return gap + 1, gap%p.cols < p.cols-1
	}
	return gap - 1, gap%p.cols > 0
}
