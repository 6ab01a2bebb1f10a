package handlers_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
)

func (v *visitor) newJigsaw(pieces int) string {
	v.t.Helper()
	return v.newGame("jigsaw", "picture", "harbour", "pieces", strconv.Itoa(pieces))
}

// dropAt sends one move from a screen that shows this version.
func (v *visitor) dropAt(game, version, move string) reply {
	v.t.Helper()
	return v.htmx().post(game+"/moves", "move", move, "version", version).ok()
}

// wantWholeTable checks that each piece is on the table once, and that the puzzle can be finished.
func (v *visitor) wantWholeTable(game string, pieces int) {
	v.t.Helper()
	page := v.get(game).ok()
	for piece := range pieces {
		if n := page.Find(fmt.Sprintf("#board > .group > [data-tile='%d']", piece)).Length(); n != 1 {
			v.t.Errorf("piece %d is on the table %d times", piece, n)
		}
	}
	v.followHints(game)
}

func TestJigsawBadDropsChangeNothing(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newJigsaw(12)
	for _, move := range []string{"3@x,y", "3@NaN,0", "3@1e3,5", "3@1.5,2", "3@5", "3@", "@1,2", "-1@0,0", "3=300,0", "tidy=1,1:154,5:0,12", "put=3,0,0", "3,4^1", "3>x"} {
		v.move(game, "0-0", move).want(http.StatusBadRequest)
	}
	for move, notice := range map[string]string{"12@0,0": "no such piece", "99999999999999999999-0": "no such piece", "3-12": "board", "3^1": "do not turn", "3>13": "1 to 12"} {
		if got := v.move(game, move).ok().Find("[data-notice]").Text(); !strings.Contains(got, notice) {
			t.Errorf("%s: the notice is %q, want %q in it", move, got, notice)
		}
	}
	for _, selected := range []string{"12", "-5", "x", "99999999999999999999"} {
		if v.get(game+"?select="+selected).ok().Find("#places, .selected").Length() > 0 {
			t.Errorf("select=%s picks something up", selected)
		}
	}
	for _, hint := range []string{"tidy", "99-99", "undo", "3@1,1"} {
		v.get(game + "?hint=" + hint).ok()
	}
	if moves := v.get(game).ok().board("moves"); moves != "0" {
		t.Errorf("%s moves were made", moves)
	}
	v.wantWholeTable(game, 12)
}

func TestJigsawKeepsAFarDropOnTheTable(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newJigsaw(12)
	var left, top int
	_, err := fmt.Sscanf(v.get(game).Find("#frame").AttrOr("data-from", ""), "%d,%d", &left, &top)
	must(t, err)
	got := v.move(game, "0@-99999999999999999999,-5000000").ok().Find("#t0").Parent().AttrOr("data-offset", "")
	if want := fmt.Sprintf("%d,%d", left+25, top+25); got != want {
		t.Errorf("the piece lies at %s, want the table's corner at %s", got, want)
	}
	v.wantWholeTable(game, 12)
}

func TestJigsawGivesOnePieceToOneOfTwoPlayers(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.visitor(), s.visitor()
	game := host.newJigsaw(12)
	guest.post(host.link(game, "together")).location()
	version := host.get(game).board("version")

	var replies [2]reply
	var both sync.WaitGroup
	for i, v := range []*visitor{host, guest} {
		both.Go(func() {
			replies[i] = v.htmx().post(game+"/moves", "move", "5-"+strconv.Itoa(i), "version", version, "client", "page", "seq", "1")
		})
	}
	both.Wait()
	page := host.get(game)
	first := page.cells()[5]
	if page.board("moves") != "1" || !strings.Contains(replies[1-first].body, "got there first") || strings.Contains(replies[first].body, "got there first") {
		t.Errorf("%s moves were made, and the piece is in cell %d: want one, and a notice for the other player", page.board("moves"), first)
	}
	host.wantWholeTable(game, 12)
}

func TestJigsawCreditsThoseWhoBuildAwayFromTheFrame(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.visitor(), s.visitor()
	game := host.newJigsaw(12)
	guest.post(host.link(game, "together"), "name", "Mei").location()
	for piece := range 11 {
		guest.move(game, fmt.Sprintf("%d@%d,%d", piece, piece%4*100+30, piece/4*100+30)).ok()
	}
	shares := strings.Fields(host.move(game, "11@330,230").ok().Find(".ranking").Text())
	if got := strings.Join(shares, ""); !strings.Contains(got, "Mei10") || !strings.Contains(got, "Hostyou2") {
		t.Errorf("who placed how many: %s", got)
	}
}

func TestJigsawRepliesHoldOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newJigsaw(1000)
	r := v.dropAt(game, v.get(game).board("version"), "40-40")
	if cells := r.cells(); len(cells) != 1 || cells[40] != 40 || len(r.body) > 4000 {
		t.Errorf("a drop's reply has %d bytes and the cells %v", len(r.body), cells)
	}
	r = v.dropAt(game, v.buildAway(game, 41, 900).board("version"), "500-500")
	if placed := r.Find("#status").AttrOr("data-done", ""); placed != "860" || len(r.body) > 4000 {
		t.Errorf("a large group locked with %s placed, in a reply of %d bytes", placed, len(r.body))
	}
}

