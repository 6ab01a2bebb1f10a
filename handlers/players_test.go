package handlers_test

import (
	"database/sql"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

// solveUnaided plays a new 2×2 Swap to the win, and returns its path and count.
func (v *visitor) solveUnaided() (game, moves string) {
	v.t.Helper()
	game = v.newGame("swap", "rows", "2", "cols", "2")
	r := v.get(game)
	cell := func(tile int) string { return r.Find("[data-tile]").Eq(tile).AttrOr("data-cell", "") }
	for tile, home := range []string{"0", "1", "2"} {
		if cell(tile) != home {
			r = v.move(game, cell(tile)+"-"+home).ok()
		}
	}
	return game, r.board("moves")
}

func TestOnlyUnaidedGamesSetRecords(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	v := s.visitor()
	if v.get("/records").ok().Find(".nothing-yet").Length() != 1 {
		t.Error("a visitor's records do not say that they are empty")
	}
	v.followHints(v.newGame("swap", "rows", "2", "cols", "2"))
	v.move(v.easyGame(), "L2").ok()
	if got := v.get("/records").textsOf("tbody td"); !slices.Equal(got, []string{"Solved with help"}) {
		t.Errorf("hints and a typed start gave the records %q", got)
	}
	if got := v.get("/games").textsOf("#finished .pill"); len(got) != 2 || !slices.Contains(got, "typed start") {
		t.Errorf("the games are marked %q", got)
	}
	first, one := v.solveUnaided()
	_, another := v.solveUnaided()
	v.post(first + "/delete").follow()
	if got := v.get("/records").textsOf("tbody td"); len(got) != 2 || got[1] != min(one, another) {
		t.Errorf("games of %s and %s moves gave the record %q", one, another, got)
	}
}

func TestMyGamesArePagedAndDated(t *testing.T) {
	t.Parallel()
	const keep = 90 * 24 * time.Hour
	v := newSite(t, func(c *play.Config, _ *handlers.Config) { c.Keep = keep }).visitor()
	date := func() string { return "Kept until " + time.Now().Add(keep).UTC().Format("2 January 2006") }
	before := date()
	var made, listed []string
	for range 20 {
		made = append(made, v.easyGame())
	}
	for path := "/games"; path != ""; {
		page := v.get(path).ok()
		for _, link := range page.Find("a.listing").EachIter() {
			listed = append(listed, link.AttrOr("href", ""))
		}
		if !strings.Contains(page.body, before) && !strings.Contains(page.body, date()) {
			t.Errorf("%s does not say %q", path, before)
		}
		path = page.Find("[rel=next]").AttrOr("href", "")
	}
	if slices.Sort(listed); !slices.Equal(listed, slices.Sorted(slices.Values(made))) {
		t.Errorf("the pages list %d games of %d", len(listed), len(made))
	}
	v.get("/games?playing=9223372036854775807&finished=-1").ok()
}

func TestAnotherDeviceBecomesTheSamePlayer(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	laptop, phone, stranger := s.visitor(), s.visitor(), s.visitor()
	games := []string{laptop.easyGame(), phone.easyGame()}
	phone.post(laptop.link(games[0], "watch")).follow()
	phone.solveUnaided()
	replaced := laptop.post("/devices").location()
	page := laptop.post("/devices").follow()
	link := strings.TrimPrefix(page.Find("a[data-link=device]").AttrOr("href", ""), s.url)
	phone.get(replaced).refused(http.StatusGone, "ten minutes")

	if phone.get(link).ok().Find("#confirm").Length() != 1 {
		t.Error("the other browser is not asked")
	}
	laptop.get(games[1]).want(http.StatusNotFound)
	phone.post(link).follow()
	for _, device := range []*visitor{laptop, phone} {
		for _, game := range games {
			device.get(game + "/share").ok()
		}
		if device.get("/records").Find("tbody tr").Length() != 1 {
			t.Error("a device lacks the record")
		}
	}
	stranger.post(link).refused(http.StatusGone, "has been used")
	stranger.get(games[0]).want(http.StatusNotFound)

	phone.get("/everything/delete").ok()
	laptop.get(games[0]).ok()
	phone.post("/everything/delete").follow()
	for _, device := range []*visitor{laptop, phone} {
		if device.get("/games").Find(".listing").Length()+device.get("/records").Find("tbody tr").Length() > 0 {
			t.Error("something is left after deleting everything")
		}
		device.get(games[0]).want(http.StatusNotFound)
		device.get(device.easyGame()).ok()
	}
	stranger.post("/everything/delete").follow()
}

func TestADeviceLinkLastsTenMinutes(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	db, err := sql.Open("sqlite", filepath.Join(s.data, "pintu.db")+"?_pragma=busy_timeout(10000)")
	must(t, err)
	defer db.Close()
	earliest := time.Now().Add(10 * time.Minute).UnixMilli()
	link := s.visitor().post("/devices").location()
	var expires int64
	must(t, db.QueryRow(`SELECT expires FROM transfers`).Scan(&expires))
	if latest := time.Now().Add(10 * time.Minute).UnixMilli(); expires < earliest || expires > latest {
		t.Errorf("the link expires at %d, want %d to %d", expires, earliest, latest)
	}
	_, err = db.Exec(`UPDATE transfers SET expires = expires - $1`, (10 * time.Minute).Milliseconds())
	must(t, err)
	s.visitor().get(link).refused(http.StatusGone, "ten minutes")
	s.visitor().post(link).refused(http.StatusGone, "ten minutes")
}

func TestAGuestOnlyLeaves(t *testing.T) {
	t.Parallel()
	p := newParty(newSite(t), false)
	guest := p.people["guest"]
	if title := guest.get(p.game + "/delete").ok().Find("h1").Text(); title != "Leave this game?" {
		t.Errorf("a guest is asked %q", title)
	}
	guest.post(p.game + "/delete").follow()
	guest.get(p.game).want(http.StatusNotFound)
	p.people["host"].get(p.game).ok()
	guest.post(p.link).follow()

	p.people["host"].post(p.game + "/delete").follow()
	if p.people["entrant"].move(p.entrant, "L2").ok().board("status") != "solved" {
		t.Error("an entrant's copy went with the host's game")
	}
}

func TestTheFirstDeviceIsToldThatItWorked(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	laptop := s.visitor()
	link := laptop.post("/devices").location()
	news := laptop.get(link).ok().Find("#transfer").AttrOr("data-live", "")
	laptop.htmx().get(news).ok().wantCount("[data-link=device]", 1)
	s.visitor().get(news).want(http.StatusGone)
	s.visitor().post(link).location()
	laptop.htmx().get(news).ok().wantText("#transfer", "It worked")
	laptop.post("/devices").location()
	laptop.htmx().get(news).want(http.StatusResetContent)
}
