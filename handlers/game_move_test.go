package handlers_test

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestMovesAreCountedAndTheServerDecidesTheWin(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	if r := v.move(game, "L").ok(); r.board("moves") != "1" || r.board("status") != "playing" || r.cells()[6] != 6 {
		t.Fatalf("after one move: %s", r.body)
	}
	r := v.move(game, "L", "R").ok()
	if r.board("moves") != "2" || r.board("status") != "solved" || r.Find(".result").Length() != 1 {
		t.Fatalf("a win should end the game and show the result: %s", r.body)
	}
}

func TestAResentRequestChangesNothing(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	send := func(client, seq string, moves ...string) reply {
		fields := []string{"client", client, "seq", seq}
		for _, move := range moves {
			fields = append(fields, "move", move)
		}
		return v.htmx().post(game+"/moves", fields...).ok()
	}
	for i, step := range []struct {
		client, seq string
		moves       []string
		want        string
	}{
		{"a", "1", []string{"D", "D"}, "2"},
		{"a", "1", []string{"D", "D"}, "2"},
		{"a", "2", []string{"D", "U"}, "3"}, // only the new one applies
		{"a", "4", []string{"R"}, "3"},      // forbidden here
		{"b", "1", []string{"L"}, "4"},      // another page has numbers of its own
		{"a", "4", []string{"R"}, "4"},      // allowed by now, but its number is used
	} {
		if got := send(step.client, step.seq, step.moves...).board("moves"); got != step.want {
			t.Fatalf("request %d: %s moves, want %s", i+1, got, step.want)
		}
	}
}

func TestAForbiddenMoveChangesNothingAndTheRestApply(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	r := v.htmx().post(game+"/moves", "move", "R", "client", "a", "seq", "1").ok()
	if r.board("version") != "0" || r.Find("[data-notice]").Length() != 1 {
		t.Errorf("want version 0 and a notice: %s", r.body)
	}
	if got := v.move(game, "R", "99", "D").ok().board("moves"); got != "1" {
		t.Errorf("%s moves, want 1", got)
	}
}

func TestBadMovesAreRefusedWhole(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	for _, bad := range []string{"", "sideways", "3-", "hint", "skip", "paste", "\x00\xff", "<b>"} {
		v.move(game, "D", bad).refused(http.StatusBadRequest, "not a move")
	}
	v.move(game).refused(http.StatusBadRequest, "no move")
	v.move(game, "D9999", "U2").refused(http.StatusRequestEntityTooLarge, "10,000")
	v.move(game, strings.Repeat("D", 2<<20)).refused(http.StatusRequestEntityTooLarge, "1 MB")
	v.post(game+"/moves", "move", "D", "client", "a", "seq", "first").refused(http.StatusBadRequest, "seq")
	if got := v.get(game).ok().board("version"); got != "0" {
		t.Errorf("version %s, want 0", got)
	}
}

func TestAFullGameOffersAFreshOne(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	for range 20 {
		v.move(game, strings.Repeat("DU", 5000)).ok()
	}
	r := v.post(game+"/moves", "move", "D")
	r.refused(http.StatusRequestEntityTooLarge, "200,000")
	fresh := v.post(r.Find("main form").AttrOr("action", "")).follow()
	if fresh.board("moves") != "0" || v.get(game).board("moves") != "200000" {
		t.Error("want a fresh game, and the full one as it was")
	}
}

func TestUndoRedoRestartAndPause(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("swap", "rows", "4", "cols", "4")
	start := v.get(game).cells()
	moved := v.move(game, "0-5").cells()
	for _, step := range []struct {
		move, status string
		want         map[int]int
	}{
		{"undo", "playing", start},
		{"redo", "playing", moved},
		{"restart", "playing", start},
		{"undo", "playing", moved},
		{"pause", "paused", moved},
		{"resume", "playing", moved},
		{"pause", "paused", moved},
		{"0-5", "playing", start},
	} {
		if r := v.move(game, step.move).ok(); !maps.Equal(r.cells(), step.want) || r.board("status") != step.status {
			t.Fatalf("after %s: %v, %s", step.move, r.cells(), r.board("status"))
		}
	}
}

func TestWithoutJavaScriptANoticeIsShownOnce(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	if r := v.post(game+"/moves", "move", "undo").follow(); !strings.Contains(r.Find("[data-notice]").Text(), "nothing to undo") {
		t.Errorf("no notice in %q", r.Find("#remark").Text())
	}
	if v.get(game).Find("[data-notice]").Length() != 0 {
		t.Error("the notice is still there")
	}
}

func TestTheStepLimitHoldsForSeparateMoves(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor().htmx()
	game := v.newGame("swap", "rows", "4", "cols", "4")
	send := func(count int) reply {
		return v.post(game+"/moves", append(slices.Repeat([]string{"move", "0-1"}, count), "client", "page", "seq", "1", "version", "0")...)
	}
	send(10_001).refused(http.StatusRequestEntityTooLarge, "10,000 steps")
	send(50_000).refused(http.StatusRequestEntityTooLarge, "10,000 steps")
	if moves := send(10_000).ok().board("moves"); moves != "10000" {
		t.Errorf("%s moves were made", moves)
	}
}
