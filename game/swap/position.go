package swap

import (
	"slices"
	"strconv"
	"strings"

	"pintu/game"
)

// A Position is a board of Swap. It is a [game.Planner].
type Position struct {
	cells   []int
	classes []int // shared by all positions of a game
}

// Cells gives the cell of each tile. The caller must not change it.
func (p *Position) Cells() []int { return p.cells }

// Classes gives each tile the lowest-numbered one that looks the same. The caller must not change it.
func (p *Position) Classes() []int { return p.classes }

// IsHome reports whether a tile is in its own cell or a look-alike's.
func (p *Position) IsHome(tile int) bool { return p.classes[p.cells[tile]] == p.classes[tile] }

// Progress counts the tiles that are home.
func (p *Position) Progress() (done, total int) {
	for tile := range p.cells {
		if p.IsHome(tile) {
			done++
		}
	}
	return done, len(p.cells)
}

// Solved reports whether the board looks like the picture.
func (p *Position) Solved() bool {
	done, total := p.Progress()
	return done == total
}

// Apply exchanges the tiles in two cells, as in "3-7".
func (p *Position) Apply(move game.Move) (game.Step, error) {
	from, to, err := readMove(move)
	switch {
	case err != nil:
		return game.Step{}, err
	case max(from, to) >= len(p.cells):
		return game.Step{}, game.OffBoard()
	case from == to:
		return game.Step{}, game.Refuse(game.Illegal, "Choose two different tiles to swap.")
	}
	next := &Position{cells: slices.Clone(p.cells), classes: p.classes}
	next.cells[slices.Index(p.cells, from)] = to
	next.cells[slices.Index(p.cells, to)] = from
	return game.Step{Next: next, Logged: writeMove(from, to), Count: 1, Touched: []int{from, to}}, nil
}

func readMove(move game.Move) (from, to int, err error) {
	left, right, _ := strings.Cut(string(move), "-")
	from, leftOK := game.ReadNumber(left)
	to, rightOK := game.ReadNumber(right)
	if !leftOK || !rightOK {
		return 0, 0, game.NoMove(move)
	}
	return from, to, nil
}

func writeMove(from, to int) game.Move {
	return game.Move(strconv.Itoa(from) + "-" + strconv.Itoa(to))
}
