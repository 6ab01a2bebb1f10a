package handlers_test

import (
	"path"
	"strings"
	"testing"
)

func TestAHalfPlayedLevelIsMarkedAndResumed(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	resume := func(fields ...string) string { return v.newGame("sokoban", append(fields, "resume", "on")...) }
	v.get("/").ok().wantCount("input[name=resume]", 1)
	first := resume()
	v.move(first, "rRR").ok().wantCount("#play-again", 1)
	second := resume()
	v.get(second).ok().wantText("title", "Step around")
	v.move(second, "r").ok()
	list := v.get("/collections/first-steps").ok()
	list.wantAttributes("[data-begun]", "data-level", "2")
	list.wantCount("#levels input[name=resume]", 1)
	if resume() != second || resume("collection", "first-steps", "level", "2") != second {
		t.Error("the half-played level was dealt again")
	}
	if resume("collection", "first-steps", "level", "1") == first || v.newGame("sokoban", "collection", "first-steps", "level", "2") == second {
		t.Error("a new game was wanted")
	}
}

func TestListsShowALevelsCollectionAndBoard(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	list := v.importLevels("three.sok", twoGoodLevelsAndABadOne).location()
	game := v.newGame("sokoban", "collection", path.Base(list), "level", "3")
	v.move(game, "RR").ok()
	v.newGame("sokoban")
	v.get("/games").ok().wantText("#playing", "First steps")
	for _, page := range []string{"/games", "/records"} {
		shown := v.get(page).ok()
		shown.wantText("main", "<b>仓库</b>")
		if thumb := v.get(shown.Find("#finished img, tbody img").AttrOr("src", "")).ok().body; !strings.Contains(thumb, `viewBox="0 0 80 30"`) {
			t.Errorf("%s shows %s", page, thumb)
		}
	}
	allLevels, _, _ := strings.Cut(v.get(game).ok().Find(".menu [href^='/collections']").AttrOr("href", ""), "#")
	v.get(allLevels).follow().wantCount("[data-level]", 3)
	v.post(list + "/delete").location()
	v.get(allLevels).ok().wantCount("[data-collection]", 5)
	v.get(game + "/thumb").ok()
	v.get("/records").ok().wantCount("tbody img", 0)
}

func TestAHintStaysWhileTheKeeperWalks(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("sokoban", "start", sokobanRoom)
	v.htmx().post(game + "/hint").ok()
	v.move(game, "u", "r").ok().wantAttributes("#marks", "data-hint", "17-18")
	v.get(game).ok().wantText("#remark", "Push the marked box right")
	v.htmx().post(game + "/hint").ok()
	v.move(game, "dR").ok().wantCount("[data-hint]", 0)
	v.wantHints("1 hint")
	v.htmx().post(game + "/hint").ok()
	v.move(game, "undo").ok()
	v.htmx().post(game + "/hint").ok()
	v.wantHints("2 hints")
}

func TestTheSameHintCountsOnceInEveryMode(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	for _, mode := range []string{"swap", "slide", "spot", "jigsaw", "sokoban"} {
		v := s.visitor()
		game := v.newGame(mode)
		for range 3 {
			v.htmx().post(game+"/hint").ok().wantCount("[data-hint]", 1)
		}
		v.wantHints("1 hint")
	}
}

func TestTheStuckBannerTakesBackThePush(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("sokoban", "start", sokobanRoom)
	v.move(game, "urrrdL", "L", "u", "r", "r").ok().wantCount("[data-lost]", 1)
	for range 2 {
		back := v.htmx().post(v.get(game).ok().Find("#lost form").AttrOr("action", "")).ok()
		back.wantAttributes("#board", "data-moves", "6")
		back.wantCount("[data-lost]", 0)
	}
}

func TestOddStartsGetTrueWords(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	placed := v.get(v.newGame("sokoban", "start", "#######\n#     #\n# @*  #\n#     #\n#######")).ok()
	placed.wantText(".rule", "Every box starts on a star")
	placed.wantAttributes("#status", "data-done", "0")

	stuck := v.newGame("sokoban", "start", "######\n#$@ .#\n######")
	v.get(stuck).ok().wantText("#lost:not([hidden])", "stuck from the start")
	v.get(stuck).ok().wantCount("#lost button", 0)
	for _, game := range []string{stuck, v.newGame("sokoban", "start", "#########\n#@ $ $..#\n#########")} {
		v.move(game, "r").ok()
		v.htmx().post(game+"/hint").ok().wantText("#remark", "even from its start")
		v.get(game+"/review").ok().wantText("#summary", "even from its start")
	}
}

func TestTheTutorialLeadsOnToTheNextCollection(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	levels := v.get("/collections/first-steps").ok().attributes("[data-level]", "data-level")
	game := v.newGame("sokoban", "collection", "first-steps", "level", levels[len(levels)-1])
	v.followHints(game)
	end := v.post(game + "/next").follow()
	end.wantAttributes("#go-on", "value", "small-rooms")
	if strings.Contains(end.body, "very end") {
		t.Error("the tutorial ends as if it were all")
	}
}

func TestAListShowsTheTimeThatItsGameDoes(t *testing.T) {
	t.Parallel()
	s, clock := siteOnStoppedClock(t)
	v := s.visitor()
	game := v.easyGame()
	v.move(game, "D").ok()
	clock.ms.Add(42_000)
	v.get("/games").ok().wantText(".listing", "00:00:42")
	v.move(game, "away").ok()
	clock.ms.Add(9000)
	v.get("/games").ok().wantText(".listing", "00:00:42")
}
