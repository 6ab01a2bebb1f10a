package advice

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pintu/game"
	"pintu/game/slide"
	"pintu/game/sokoban"
)

func begin(t testing.TB, mode game.Mode, fields game.Fields, rng *rand.Rand) game.Match {
	t.Helper()
	start, err := mode.Deal(game.Params{Fields: fields}, rng)
	if err != nil {
		t.Fatal(err)
	}
	first, err := mode.Load(start)
	if err != nil {
		t.Fatal(err)
	}
	return game.NewMatch(&game.Game{}, first)
}

// wander plays so many steps at random.
func wander(match game.Match, letters string, steps int, rng *rand.Rand) game.Match {
	for match.Count() < steps && !match.Solved() {
		match, _, _ = match.Play(game.Entry{Move: game.Move(letters[rng.IntN(len(letters))])})
	}
	return match
}

func studied(t testing.TB, mode game.Mode, match game.Match, sittings int) (*Study, Findings) {
	t.Helper()
	adviser := New()
	study, err := adviser.Study("game", mode, match)
	for i := 0; i < sittings && err == nil; i++ {
		err = adviser.Deepen(t.Context(), study, sittings)
	}
	if err != nil {
		t.Fatal(err)
	}
	return study, study.Findings()
}

// stepsToGoal tries every way, and gives -1 where there is none.
func stepsToGoal(from game.Position, letters string, name func(game.Position) any) int {
	seen := map[any]bool{name(from): true}
	for steps, layer := 0, []game.Position{from}; len(layer) > 0; steps++ {
		var next []game.Position
		for _, position := range layer {
			if position.Solved() {
				return steps
			}
			for _, letter := range letters {
				if step, err := position.Apply(game.Move(letter)); err == nil && !seen[name(step.Next)] {
					seen[name(step.Next)], next = true, append(next, step.Next)
				}
			}
		}
		layer = next
	}
	return -1
}

func TestSlideMistakesAreThoseThatLeadAway(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 9))
	distance := func(p game.Position) int {
		return stepsToGoal(p, "UDLR", func(p game.Position) any { return p.(game.Searcher).Key() })
	}
	for range 10 {
		match := wander(begin(t, slide.Mode{}, game.Fields{"speed": "on", "rows": "2", "cols": "3"}, rng), "UDLR", 25, rng)
		study, found := studied(t, slide.Mode{}, match, mostSittings)
		var want, got []int
		for n := range study.Film.Len() {
			before, _ := study.Film.At(n)
			after, _ := study.Film.At(n + 1)
			if distance(after) > distance(before) {
				want = append(want, n+1)
			}
			if d := found.Distances[n]; d.Moves != distance(before) || !d.Proven {
				t.Fatalf("after %d steps the distance is %+v, want %d", n, d, distance(before))
			}
		}
		for _, m := range found.Mistakes {
			got = append(got, m.Step)
			before, _ := study.Film.At(m.From)
			if step, err := before.Apply(m.Better); err != nil || distance(step.Next) != distance(before)-1 || m.Cost != 2 || !m.Proven {
				t.Errorf("%+v is no better move: %v", m, err)
			}
		}
		if !slices.Equal(got, want) || len(found.Doubts) > 0 || !found.Over {
			t.Errorf("the mistakes of %v are %v with the doubts %v, want %v", match.Line(), got, found.Doubts, want)
		}
	}
}

func TestTheSokobanMistakeIsThePushThatLostTheLevel(t *testing.T) {
	const room = "#######\n#     #\n# $$  #\n# @ # #\n#  .. #\n#######"
	rng := rand.New(rand.NewPCG(2, 9))
	solvable := func(p game.Position) bool {
		return stepsToGoal(p, "lurd", func(p game.Position) any {
			boxes := p.(*sokoban.Position).Boxes()
			return [3]int{p.(*sokoban.Position).Keeper(), boxes[0], boxes[1]}
		}) >= 0
	}
	losses := 0
	for range 30 {
		study, found := studied(t, sokoban.Mode{}, wander(begin(t, sokoban.Mode{}, game.Fields{"start": room}, nil), "lurd", 25, rng), mostSittings)
		var want, got []int
		for n := 0; n <= study.Film.Len() && want == nil; n++ {
			if position, _ := study.Film.At(n); !solvable(position) {
				want = []int{n}
			}
		}
		for _, m := range found.Mistakes {
			got, losses = append(got, m.Step), losses+1
			before, _ := study.Film.At(m.From)
			if step, err := before.Apply(m.Better); err != nil || !solvable(step.Next) || !m.Proven || m.From != m.Step-1 {
				t.Errorf("%+v is no better push: %v", m, err)
			}
		}
		if !slices.Equal(got, want) || len(found.Doubts) > 0 {
			t.Errorf("the mistakes are %v with the doubts %v, want %v", got, found.Doubts, want)
		}
	}
	if losses == 0 || losses == 30 {
		t.Errorf("%d of 30 games were lost, which tries only one case", losses)
	}
}

func TestAStudyClaimsNoProofThatItLacks(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 9))
	match := wander(begin(t, slide.Mode{}, game.Fields{"speed": "on", "rows": "9", "cols": "9"}, rng), "UDLR", 40, rng)
	_, found := studied(t, slide.Mode{}, match, 1)
	if slices.ContainsFunc(found.Mistakes, func(m Mistake) bool { return m.Proven }) || !slices.Equal(found.Doubts, []Stretch{{1, 40}}) || found.Over {
		t.Errorf("one sitting on 9×9 found %+v", found)
	}
}

// BenchmarkFirstFindings reviews games of Slide that follow a hint's plan, with a step at random after every three.
func BenchmarkFirstFindings(b *testing.B) {
	for _, side := range []string{"3", "4", "5"} {
		b.Run(side+"×"+side, func(b *testing.B) {
			rng := rand.New(rand.NewPCG(4, 9))
			var steps, proven int
			for b.Loop() {
				b.StopTimer()
				match := begin(b, slide.Mode{}, game.Fields{"speed": "on", "rows": side, "cols": side}, rng)
				for !match.Solved() && match.Count() < 400 {
					plan, _ := match.Position().(game.Planner).Plan(b.Context())
					for _, move := range plan.Moves[:min(len(plan.Moves), 3)] {
						match, _, _ = match.Play(game.Entry{Move: move})
					}
					match = wander(match, "UDLR", match.Count()+1, rng)
				}
				b.StartTimer()
				_, found := studied(b, slide.Mode{}, match, 1)
				steps, proven = steps+match.Count(), proven+match.Count()
				for _, doubt := range found.Doubts {
					proven -= doubt.Last - doubt.First + 1
				}
			}
			b.ReportMetric(float64(steps)/float64(b.N), "moves/game")
			b.ReportMetric(100*float64(proven)/float64(steps), "%-proven")
		})
	}
}
