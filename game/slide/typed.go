package slide

import (
	"slices"

	"pintu/game"
)

// Parse reads a position such as "8 6 7/2 5 4/3 0 1": the tiles in reading
// order, counted from 1, with 0 for the gap. Slashes or line breaks end the
// rows, and a square board needs neither. An unsolvable position is refused.
//
// It also takes what people write: full-width digits; a mark such as _ or x, or the last
// number, for the gap; semicolons, bars or brackets for rows; and "867254301" on a small board.
func Parse(text string) (*Position, error) { return parse(text, nil) }

// parse takes the shape from the fields only where the text has no rows of its own.
func parse(text string, fields game.Fields) (*Position, error) {
	numbers, rows, err := readRows(text)
	if err != nil && fields != nil {
		return nil, game.Refuse(game.Invalid, "In “%s”: %s", game.Say("Tiles row by row, with 0 for the gap"), game.TextOf(err))
	} else if err != nil {
		return nil, err
	}
	if rows <= 1 {
		if rows = guessRows(len(numbers), fields); rows == 0 {
			return nil, game.Refuse(game.Invalid, "Those numbers do not fill a square. Put a slash between the rows, as in “1 2 3/4 0 5”.")
		}
	}
	p := &Position{rows: rows, cols: len(numbers) / rows}
	if min(p.rows, p.cols) < 2 || max(p.rows, p.cols) > MaxSide {
		return nil, badSize()
	}
	if p.cells, err = place(numbers); err != nil {
		return nil, err
	}
	if !p.solvable() {
		return nil, game.Refuse(game.Invalid,
			"That position cannot be solved: however the tiles slide, two of them stay swapped. Exchange any two numbers other than 0, and it can.")
	}
	return p, nil
}

func badSize() error {
	return game.Refuse(game.Invalid, "A position needs from 2 to %d rows and from 2 to %d columns.", MaxSide, MaxSide)
}

// guessRows shapes count numbers as the fields say if they fit, or else as a square. It gives 0 if neither works.
func guessRows(count int, fields game.Fields) int {
	// Deal has refused bad fields already.
	rows, _ := fields.Int("rows", 0, 2, MaxSide)
	cols, _ := fields.Int("cols", 0, 2, MaxSide)
	switch {
	case rows > 0 && cols == 0:
		cols = count / rows
	case cols > 0 && rows == 0:
		rows = count / cols
	}
	if rows*cols == count {
		return rows
	}
	for side := 1; side <= MaxSide; side++ {
		if side*side == count {
			return side
		}
	}
	return 0
}

// place finds the cell of each tile. Where there is no 0, the last tile's number stands for the gap.
func place(numbers []string) ([]int, error) {
	count := len(numbers)
	cells := slices.Repeat([]int{-1}, count)
	highest := count
	if slices.ContainsFunc(numbers, isZero) {
		highest--
	}
	for cell, word := range numbers {
		number, _ := game.ReadNumber(word)
		tile := (number + count - 1) % count
		switch {
		case number > highest:
			return nil, game.Refuse(game.Invalid, "This board has no tile %s. Use 1 to %d, and 0 for the gap.", game.Excerpt(word), count-1)
		case cells[tile] >= 0:
			return nil, game.Refuse(game.Invalid, "The number %d is there twice. Use each of 1 to %d once, and 0 for the gap.", number, count-1)
		}
		cells[tile] = cell
	}
	return cells, nil
}
