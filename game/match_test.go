package game

import (
	"encoding/json"
	"flag"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"
)

// tally is the smallest puzzle: a move adds its number, and exactly 1,000,000 wins.
type tally struct {
	sum     int
	applied *int
}

const goal = 1_000_000

func (p tally) Apply(move Move) (Step, error) {
	n, err := strconv.Atoi(string(move))
	if err != nil {
		return Step{}, NoMove(move)
	}
	*p.applied++
	return Step{Next: tally{p.sum + n, p.applied}, Logged: move, Count: 1, Touched: []int{n}}, nil
}

func (p tally) Progress() (done, total int) { return p.sum, goal }

func (p tally) Solved() bool { return p.sum == goal }

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func newTally(race bool) Match {
	return NewMatch(&Game{Race: race, Created: noon}, tally{applied: new(int)})
}

func mustPlay(t rapid.TB, m Match, entry Entry) Match {
	t.Helper()
	next, _, err := m.Play(entry)
	if err != nil {
		t.Fatalf("%s: %v", entry.Move, err)
	}
	return next
}

func TestTheClockCountsActiveTime(t *testing.T) {
	type at struct {
		second int
		move   Move
	}
	for name, test := range map[string]struct {
		race       bool
		log        []at
		read, want int
	}{
		"waits for the first move":      {false, []at{{5, Hinted}}, 100, 0},
		"runs from the first move":      {false, []at{{50, "1"}, {60, "1"}}, 65, 15},
		"stops after five idle minutes": {false, []at{{0, "1"}, {9000, "1"}}, 99999, 600},
		"stops on pause":                {false, []at{{0, "1"}, {10, Pause}, {200, Resume}}, 205, 15},
		"stops while away":              {false, []at{{0, "1"}, {10, Away}}, 200, 10},
		"is resumed by any move":        {false, []at{{0, "1"}, {10, Pause}, {200, "1"}}, 203, 13},
		"is not begun by a pause":       {false, []at{{0, Pause}, {10, Resume}}, 50, 0},
		"ignores a refused move":        {false, []at{{0, "1"}, {10, Away}, {20, Skipped}}, 50, 10},
		"stops at the win":              {false, []at{{0, "1"}, {7, "999999"}}, 500, 7},
		"begins again on restart":       {false, []at{{0, "1"}, {30, Restart}, {40, "1"}}, 42, 2},
		"comes back when that's undone": {false, []at{{0, "1"}, {30, Restart}, {40, Undo}}, 42, 32},
		"never runs backwards":          {false, []at{{10, "1"}, {8, "1"}}, 8, 0},
		"runs from joining in a race":   {true, nil, 4000, 4000},
		"runs through a race's restart": {true, []at{{5, "1"}, {30, Restart}, {31, Hinted}}, 50, 50},
		"stops at a race's win":         {true, []at{{900, "1000000"}}, 4000, 900},
	} {
		m := newTally(test.race)
		second := func(n int) time.Time { return noon.Add(time.Duration(n) * time.Second) }
		for _, e := range test.log {
			m = mustPlay(t, m, Entry{Move: e.move, At: second(e.second)})
		}
		if got, _ := m.Clock().Read(second(test.read)); got != time.Duration(test.want)*time.Second {
			t.Errorf("%s: %v, want %d s", name, got, test.want)
		}
	}
}

