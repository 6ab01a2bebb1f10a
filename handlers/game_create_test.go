package handlers_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"pintu/game/play"
)

func swapMove(a, b int) string { return fmt.Sprintf("%d-%d", a, b) }

// sortSwap wins a game of Swap without hints, and in one request.
func (v *visitor) sortSwap(game string) reply {
	v.t.Helper()
	cellOf, tileIn := v.get(game).ok().cells(), map[int]int{}
	for tile, cell := range cellOf {
		tileIn[cell] = tile
	}
	var moves []string
	for tile := range len(cellOf) {
		if cell, other := cellOf[tile], tileIn[tile]; cell != tile {
			moves = append(moves, swapMove(cell, tile))
			cellOf[other], tileIn[cell] = cell, other
		}
	}
	return v.move(game, moves...).ok()
}

func TestEveryFieldHasADefault(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, kind := range play.Kinds() {
		if r := v.get(v.newGame(kind.Name)).ok(); r.board("mode") != kind.Name || r.board("status") != "playing" || r.board("moves") != "0" {
			t.Errorf("%s begins as %s %s", kind.Name, r.board("mode"), r.board("status"))
		}
	}
	for mode, want := range map[string]string{"swap": "2×2", "slide": "3×3", "spot": "18×10"} {
		if r := v.get(v.newGame(mode, "picture", "balloons")); r.board("cols")+"×"+r.board("rows") != want {
			t.Errorf("%s is %s×%s, want %s", mode, r.board("cols"), r.board("rows"), want)
		}
	}
	onPhone := v.with("User-Agent", "Mozilla/5.0 (iPhone) Mobile/15E148 Safari")
	if tiles := len(v.get(onPhone.newGame("spot", "picture", "balloons")).cells()); tiles >= 180 {
		t.Errorf("Spot has %d tiles on a phone", tiles)
	}
}

func TestBadOrdersSayWhy(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, test := range []struct {
		fields string
		status int
		words  string
	}{
		{"", 400, "mode"},
		{"mode,chess", 400, "chess"},
		{"mode,swap,rows,1", 400, "2 to 20"},
		{"mode,swap,cols,21", 400, "2 to 20"},
		{"mode,slide,rows,13", 400, "2 to 12"},
		{"mode,spot,rows,31", 400, "2 to 30"},
		{"mode,spot,rows,99999999999999999999", 400, "2 to 30"},
		{"mode,spot,rows,3,cols,3,misplaced,10", 400, "2 to 9"},
		{"mode,slide,start,2 1 3/4 5 6/7 8 0", 400, "cannot be solved"},
		{"mode,swap,picture,nothing", 404, "picture"},
		{"mode,swap,picture,\x00", 404, "picture"},
		{"mode,sokoban,collection,classic,level,3", 404, "level"},
	} {
		v.post("/games", strings.FieldsFunc(test.fields, func(r rune) bool { return r == ',' })...).refused(test.status, test.words)
	}
}

func TestSwapIsALadder(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("swap", "picture", "garden")
	v.post(game+"/next").refused(http.StatusConflict, "Solve")
	if result := v.sortSwap(game).Find(".result").Text(); !strings.Contains(result, "your best") || !strings.Contains(result, "Next level") {
		t.Errorf("the result is %q", result)
	}
	next := v.post(game + "/next").location()
	if r := v.get(next); r.board("rows") != "3" || r.board("cols") != "3" || !strings.Contains(r.body, "/pictures/garden") {
		t.Errorf("level 2 is %s×%s", r.board("cols"), r.board("rows"))
	}
	if again := v.post(game + "/next").location(); again != next {
		t.Errorf("asking twice gave %s and %s", next, again)
	}

	top := v.newGame("swap", "picture", "garden", "rows", "20", "cols", "20")
	v.sortSwap(top)
	if title := v.post(top + "/next").follow().Find("h1").Text(); !strings.Contains(title, "last level") {
		t.Errorf("after 20×20 comes %q", title)
	}
}

func TestShuffleDealsTheSameKindAndHomeListsIt(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	first := v.newGame("spot", "picture", "garden", "rows", "6", "cols", "7", "misplaced", "5", "hard", "on")
	second := v.post(first + "/shuffle").location()
	if a, b := v.get(first).Find("title").Text(), v.get(second).Find("title").Text(); a != b || first == second || !strings.Contains(b, "7×6") {
		t.Errorf("%q was shuffled into %q", a, b)
	}
	if home := v.get("/").ok().body; !strings.Contains(home, second) || strings.Contains(home, first) {
		t.Error("home should list the room's current game alone")
	}
}

func TestHintsReachTheGoalInEveryModeAndAreCounted(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for _, kind := range play.Kinds() {
		game := v.newGame(kind.Name, "picture", "garden")
		v.get(game+"/par").refused(http.StatusConflict, "solved")
		r := v.followHints(game)
		if result := r.Find(".result").Text(); !strings.Contains(result, "Hints") || !strings.Contains(result, "sets no record") {
			t.Errorf("%s: the result is %q", kind.Name, result)
		}
		var par int
		if _, err := fmt.Sscanf(v.htmx().get(game+"/par").ok().body, "Par: %d", &par); err != nil || par < 1 {
			t.Errorf("%s: par is %d: %v", kind.Name, par, err)
		}
		if kind.Name == "swap" && strconv.Itoa(par) != r.board("moves") {
			t.Errorf("Swap's hints took %s moves, and par is %d", r.board("moves"), par)
		}
	}
}

func TestShowMePlaysALargeSlideFromItsKeptPlan(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("slide", "rows", "5", "cols", "5")
	for moves := 1; ; moves++ {
		r := v.htmx().post(game + "/show").ok()
		if r.board("moves") != strconv.Itoa(moves) || moves > 1000 {
			t.Fatalf("step %d left the counter at %s", moves, r.board("moves"))
		}
		if r.board("status") == "solved" {
			return
		}
	}
}

func TestSpotsHintNarrowsDownAndThenShowsTheTile(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("spot", "picture", "garden")
	for _, want := range []string{"Look in rows", "The marked tile"} {
		r := v.post(game + "/hint").follow()
		if advice := r.Find("#remark").Text(); !strings.Contains(advice, want) || r.Find("#board [data-hint]").Length() != 1 {
			t.Errorf("the advice is %q, want %q in it", advice, want)
		}
	}
}

func TestAStuckPlayerIsOfferedTheWayBack(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("sokoban", "start", "#######\n#     #\n#@$ . #\n#     #\n#######")
	// The first push is good, and the second puts the box against a wall that it cannot leave.
	v.move(game, "R", "u", "r", "D", "l", "r").ok()
	r := v.htmx().post(game + "/hint").ok()
	if undos := r.Find("#remark [value=undo]").Length(); undos != 3 || !strings.Contains(r.Find("#remark").Text(), "cannot be solved from here") {
		t.Errorf("%d undos are offered: %q", undos, r.Find("#remark").Text())
	}
}
