package solver

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomLevel makes a level of at most 36 squares. It is scrambled from the goals by
// pulling, since few levels of pure chance are solvable, and then often has a box misplaced.
func randomLevel(random *rand.Rand) Level {
	for {
		level := Level{Width: 4 + random.IntN(3)}
		level.Walls = make([]bool, level.Width*(4+random.IntN(3)))
		for square := range level.Walls {
			level.Walls[square] = random.IntN(6) == 0
		}
		level.Keeper = random.IntN(len(level.Walls))
		level.Walls[level.Keeper] = false
		room := roomOf(level)
		floor := slices.DeleteFunc(random.Perm(len(room)), func(square int) bool { return !room[square] || square == level.Keeper })
		boxes := 1 + random.IntN(5)
		if len(floor) < 2*boxes+2 {
			continue
		}
		level.Boxes = slices.Clone(floor[:boxes])
		level.Goals = slices.Clone(floor[:boxes+count(random.IntN(8) == 0)])
		for range random.IntN(200) {
			scramble(&level, random)
		}
		if random.IntN(2) == 0 {
			if square := floor[random.IntN(len(floor))]; !slices.Contains(level.Boxes, square) && square != level.Keeper {
				level.Boxes[0] = square
			}
		}
		return level
	}
}

// scramble takes one step, and pulls any box behind the keeper along.
func scramble(level *Level, random *rand.Rand) {
	way := random.IntN(4)
	to, behind := neighbour(*level, level.Keeper, rune("urdl"[way])), neighbour(*level, level.Keeper, rune("dlur"[way]))
	if to < 0 || slices.Contains(level.Boxes, to) {
		return
	}
	if box := slices.Index(level.Boxes, behind); box >= 0 {
		level.Boxes[box] = level.Keeper
	}
	level.Keeper = to
}

// fewestPushes is plain breadth-first search, with no pruning. It gives 0 if there is no solution.
func fewestPushes(level Level) int {
	type state struct {
		boxes  uint64
		keeper int
	}
	bitsOf := func(squares []int) (bits uint64) {
		for _, square := range squares {
			bits |= 1 << square
		}
		return bits
	}
	goals, seen := bitsOf(level.Goals), map[uint64]uint64{}
	layer := []state{{bitsOf(level.Boxes), level.Keeper}}
	for pushes := 1; len(layer) > 0; pushes++ {
		var next []state
		for i := 0; i < len(layer); i++ {
			s := layer[i]
			if seen[s.boxes]>>s.keeper&1 != 0 {
				continue
			}
			seen[s.boxes] |= 1 << s.keeper
			for _, letter := range "urdl" {
				to := neighbour(level, s.keeper, letter)
				if to < 0 {
					continue
				}
				if s.boxes>>to&1 == 0 {
					layer = append(layer, state{s.boxes, to})
				} else if beyond := neighbour(level, to, letter); beyond >= 0 && s.boxes>>beyond&1 == 0 {
					boxes := s.boxes ^ 1<<to ^ 1<<beyond
					if boxes&^goals == 0 {
						return pushes
					}
					next = append(next, state{boxes, to})
				}
			}
		}
		layer = next
	}
	return 0
}

var randomLevels = flag.Int("levels", 300, "how many random levels to compare with breadth-first search")

func TestSolveAgreesWithBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	solvable, unsolvable := 0, 0
	for range *randomLevels {
		level := randomLevel(random)
		want := fewestPushes(level)
		solution, err := Solve(t.Context(), level)
		if want == 0 {
			if unsolvable++; !errors.Is(err, ErrUnsolvable) {
				t.Fatalf("%+v has no solution, but got %v, %v", level, solution, err)
			}
			continue
		}
		if solvable++; err != nil {
			t.Fatalf("%+v can be solved in %d pushes, but got %v", level, want, err)
		}
		replay(t, level, solution)
		if len(solution.Pushes) != want || !solution.FewestPushes {
			t.Fatalf("%+v can be solved in %d pushes, but got %+v", level, want, solution)
		}
	}
	if min(solvable, unsolvable) < *randomLevels/5 {
		t.Fatalf("a lopsided sample: %d solvable, %d unsolvable", solvable, unsolvable)
	}
}

// In the portfolio, one search's success would hide another's false proof.
func TestEachSearchAloneAgreesWithBreadthFirstSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 0))
	for range *randomLevels {
		level := randomLevel(random)
		b := newBoard(t.Context(), level)
		if b.hasSpareGoals() {
			continue
		}
		want := fewestPushes(level) > 0
		f := newPortfolio(newCourse(b, push))
		for _, plan := range strategies {
			s := f.launch(plan, 0)
			met := false
			for !met && !s.exhausted() {
				if key, added := s.advance(); added {
					_, met = f.meet(s, key)
				}
			}
			if met != want {
				t.Fatalf("%+v: %+v says %v", level, plan, met)
			}
		}
	}
}

// Deadlock tests must be proofs, so none may fire on the way to a win, in either direction.
func TestNoDeadlockOnTheWayToAWin(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 0))
	for range *randomLevels / 10 {
		// Too many boxes for breadth-first search, but solvable, since they were pulled from the goals.
		level := Level{Width: 8, Walls: make([]bool, 64)}
		squares := random.Perm(64)
		for _, square := range squares[:12] {
			level.Walls[square] = true
		}
		level.Keeper, level.Goals, level.Boxes = squares[12], squares[13:25], slices.Clone(squares[13:25])
		var history []Level
		for range 1500 {
			before := slices.Clone(level.Boxes)
			if scramble(&level, random); !slices.Equal(before, level.Boxes) {
				history = append(history, Level{Boxes: slices.Clone(level.Boxes), Keeper: level.Keeper})
			}
		}
		b := newBoard(t.Context(), level)
		p := newPosition(b)
		for _, d := range []direction{push, pull} {
			j := newJudge(newCourse(b, d))
			for _, past := range history {
				boxes := newSet(b.size())
				for _, square := range past.Boxes {
					if c := slices.Index(b.square, square); c >= 0 {
						boxes.add(cell(c))
					}
				}
				p.load(boxes, cell(slices.Index(b.square, past.Keeper)))
				p.identify()
				for box := range boxes.all {
					if j.dead(p, box) {
						t.Fatalf("%+v: direction %d calls %+v lost", level, d, past)
					}
				}
			}
		}
	}
}
