package handlers_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

func (r reply) attributes(selector, name string) []string {
	return r.Find(selector).Map(func(_ int, s *goquery.Selection) string { return s.AttrOr(name, "") })
}

func (r reply) wantAttributes(selector, name string, want ...string) {
	r.from.t.Helper()
	if got := r.attributes(selector, name); !slices.Equal(got, want) {
		r.from.t.Errorf("%s: the %s of %s is %q, want %q", r.what, name, selector, got, want)
	}
}

// wantHints reads them from the list of games, where the player has only one.
func (v *visitor) wantHints(words string) {
	v.t.Helper()
	if got := v.get("/games").ok().textsOf(".pill"); !slices.Contains(got, words) {
		v.t.Errorf("the game is marked %q, want %q", got, words)
	}
}

func TestReviewMarksSlidesMistakesAndOffersAnotherTry(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	v.move(game, "L", "D", "undo", "RLDU", "L").ok()
	review := v.get(game + "/review").ok()
	review.wantAttributes("[data-mistake][data-proven]", "data-mistake", "2", "4")
	review.wantText("#summary", "2 moves, proven. This game took 6 moves.")
	review.wantText("[data-mistake='4']", "Cost 2 moves, proven. Better: slide the tile at row 3, column 3.")
	v.htmx().get(game+"/review/frame?step=3").ok().wantAttributes("#marks", "data-hint", "L")

	// The step is within a move of four.
	again := v.post(game+"/retry", "step", "3").location()
	if page := v.get(again).ok(); again == game || page.board("moves") != "3" || page.cells()[6] != 6 {
		t.Errorf("the new try has %s moves and the tiles %v", page.board("moves"), page.cells())
	}
	v.move(again, "L").ok().wantText("#panel", "sets no record")
	v.post(game+"/retry", "step", "6").refused(http.StatusConflict, "no longer has that move")
}

func TestReviewFindsThePushThatLostALevel(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("sokoban", "collection", "first-steps", "level", "1")
	v.move(game, "rRdrUld").ok()
	for range 2 {
		review := v.get(game + "/review").ok()
		review.wantAttributes("[data-mistake]", "data-mistake", "5")
		review.wantText("[data-mistake]", "This push lost the level, proven. Better: push the box at row 3, column 6 to the right.")
	}
	v.wantHints("1 hint")
	v.move(v.post(game+"/retry", "step", "4").location(), "luR").ok().wantText("#panel", "sets no record")
	v.get("/records").ok().wantText("tbody", "Solved with help")
}

func TestReviewGivesNothingAway(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	p := newParty(s, false)
	entrant := p.people["entrant"]
	entrant.move(p.entrant, "D").ok()
	for _, v := range []*visitor{entrant, p.people["host"]} {
		v.get(p.entrant+"/review").refused(http.StatusConflict, "once it is finished")
		v.htmx().get(p.entrant+"/review/frame").refused(http.StatusConflict, "once it is finished")
		v.post(p.entrant+"/retry").refused(http.StatusConflict, "once it is finished")
	}
	entrant.get(p.entrant).ok().wantCount("#review", 0)
	p.people["spectator"].get(p.game + "/review").want(http.StatusForbidden)
	entrant.move(p.entrant, "ULL").ok()
	entrant.get(p.entrant+"/review").ok().wantAttributes("[data-mistake]", "data-mistake", "1")

	// A frame searches for nothing, so it shows no better move before a review has been counted.
	v := s.visitor()
	game := v.easyGame()
	v.move(game, "D").ok()
	v.htmx().get(game+"/review/frame?step=0").ok().wantCount("[data-hint]", 0)
}

func TestAReplayNamesWhoMoved(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.newGame("sokoban", "start", sokobanRoom)
	guest, _ := s.joinAs(host.link(game, "together"), "<Mei>")
	host.move(game, "ud").ok()
	guest.move(game, "rR").ok()
	host.move(game, "R").ok()
	for step, seats := range map[string][]string{"0": {}, "2": {"0"}, "3": {"1"}, "4": {"1"}, "5": {"0"}} {
		host.get(game+"/replay?step="+step).ok().wantAttributes("[data-mover]", "data-mover", seats...)
	}
	host.htmx().get(game+"/replay?step=3").ok().wantText("[data-mover]", "<Mei>")
}
