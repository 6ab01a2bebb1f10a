package generator

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"pintu/game/sokoban"
)

func TestEffortIsThatOfTheEasiestSolution(t *testing.T) {
	at := func(x, y int) cells { return 1 << (y*MaxSide + x) }
	for name, test := range map[string]struct {
		room  room
		boxes cells
		want  int
	}{
		"one box straight in": {room{rectangle(5, 3), at(4, 1)}, at(1, 1), changeEffort + 3*pushEffort},
		"two boxes":           {room{rectangle(5, 3), at(4, 0) | at(4, 2)}, at(2, 0) | at(2, 2), 2*changeEffort + 4*pushEffort},
		// The keeper starts between the box and its goal, and must push it out to get behind it.
		"away first": {room{rectangle(6, 1) | rectangle(3, 1)<<(MaxSide+3), at(0, 0)}, at(2, 0), changeEffort + 6*pushEffort + 2*awayEffort},
	} {
		got := 0
		test.room.explore(func(p position, effort int) {
			if p.boxes == test.boxes && p.keeper&at(0, 0) != 0 {
				got = effort
			}
		})
		if got != test.want {
			t.Errorf("%s: got %d, want %d", name, got, test.want)
		}
	}
}

func TestGenerateIsRepeatableAndGainsByMutation(t *testing.T) {
	total := func(mutations int) (sum int) {
		o := Options{Seed: 5, Count: 4, Boxes: 2, Width: 6, Height: 5, Mutations: mutations}
		levels, err := Generate(t.Context(), o)
		again, _ := Generate(t.Context(), o)
		if err != nil || len(levels) != o.Count || !slices.Equal(levels, again) {
			t.Fatalf("got %v, then %v, %v", levels, again, err)
		}
		for i, level := range levels {
			if sum += level.Effort; i > 0 && level.Effort < levels[i-1].Effort {
				t.Errorf("out of order: %v", levels)
			}
		}
		return sum
	}
	if plain, mutated := total(0), total(100); mutated <= plain {
		t.Errorf("effort %d without mutations, %d with", plain, mutated)
	}
}

func TestGenerateRefusesBadOptionsAndCanBeCancelled(t *testing.T) {
	for want, o := range map[string]Options{
		"0 levels":     {Boxes: 2, Width: 5, Height: 5},
		"not 9×5":      {Count: 1, Boxes: 2, Width: 9, Height: 5},
		"1 to 4 boxes": {Count: 1, Boxes: 5, Width: 4, Height: 4},
	} {
		if _, err := Generate(t.Context(), o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Generate(ctx, Options{Count: 1, Boxes: 2, Width: 5, Height: 5, Mutations: 1 << 30}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestShape(t *testing.T) {
	original := Shape("####\n#@ ##\n# $.#\n#####\n")
	for board, same := range map[string]bool{
		" ####\n## @#\n#.$ #\n#####\n":   true,
		"####\n# @#\n#$ #\n#.##\n###\n":  true,
		"#####\n#@ *#\n#  ##\n####\n":    true,
		"####\n#@ ##\n#.$ #\n#####\n":    false,
		"#####\n#@  #\n# $.#\n#####\n":   false,
		"####\n#@ ###\n# $ .#\n######\n": false,
	} {
		if (Shape(board) == original) != same {
			t.Errorf("same is %v for\n%s", !same, board)
		}
	}
}

func TestNoShippedLevelRepeatsAnother(t *testing.T) {
	titles := map[string]string{}
	for _, collection := range (sokoban.Mode{}).Shipped() {
		for _, level := range collection.Levels {
			shape := Shape(level.Board)
			if other, ok := titles[shape]; ok {
				t.Errorf("%q repeats %q", level.Title, other)
			}
			titles[shape] = level.Title
		}
	}
}
