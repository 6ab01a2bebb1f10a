package sokoban

import (
	"strings"
	"testing"

	"pintu/game"
)

var (
	_ game.Mode      = Mode{}
	_ game.Collector = Mode{}
	_ game.Unroller  = Mode{}
)

// typed deals and loads a level whose rows are parted by slashes.
func typed(t testing.TB, rows string) *Position {
	t.Helper()
	start, err := Mode{}.Deal(game.Params{Fields: game.Fields{"start": strings.ReplaceAll(rows, "/", "\n")}}, nil)
	if err != nil {
		t.Fatal(err)
	}
	position, err := Mode{}.Load(start)
	if err != nil {
		t.Fatal(err)
	}
	return position.(*Position)
}

func after(t testing.TB, p *Position, move game.Move) *Position {
	t.Helper()
	step, err := p.Apply(move)
	if err != nil {
		t.Fatalf("%s: %v", move, err)
	}
	return step.Next.(*Position)
}

// followSolution plays step by step, and demands a win with no warning on the way.
func followSolution(t *testing.T, p *Position, solution game.Move) *Position {
	t.Helper()
	checked := -1
	for i, move := range (Mode{}).Unroll(solution) {
		if p.Pushes() != checked {
			if checked = p.Pushes(); len(p.Stuck()) > 0 {
				t.Fatalf("boxes %v are marked before step %d of a solution", p.Stuck(), i+1)
			}
		}
		p = after(t, p, move)
	}
	if !p.Solved() || len(p.Stuck()) > 0 {
		t.Fatal("the solution does not end in a clean win")
	}
	return p
}
