package handlers_test

import (
	"fmt"
	"image/color"
	"net/http"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

// newLesson has so many puzzles that the moves L, L solve.
func (v *visitor) newLesson(puzzles int, rules ...string) string {
	v.t.Helper()
	set := v.post("/sets", append(rules, "title", "Fractions")...).location()
	for i := range puzzles {
		v.post(set+"/puzzles", "mode", "slide", "start", "1 2 3/4 5 6/0 7 8", "message", fmt.Sprint("Word ", i+1)).location()
	}
	return set
}

func (v *visitor) class(set string, fields ...string) string {
	v.t.Helper()
	return challengeOn(v.post(set+"/links", fields...).follow())
}

// results gives each row's name, status, place and puzzle.
func (v *visitor) results(set string) string {
	var rows []string
	for _, row := range v.resultRows(set)[1:] {
		rows = append(rows, strings.Join([]string{row[0], row[1], row[2], row[10]}, "/"))
	}
	return strings.Join(rows, ", ")
}

func TestAClassGoesFromPuzzleToPuzzle(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, other *site) {
		teacher := s.visitor()
		set := teacher.newLesson(2)
		link, nextYear := teacher.class(set, "label", "4B"), teacher.class(set, "label", "5B")
		ann, first := other.joinAs(link, "Ann")
		ann.get(first).ok().wantText("#how-far", "1/2")
		ann.post(first + "/next").want(http.StatusConflict)
		if won := ann.move(first, "L", "L").ok(); won.Find(".message").Text() != "Word 1" || strings.Contains(won.body, "Word 2") {
			t.Errorf("the first puzzle reveals %q", won.Find(".message").Text())
		}
		second := ann.post(first + "/next").location()
		equal(t, "coming back", ann.post(link).location(), second)
		ann.get(link).ok().wantText("#join", "1/2")

		bos := ann.post(link, "another", "on", "name", "Bo").location()
		ann.get(bos).ok().wantText("#how-far", "1/2")
		s.solveAs(nextYear, "Cy")
		ann.move(second, "L", "L").ok()
		equal(t, "Ann's words", strings.Join(ann.post(second+"/next").follow().textsOf(".words-earned"), ", "), "Word 1, Word 2")
		equal(t, "results", teacher.results(set), "Ann/Solved/1/1, Ann/Solved/1/2, Bo/Playing//1, Cy/Solved/1/1")

		page := teacher.get(set + "?link=" + path.Base(link)).ok()
		equal(t, "the first link", challengeOn(page), link)
		page.wantText("#standings .lead", "1 of 2 solved them all.")
		board := teacher.get(bos).ok()
		board.wantText("h1", "Bo")
		equal(t, "the way back", challengeOn(teacher.get(board.Find("#way-back").AttrOr("href", ""))), link)
	})
}

func TestAChangeAltersNoGameAndNoResult(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		teacher := s.visitor()
		set := teacher.newLesson(3)
		link := teacher.class(set)
		ann, anns := s.solveAs(link, "Ann")
		bo, bos := s.joinAs(link, "Bo")
		teacher.post(set+"/puzzles/1", "mode", "swap", "pieces", "6", "message", "New word").location()
		teacher.post(set+"/puzzles/3/move", "to", "2").location()
		teacher.post(set+"/puzzles/2/remove").follow().wantAttributes("#puzzles > li", "data-puzzle", "1", "3")

		bo.move(bos, "L", "L").ok().wantText(".message", "Word 1")
		ann.post(anns+"/next").follow().wantText("#how-far", "2/2")
		cy, cys := s.joinAs(link, "Cy")
		cy.followHints(cys).wantText(".message", "New word")
		teacher.post(set + "/puzzles/3/remove").location()
		// Cy's is another puzzle, and so another ranking.
		if got := teacher.results(set); !strings.Contains(got, "/1, Ann/Playing//2 (removed), Bo/Solved/") || !strings.HasSuffix(got, "Cy/Solved/1/1") {
			t.Errorf("the results are %s", got)
		}
		teacher.post(set + "/puzzles/2/remove").want(http.StatusNotFound)
	})
}

