package slide_test

import (
	"math/rand/v2"
	"testing"

	"pintu/game"
	"pintu/game/slide"
)

var (
	_ game.Unroller = slide.Mode{}
	_ game.Searcher = (*slide.Position)(nil)
)

// classes is a picture whose tiles have these classes, or are all different if it is nil.
type classes []int

func (classes) Size() (int, int)         { return 800, 600 }
func (c classes) Classes() []int         { return c }
func (c classes) Distinct(a, b int) bool { return c[a] != c[b] }

func (c classes) Cut(rows, cols int) game.Tiles {
	if c == nil {
		return classes(game.InOrder(rows * cols))
	}
	return c
}

func deal(t testing.TB, fields game.Fields, picture classes, rng *rand.Rand) (game.Start, *slide.Position) {
	t.Helper()
	start, err := slide.Mode{}.Deal(game.Params{Fields: fields, Picture: picture}, rng)
	if err != nil {
		t.Fatal(err)
	}
	p, err := slide.Mode{}.Load(start)
	if err != nil {
		t.Fatal(err)
	}
	return start, p.(*slide.Position)
}

func random(t testing.TB, rows, cols int, rng *rand.Rand) *slide.Position {
	t.Helper()
	_, p := deal(t, game.GridFields(rows, cols), nil, rng)
	return p
}

func parse(t testing.TB, text string) *slide.Position {
	t.Helper()
	p, err := slide.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// replay checks a plan by the rules.
func replay(t testing.TB, p *slide.Position, plan game.Plan) {
	t.Helper()
	step, err := p.Apply(slide.Join(plan.Moves))
	if err != nil || !step.Next.Solved() || step.Count != plan.Count || len(plan.Moves) != plan.Count {
		t.Fatalf("%s does not solve %s in %d moves: %v", slide.Join(plan.Moves), p.Key(), plan.Count, err)
	}
}

// reachable gives every position within so many moves of the first, by plain breadth-first search.
func reachable(first *slide.Position, most int) (positions []*slide.Position, moves map[string]int) {
	positions, moves = []*slide.Position{first}, map[string]int{first.Key(): 0}
	for i := 0; i < len(positions) && moves[positions[i].Key()] < most; i++ {
		for _, move := range []game.Move{"U", "D", "L", "R"} {
			if step, err := positions[i].Apply(move); err == nil {
				next := step.Next.(*slide.Position)
				if _, seen := moves[next.Key()]; !seen {
					positions, moves[next.Key()] = append(positions, next), moves[positions[i].Key()]+1
				}
			}
		}
	}
	return positions, moves
}
