package swap_test

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game"
	"pintu/game/swap"
)

var _ game.Ladder = swap.Mode{}

// classes is a picture that can be cut only one way.
type classes []int

func (classes) Size() (int, int)          { return 800, 600 }
func (c classes) Cut(int, int) game.Tiles { return c }
func (c classes) Classes() []int          { return c }
func (c classes) Distinct(a, b int) bool  { return c[a] != c[b] }

func load(t *testing.T, start game.Start) *swap.Position {
	t.Helper()
	p, err := swap.Mode{}.Load(start)
	if err != nil {
		t.Fatal(err)
	}
	return p.(*swap.Position)
}

func square(data string) game.Start { return game.Start{Rows: 2, Cols: 2, Data: []byte(data)} }

func TestApply(t *testing.T) {
	p := load(t, square(`{"cells":[1,2,0,3]}`))
	step, err := p.Apply("01-0")
	if err != nil {
		t.Fatal(err)
	}
	if cells := step.Next.(*swap.Position).Cells(); !slices.Equal(cells, []int{0, 2, 1, 3}) {
		t.Errorf("cells are %v", cells)
	}
	if step.Logged != "1-0" || step.Count != 1 || !slices.Equal(step.Touched, []int{1, 0}) {
		t.Errorf("step is %+v", step)
	}
	if done, total := p.Progress(); done != 1 || total != 4 {
		t.Errorf("the old position has %d of %d home", done, total)
	}
}

func TestRefusedMoves(t *testing.T) {
	p := load(t, square(`{"cells":[1,2,0,3]}`))
	for kind, moves := range map[game.Kind][]game.Move{
		game.Illegal:   {"3-3", "0-4", "99999999999999999999-1"},
		game.Malformed: {"", "3", "-", "1-", "-1-2", "1--2", "+1-2", "1-2-3", "a-b"},
	} {
		for _, move := range moves {
			if _, err := p.Apply(move); game.KindOf(err) != kind {
				t.Errorf("%q gives %v", move, err)
			}
			if _, err := (swap.Mode{}).Steps(move); (err == nil) != (kind == game.Illegal) {
				t.Errorf("the steps of %q give %v", move, err)
			}
		}
	}
}

func TestABoardThatLooksSolvedIsSolved(t *testing.T) {
	if p := load(t, square(`{"cells":[1,0,2,3],"classes":[0,0,2,3]}`)); !p.Solved() || !p.IsHome(0) {
		t.Error("look-alikes are not interchangeable")
	}
	if p := load(t, square(`{"cells":[2,1,0,3],"classes":[0,0,2,3]}`)); p.Solved() || p.IsHome(0) {
		t.Error("different tiles are interchangeable")
	}
}

func TestDefaultSizeAndRefusals(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	start, err := swap.Mode{}.Deal(game.Params{Picture: classes{0, 1, 2, 3}}, rng)
	if err != nil || !maps.Equal(start.Fields, game.GridFields(2, 2)) {
		t.Errorf("the default is %v, %v", start.Fields, err)
	}
	for _, params := range []game.Params{{Picture: classes{0, 0, 0, 0}}, {Fields: game.GridFields(21, 2)}} {
		if _, err := (swap.Mode{}).Deal(params, rng); game.KindOf(err) != game.Invalid {
			t.Errorf("%v gives %v", params, err)
		}
	}
}

func TestLadder(t *testing.T) {
	for from, want := range map[[2]int]game.Fields{
		{2, 2}: game.GridFields(3, 3), {20, 7}: game.GridFields(20, 8), {19, 19}: game.GridFields(20, 20), {20, 20}: nil,
	} {
		if got, ok := (swap.Mode{}).Next(game.Start{Rows: from[0], Cols: from[1]}); !maps.Equal(got, want) || ok != (want != nil) {
			t.Errorf("after %v comes %v, %v", from, got, ok)
		}
	}
}

func TestLoadRefusesDamage(t *testing.T) {
	for _, start := range []game.Start{
		{}, square(`{`), square(`{"cells":[0,0,1,2]}`),
		square(`{"cells":[1,0,2,3],"classes":[]}`), square(`{"cells":[1,0,2,3],"classes":[0,1,2,4]}`),
	} {
		if _, err := (swap.Mode{}).Load(start); err == nil {
			t.Errorf("%s loads", start.Data)
		}
	}
}

func TestDealsAndHints(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for round := range 200 {
		rows, cols := 2+rng.IntN(6), 2+rng.IntN(6)
		picture, sizes := classes(game.InOrder(rows*cols)), map[int]int{0: 1, 1: 1}
		for tile := 2; tile < len(picture); tile++ {
			if rng.IntN(4) < round%5 {
				picture[tile] = picture[rng.IntN(tile)]
			}
			sizes[picture[tile]]++
		}
		start, err := swap.Mode{}.Deal(game.Params{Fields: game.GridFields(rows, cols), Picture: picture}, rng)
		if err != nil {
			t.Fatal(err)
		}
		p := load(t, start)
		largest := slices.Max(slices.Collect(maps.Values(sizes)))
		if done, total := p.Progress(); done != max(0, 2*largest-total) {
			t.Fatalf("%s has %d tiles home", start.Data, done)
		}
		plan, _ := p.Plan(t.Context())
		if plan.Optimal != (largest == 1) || plan.Optimal && plan.Count != len(picture)-cycles(p.Cells()) {
			t.Fatalf("%s has the plan %+v", start.Data, plan)
		}
		if hints := followHints(t, p); hints != plan.Count {
			t.Fatalf("%s took %d hints for a par of %d", start.Data, hints, plan.Count)
		}
	}
}

func followHints(t *testing.T, p game.Position) (hints int) {
	t.Helper()
	for ; !p.Solved(); hints++ {
		plan, _ := p.(game.Planner).Plan(t.Context())
		step, err := p.Apply(plan.Moves[0])
		if err != nil {
			t.Fatal(err)
		}
		before, _ := p.Progress()
		if after, _ := step.Next.Progress(); after <= before {
			t.Fatalf("%s brings no tile home", step.Logged)
		}
		p = step.Next
	}
	return hints
}

func cycles(cells []int) (count int) {
	seen := make([]bool, len(cells))
	for tile := range cells {
		if !seen[tile] {
			count++
		}
		for ; !seen[tile]; tile = cells[tile] {
			seen[tile] = true
		}
	}
	return count
}

func TestAHintBringsTwoHomeWhereItCan(t *testing.T) {
	p := load(t, game.Start{Rows: 2, Cols: 3, Data: []byte(`{"cells":[1,2,0,3,5,4]}`)})
	if plan, _ := p.Plan(t.Context()); plan.Moves[0] != "5-4" {
		t.Errorf("the plan is %v", plan.Moves)
	}
}