func TestRefusalsLeaveTheMatchAsItWas(t *testing.T) {
	moved := mustPlay(t, newTally(false), Entry{Move: "1"})
	for name, test := range map[string]struct {
		match Match
		entry Entry
	}{
		"undo at the start":      {newTally(false), Entry{Move: Undo}},
		"restart at the start":   {newTally(false), Entry{Move: Restart}},
		"redo with none undone":  {moved, Entry{Move: Redo}},
		"undo of another's move": {moved, Entry{Move: Undo, Seat: 1}},
		"redo of another's move": {mustPlay(t, moved, Entry{Move: Undo}), Entry{Move: Redo, Seat: 1}},
		"pause in a race":        {newTally(true), Entry{Move: Pause}},
		"undo after the win":     {mustPlay(t, moved, Entry{Move: "999999"}), Entry{Move: Undo}},
	} {
		if after, _, err := test.match.Play(test.entry); KindOf(err) != Illegal || after != test.match {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestUndoAndRedoAgreeWithAPlainListOfPositions(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		type state struct{ sum, count int }
		m, stack, undone := newTally(false), []state{{}}, []state(nil)
		for range rapid.IntRange(1, 12).Draw(t, "runs") {
			move := rapid.SampledFrom([]Move{"1", "7", Undo, Undo, Redo, Restart}).Draw(t, "move")
			// Long runs cross the checkpoints both ways.
			for range rapid.IntRange(1, 3*checkpointEvery).Draw(t, "times") {
				top := stack[len(stack)-1]
				switch n, _ := strconv.Atoi(string(move)); {
				case move == Undo && len(stack) > 1:
					stack, undone = stack[:len(stack)-1], append(undone, top)
				case move == Redo && len(undone) > 0:
					stack, undone = append(stack, undone[len(undone)-1]), undone[:len(undone)-1]
				case move == Restart && top.count > 0:
					stack, undone = append(stack, state{}), nil
				case n > 0:
					stack, undone = append(stack, state{top.sum + n, top.count + 1}), nil
				}
				m, _, _ = m.Play(Entry{Move: move})
				if got := (state{m.Position().(tally).sum, m.Count()}); got != stack[len(stack)-1] {
					t.Fatalf("after %s: %v, want %v", move, got, stack[len(stack)-1])
				}
			}
		}
		film, err := NewFilm(nil, m.First(), m.Line())
		if err != nil {
			t.Fatal(err)
		}
		if end, _ := film.At(film.Len()); end != m.Position() || film.Len() != m.Count() {
			t.Fatalf("the film ends at %v after %d steps", end, film.Len())
		}
	})
}

func TestUndoingALongGameCostsAFewAppliesAMove(t *testing.T) {
	const length = 50_000
	m := newTally(false)
	for range length {
		m = mustPlay(t, m, Entry{Move: "1"})
	}
	if held := m.Positions(); held > length/50 {
		t.Errorf("%d positions are held", held)
	}
	applied := m.Position().(tally).applied
	*applied = 0
	for range length {
		m = mustPlay(t, m, Entry{Move: Undo})
	}
	if *applied > 2*length {
		t.Errorf("%d applies for %d undos", *applied, length)
	}
}

func TestSharesCreditEachSeatsProgress(t *testing.T) {
	m := newTally(false)
	for _, e := range []Entry{{Move: "9"}, {Move: Restart}, {Move: "2"}, {Move: "5", Seat: 3}, {Move: "4", Seat: 1}, {Move: Undo, Seat: 1}} {
		m = mustPlay(t, m, e)
	}
	if got := m.Shares(); !reflect.DeepEqual(got, map[int]int{0: 2, 3: 5}) || !slices.Equal(m.Line(), []Move{"2", "5"}) || !m.Helped {
		t.Errorf("shares %v along %v", got, m.Line())
	}
}

func TestATextSurvivesStorage(t *testing.T) {
	text := Say("%d %s: %s", 2851, "一枝红杏", Say("line %d", 7))
	data, err := json.Marshal(text)
	var stored Text
	if err != nil || json.Unmarshal(data, &stored) != nil || !reflect.DeepEqual(stored, text) {
		t.Errorf("%s came back as %#v", data, stored)
	}
}

func TestFitGridFollowsThePicture(t *testing.T) {
	for _, test := range []struct{ count, width, height, rows, cols int }{
		{180, 1920, 1080, 10, 18}, {12, 4, 3, 3, 4}, {12, 3, 4, 4, 3}, {24, 6000, 1000, 2, 12}, {900, 1, 1, 30, 30},
	} {
		if rows, cols := FitGrid(test.count, test.width, test.height, 30); rows != test.rows || cols != test.cols {
			t.Errorf("%+v: %d rows, %d columns", test, rows, cols)
		}
	}
}
