package handlers_test

import (
	"encoding/csv"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
)

// resultRows reads a challenge's CSV, which must be as Excel needs it.
func (v *visitor) resultRows(game string) [][]string {
	v.t.Helper()
	text, hasMark := strings.CutPrefix(v.get(game+"/results.csv").ok().body, "\uFEFF")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	must(v.t, err)
	if !hasMark || strings.Count(text, "\r\n") != len(rows) {
		v.t.Fatalf("the CSV lacks its byte order mark or its CRLFs: %q", text)
	}
	return rows
}

func TestThirtyPupilsJoinAtOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	teacher := s.visitor()
	game := teacher.newGame("swap", "rows", "4", "cols", "4")
	start := teacher.get(game).cells()
	teacher.move(game, "0-1").ok()
	link := teacher.link(game, "challenge")

	joins := make([]reply, 30)
	var class sync.WaitGroup
	for i := range joins {
		class.Go(func() { joins[i] = s.visitor().post(link, "name", fmt.Sprint("学生", i)) })
	}
	class.Wait()
	copies := map[string]bool{game: true}
	for _, join := range joins {
		if copies[join.location()] || !maps.Equal(join.follow().cells(), start) {
			t.Errorf("%s is not a copy of its own, or not of the start", join.location())
		}
		copies[join.location()] = true
	}
	if rows, lines := teacher.get(game+"/results").Find("tbody tr").Length(), len(teacher.resultRows(game)); rows != 30 || lines != 31 {
		t.Errorf("the table has %d rows, and the CSV %d lines", rows, lines)
	}
}

func TestTheTableAndTheLeaderboardAgree(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	link := host.link(game, "challenge")
	slow, slowGame := s.joinAs(link, "\u200b\u3164")
	fast, fastGame := s.joinAs(link, "Ada")
	busy, busyGame := s.joinAs(link, "Bo")
	host.move(game, "L2").ok()
	busy.move(busyGame, "L").ok()
	busy.htmx().get(busyGame+"/leaderboard").refused(http.StatusConflict, "solved")
	fast.move(fastGame, "L2").ok()
	slow.followHints(slowGame)

	board := fast.htmx().get(fastGame + "/leaderboard").ok()
	if got := board.textsOf("li bdi, li .pill, li.mine .place"); !slices.Equal(got, []string{"1", "Ada", "Player 1", "2 hints"}) {
		t.Errorf("the leaderboard has %q", got)
	}
	if strings.Contains(board.body, slowGame[len("/games/"):]) {
		t.Error("the leaderboard names another entrant's game")
	}
	var got []string
	for _, row := range host.resultRows(game)[1:] {
		got = append(got, strings.Join(slices.Concat(row[:4], row[6:8]), "|"))
	}
	if want := []string{"Player 1|Solved|2|100|2|2", "Ada|Solved|1|100|2|0", "Bo|Playing||87|1|0"}; !slices.Equal(got, want) {
		t.Errorf("the CSV has %q, want %q", got, want)
	}

	feed := fast.openFeed(fastGame)
	host.post(game + "/results/" + fastGame[len("/games/"):] + "/remove").follow()
	feed.until("ended", "")
	fast.get(fastGame).want(http.StatusNotFound)
	fast.post(link).refused(http.StatusForbidden, "removed")
	if got := slow.get(slowGame).textsOf("#leaderboard li :not(:last-child)"); !slices.Equal(got, []string{"1", "Player 1", "2 hints"}) {
		t.Errorf("after a removal, the leaderboard has %q", got)
	}

	host.post(link + "/revoke").follow()
	if busy.post(link).location() != busyGame || busy.move(busyGame, "L").board("status") != "solved" || len(host.resultRows(game)) != 3 {
		t.Error("revoking took an entrant's copy, or the table")
	}
}

func TestTheLastFinisherStillSeesTheirRow(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	link := host.link(host.easyGame(), "challenge")
	last, lastGame := s.joinAs(link, "Tortoise")
	for range 42 {
		hare, game := s.joinAs(link, "Hare")
		hare.move(game, "L2").ok()
	}
	board := last.move(lastGame, "L2").ok()
	if got := board.textsOf(".mine .place, .mine bdi"); board.Find("#leaderboard li").Length() != 41 || !slices.Equal(got, []string{"43", "Tortoise"}) {
		t.Errorf("the leaderboard has %d rows, and the reader's is %q", board.Find("#leaderboard li").Length(), got)
	}
}

func TestTheCSVHoldsNoFormula(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	link := host.link(game, "challenge")
	var want, got []string
	for typed, cell := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "\t\r =A1": "'=A1", "＝A1": "'＝A1",
		"a;=A1": "a;'=A1", `a,"=A1"`: `a,"=A1"`, "Anne-Marie": "Anne-Marie",
	} {
		s.joinAs(link, typed)
		want = append(want, cell)
	}
	for _, row := range host.resultRows(game)[1:] {
		got = append(got, row[0])
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("the names are %q, want %q", got, want)
	}
}
