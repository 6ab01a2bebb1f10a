package sokoban

import (
	"strings"

	"pintu/game/sokoban/levelfile"
)

// nowhere stands for a wall, or for what lies past the edge of the grid.
const nowhere = -1

// A Layout is the part of a level that never changes. Cells count from 0 in reading order.
type Layout struct {
	Rows, Cols int
	tiles      []tile
}

// A tile is a set of facts about one cell.
type tile uint16

const (
	// The lowest four bits say in which directions the next cell is free of wall.
	wallTile tile = 1 << (iota + len(directions))
	goalTile
	startTile // a box starts here
	floorTile
	hopefulTile // a lone box could be pushed from here to a goal
)

// Wall reports whether the cell is a wall.
func (l Layout) Wall(cell int) bool { return l.tiles[cell]&wallTile != 0 }

// Goal reports whether the cell is a goal, in play or as decoration.
func (l Layout) Goal(cell int) bool { return l.tiles[cell]&goalTile != 0 }

// Floor reports whether the cell is in play: the keeper could walk there, were it not for boxes.
func (l Layout) Floor(cell int) bool { return l.tiles[cell]&floorTile != 0 }

// next gives the neighbouring cell, or nowhere.
func (l Layout) next(cell int, d Direction) int {
	if cell == nowhere || l.tiles[cell]&(1<<d) == 0 {
		return nowhere
	}
	return cell + l.stride(d)
}

func (l Layout) stride(d Direction) int { return [...]int{-1, -l.Cols, 1, l.Cols}[d&3] }

// atEdge reports whether a step would leave the grid.
func (l Layout) atEdge(cell int, d Direction) bool {
	row, col := cell/l.Cols, cell%l.Cols
	return [...]bool{col == 0, row == 0, col == l.Cols-1, row == l.Rows-1}[d]
}

// spread marks the seeds, and every cell to which steps lead from them. It uses up the slice.
func (l Layout) spread(mark tile, seeds []int, step func(cell int, d Direction) int) {
	for _, cell := range seeds {
		l.tiles[cell] |= mark
	}
	for open := seeds; len(open) > 0; {
		cell := open[len(open)-1]
		open = open[:len(open)-1]
		for _, d := range directions {
			if to := step(cell, d); to != nowhere && l.tiles[to]&mark == 0 {
				l.tiles[to] |= mark
				open = append(open, to)
			}
		}
	}
}

// A Sketch is a board as it is drawn, whether or not it can be played.
type Sketch struct {
	Layout
	// Boxes are the cells of all boxes, decoration included, in reading order.
	Boxes []int
	// Keepers has one cell on a valid board.
	Keepers []int
}

// Survey reads a level's Board, valid or not. What lies past the largest size is left out.
func Survey(board string) Sketch {
	var rows []string
	var s Sketch
	for line := range strings.Lines(board) {
		row := strings.TrimSuffix(line, "\n")
		s.Cols = max(s.Cols, min(len(row), levelfile.MaxSide))
		if rows = append(rows, row); len(rows) == levelfile.MaxSide {
			break
		}
	}
	s.Rows = len(rows)
	s.tiles = make([]tile, s.Rows*s.Cols)
	for r, row := range rows {
		for c := range min(len(row), s.Cols) {
			s.place(row[c], r*s.Cols+c)
		}
	}
	s.connect()
	seeds := s.Keepers
	if len(seeds) == 0 {
		seeds = s.Boxes // so that a level without a keeper is still drawn with a floor
	}
	s.markFloor(seeds)
	return s
}

// markFloor is [Layout.spread] by plain steps, written out since an import may run it on 20 million cells.
func (l Layout) markFloor(seeds []int) {
	open := make([]int32, 0, len(l.tiles))
	for _, cell := range seeds {
		l.tiles[cell] |= floorTile
		open = append(open, int32(cell))
	}
	strides := [...]int{l.stride(Left), l.stride(Up), l.stride(Right), l.stride(Down)}
	for i := 0; i < len(open); i++ {
		cell := int(open[i])
		for d, stride := range strides {
			if to := cell + stride; l.tiles[cell]&(1<<d) != 0 && l.tiles[to]&floorTile == 0 {
				l.tiles[to] |= floorTile
				open = append(open, int32(to))
			}
		}
	}
}

func (s *Sketch) place(symbol byte, cell int) {
	switch symbol {
	case '#':
		s.tiles[cell] = wallTile
	case '$', '*':
		s.tiles[cell] = startTile
		s.Boxes = append(s.Boxes, cell)
	case '@', '+':
		s.Keepers = append(s.Keepers, cell)
	}
	if symbol == '.' || symbol == '*' || symbol == '+' {
		s.tiles[cell] |= goalTile
	}
}

// connect notes the exits of each cell.
func (l Layout) connect() {
	join := func(cell int, d Direction) {
		if other := cell + l.stride(d); !l.Wall(cell) && !l.Wall(other) {
			l.tiles[cell] |= 1 << d
			l.tiles[other] |= 1 << d.opposite()
		}
	}
	for row := range l.Rows {
		for col := range l.Cols {
			if col > 0 {
				join(row*l.Cols+col, Left)
			}
			if row > 0 {
				join(row*l.Cols+col, Up)
			}
		}
	}
}