func TestALessonTakesFiftyPuzzlesOfAnyKind(t *testing.T) {
	t.Parallel()
	teacher := newSite(t, withRateLimits).visitor()
	set, file := teacher.newLesson(0), halves(t, 64, 48, color.Black, color.White)
	teacher.post(set+"/puzzles", "collection", "first-steps", "level", "3", "last", "2").refused(http.StatusBadRequest, "from 3")
	teacher.post(set+"/puzzles", "collection", "first-steps", "level", "2", "last", "4").follow().wantCount("#puzzles > li", 3)
	mixed := teacher.postFiles(set+"/puzzles", map[string][]byte{"photo good.png": file, "photo bad.png": []byte("no picture")})
	mixed.refused(http.StatusBadRequest, "bad.png: ")
	mixed.wantCount("#puzzles > li", 4)
	teacher.post(set+"/puzzles", "collection", "small-rooms", "last", "999").want(http.StatusBadRequest)

	set = teacher.newLesson(0)
	for range 50 {
		teacher.post(set+"/puzzles", "picture", teacher.addPicture(file), "pieces", "6").location()
	}
	teacher.post(set+"/puzzles").refused(http.StatusRequestEntityTooLarge, "50 puzzles")
	teacher.post(set+"/duplicate").follow().wantCount("#puzzles > li", 50)
}

func TestARangeOfLevelsIsAsTheCollectionsPageNumbersThem(t *testing.T) {
	t.Parallel()
	teacher := newSite(t).visitor()
	var file string
	for _, title := range []string{"Ant", "Bee", "Cat", "Dog"} {
		file += "#####\n#@$.#\n#####\nTitle: " + title + "\n\n"
	}
	list := teacher.importLevels("zoo.sok", file).location()
	teacher.post(list + "/levels/1/delete").location()
	teacher.post(list+"/levels/4/move", "place", "1").location()
	teacher.get(list).wantAttributes("[data-level]", "data-title", "Dog", "Bee", "Cat")

	page := teacher.post(teacher.newLesson(0)+"/puzzles", "collection", path.Base(list), "level", "1", "last", "2").follow()
	page.wantCount("#puzzles > li", 2)
	page.wantText("#puzzles > li:first-child", "Dog")
	page.wantText("#puzzles > li:last-child", "Bee")
}

func TestHintsAndRankingCanBeSwitchedOff(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	teacher := s.visitor()
	set := teacher.newLesson(1, "hints", "off", "ranking", "off")
	ann, game := s.joinAs(teacher.class(set), "Ann")
	ann.get(game).ok().wantCount("#ask-hint", 0)
	ann.post(game+"/hint").refused(http.StatusForbidden, "switched off")
	if status := ann.get(game + "/review").status; status == http.StatusOK {
		t.Error("the review stands in for a hint")
	}
	ann.move(game, "L", "L").ok().wantCount("#leaderboard", 0)
	equal(t, "results", teacher.results(set), "Ann/Solved//1")

	teacher.post(set+"/rules", "title", "Again").follow().wantText("h1", "Again")
	ann.get(game).ok().wantCount("#leaderboard li", 1)
}

