package views

import (
	"context"
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"pintu/game/sokoban"
)

// cellSide is a cell's side in the SVG's units. The sprites and the script assume it too.
const cellSide = 10

// A floorPlan turns a level's layout into SVG paths.
type floorPlan struct{ sokoban.Layout }

func floorPlanOf(s scene) floorPlan { return floorPlan{warehouseOf(s.position).Layout()} }

func spriteURL(ctx context.Context, name string) string {
	return asset(ctx, "icons/sokoban.svg") + "#" + name
}

func (f floorPlan) viewBox() string {
	return fmt.Sprintf("0 0 %d %d", max(f.Cols, 1)*cellSide, max(f.Rows, 1)*cellSide)
}

func (f floorPlan) x(cell int) int { return cell % f.Cols * cellSide }
func (f floorPlan) y(cell int) int { return cell / f.Cols * cellSide }

// shift carries what is drawn in one cell to another.
func (f floorPlan) shift(from, to int) templ.SafeCSS {
	return styleOf("transform:translate(%dpx,%dpx)", f.x(to)-f.x(from), f.y(to)-f.y(from))
}

// isVast reports whether fine detail would cost more than it shows.
func (f floorPlan) isVast() bool { return f.Rows*f.Cols > 2500 }

func (f floorPlan) cells(wanted func(cell int) bool) (cells []int) {
	for cell := range f.Rows * f.Cols {
		if wanted(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// terrain tells the script where the keeper can go: a letter for each cell.
func (f floorPlan) terrain() string {
	letters := []byte(strings.Repeat("#", f.Rows*f.Cols))
	for _, cell := range f.cells(f.Floor) {
		if letters[cell] = '-'; f.Goal(cell) {
			letters[cell] = '.'
		}
	}
	return string(letters)
}

// dots has a point at the middle of each cell, which a stroke's caps make round or square.
func (f floorPlan) dots(cells []int) string {
	var path strings.Builder
	for _, cell := range cells {
		fmt.Fprintf(&path, "M%d %dh.01", f.x(cell)+cellSide/2, f.y(cell)+cellSide/2)
	}
	return path.String()
}

// planks has a line along each run of floor, which a dashed stroke cuts into tiles.
// With chequered set, each line begins on a dark square.
func (f floorPlan) planks(chequered bool) string {
	var path strings.Builder
	for row := range f.Rows {
		for col := 0; col < f.Cols; col++ {
			if chequered && (row+col)%2 == 0 {
				continue
			}
			first := col
			for col < f.Cols && f.Floor(row*f.Cols+col) {
				col++
			}
			if col > first {
				fmt.Fprintf(&path, "M%d %dh%d", first*cellSide, row*cellSide+cellSide/2, (col-first)*cellSide)
			}
		}
	}
	return path.String()
}

func (f floorPlan) wallAt(col, row int) bool {
	return col >= 0 && col < f.Cols && row >= 0 && row < f.Rows && f.Wall(row*f.Cols+col)
}

// A wallEdge is one side of a wall's cell, walked clockwise: dx, dy is the way of travel.
type wallEdge struct{ col, row, dx, dy int }

// after gives the edge that follows. Walls that meet only at a corner stay apart.
func (f floorPlan) after(e wallEdge) wallEdge {
	col, row := e.col+e.dx, e.row+e.dy
	switch {
	case !f.wallAt(col, row):
		return wallEdge{e.col, e.row, -e.dy, e.dx}
	case f.wallAt(col+e.dy, row-e.dx):
		return wallEdge{col + e.dy, row - e.dx, e.dy, -e.dx}
	}
	return wallEdge{col, row, e.dx, e.dy}
}

// walls outlines each block of joined walls, and each hole in one, with rounded corners.
func (f floorPlan) walls() string {
	const radius = 2
	var path strings.Builder
	// Every outline has a top edge, and the first in reading order follows a corner.
	traced := make([]bool, f.Rows*f.Cols)
	for _, cell := range f.cells(f.Wall) {
		first := wallEdge{cell % f.Cols, cell / f.Cols, 1, 0}
		if traced[cell] || f.wallAt(first.col, first.row-1) {
			continue
		}
		fmt.Fprintf(&path, "M%d %d", f.x(cell)+radius, f.y(cell))
		for e, length, closed := first, cellSide, false; !closed; length += cellSide {
			if e.dx == 1 {
				traced[e.row*f.Cols+e.col] = true
			}
			next := f.after(e)
			if next.dx != e.dx {
				straight := length - 2*radius
				fmt.Fprintf(&path, "l%d %dq%d %d %d %d", e.dx*straight, e.dy*straight,
					e.dx*radius, e.dy*radius, (e.dx+next.dx)*radius, (e.dy+next.dy)*radius)
				length = 0
			}
			e, closed = next, next == first
		}
		path.WriteByte('z')
	}
	return path.String()
}

// grain streaks the wood, the same way every time.
func (f floorPlan) grain(cells []int) string {
	var path strings.Builder
	for _, cell := range cells {
		for line := range 2 {
			chance := (cell*cell*7 + cell*13 + line*29) % 97
			fmt.Fprintf(&path, "M%d %d.%dq2 %.1f %d 0", f.x(cell)+1+chance%2, f.y(cell)+2+line*3+chance%3, chance%10,
				float64(chance%5-2)/4, 4+chance%4)
		}
	}
	return path.String()
}

// isPegged reports whether a wall is an end or a corner, where a peg would hold it down.
func (f floorPlan) isPegged(cell int) bool {
	col, row := cell%f.Cols, cell/f.Cols
	across, down := f.wallAt(col-1, row) && f.wallAt(col+1, row), f.wallAt(col, row-1) && f.wallAt(col, row+1)
	return f.Wall(cell) && !across && !down
}
