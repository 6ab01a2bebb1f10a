package game

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// Grid reads the fields "rows" and "cols". Where only one is given, the other
// keeps the proportions of the default grid.
func (f Fields) Grid(defaultRows, defaultCols, maxSide int) (rows, cols int, err error) {
	if rows, err = f.Int("rows", 0, 2, maxSide); err != nil {
		return 0, 0, err
	}
	if cols, err = f.Int("cols", 0, 2, maxSide); err != nil {
		return 0, 0, err
	}
	scale := func(side, to, from int) int { return min(max((side*to+from/2)/from, 2), maxSide) }
	switch {
	case rows == 0 && cols == 0:
		return defaultRows, defaultCols, nil
	case rows == 0:
		rows = scale(cols, defaultRows, defaultCols)
	case cols == 0:
		cols = scale(rows, defaultCols, defaultRows)
	}
	return rows, cols, nil
}

// GridFields is the reverse of [Fields.Grid].
func GridFields(rows, cols int) Fields {
	return Fields{"rows": strconv.Itoa(rows), "cols": strconv.Itoa(cols)}
}

// GridStart makes the start of a game of tiles.
func GridStart(rows, cols int, data any) (Start, error) {
	stored, err := json.Marshal(data)
	return Start{Rows: rows, Cols: cols, Fields: GridFields(rows, cols), Data: stored}, err
}

// ReadGrid is the reverse of [GridStart], and checks the size.
func (s Start) ReadGrid(maxSide int, data any) error {
	if min(s.Rows, s.Cols) < 2 || max(s.Rows, s.Cols) > maxSide {
		return fmt.Errorf("stored board of %d×%d is out of range", s.Rows, s.Cols)
	}
	if err := json.Unmarshal(s.Data, data); err != nil {
		return fmt.Errorf("stored board: %w", err)
	}
	return nil
}

// ReadNumber reads plain digits, as in a cell or a count. A number too great
// for any board is capped, so that it stays well-formed and cannot overflow.
func ReadNumber(text string) (n int, ok bool) {
	const ceiling = math.MaxInt32 / 16
	for _, digit := range []byte(text) {
		if digit < '0' || digit > '9' {
			return 0, false
		}
		n = min(n*10+int(digit-'0'), ceiling)
	}
	return n, text != ""
}

// OffBoard refuses a move that names a cell which the board does not have.
func OffBoard() error { return Refuse(Illegal, "That place is not on the board.") }

// InOrder gives the cells of a solved board: 0 to count-1.
func InOrder(count int) []int {
	cells := make([]int, count)
	for tile := range cells {
		cells[tile] = tile
	}
	return cells
}

// CheckCells checks that a stored board puts each of count tiles in a cell of its own.
func CheckCells(cells []int, count int) error {
	if len(cells) != count {
		return fmt.Errorf("stored board has %d cells, not %d", len(cells), count)
	}
	taken := make([]bool, count)
	for _, cell := range cells {
		if cell < 0 || cell >= count || taken[cell] {
			return fmt.Errorf("stored board repeats or lacks cell %d", cell)
		}
		taken[cell] = true
	}
	return nil
}

// Invert turns the cell of each tile into the tile in each cell, or back.
func Invert(cells []int) []int {
	tiles := make([]int, len(cells))
	for tile, cell := range cells {
		tiles[cell] = tile
	}
	return tiles
}
