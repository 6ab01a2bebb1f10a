package sokoban

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game"
)

var _ game.Searcher = (*Position)(nil)

func ended(t *testing.T) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	return ctx
}

// followPlan demands one push for each move, the promised count and a win.
func followPlan(t testing.TB, p *Position, plan game.Plan) {
	t.Helper()
	count := 0
	for _, move := range plan.Moves {
		step, err := p.Apply(move)
		if err != nil {
			t.Fatalf("%s: %v", move, err)
		}
		next := step.Next.(*Position)
		if next.Pushes() != p.Pushes()+1 {
			t.Fatalf("%s is not one push", move)
		}
		p, count = next, count+step.Count
	}
	if !p.Solved() || count != plan.Count {
		t.Fatalf("solved: %v, in %d steps of the promised %d", p.Solved(), count, plan.Count)
	}
}

func opened(t testing.TB, level game.Level) *Position {
	t.Helper()
	start, err := Mode{}.Deal(game.Params{Level: &level}, nil)
	if err != nil {
		t.Fatal(err)
	}
	position, err := Mode{}.Load(start)
	if err != nil {
		t.Fatal(err)
	}
	return position.(*Position)
}

func TestEveryShippedLevelIsSolvedWithoutItsSolution(t *testing.T) {
	for _, collection := range (Mode{}).Shipped() {
		for _, level := range collection.Levels {
			level.Solution = ""
			p := opened(t, level)
			plan, err := p.Plan(t.Context())
			if err != nil {
				t.Fatalf("%s: %v", level.Title, err)
			}
			followPlan(t, p, plan)
		}
	}
}

func TestTheKnownSolutionNeedsNoSearch(t *testing.T) {
	for _, collection := range (Mode{}).Shipped() {
		p := opened(t, collection.Levels[0])
		for _, step := range (Mode{}).Unroll(p.Solution()) {
			plan, err := p.Plan(ended(t))
			if err != nil {
				t.Fatalf("%s: %v", collection.ID, err)
			}
			followPlan(t, p, plan)
			p = after(t, p, step)
		}
	}
}

func TestTheKnownSolutionIsLeftAndRejoined(t *testing.T) {
	start := opened(t, game.Level{Board: "      \n @$ . \n      \n      ", Solution: "RR"})
	for moves, want := range map[game.Move][]game.Move{
		"ddrrr":     {"8-9", "9-10"},
		"urD":       nil,
		"urDlddrU":  {"8-9", "9-10"},
		"urDldRdrU": {"9-10"},
	} {
		plan, err := after(t, start, moves).Plan(ended(t))
		if !slices.Equal(plan.Moves, want) || errors.Is(err, game.ErrGaveUp) != (want == nil) {
			t.Errorf("after %s: got %v, %v", moves, plan, err)
		}
	}
}

func TestAStuckBoxNeedsNoSearch(t *testing.T) {
	if _, err := after(t, typed(t, "######/#    #/#@$ .#/#    #/######"), "urD").Plan(ended(t)); !errors.Is(err, game.ErrUnsolvable) {
		t.Fatalf("got %v", err)
	}
}

func TestOptimalIsOnlyClaimedForTheMoveCount(t *testing.T) {
	for board, want := range map[string]bool{"######/#@$ .#/######": true, "######/# $ .#/#  @ #/######": false} {
		if plan, err := typed(t, board).Plan(t.Context()); err != nil || plan.Optimal != want {
			t.Errorf("%s: got %v, %v", board, plan, err)
		}
	}
}

func TestKey(t *testing.T) {
	start := typed(t, "########/#@     #/# $$ ..#/#      #/########")
	if after(t, start, "rrr").Key() != start.Key() {
		t.Error("a walk changed the key")
	}
	if after(t, start, "rD").Key() == start.Key() {
		t.Error("a push left the key alone")
	}
	if typed(t, "#######/#.@$ .#/#$#####/# #####/#######").Key() == typed(t, "#######/#. $@.#/#$#####/# #####/#######").Key() {
		t.Error("the keeper's region is not in the key")
	}
	home := typed(t, "######/#@*  #/#    #/######")
	if after(t, home, "RdrruL").Key() == home.Key() {
		t.Error("a won level has the key of its start")
	}
}

func TestPlansOnRandomLevelsWin(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 0))
	won := 0
	for range 500 {
		p, board := randomLevel(random)
		if p == nil {
			continue
		}
		plan, err := p.Plan(t.Context())
		if err == nil {
			followPlan(t, p, plan)
			won++
		} else if !errors.Is(err, game.ErrUnsolvable) {
			t.Fatalf("%s\n%v", board, err)
		}
	}
	if won == 0 {
		t.Fatal("no level was solvable")
	}
}