func TestALobbyStartsEveryClockAtOnce(t *testing.T) {
	t.Parallel()
	s, clock := siteOnStoppedClock(t)
	teacher := s.visitor()
	set := teacher.newLesson(1)
	link := teacher.class(set, "lobby", "on")
	ann, lobby := s.joinAs(link, "Ann")
	ann.get(lobby).ok().wantCount("#board", 0)
	bo, _ := s.joinAs(link, "Bo")
	troll, trolls := s.joinAs(link, "Rude word")
	rows := teacher.get(set).ok().attributes("#standings tbody tr", "id")
	teacher.post(set+"/results/"+strings.TrimPrefix(rows[1], "entrant-")+"/name", "name", "Bob").location()
	teacher.post(set + "/results/" + strings.TrimPrefix(rows[2], "entrant-") + "/remove").location()
	equal(t, "the projector", strings.Join(teacher.get(link+"/code").ok().textsOf(".roll li"), " "), "Bob Ann")
	troll.htmx().get(trolls).want(http.StatusResetContent)
	troll.post(link).refused(http.StatusForbidden, "removed")
	troll.get(link).ok().wantCount("#join, #someone-else", 1)
	equal(t, "rows before the start", teacher.results(set), "")

	ann.post(link + "/start").want(http.StatusNotFound)
	clock.ms.Add(60_000)
	teacher.post(link + "/start").location()
	clock.ms.Add(5000)
	teacher.post(link + "/start").location()
	ann.htmx().get(lobby).want(http.StatusResetContent)
	equal(t, "Ann's clock", ann.get(lobby).follow().elapsed(), 5*time.Second)
	equal(t, "Bo's clock", bo.post(link).follow().elapsed(), 5*time.Second)
	equal(t, "a latecomer's clock", s.visitor().post(link, "name", "Cy").follow().elapsed(), 0)

	teacher.post(link + "/close").location()
	s.visitor().post(link).refused(http.StatusGone, "nobody new")
	ann.post(link, "another", "on").want(http.StatusGone)
	clock.ms.Add(150_000)
	ann.move(ann.post(link).location(), "L").ok()
	equal(t, "stalled", strings.Join(teacher.get(set).ok().textsOf("th:has([data-stalled]) bdi"), " "), "Bob Cy")
	teacher.post(link+"/close", "closed", "off").location()
	s.joinAs(link, "Di")
}

func TestACodeLastsTwelveHoursAndForgivesAClass(t *testing.T) {
	t.Parallel()
	clock := new(stoppedClock)
	clock.ms.Store(time.Now().UnixMilli())
	s := newSite(t, withRateLimits, func(c *play.Config, _ *handlers.Config) { c.Clock = clock })
	teacher := s.visitor()
	link := teacher.class(teacher.newLesson(1))
	show := func() string { return teacher.post(link+"/code").follow().Find("[data-code]").AttrOr("data-code", "") }
	code := show()
	if len(code) != 6 || strings.ContainsAny(code, "0O1IL5S2Z8B6GUVQ") || show() != code {
		t.Fatalf("the code is %q", code)
	}
	s.visitor().post(link + "/code").want(http.StatusNotFound)
	wide := strings.Map(func(r rune) rune { return r + 0xFEE0 }, code)
	for i := range 40 {
		pupil := s.visitor()
		for range 3 {
			pupil.post("/join", "code", "000000").refused(http.StatusNotFound, "000000")
		}
		equal(t, "the link", pupil.post("/join", "code", []string{strings.ToLower(code), " " + code[:3] + " - " + code[3:], wide}[i%3]).location(), link)
	}
	s.visitor().post("/join", "code", "abc").refused(http.StatusBadRequest, "has 3")

	clock.ms.Add((12*time.Hour - time.Second).Milliseconds())
	s.visitor().post("/join", "code", code).location()
	clock.ms.Add(1000)
	s.visitor().post("/join", "code", code).want(http.StatusNotFound)
	untilLimited(t, func(int) reply { return s.visitor().post("/join", "code", "000000") }).refused(http.StatusTooManyRequests, "wrong codes")
}

func TestTheOwnersLinkOpensALessonAnywhere(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, other *site) {
		teacher, atHome, leak := s.visitor(), other.visitor(), s.visitor()
		set := teacher.newLesson(1)
		secretOn := func(page reply) string { return "/own/" + path.Base(page.Find("[data-link=owner]").AttrOr("href", "")) }
		secret := secretOn(teacher.get(set))
		_, game := s.joinAs(teacher.class(set), "Ann")
		atHome.get(secret).ok()
		atHome.get(set).want(http.StatusNotFound)
		for _, v := range []*visitor{atHome, leak} {
			v.post(secret).follow().wantNames("Ann")
			v.get(game).ok()
		}
		fresh := secretOn(atHome.post(set + "/secret").from.get(set))
		leak.get(set).want(http.StatusNotFound)
		leak.get(game).want(http.StatusNotFound)
		leak.post(secret).want(http.StatusNotFound)
		teacher.get(set).ok()
		equal(t, "the new link", s.visitor().post(fresh).location(), set)

		twin := atHome.post(set + "/duplicate").follow()
		twin.wantCount("#puzzles > li, a[data-link=challenge]", 1)
		teacher.post(set + "/delete").location()
		atHome.get("/sets").ok().wantCount("a.listing", 1)
	})
}

