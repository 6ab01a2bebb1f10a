package handlers_test

import (
	"encoding/csv"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
)

func (v *visitor) newestSet() string {
	v.t.Helper()
	return v.get("/sets").ok().Find("a.listing").AttrOr("href", "")
}

// solveAs joins a challenge that was made from an easyGame, and solves it.
func (s *site) solveAs(link, name string) (*visitor, string) {
	s.t.Helper()
	v, game := s.joinAs(link, name)
	equal(s.t, "status", v.move(game, "L", "L").ok().board("status"), "solved")
	return v, game
}

func (r reply) wantNames(names ...string) {
	r.from.t.Helper()
	if got := r.ok().textsOf("table.standings th bdi"); !slices.Equal(got, names) {
		r.from.t.Errorf("%s lists %q, want %q", r.what, got, names)
	}
}

func TestEachGiftKeepsItsOwnSender(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host := s.visitor()
		game := host.easyGame()
		unsigned := host.link(game, "challenge", "message", "Guess who")
		first := host.link(game, "challenge", "message", "Hello", "name", "Mum")
		host.link(game, "challenge", "message", "Hi", "name", "Auntie Li")
		host.post(game+"/name", "name", "Li").location()
		equal(t, "the first gift", s.visitor().get(first).ok().Find("h1").Text(), "A puzzle for you, from Mum")
		equal(t, "the unsigned gift", s.visitor().get(unsigned).ok().Find("h1").Text(), "A puzzle for you")
	})
}

func TestEachLinkHasItsOwnResults(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, other *site) {
		host := s.visitor()
		game := host.easyGame()
		monday, friday := host.link(game, "challenge"), host.link(game, "challenge")
		s.solveAs(monday, "Ann")
		other.solveAs(friday, "Bo")
		tables := host.get(game + "/results").ok()
		tables.wantCount("table.standings", 2)
		equal(t, "counts", strings.Join(tables.textsOf("#standings .lead"), " "), "1 of 1 solved it. 1 of 1 solved it.")

		rows := host.resultRows(game)
		equal(t, "columns", strings.Join(rows[0], ","), "Name,Status,Place,Percent done,Time,Seconds,Moves,Hints,Joined (UTC),Link")
		links := map[string]string{}
		for _, row := range rows[1:] {
			links[row[0]] = "/s/" + path.Base(row[9])
		}
		equal(t, "Ann's link", links["Ann"], monday)
		equal(t, "Bo's link", links["Bo"], friday)
	})
}

func TestAnUnopenedGiftCountsNobody(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	s.solveAs(host.link(game, "challenge", "message", "For Ann"), "")
	sheet := host.post(game+"/links", "kind", "challenge", "message", "For Bo").follow()
	page := host.get(sheet.Find("a:contains('Is it solved?')").AttrOr("href", "")).ok()
	page.wantText("#standings", "Nobody has opened your link yet")
	page.wantCount("table.standings", 0)
}

func TestAResultOutlivesItsCopyAndItsPlayer(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host := s.visitor()
		game := host.easyGame()
		gift := host.link(game, "challenge", "message", "Hello")
		gran, own := s.solveAs(gift, "Gran")
		before := host.resultRows(game)[1]

		gran.post(own + "/delete").location()
		gran.get(own).want(http.StatusNotFound)
		equal(t, "the row", strings.Join(host.resultRows(game)[1], ","), strings.Join(before, ","))
		host.get(game+"/results").ok().wantCount("a[href='"+own+"']", 0)

		gran.post("/everything/delete").location()
		before[0] = "Player 1"
		equal(t, "the row", strings.Join(host.resultRows(game)[1], ","), strings.Join(before, ","))
	})
}

func TestAnEntrantsNumberNeverChanges(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(_ *testing.T, s, _ *site) {
		host := s.visitor()
		game := host.easyGame()
		link := host.link(game, "challenge")
		_, first := s.joinAs(link, "")
		s.joinAs(link, "")
		_, third := s.joinAs(link, "")
		for _, gone := range []string{first, third} {
			host.post(game + "/results/" + path.Base(gone) + "/remove").location()
		}
		s.joinAs(link, "")
		host.get(game+"/results").wantNames("Player 2", "Player 4")
	})
}

