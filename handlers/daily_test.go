package handlers_test

import (
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"
)

// A local is a visitor whose browser says its own date, as the page's script does.
type local struct {
	*visitor
	clock *stoppedClock
	zone  *time.Location
}

func (s *site) localIn(zone string, clock *stoppedClock) local {
	location, err := time.LoadLocation(zone)
	must(s.t, err)
	return local{s.visitor(), clock, location}
}

// at sets the site's clock by this visitor's.
func (l local) at(moment string) local {
	now, err := time.ParseInLocation("2006-01-02 15:04", moment, l.zone)
	must(l.t, err)
	l.clock.ms.Store(now.UnixMilli())
	return l
}

func (l local) today() string { return l.clock.Now().In(l.zone).Format(time.DateOnly) }

func (l local) begin(fields ...string) string {
	l.t.Helper()
	return l.post("/daily", append(fields, "mode", "sokoban", "today", l.today())...).location()
}

func (l local) solveToday() { l.followHints(l.begin()) }

func (l local) wantStreak(want string) {
	l.t.Helper()
	equal(l.t, "the streak on "+l.today(), l.get("/daily?today="+l.today()).ok().Find("[data-streak]").AttrOr("data-streak", ""), want)
}

func TestEveryoneGetsTheSameDay(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, other *site) {
		date := time.Now().UTC().Format(time.DateOnly)
		looker := s.visitor().get("/daily?date=" + date).ok()
		if looker.wantText(".days", "par "); looker.header.Get("Set-Cookie") != "" {
			t.Error("looking made a player")
		}
		ann, bo := s.visitor(), other.visitor()
		for _, mode := range []string{"jigsaw", "slide", "sokoban"} {
			anns, bos := ann.post("/daily", "date", date, "mode", mode).location(), bo.post("/daily", "date", date, "mode", mode).location()
			equal(t, "Ann's one game", ann.post("/daily", "date", date, "mode", mode).location(), anns)
			equal(t, "the first hint", ann.htmx().post(anns+"/hint").ok().Find("[data-hint]").AttrOr("data-hint", "a"), bo.htmx().post(bos+"/hint").ok().Find("[data-hint]").AttrOr("data-hint", "b"))
			if anns == bos || !maps.Equal(ann.get(anns).cells(), bo.get(bos).cells()) {
				t.Errorf("their %s differs", mode)
			}
		}
		ann.post("/daily", "mode", "spot").refused(http.StatusBadRequest, "spot")
		ann.get("/s/day-" + date).want(http.StatusNotFound)
		ann.get("/sets").ok().wantCount("a.listing", 0)
	})
}

func TestAStreakFollowsThePlayersOwnDates(t *testing.T) {
	t.Parallel()
	for zone, moments := range map[string][]string{
		"Pacific/Kiritimati": {"2024-03-01 00:05", "2024-03-02 23:55", "2024-03-03 00:05"},
		"Etc/GMT+12":         {"2024-03-01 23:55", "2024-03-02 00:05", "2024-03-03 23:55"},
		"America/New_York":   {"2024-03-09 23:30", "2024-03-10 23:30", "2024-03-11 00:30"},
		"Europe/Berlin":      {"2024-10-26 00:30", "2024-10-27 23:30", "2024-10-28 00:10"},
	} {
		s, clock := siteOnStoppedClock(t)
		player := s.localIn(zone, clock)
		for i, moment := range moments {
			player.at(moment).wantStreak([]string{"0", "1", "2"}[i])
			player.solveToday()
		}
		player.wantStreak("3")
		clock.ms.Add((49 * time.Hour).Milliseconds())
		player.wantStreak("0")
	}
}

func TestMidnightPastDaysAndASecondDevice(t *testing.T) {
	t.Parallel()
	s, clock := siteOnStoppedClock(t)
	phone, laptop := s.localIn("Asia/Shanghai", clock), s.localIn("Asia/Shanghai", clock)
	late := phone.at("2024-03-01 23:58").begin()
	phone.at("2024-03-02 00:10").followHints(late)
	phone.wantStreak("1")
	phone.solveToday()
	laptop.begin()
	laptop.at("2024-03-03 09:00").solveToday()
	laptop.post(phone.post("/devices").location()).location()
	laptop.wantStreak("3")
	equal(t, "the game of a day that both began", laptop.get(laptop.begin("date", "2024-03-02")).board("status"), "solved")

	// A tab that was opened yesterday still names that date.
	phone.at("2024-03-05 08:00").followHints(phone.begin("date", "2024-03-04"))
	phone.wantStreak("0")
	page := phone.get("/daily?date=2024-03-04&today=2024-03-05").ok()
	page.wantCount(".calendar .counted", 3)
	page.wantCount(".calendar .solved", 4)
	if result := page.Find(".day-result").Text(); !strings.HasSuffix(result, s.url+"/daily?date=2024-03-04") || !strings.Contains(result, "Sokoban: ") {
		t.Errorf("the result is %q", result)
	}

	clock.ms.Store(time.Date(2024, 3, 5, 9, 59, 0, 0, time.UTC).UnixMilli())
	for date, words := range map[string]string{"2024-03-06": "not begun", "2023-03-03": "more than a year", "5 March": "2027-01-31"} {
		phone.post("/daily", "mode", "slide", "date", date).refused(http.StatusBadRequest, words)
		phone.get("/daily?date="+strings.ReplaceAll(date, " ", "+")).refused(http.StatusBadRequest, words)
	}
	clock.ms.Add(60_000)
	phone.get("/daily?date=2024-03-06").ok()
}