// buildAway joins a run of pieces into one group, a little way from their home.
func (v *visitor) buildAway(game string, from, to int) reply {
	v.t.Helper()
	cols, err := strconv.Atoi(v.get(game).board("cols"))
	must(v.t, err)
	var moves []string
	for piece := from; piece < to; piece++ {
		moves = append(moves, fmt.Sprintf("%d@%d,%d", piece, piece%cols*100+40, piece/cols*100+40))
	}
	return v.move(game, moves...).ok()
}

func TestJigsawMysteryHidesThePicture(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.newJigsaw(12)
	for mystery, want := range map[string]int{"": 1, "on": 0} {
		gift := host.link(game, "challenge", "gift", "on", "message", "For you", "mystery", mystery)
		page := s.visitor().post(gift).follow()
		if got := min(page.Find(".gentle .ghost, #show-ghost, .reference, #show-picture").Length(), 1); got != want || page.Find("#frame").HasClass("secret") != (want == 0) {
			t.Errorf("mystery=%q: %d ways to see the picture, want %d", mystery, got, want)
		}
	}
}

func TestJigsawPages(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newJigsaw(12)
	page := v.get(game).ok()
	address := regexp.MustCompile(`/games/\w+/style\.css`).FindString(page.body)
	if sheet := v.get(address).ok(); strings.Count(sheet.body, "clip-path:polygon(") != 12 {
		t.Errorf("the stylesheet does not shape 12 pieces:\n%s", sheet.body)
	}
	if hint := v.htmx().post(game + "/hint").ok(); hint.Find("[data-hint='0-0'] .hinted").Length() != 2 || !strings.Contains(hint.body, "row 1, column 1") {
		t.Errorf("the hint does not show a piece and its place:\n%s", hint.body)
	}
	setup := v.get("/new?picture=harbour&mode=jigsaw&pieces=1000").ok()
	if count, seams := setup.Find(".count").Text(), setup.Find("#seams").AttrOr("d", ""); count != "37×27 · 999 pieces" || strings.Count(seams, "M") != 36+26 {
		t.Errorf("set-up says %q, with %d cut lines", count, strings.Count(seams, "M"))
	}
	if style := v.get("/").Find(".miniature.jigsaw .piece").AttrOr("style", ""); !strings.Contains(style, "clip-path:url(#c") {
		t.Errorf("a piece of the miniature has the style %q", style)
	}
}

func TestJigsawTraysAreSavedSharedAndNamedAsText(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host, guest := s.visitor(), s.visitor()
	game := host.newJigsaw(24)
	guest.post(host.link(game, "together")).location()
	host.move(game, "3,5>2").ok()
	const name = `<b>"天" & sky;=%`
	guest.post(game+"/trays", "tray", "2", "name", name).location()
	page := host.get(game + "?show=trays&select=5").ok()
	if page.Find(".group[data-tray='2']").Length() != 2 || page.Find(".plain-tools bdi").Text() != name || page.Find(".plain-tools .piece").Length() != 2 {
		t.Errorf("the tray is shown as %q", page.Find(".plain-tools").Text())
	}
	if notice := host.htmx().post(game+"/trays", "tray", "2", "name", strings.Repeat("x", 25)).ok().Find("[data-notice]").Text(); !strings.Contains(notice, "24 characters") {
		t.Errorf("a long name gives the notice %q", notice)
	}
	host.wantWholeTable(game, 24)
}

func TestJigsawTurning(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("jigsaw", "picture", "harbour", "pieces", "12", "rotate", "on")
	turn := func(r reply) int {
		n, _ := strconv.Atoi(r.Find("#t5").Parent().AttrOr("data-turn", "0"))
		return n
	}
	page := v.get(game + "?select=5").ok()
	if after := v.move(game, page.Find("#do-turn").AttrOr("value", "")).ok(); turn(after) != (turn(page)+1)%4 {
		t.Errorf("a turn went from %d to %d", turn(page), turn(after))
	}
	v.followHints(game)
	if records := v.get("/records").ok().Find("main").Text(); !strings.Contains(records, "12 pieces · turning") {
		t.Errorf("the records say %q", records)
	}
}

func TestJigsawSetUpOffersTheLargeCounts(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for count, blurred := range map[string]bool{"24": false, "3000": true} {
		setup := v.get("/new?picture=harbour&mode=jigsaw&rotate=on&pieces=" + count).ok()
		if setup.Find("#preset-500, #preset-1000, #preset-2000").Filter("[href*='rotate=on']").Length() != 3 || setup.Find(".counts [aria-current]").Length() != 1 {
			t.Errorf("at %s, the presets are %q", count, setup.Find(".counts").Text())
		}
		if got := strings.Contains(setup.body, "too small for so many"); got != blurred {
			t.Errorf("at %s, set-up warns: %v", count, got)
		}
	}
}
