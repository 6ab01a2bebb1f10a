package generator

import (
	"slices"
	"strings"
)

// draw writes the puzzle in XSB, with only the walls that touch its floor.
func (p puzzle) draw() string {
	keeper := p.keeper.first()
	if plain := p.keeper &^ p.goals; plain != 0 {
		keeper = plain.first()
	}
	grid := make([][]byte, MaxSide+2)
	for y := range grid {
		grid[y] = []byte(strings.Repeat(" ", MaxSide+2))
	}
	for c := range p.floor.each {
		for _, row := range grid[c.index()/MaxSide:][:3] {
			copy(row[c.index()%MaxSide:], "###")
		}
	}
	for c := range p.floor.each {
		symbols := " ."
		if c == keeper {
			symbols = "@+"
		} else if c&p.boxes != 0 {
			symbols = "$*"
		}
		grid[c.index()/MaxSide+1][c.index()%MaxSide+1] = symbols[(c & p.goals).count()]
	}

	var rows []string
	indent := MaxSide
	for _, row := range grid {
		if text := strings.TrimRight(string(row), " "); text != "" {
			rows, indent = append(rows, text), min(indent, strings.Index(text, "#"))
		}
	}
	var board strings.Builder
	for _, row := range rows {
		board.WriteString(row[indent:] + "\n")
	}
	return board.String()
}

// Shape is equal for boards with the same walls and goals, however they are turned or mirrored.
// Such levels feel the same even where the boxes start elsewhere.
func Shape(board string) string {
	board = strings.NewReplacer("$", " ", "@", " ", "-", " ", "_", " ", "*", ".", "+", ".").Replace(board)
	rows := strings.Split(strings.TrimRight(board, "\n"), "\n")
	var forms []string
	// Transposing and flipping by turns visits all eight symmetries.
	for range 4 {
		rows = transposed(rows)
		forms = append(forms, strings.Join(rows, "\n"))
		slices.Reverse(rows)
		forms = append(forms, strings.Join(rows, "\n"))
	}
	return slices.Min(forms)
}

func transposed(rows []string) []string {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	columns := make([]string, width)
	for _, row := range rows {
		row += strings.Repeat(" ", width-len(row))
		for x := range columns {
			columns[x] += row[x : x+1]
		}
	}
	return columns
}
