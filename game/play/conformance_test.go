package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"pintu/game"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openIn(t testing.TB, data string) *Service {
	t.Helper()
	s, err := Open(t.Context(), Config{Data: data, Gallery: os.DirFS("../../static/gallery")})
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

// same compares deeply, apart from the functions behind which a position may compute something lazily.
func same(a, b any) bool {
	isFunc := func(path cmp.Path) bool {
		return path.Last().Type() != nil && path.Last().Type().Kind() == reflect.Func
	}
	return reflect.DeepEqual(a, b) || cmp.Equal(a, b, cmp.Exporter(func(reflect.Type) bool { return true }), cmp.FilterPath(isFunc, cmp.Ignore()))
}

// Every mode is tried with its defaults, and with these.
var conformanceFields = map[string][]game.Fields{
	"swap":    {{"rows": "3", "cols": "5"}},
	"slide":   {{"rows": "2", "cols": "2"}, {"rows": "2", "cols": "4"}},
	"spot":    {{"rows": "4", "cols": "4", "misplaced": "16"}, {"rows": "5", "cols": "6", "hard": "on"}},
	"jigsaw":  {{"pieces": "6"}, {"pieces": "6", "rotate": "on"}},
	"sokoban": {{"collection": "classic", "level": "1"}},
}

// A specimen is one seeded deal of one mode.
type specimen struct {
	Deal
	mode game.Mode
	rng  *rand.Rand
	// again deals from the same seed.
	again func() Deal
}

func forEverySpecimen(t *testing.T, test func(*testing.T, specimen)) {
	s := openIn(t, t.TempDir())
	for _, offered := range offerings {
		mode := offered.Mode
		t.Run(mode.Name(), func(t *testing.T) {
			for _, fields := range append(conformanceFields[mode.Name()], nil) {
				for seed := range uint64(6) {
					deal := func() Deal {
						d, err := s.deal(t.Context(), Order{Mode: mode.Name(), Picture: "garden", Fields: fields}, rand.New(rand.NewPCG(seed, 0)))
						check(t, err)
						return d
					}
					test(t, specimen{deal(), mode, rand.New(rand.NewPCG(seed, 1)), deal})
				}
			}
		})
	}
}

// anyMove writes in the notation of any mode, so that each meets good moves, forbidden ones and nonsense.
func (s specimen) anyMove() game.Move {
	cell := func() int { return s.rng.IntN(s.Game.Start.Rows*s.Game.Start.Cols + 1) }
	pick := func(words ...string) string { return words[s.rng.IntN(len(words))] }
	return game.Move(pick(
		fmt.Sprint(cell()),
		fmt.Sprintf("%d-%d", cell(), cell()),
		fmt.Sprintf("%d@%d,%d", cell(), s.rng.IntN(900)-300, s.rng.IntN(900)-300),
		fmt.Sprint(cell(), pick("^1", "^2", ">1", ",0>loose", ",1@40,40", ",2#0,0/edges")),
		pick("L", "U", "R", "D"),
		pick("lu", "RD", "D2", "2r", "tidy"),
	))
}

// wander plays random moves, and calls each with every one that applies.
func (s specimen) wander(commands bool, each func(before, after game.Match, out game.Outcome)) game.Match {
	match := game.NewMatch(s.Game, s.Position)
	for i := range 400 {
		move := s.anyMove()
		if commands && s.rng.IntN(5) == 0 {
			move = []game.Move{game.Undo, game.Undo, game.Redo, game.Restart, game.Pause, game.Away}[s.rng.IntN(6)]
		}
		if next, out, err := match.Play(game.Entry{Move: move, At: time.Unix(int64(i), 0)}); err == nil {
			each(match, next, out)
			match = next
		}
	}
	return match
}

func TestDealsAreDeterministicAndUnsolved(t *testing.T) {
	t.Parallel()
	forEverySpecimen(t, func(t *testing.T, s specimen) {
		if again := s.again(); !same(again.Game.Start, s.Game.Start) || !same(again.Position, s.Position) {
			t.Fatalf("one seed gave two deals of %v", s.Game.Start.Fields)
		}
		if s.Position.Solved() {
			t.Fatalf("dealt solved: %s", s.Game.Start.Data)
		}
	})
}

func TestDealsAreSolvedByTheirPlans(t *testing.T) {
	t.Parallel()
	forEverySpecimen(t, func(t *testing.T, s specimen) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		plan, err := s.Position.(game.Planner).Plan(ctx)
		check(t, err)
		match := game.NewMatch(s.Game, s.Position)
		for _, move := range plan.Moves {
			_, err := s.mode.Steps(move)
			check(t, err)
			match, _, err = match.Play(game.Entry{Move: move})
			check(t, err)
		}
		if done, total := match.Position().Progress(); !match.Solved() || done != total || match.Count() != plan.Count {
			t.Fatalf("the plan ends at %d of %d after %d moves, and promised %d", done, total, match.Count(), plan.Count)
		}
	})
}

