package game_test

import (
	"strings"
	"testing"

	"pintu/game"
)

func TestGridFillsInAMissingSide(t *testing.T) {
	for _, c := range []struct {
		fields     game.Fields
		rows, cols int
	}{
		{nil, 10, 18},
		{game.Fields{"rows": "4", "cols": " 5 "}, 4, 5},
		{game.Fields{"rows": "5"}, 5, 9},
		{game.Fields{"rows": "30", "cols": ""}, 30, 30},
		{game.Fields{"cols": "2"}, 2, 2},
	} {
		if rows, cols, err := c.fields.Grid(10, 18, 30); err != nil || rows != c.rows || cols != c.cols {
			t.Errorf("%v gives %d×%d, %v; want %d×%d", c.fields, rows, cols, err, c.rows, c.cols)
		}
	}
	for _, fields := range []game.Fields{{"rows": "0"}, {"rows": "1"}, {"cols": "31"}, {"cols": "many"}} {
		if _, _, err := fields.Grid(10, 18, 30); game.KindOf(err) != game.Invalid {
			t.Errorf("%v gives %v", fields, err)
		}
	}
}

func TestReadNumber(t *testing.T) {
	if n, ok := game.ReadNumber("037"); n != 37 || !ok {
		t.Errorf("037 is %d, %v", n, ok)
	}
	if n, ok := game.ReadNumber(strings.Repeat("9", 40)); n <= game.MaxRequestSteps || !ok {
		t.Errorf("a huge number is %d, %v", n, ok)
	}
	for _, text := range []string{"", "-1", "+1", "1 ", "1.0", "0x1", "１"} {
		if _, ok := game.ReadNumber(text); ok {
			t.Errorf("%q is a number", text)
		}
	}
}

func TestCheckCells(t *testing.T) {
	if err := game.CheckCells([]int{2, 0, 1}, 3); err != nil {
		t.Error(err)
	}
	for _, cells := range [][]int{nil, {0, 1}, {0, 1, 1}, {0, 1, 3}, {-1, 0, 1}} {
		if game.CheckCells(cells, 3) == nil {
			t.Errorf("%v passes", cells)
		}
	}
}
