package solver

import (
	"slices"
	"strings"
	"testing"
)

// parse reads a board whose rows end in a newline or a bar.
func parse(text string) Level {
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '|' })
	var level Level
	for _, row := range rows {
		level.Width = max(level.Width, len(row))
	}
	level.Walls = make([]bool, level.Width*len(rows))
	for y, row := range rows {
		for x, letter := range row {
			square := y*level.Width + x
			level.Walls[square] = letter == '#'
			if strings.ContainsRune("$*", letter) {
				level.Boxes = append(level.Boxes, square)
			}
			if strings.ContainsRune(".*+", letter) {
				level.Goals = append(level.Goals, square)
			}
			if strings.ContainsRune("@+", letter) {
				level.Keeper = square
			}
		}
	}
	return level
}

// neighbour is the tests' own geometry. It gives -1 for a wall or the edge.
func neighbour(level Level, square int, letter rune) int {
	x, y := square%level.Width, square/level.Width
	x += count(letter == 'r') - count(letter == 'l')
	y += count(letter == 'd') - count(letter == 'u')
	if x < 0 || y < 0 || x >= level.Width || y*level.Width >= len(level.Walls) || level.Walls[y*level.Width+x] {
		return -1
	}
	return y*level.Width + x
}

// replay plays the steps by the rules, and checks that they win and agree with the pushes.
func replay(tb testing.TB, level Level, solution Solution) {
	tb.Helper()
	boxes, keeper := slices.Clone(level.Boxes), level.Keeper
	var pushes []Push
	for i, letter := range solution.Steps {
		way := letter | 0x20
		if keeper = neighbour(level, keeper, way); keeper < 0 {
			tb.Fatalf("step %d of %s walks into a wall", i, solution.Steps)
		}
		box := slices.Index(boxes, keeper)
		if (box >= 0) != (letter != way) {
			tb.Fatalf("step %d of %s is in the wrong case", i, solution.Steps)
		}
		if box >= 0 {
			to := neighbour(level, keeper, way)
			if to < 0 || slices.Contains(boxes, to) {
				tb.Fatalf("step %d of %s is blocked", i, solution.Steps)
			}
			boxes[box], pushes = to, append(pushes, Push{keeper, to})
		}
	}
	if len(pushes) == 0 || !slices.Equal(pushes, solution.Pushes) {
		tb.Fatalf("%s makes the pushes %v, not %v", solution.Steps, pushes, solution.Pushes)
	}
	room := roomOf(level)
	for _, box := range boxes {
		if room[box] && !slices.Contains(level.Goals, box) {
			tb.Fatalf("%s leaves a box on square %d", solution.Steps, box)
		}
	}
}

func roomOf(level Level) []bool {
	room := make([]bool, len(level.Walls))
	var enter func(int)
	enter = func(square int) {
		if square >= 0 && !room[square] {
			room[square] = true
			for _, letter := range "urdl" {
				enter(neighbour(level, square, letter))
			}
		}
	}
	enter(level.Keeper)
	return room
}
