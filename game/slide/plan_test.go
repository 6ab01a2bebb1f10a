package slide_test

import (
	"context"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"pintu/game"
	"pintu/game/slide"
)

// planWithin gives a plan that has been checked by the rules.
func planWithin(t testing.TB, p *slide.Position, limit time.Duration) game.Plan {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()
	plan, err := p.Plan(ctx)
	if err != nil {
		t.Fatal(err)
	}
	replay(t, p, plan)
	return plan
}

func goal(t testing.TB, rows, cols int) *slide.Position {
	t.Helper()
	var text strings.Builder
	for cell := range rows * cols {
		if cell%cols == 0 {
			text.WriteString("/")
		}
		text.WriteString(" " + strconv.Itoa((cell+1)%(rows*cols)))
	}
	return parse(t, text.String())
}

func TestEveryRectangleGetsAPlanPastTheDeadline(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for rows := 2; rows <= slide.MaxSide; rows++ {
		for cols := 2; cols <= slide.MaxSide; cols++ {
			planWithin(t, random(t, rows, cols, rng), 0)
		}
	}
}

func TestPlansAgreeWithBreadthFirstSearch(t *testing.T) {
	for _, c := range []struct{ rows, cols, depth int }{
		{2, 2, 6}, {2, 3, 21}, {3, 2, 21}, {2, 4, 24}, {3, 3, 15}, {3, 4, 13}, {4, 4, 11}, {5, 5, 10}, {7, 12, 9},
	} {
		positions, moves := reachable(goal(t, c.rows, c.cols), c.depth)
		for i := len(positions) - 1; i > 0; i -= len(positions)/60 + 1 {
			p := positions[i]
			if plan := planWithin(t, p, time.Hour); plan.Count != moves[p.Key()] || !plan.Optimal {
				t.Fatalf("%s takes %d moves, but the plan is %+v", p.Key(), moves[p.Key()], plan)
			}
		}
	}
}

func TestTheHardestThreeByThree(t *testing.T) {
	if plan := planWithin(t, parse(t, "8 6 7/2 5 4/3 0 1"), time.Hour); plan.Count != 31 || !plan.Optimal {
		t.Errorf("the plan is %+v", plan)
	}
}

func TestASolvedBoardNeedsNoMoves(t *testing.T) {
	if plan, err := goal(t, 5, 6).Plan(t.Context()); err != nil || len(plan.Moves) != 0 || !plan.Optimal {
		t.Errorf("the plan is %+v, %v", plan, err)
	}
}

// These are cut short at all sorts of moments, some while their tables are being built.
func TestSearchesRunSideBySide(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	var searches sync.WaitGroup
	for i := range 24 {
		shape := [][2]int{{2, 5}, {5, 2}, {4, 4}, {6, 6}, {12, 12}, {4, 11}}[i%6]
		p := random(t, shape[0], shape[1], rng)
		searches.Go(func() {
			t.Run(strconv.Itoa(i), func(t *testing.T) { planWithin(t, p, time.Duration(i*i)*time.Millisecond/2) })
		})
	}
	searches.Wait()
}

func TestKnownOptima(t *testing.T) {
	for _, c := range readCorpus(t, "korf100")[:10] {
		if plan := planWithin(t, c.position, time.Hour); plan.Count != c.optimal || !plan.Optimal {
			t.Errorf("%s takes %d moves, but the plan is %+v", c.position.Key(), c.optimal, plan)
		}
	}
}
