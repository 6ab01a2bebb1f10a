package handlers_test

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

// A stoppedClock moves only when it is told to.
type stoppedClock struct{ ms atomic.Int64 }

func (c *stoppedClock) Now() time.Time { return time.UnixMilli(c.ms.Load()) }

func siteOnStoppedClock(t *testing.T) (*site, *stoppedClock) {
	clock := new(stoppedClock)
	clock.ms.Store(time.Now().UnixMilli())
	return newSite(t, func(c *play.Config, _ *handlers.Config) { c.Clock = clock }), clock
}

// beginSpeed makes a move that does not solve a 2×2, and gives those that will: the gap goes round until all is home.
func (v *visitor) beginSpeed(game string) []string {
	cells := v.get(game).ok().cells()
	gap := 6 - cells[0] - cells[1] - cells[2]
	round := []string{"L", "U", "R", "D"}
	at := []int{0, 1, 3, 2}[gap]
	if cells[0] == 0 && cells[2] == 2 && gap == 1 {
		round, at = []string{"R", "U", "L", "D"}, 0
	}
	v.move(game, round[at]).ok()
	return slices.Repeat(round, 5)[at+1:]
}

func TestSpeedSlideAveragesAsSpeedSolversDo(t *testing.T) {
	t.Parallel()
	s, clock := siteOnStoppedClock(t)
	v := s.visitor()
	game := v.newGame("slide", "speed", "on", "rows", "2", "cols", "2")
	v.get(game).ok().wantCount("link[as=image], #do-undo", 0)
	const gaveUp = 0
	var games []string
	var last reply
	for _, ms := range []int64{5000, 1001, 9000, 2002, 3004, gaveUp, 61_234, gaveUp} {
		rest := v.beginSpeed(game)
		if clock.ms.Add(ms + 1); ms != gaveUp {
			clock.ms.Add(-1)
			last = v.move(game, rest...).ok()
		}
		clock.ms.Add(1000)
		// A deal that is passed over before a move counts for nothing.
		games, game = append(games, game), v.post(v.post(game+"/shuffle").location()+"/shuffle").location()
	}
	last.wantText(".figures", "Time1:01.234")
	last.wantText(".figures", "Average of 524.413")

	const size = "?cols=2&rows=2"
	var lines []string
	for _, line := range strings.Split(v.get("/speed/times.csv"+size).ok().body, "\r\n")[1:9] {
		cells := strings.Split(line, ",")
		lines = append(lines, cells[3]+" "+cells[6])
	}
	if want := []string{"5.000 ", "1.001 ", "9.000 ", "2.002 ", "3.004 3.335", "DNF 4.669", "61.234 24.413", "DNF DNF"}; !slices.Equal(lines, want) {
		t.Errorf("the times and averages are %q, want %q", lines, want)
	}
	v.get("/speed"+size).ok().wantText("#bests", "Best single1.001Best average of 53.335")

	s.visitor().post(games[1] + "/time/delete").want(http.StatusNotFound)
	v.post(games[1]+"/time/delete").follow().wantText("#bests", "Best single2.002Best average of 55.668")
	v.post("/speed/delete"+size).follow().wantCount("[data-timing]", 0)
	records := v.get("/records").ok()
	records.wantText("tbody", "2.002")
	v.post(records.Find("tbody a.tool").AttrOr("href", "")).follow().wantCount("tbody", 0)
	v.get("/speed?rows=99").refused(http.StatusBadRequest, "from 2 to 12")
}

func TestThePagesOwnClockOutweighsTheLine(t *testing.T) {
	t.Parallel()
	s, clock := siteOnStoppedClock(t)
	v := s.visitor()
	game := v.newGame("slide", "speed", "on", "start", "1 2 3/4 5 6/0 7 8")
	send := func(after, journey int64) reply {
		sent := clock.ms.Add(after)
		clock.ms.Add(journey)
		defer clock.ms.Add(-journey)
		return v.htmx().post(game+"/moves", "move", "L", "ago", "7", "sent", strconv.FormatInt(sent, 10)).ok()
	}
	send(1000, 400)
	send(1234, 20).wantText(".figures", "Time1.234Moves2Tiles a second1.62")
}

func TestARestartWithoutUndoSetsNoRecord(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("spot", "rows", "4", "cols", "4", "misplaced", "2", "hard", "on")
	var miss, hit string
	for tile, cell := range v.get(game).ok().cells() {
		if tile == cell {
			miss = strconv.Itoa(cell)
		} else {
			hit = strconv.Itoa(cell)
		}
	}
	v.move(game, miss, "restart", hit).ok().wantText("#panel", "Restarted on a board that you had seen")
	v.get("/records").ok().wantText("tbody", "Solved with help")
}
