package spot_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game"
	"pintu/game/spot"
)

func TestAHitBringsTheCellsOwnTileHome(t *testing.T) {
	p := load(t, board(`{"cells":[1,2,0,3,4,5]}`))
	next, step := click(t, p, 0)
	if !slices.Equal(next.Cells(), []int{0, 2, 1, 3, 4, 5}) || !slices.Equal(step.Touched, []int{0, 1}) || !step.Notice.IsZero() {
		t.Errorf("cells are %v after %+v", next.Cells(), step)
	}
	if done, total := next.Progress(); done != 1 || total != 3 || p.Left() != 3 {
		t.Errorf("progress is %d of %d, and the old position has %d left", done, total, p.Left())
	}
	last, _ := click(t, next, 2)
	if _, err := last.Apply("0"); !last.Solved() || last.Misses() != 0 || game.KindOf(err) != game.Illegal {
		t.Errorf("at the end, cells are %v and a click gives %v", last.Cells(), err)
	}
}

func TestAMissOnlyCounts(t *testing.T) {
	p := load(t, board(`{"cells":[1,2,0,3,4,5]}`))
	next, step := click(t, p, 4)
	if !slices.Equal(next.Cells(), p.Cells()) || next.Misses() != 1 || p.Misses() != 0 || step.Count != 1 || step.Notice.IsZero() {
		t.Errorf("cells are %v after %+v", next.Cells(), step)
	}
}

func TestRefusedMoves(t *testing.T) {
	p := load(t, board(`{"cells":[1,2,0,3,4,5]}`))
	for move, kind := range map[game.Move]game.Kind{"6": game.Illegal, "": game.Malformed, "-1": game.Malformed, "1-2": game.Malformed} {
		if _, err := p.Apply(move); game.KindOf(err) != kind {
			t.Errorf("%q gives %v", move, err)
		}
		if _, err := (spot.Mode{}).Steps(move); (err == nil) != (kind == game.Illegal) {
			t.Errorf("the steps of %q give %v", move, err)
		}
	}
}

// Saved games replay through the penalty, so these results must never change.
func TestPenaltiesAreFrozen(t *testing.T) {
	for data, want := range map[string][]int{
		`{"cells":[1,0,2,3,4,5],"hard":{"seed":7,"distinct":"/38="}}`: {1, 0, 3, 5, 4, 2},
		`{"cells":[1,2,3,0,4,5],"hard":{"seed":7,"distinct":"/38="}}`: {1, 2, 3, 0, 5, 4},
		`{"cells":[1,2,3,4,0,5],"hard":{"seed":7,"distinct":"/38="}}`: {1, 2, 3, 4, 0, 5},
		`{"cells":[1,0,2,3,4,5],"hard":{"seed":7,"distinct":"AQA="}}`: {1, 0, 2, 3, 4, 5},
	} {
		if next, _ := click(t, load(t, board(data)), 5); !slices.Equal(next.Cells(), want) || next.Misses() != 1 {
			t.Errorf("%s becomes %v", data, next.Cells())
		}
	}
}

func TestHardPlayLeavesNoInvisibleFault(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for seed := range uint64(30) {
		pic := []picture{detailed, shades(6), hazy(seed, 60)}[seed%3]
		_, p := deal(t, pic, game.Fields{"rows": "5", "cols": "6", "misplaced": "4", "hard": "on"}, seed)
		for clicks := 0; clicks < 60 && !p.Solved(); clicks++ {
			cell := rng.IntN(30)
			next, step := click(t, p, cell)
			if again, _ := click(t, p, cell); !slices.Equal(again.Cells(), next.Cells()) {
				t.Fatal("the same click has two results")
			}
			if added := next.Left() - p.Left(); p.Cells()[cell] == cell && p.Left() < 6 && (added != 3 || next.Cells()[cell] == cell) {
				t.Fatalf("a miss on %d turns %v into %v", cell, p.Cells(), next.Cells())
			}
			for tile, at := range next.Cells() {
				if tile != at && !pic.Distinct(tile, at) {
					t.Fatalf("tile %d cannot be seen in cell %d", tile, at)
				}
				if at != p.Cells()[tile] && !slices.Contains(step.Touched, at) {
					t.Fatalf("cell %d changed, but %v were touched", at, step.Touched)
				}
			}
			p = next
		}
	}
}

func TestEveryOrderOfHitsTakesAsLongAsThePlan(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for seed := range uint64(30) {
		_, p := deal(t, detailed, game.GridFields(6, 6), seed)
		plan, _ := p.Plan(t.Context())
		var planned game.Position = p
		for _, move := range plan.Moves {
			step, err := planned.Apply(move)
			if err != nil {
				t.Fatal(err)
			}
			planned = step.Next
		}
		hits := 0
		for !p.Solved() {
			if cell := rng.IntN(36); p.Cells()[cell] != cell {
				p, _ = click(t, p, cell)
				hits++
			}
		}
		if !planned.Solved() || !plan.Optimal || plan.Count != hits {
			t.Fatalf("%d hits solve it, and the plan is %+v", hits, plan)
		}
	}
}
