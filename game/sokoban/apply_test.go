package sokoban

import (
	"slices"
	"strings"
	"testing"

	"pintu/game"
)

// room has the keeper in cell 15, a box in 17 and a goal in 19.
const room = "#######/#     #/#@ $ .#/#     #/#######"

func TestApply(t *testing.T) {
	for _, c := range []struct {
		move, logged game.Move
		touched      []int
		facing       Direction
		solved       bool
	}{
		{move: "U", logged: "u", touched: []int{8, 15}, facing: Up},
		{move: "rl", logged: "rl", touched: []int{15}, facing: Left},
		{move: "2r", logged: "rR", touched: []int{15, 17, 18}, facing: Right},
		{move: " 2(u\r\n d) r", logged: "ududr", touched: []int{15, 16}, facing: Right},
		{move: "9r", logged: "rRR", touched: []int{15, 17, 18, 19}, facing: Right, solved: true},
		{move: "18", logged: "urrrd", touched: []int{15, 18}, facing: Down},
		{move: "17-19", logged: "rRR", touched: []int{15, 17, 18, 19}, facing: Right, solved: true},
		{move: "17-24", logged: "urrD", touched: []int{15, 17, 24}, facing: Down},
	} {
		start := typed(t, room)
		step, err := start.Apply(c.move)
		if err != nil {
			t.Fatalf("%q: %v", c.move, err)
		}
		next := step.Next.(*Position)
		if step.Logged != c.logged || step.Count != len(c.logged) || !slices.Equal(step.Touched, c.touched) ||
			next.Facing() != c.facing || next.Solved() != c.solved {
			t.Errorf("%q gave %+v, facing %s, solved %t", c.move, step, next.Facing(), next.Solved())
		}
		if start.Keeper() != 15 || !slices.Equal(start.Boxes(), []int{17}) || start.Pushes() != 0 {
			t.Errorf("%q changed the position that it was applied to", c.move)
		}
	}
}

func TestIllegalMovesSayWhy(t *testing.T) {
	for _, c := range []struct{ board, move, want string }{
		{room, "l", "A wall is in the way."},
		{room, "rRuu", "Step 4 (“u”) is blocked"},
		{room, "urrDD", "against a wall"},
		{"#@$$..#", "r", "two boxes"},
		{"@$.", "l", "The board ends there."},
		{"@$.", "u", "The board ends there."},
		{".@$/---", "r", "edge of the board"},
		{room, "15", "already there"},
		{room, "17", "cannot walk there"},
		{room, "0", "cannot walk there"},
		{room, "35", "not on the board"},
		{room, "16-18", "no box there"},
		{room, "999-18", "no box there"},
		{room, "17-17", "already there"},
		{room, "17-0", "cannot be pushed there"},
		{"#@$. #", "2-4", "cannot be pushed there"}, // The game would end on the way.
	} {
		_, err := typed(t, c.board).Apply(game.Move(c.move))
		if game.KindOf(err) != game.Illegal || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s on %s: got %v, want %q", c.move, c.board, err, c.want)
		}
	}
	if _, err := after(t, typed(t, room), "rRR").Apply("l"); game.KindOf(err) != game.Illegal {
		t.Errorf("a move after the win gave %v", err)
	}
}

func TestSteps(t *testing.T) {
	for move, want := range map[game.Move]int{"luRR": 4, "3l": 3, "2(3(dr)R)": 14, "1\n0R": 10, "19": 1, "19-22": 1, "10000r": 10_000} {
		if got, err := (Mode{}).Steps(move); got != want || err != nil {
			t.Errorf("Steps(%q) = %d, %v; want %d", move, got, err, want)
		}
	}
	deep := game.Move(strings.Repeat("(", 17) + "r" + strings.Repeat(")", 17))
	for kind, moves := range map[game.Kind][]game.Move{
		game.Malformed: {"", " ", "x", "r3", "0r", "2(r", "()", "-1", "+1", "1-", "1-2-3", "1-+2", "undo", "左"},
		game.TooLarge:  {"10001r", "99999999999999999999r", "101(100(r))", deep},
	} {
		for _, move := range moves {
			if _, err := (Mode{}).Steps(move); game.KindOf(err) != kind {
				t.Errorf("Steps(%q) fails with %v, want kind %d", move, err, kind)
			}
		}
	}
}