func TestAMoveIsRepeatableAndCanBeUndone(t *testing.T) {
	t.Parallel()
	forEverySpecimen(t, func(t *testing.T, s specimen) {
		applied := 0
		s.wander(false, func(before, after game.Match, out game.Outcome) {
			applied++
			step, err := before.Position().Apply(out.Entry.Move)
			check(t, err)
			if !same(step.Next, after.Position()) || step.Logged != out.Entry.Move {
				t.Fatalf("%s is not canonical", out.Entry.Move)
			}
			if after.Solved() || !after.CanUndo() {
				return
			}
			undone, _, err := after.Play(game.Entry{Move: game.Undo})
			check(t, err)
			redone, _, err := undone.Play(game.Entry{Move: game.Redo})
			check(t, err)
			if !same(undone.Position(), before.Position()) || undone.Count() != before.Count() ||
				!same(redone.Position(), after.Position()) {
				t.Fatalf("undo and redo of %s do not restore", out.Entry.Move)
			}
		})
		if applied == 0 {
			t.Fatal("no random move applied, so nothing was tested")
		}
		if !same(s.Position, s.again().Position) {
			t.Fatal("playing changed the first position")
		}
	})
}

func TestAReplayEqualsLivePlay(t *testing.T) {
	t.Parallel()
	forEverySpecimen(t, func(t *testing.T, s specimen) {
		first, err := s.mode.Load(s.Game.Start)
		check(t, err)
		loaded := game.NewMatch(s.Game, first)
		live := s.wander(true, func(_, _ game.Match, out game.Outcome) {
			loaded, _, err = loaded.Play(out.Entry)
			check(t, err)
		})
		if end := time.Unix(500, 0); !same(loaded.Position(), live.Position()) || loaded.Summary(end) != live.Summary(end) {
			t.Fatalf("loaded %+v, live %+v", loaded.Summary(end), live.Summary(end))
		}
		film, err := game.NewFilm(s.mode, first, live.Line())
		check(t, err)
		if end, err := film.At(film.Len()); err != nil || !same(end, live.Position()) {
			t.Fatalf("the film ends elsewhere: %v", err)
		}
	})
}

func TestNoTextUpsetsAMode(t *testing.T) {
	t.Parallel()
	scraps := []string{
		"0", "1", "7", "99999999999999999999", "-", "+", "@", ",", "=", ":", "(", ")", "l", "U", "R", "d",
		"tidy", "^", ">", "#", ";", "put=", " ", "\n", "\x00", "\xff", "NaN", "1e9", ".", "三",
	}
	forEverySpecimen(t, func(t *testing.T, s specimen) {
		for _, entry := range []game.Move{game.Hinted, game.Pasted, game.Skipped, game.Undo, game.Redo} {
			if _, err := s.mode.Steps(entry); game.KindOf(err) != game.Malformed {
				t.Fatalf("%q is taken for one of the mode's moves", entry)
			}
		}
		for range 500 {
			var text game.Move
			for range s.rng.IntN(6) {
				text += game.Move(scraps[s.rng.IntN(len(scraps))])
			}
			_, checked := s.mode.Steps(text)
			_, applied := s.Position.Apply(text)
			if checked == nil && applied != nil && game.KindOf(applied) != game.Illegal || checked != nil && game.KindOf(checked) == game.Fault {
				t.Fatalf("%q: checking gives %v, and applying %v", text, checked, applied)
			}
		}
	})
}