func TestALongTableIsPagedAndSendsOnlyItsNews(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	teacher := s.visitor()
	set := teacher.newLesson(2)
	link := teacher.class(set)
	ann, game := s.joinAs(link, "Ann")
	for range 54 {
		s.joinAs(link, "")
	}
	page := teacher.get(set).ok()
	page.wantCount("#standings tbody tr", 50)
	teacher.get(page.Find("[rel=next]").AttrOr("href", "")).ok().wantCount("#standings tbody tr", 5)
	equal(t, "rows in the CSV", len(teacher.resultRows(set)), 56)

	news := page.Find("#standings").AttrOr("data-live", "") + "&held=" + url.QueryEscape(strings.Join(page.attributes("[data-part]", "data-part"), "."))
	equal(t, "rows without news", strings.Count(teacher.htmx().get(news).ok().body, "<tr"), 0)
	ann.move(game, "L", "L").ok()
	if body := teacher.htmx().get(news).ok().body; strings.Count(body, "<tr") != 1 || !strings.Contains(body, "Ann") {
		t.Errorf("the news is %s", body)
	}
}

func TestAGroupGoesOnToAnotherPictureByTheSameLink(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host := s.visitor()
		old := path.Base(host.newPicture())
		game := host.newGame("jigsaw", "picture", old, "pieces", "12")
		link := host.link(game, "together", "name", "Hana")
		guest, _ := s.joinAs(link, "Bo")
		guest.get(link).ok()
		guest.post(game+"/picture", "picture", "forest").want(http.StatusForbidden)
		feed := guest.openFeed(game)
		next := host.post(game+"/picture", "picture", "forest").location()
		feed.until("go", path.Base(next))

		host.post("/pictures/" + old + "/delete").location()
		if page := guest.get(next).ok(); page.pieces() != 12 || !strings.Contains(page.body, "/pictures/forest") {
			t.Errorf("the new game has %d pieces", page.pieces())
		}
		s.visitor().get(link).ok().wantText("h1", "Hana")
		equal(t, "a newcomer's game", s.visitor().post(link).location(), next)
	})
}

func TestDeletingAPictureSparesAGroupsGamesOnOthers(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host := s.visitor()
		first, third := path.Base(host.newPicture()), path.Base(host.newPicture())
		oldest := host.newGame("swap", "picture", first)
		link := host.link(oldest, "together")
		guest, _ := s.joinAs(link, "Bo")
		host.followHints(oldest)
		kept := host.post(oldest+"/picture", "picture", "forest").location()
		host.followHints(kept)
		latest := host.post(kept+"/picture", "picture", third).location()

		for i, picture := range []string{first, third} {
			game := []string{oldest, latest}[i]
			host.get("/pictures/"+picture+"/delete").ok().wantText("main", "1 game")
			host.post("/pictures/" + picture + "/delete").location()
			guest.get(game).follow().wantText("body", "picture of this game has been deleted")
		}
		equal(t, "the game on the other picture", host.get(kept).ok().board("status"), "solved")
		equal(t, "a newcomer's game", s.visitor().post(link).location(), kept)
	})
}

func TestPupilsShareAComputer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	teacher := s.visitor()
	set := teacher.newLesson(2)
	link := teacher.class(set, "label", "=4B")
	computer, anns := s.joinAs(link, "Ann")
	bos := computer.post(link, "name", "Bo").location()
	equal(t, "Ann again", computer.post(link, "name", "Ann").location(), anns)
	teacher.post(set+"/results/"+path.Base(bos)+"/name", "name", "Bob").location()
	computer.post(bos+"/name", "name", "Rude").refused(http.StatusForbidden, "has chosen your name")
	teacher.post(set + "/results/" + path.Base(anns) + "/remove").location()
	computer.post(link, "another", "on", "name", "Cy").location()
	teacher.get(set).wantNames("Bob", "Cy")
	equal(t, "the link in the CSV", teacher.resultRows(set)[1][9], "'=4B")
}