func TestTwoPeopleShareAComputer(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host := s.visitor()
		game := host.easyGame()
		link := host.link(game, "challenge")
		computer, anns := s.solveAs(link, "Ann")
		invitation := computer.get(link).ok()
		invitation.wantText("#join", "Carry on as Ann")
		invitation.wantText("#someone-else", "I am someone else")

		bos := computer.post(link, "another", "on", "name", "Bo").location()
		equal(t, "Bo's moves", computer.get(bos).ok().board("moves"), "0")
		host.get(game+"/results").wantNames("Ann", "Bo")
		equal(t, "Ann's status", host.resultRows(game)[1][1], "Solved")

		equal(t, "the latest entrant's game", computer.post(link).location(), bos)
		entry := computer.get(link).ok().Find("button:contains('Carry on as Ann')").AttrOr("value", "")
		equal(t, "Ann's game", computer.post(link, "entry", entry).location(), anns)
		if got := s.visitor().post(link, "entry", entry); got.header.Get("Location") == anns {
			t.Error("another browser carried on as Ann")
		}
	})
}

func TestGiftsAndRacesCanOutliveTheirGame(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host := s.visitor()
		game := host.easyGame()
		gift, race := host.link(game, "challenge", "message", "Happy birthday"), host.link(game, "challenge")
		gran, own := s.joinAs(gift, "")
		host.get("/games").ok().wantText("main", "sent as a gift or race")

		question := host.get(game + "/delete").ok()
		question.wantText("main", "Happy birthday")
		question.wantCount("ul.rows li", 2)
		question.wantCount("input[name=keep][checked]", 1)
		host.post(game+"/delete", "keep", "on").location()

		gran.move(own, "L", "L").ok()
		gran.get(own).ok().wantText("body", "Happy birthday")
		s.solveAs(race, "Bo")
		sets := host.get("/sets").ok()
		equal(t, "sets", strings.Join(sets.textsOf(".pill"), ", "), "1 of 1 solved, solved")
	})
}

func TestWithoutKeepTheyGoWithIt(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	link := host.link(game, "challenge", "message", "Hello")
	gran, own := s.joinAs(link, "")
	host.post(game + "/delete").location()
	s.visitor().get(link).want(http.StatusNotFound)
	host.get("/sets").ok().wantCount("a.listing", 0)
	equal(t, "status", gran.move(own, "L", "L").ok().board("status"), "solved")
}

func TestAReshuffleEndsNoGift(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host := s.visitor()
		game := host.newGame("swap", "rows", "3", "cols", "3")
		start := host.get(game).cells()
		link := host.link(game, "challenge", "message", "Hello")
		reshuffled := host.post(game + "/shuffle").location()
		host.get(reshuffled+"/delete").ok().wantText("main", "Hello")
		host.post(reshuffled+"/delete", "keep", "on").location()

		gran, own := s.joinAs(link, "")
		for tile, cell := range gran.get(own).ok().cells() {
			equal(t, "a tile's cell", cell, start[tile])
		}
		gran.sortSwap(own)
		gran.get(own).ok().wantText("body", "Hello")
	})
}

func TestASetHasItsOwnPageAndEnd(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	link := host.link(host.easyGame(), "challenge")
	_, own := s.solveAs(link, "=Ann")
	bo, bos := s.joinAs(link, "Bo")
	set := host.newestSet()
	host.get(set).wantNames("=Ann", "Bo")
	host.get(set).ok().wantCount("a[data-link=challenge][href$='"+link+"']", 1)

	rows, err := csv.NewReader(strings.NewReader(host.get(set + "/results.csv").ok().body)).ReadAll()
	must(t, err)
	equal(t, "the last columns", strings.Join(rows[0][9:], ","), "Link,Puzzle")
	equal(t, "a name like a formula", rows[1][0], "'=Ann")

	host.post(set + "/results/" + path.Base(own) + "/remove").follow().wantNames("Bo")
	host.post(set+"/delete").follow().wantCount("a.listing", 0)
	s.visitor().get(link).want(http.StatusNotFound)
	bo.move(bos, "L").ok()
}

func TestEachEntrantsTableFitsTheirScreen(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		table := func(v *visitor, game string) (bounds, cut string) {
			page := v.get(game).ok()
			return page.Find("[data-from]").AttrOr("data-from", "") + " " + page.Find("[data-to]").AttrOr("data-to", ""), page.Find("#frame").AttrOr("data-cut", "")
		}
		host := s.visitor()
		made := func(screen string) string {
			return host.newGame("jigsaw", "picture", "harbour", "pieces", "12", "screen", screen)
		}
		game := made("small upright")
		onPhone, cut := table(host, game)
		onTablet, _ := table(host, made("wide"))
		if onPhone == onTablet || cut == "" {
			t.Fatalf("the tables are %q and %q, and the cut %q", onPhone, onTablet, cut)
		}
		link := host.link(game, "challenge")
		for screen, want := range map[string]string{"wide": onTablet, "small upright": onPhone} {
			v := s.visitor()
			own := v.post(link, "screen", screen).location()
			bounds, ownCut := table(v, own)
			equal(t, screen+" table", bounds, want)
			equal(t, screen+" cut", ownCut, cut)
			v.followHints(own)
		}
	})
}
