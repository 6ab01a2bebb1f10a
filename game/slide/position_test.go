package slide_test

import (
	"slices"
	"testing"

	"pintu/game"
	"pintu/game/slide"
)

func TestApply(t *testing.T) {
	const solved, corner = "1 2 3/4 5 6/7 8 0", "0 2 3/1 5 6/4 7 8"
	for _, c := range []struct {
		from         string
		move, logged game.Move
		to           string
		count        int
		touched      []int
	}{
		{solved, "D", "D", "1 2 3/4 5 0/7 8 6", 1, []int{8, 5}},
		{solved, "rRd02", "R2D2", corner, 4, []int{8, 7, 6, 3, 0}},
		{solved, "RLR1", "RLR", "1 2 3/4 5 6/7 0 8", 3, []int{8, 7}},
		{solved, "6", "R2", "1 2 3/4 5 6/0 7 8", 2, []int{8, 7, 6}},
		{solved, "2", "D2", "1 2 0/4 5 3/7 8 6", 2, []int{8, 5, 2}},
		{corner, "1", "L", "2 0 3/1 5 6/4 7 8", 1, []int{0, 1}},
		{corner, "6", "U2", "1 2 3/4 5 6/0 7 8", 2, []int{0, 3, 6}},
	} {
		p := parse(t, c.from)
		step, err := p.Apply(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if step.Next.(*slide.Position).Key() != parse(t, c.to).Key() || step.Logged != c.logged || step.Count != c.count || !slices.Equal(step.Touched, c.touched) {
			t.Errorf("%q gives %+v", c.move, step)
		}
		if p.Key() != parse(t, c.from).Key() {
			t.Errorf("%q changed the old position", c.move)
		}
	}
}

func TestAccessors(t *testing.T) {
	p := parse(t, "1 2 3/0 4 5")
	if done, total := p.Progress(); done != 3 || total != 5 || p.Gap() != 3 || !slices.Equal(p.Cells(), []int{0, 1, 2, 4, 5}) {
		t.Errorf("%d of %d are home in %v, with the gap in %d", done, total, p.Cells(), p.Gap())
	}
	if parse(t, "1 2 3/4 5 0").Key() == parse(t, "1 2/3 4/5 0").Key() {
		t.Error("two shapes have one key")
	}
}

func TestRefusedMoves(t *testing.T) {
	p := parse(t, "1 2 3/4 5 6/7 8 0")
	for kind, moves := range map[game.Kind][]game.Move{
		game.Illegal:   {"U", "L", "R3", "RDD2", "8", "4", "9", "99999999999999999999", "R10000"},
		game.Malformed: {"", "X", "2R", "R0", "R-1", "-1", "+5", "R D", "Rü", "undo"},
		game.TooLarge:  {"R10001", "R5000L5001", "R99999999999999999999"},
	} {
		for _, move := range moves {
			if _, err := p.Apply(move); game.KindOf(err) != kind {
				t.Errorf("%q gives %v", move, err)
			}
			if _, err := (slide.Mode{}).Steps(move); (err == nil) != (kind == game.Illegal) {
				t.Errorf("the steps of %q give %v", move, err)
			}
		}
	}
}

func TestNotation(t *testing.T) {
	moves := slide.Mode{}.Unroll("RD2L")
	steps, _ := slide.Mode{}.Steps("RD2L")
	if !slices.Equal(moves, []game.Move{"R", "D", "D", "L"}) || steps != 4 || slide.Join(moves) != "RD2L" {
		t.Errorf("RD2L is %d steps: %v", steps, moves)
	}
}
