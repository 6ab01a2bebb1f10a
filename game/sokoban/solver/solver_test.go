package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestSolveFindsTheFewestPushes(t *testing.T) {
	for name, test := range map[string]struct{ board, steps string }{
		"one push":             {"@$.", "R"},
		"decoration":           {"@$ .#$#.#*", "RR"},
		"a spare goal":         {"@$ ..#$", "RR"},
		"starts on its goals":  {"@*  |    ", "RdrruL"},
		"from a goal to goals": {"@*.#$", "R"},
	} {
		t.Run(name, func(t *testing.T) {
			level := parse(test.board)
			solution, err := Solve(t.Context(), level)
			if err != nil || solution.Steps != test.steps || !solution.FewestPushes {
				t.Fatalf("got %+v, %v; want %s", solution, err, test.steps)
			}
			replay(t, level, solution)
		})
	}
}

func TestUnsolvableLevels(t *testing.T) {
	for name, test := range map[string]struct {
		board string
		plain bool
	}{
		"on a dead edge":         {".  |  $|  @", true},
		"frozen in a square":     {"....  |  $$  |  $$ @|      ", true},
		"two boxes for one goal": {" $ $ .|      |@ .   |      ", false},
		"keeper on wrong side":   {" $@.", false},
		"no way back to a goal":  {"@* ", false},
	} {
		level := parse(test.board)
		if _, err := Solve(t.Context(), level); !errors.Is(err, ErrUnsolvable) {
			t.Errorf("%s: got %v", name, err)
		}
		if _, err := Solve(&fuse{Context: t.Context()}, level); errors.Is(err, ErrUnsolvable) != test.plain {
			t.Errorf("%s: with no time to search, got %v", name, err)
		}
	}
}

func TestTooFewGoalsIsAnError(t *testing.T) {
	if _, err := Solve(t.Context(), parse("@$ $ .")); err == nil || errors.Is(err, ErrGaveUp) {
		t.Fatalf("got %v", err)
	}
}

// A fuse is a context that ends after it has been asked a number of times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestCancellingAtAnyMomentGivesUpOrSolves(t *testing.T) {
	level := parse("  ####|  #..#| ## .##| #    #|## $$ ##|#   $  #|#  @   #|########")
	gaveUp, solved := 0, 0
	for asks := 0; solved < 20; asks += 1 + asks/50 {
		switch solution, err := Solve(&fuse{t.Context(), asks}, level); {
		case errors.Is(err, ErrGaveUp):
			gaveUp++
		case err != nil:
			t.Fatalf("after %d checks: %v", asks, err)
		default:
			solved++
			replay(t, level, solution)
		}
	}
	if gaveUp == 0 {
		t.Fatal("never gave up")
	}
}

// vast is a 200×200 level with thousands of boxes, all on goals but for those in its last rows.
func vast(lastRows string) Level {
	return parse(strings.Repeat(strings.Repeat(" *", 100)+"|"+strings.Repeat(" ", 200)+"|", 98) + lastRows)
}

func TestAVastLevel(t *testing.T) {
	level := vast("@$  .")
	solution, err := Solve(t.Context(), level)
	if err != nil {
		t.Fatal(err)
	}
	replay(t, level, solution)

	row := strings.Repeat(" $ .", 50) + "|"
	if _, err := Solve(t.Context(), vast(row+" |"+row+"@")); !errors.Is(err, ErrGaveUp) {
		t.Fatalf("got %v", err)
	}
}

func TestShortenDropsDetours(t *testing.T) {
	b := newBoard(t.Context(), parse("       | @$ .  |  $ .  |       "))
	p := newPosition(b)
	p.begin(move{})
	var pushes []move
	// The upper box overshoots its goal, and is brought back after the lower one is done.
	for _, letter := range "RRRllldRRuurrrdL" {
		side := uint8(strings.IndexRune(stepLetters, letter|0x20))
		if p.keeper = p.next[p.keeper][side]; !p.free(p.keeper) {
			pushes = append(pushes, move{p.keeper, p.next[p.keeper][side], side ^ opposite})
			p.play(pushes[len(pushes)-1])
		}
	}
	if got := newWalker(p).spell(shorten(newCourse(b, push), pushes)); got != "RRlldRR" {
		t.Fatalf("got %s", got)
	}
}

func TestAssignerFindsTheCheapestMatching(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 0))
	for range 300 {
		c := newCourse(newBoard(t.Context(), randomLevel(random)), push)
		a := newAssigner(c)
		got := a.bound(c.start)
		var cheapest func(box, taken int) int
		cheapest = func(box, taken int) int {
			if box == len(a.boxes) {
				return 0
			}
			best := far
			for target := 1; target < len(a.distances); target++ {
				if taken>>target&1 == 0 {
					best = min(best, int(a.distances[target][a.boxes[box]])+cheapest(box+1, taken|1<<target))
				}
			}
			return best
		}
		if want := cheapest(1, 0); min(got, far) != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	}
}

func TestSearchesAreRestartedWhenMemoryIsFull(t *testing.T) {
	b := newBoard(t.Context(), parse("########|###   .#|#   * *#|# #*$@ #|#  *   #|#  ##  #|########"))
	f := newPortfolio(newCourse(b, push))
	f.memory = 1
	b.ctx = &fuse{t.Context(), 2000}
	if _, err := f.solve(); !errors.Is(err, ErrGaveUp) || f.restarts == 0 {
		t.Fatalf("got %v after %d restarts", err, f.restarts)
	}
}
