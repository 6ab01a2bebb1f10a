package handlers_test

import (
	"fmt"
	"maps"
	"net/http"
	"testing"
)

func TestAReplayShowsEachStepAsItWasPlayed(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("spot", "rows", "12", "cols", "12", "misplaced", "6")
	played := []map[int]int{v.get(game).cells()}
	for v.get(game).board("status") != "solved" {
		v.move(game, v.htmx().post(game+"/hint").Find("[data-hint]").AttrOr("data-hint", "")).ok()
		played = append(played, v.get(game).cells())
	}
	last := len(played) - 1
	for step, want := range played {
		page := v.get(fmt.Sprint(game, "/replay?from=0&step=", step)).ok()
		if !maps.Equal(page.cells(), want) || page.Find("#scrubber").AttrOr("max", "") != fmt.Sprint(last) {
			t.Errorf("the page for step %d is not as it was played", step)
		}
		// Backwards from the end, as changes alone.
		change := v.htmx().get(fmt.Sprint(game, "/replay?version=7&from=", last, "&step=", step)).ok()
		screen := maps.Clone(played[last])
		maps.Copy(screen, change.cells())
		if !maps.Equal(screen, want) || len(change.cells()) > 6 || change.board("base") != "7" || change.board("version") != "8" {
			t.Errorf("the change to step %d has %d tiles, at version %s", step, len(change.cells()), change.board("version"))
		}
	}
	for query, step := range map[string]int{"step=-5": 0, "step=x": 0, "step=999&from=999": last} {
		if !maps.Equal(v.htmx().get(game+"/replay?"+query).ok().cells(), played[step]) {
			t.Errorf("%s does not show step %d", query, step)
		}
	}
}

func TestASavedSolutionPlaysToTheWin(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	const solution = "/collections/classic/levels/1/solution"
	if first, last := v.get(solution).ok(), v.get(solution+"?step=99999").ok(); first.board("status") != "playing" || last.board("status") != "solved" {
		t.Errorf("the solution goes from %s to %s", first.board("status"), last.board("status"))
	}
	imported := v.upload("/collections", "levels", "a.sok", []byte("#######\n#@ $ .#\n#######\nSolution:\nr2R\n\n#####\n#@$.#\n#####\n")).location()
	if page := v.get(imported + "/levels/1/solution?step=3").ok(); page.board("status") != "solved" || page.Find("#scrubber").AttrOr("max", "") != "3" {
		t.Errorf("a solution with a count is not shown a step at a time: %s", page.Find("#status").Text())
	}
	v.get(imported+"/levels/2/solution").refused(http.StatusNotFound, "No solution")
	v.get("/collections/classic/levels/99/solution").refused(http.StatusNotFound, "no such level")
	v.get("/collections/classic/levels/x/solution").want(http.StatusBadRequest)
}