func TestALoggedWalkMayBeLongerThanARequest(t *testing.T) {
	rows := []string{"@" + strings.Repeat("-", 255)}
	for turn := range 50 {
		wall := strings.Repeat("#", 255)
		rows = append(rows, []string{wall + "-", "-" + wall}[turn%2], strings.Repeat("-", 256))
	}
	p := typed(t, strings.Join(append(rows, "-$."+strings.Repeat("#", 253)), "/"))
	step, err := p.Apply("25600")
	if err != nil || step.Count <= game.MaxRequestSteps {
		t.Fatalf("got %d steps, %v", step.Count, err)
	}
	if got := after(t, p, step.Logged).Keeper(); got != 25600 {
		t.Errorf("the logged walk ends in cell %d", got)
	}
}

func TestBoxesKeepTheirNumbers(t *testing.T) {
	p := after(t, typed(t, "#####/# @ #/# $ #/#$  #/#.  #/# . #/#####"), "DD")
	if got := p.Boxes(); !slices.Equal(got, []int{22, 16}) || p.Pushes() != 2 {
		t.Errorf("boxes %v after %d pushes", got, p.Pushes())
	}
}

func TestPositionsShareWhatDoesNotChange(t *testing.T) {
	p := crowdedLevel(t)
	if walked := after(t, p, "r"); &walked.boxes[0] != &p.boxes[0] {
		t.Error("a walk copied the boxes")
	}
	copied := 0
	for i, page := range after(t, p, "D").boxes {
		if page != p.boxes[i] {
			copied++
		}
	}
	if copied < 1 || copied > 2 {
		t.Errorf("a push copied %d pages", copied)
	}
}

func TestALevelThatStartsOnItsGoalsNeedsAPush(t *testing.T) {
	p := typed(t, "#######/#     #/#@*   #/#     #/#######")
	if p.Solved() || after(t, p, "ud").Solved() || after(t, p, "R").Solved() || !after(t, p, "RurrdL").Solved() {
		t.Error("only a push that brings every box back wins")
	}
}

func TestDecorationPlaysNoPart(t *testing.T) {
	for _, board := range []string{
		"#######/#@$.#$#/#######",     // a lone box
		"#######/#@$.#.#/#######",     // a lone goal
		"########/#@$.#$.#/########",  // both
		"########/#@$..#$#/########",  // a box whose goal is spare
		"*/#####/#@$.#/#####/ *  $ .", // rows without walls
	} {
		p := typed(t, board)
		if done, total := p.Progress(); done != 0 || total != 1 {
			t.Errorf("%s: progress is %d of %d", board, done, total)
		}
		followSolution(t, p, "R")
	}
	layout := typed(t, "#######/#@$.#$#/#######").Layout()
	if layout.Floor(12) || !layout.Floor(9) || !layout.Wall(11) || !layout.Goal(10) {
		t.Error("the layout misreports a cell")
	}
}

func TestSurroundings(t *testing.T) {
	var got []string
	for _, text := range typed(t, "  #/.$+  *#/  */  $").Surroundings() {
		got = append(got, text.String())
	}
	want := []string{
		"The keeper is on a goal in row 2, column 3.", "Up: a wall.", "Down: a blocked box on a goal.",
		"Left: a box.", "Right: a blocked box on a goal, 3 steps away.",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzApply(f *testing.F) {
	for _, seed := range []string{"luRR", "2(3(dr)R)", "18", "17-24"} {
		f.Add(seed)
	}
	p := typed(f, room)
	f.Fuzz(func(t *testing.T, text string) {
		_, stepsErr := Mode{}.Steps(game.Move(text))
		step, err := p.Apply(game.Move(text))
		if stepsErr != nil && game.KindOf(stepsErr) == game.TooLarge {
			return
		}
		if (game.KindOf(err) == game.Malformed) != (stepsErr != nil) {
			t.Fatalf("Steps gives %v, but Apply %v", stepsErr, err)
		}
		if err != nil {
			return
		}
		if again, err := p.Apply(step.Logged); err != nil || again.Logged != step.Logged || !slices.Equal(again.Touched, step.Touched) {
			t.Errorf("%+v replays as %+v, %v", step, again, err)
		}
	})
}
