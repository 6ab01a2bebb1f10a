package handlers_test

import (
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"pintu/game/play"
)

// A page numbers its moves, as the script does.
type page struct {
	*visitor
	game, client string
	sent         int
}

func (v *visitor) pageOn(game string) *page {
	return &page{visitor: v, game: game, client: play.NewID()}
}

// play sends moves that were made on a version. A move may be followed by its age: "L 1500".
func (p *page) play(version int, moves ...string) reply {
	p.t.Helper()
	fields := []string{"client", p.client, "seq", strconv.Itoa(p.sent + 1), "version", strconv.Itoa(version)}
	for _, move := range moves {
		move, age, aged := strings.Cut(move, " ")
		if fields = append(fields, "move", move); aged {
			fields = append(fields, "ago", age)
		}
	}
	p.sent += len(moves)
	return p.htmx().post(p.game+"/moves", fields...).ok()
}

func (r reply) wantMoves(count int, notice string) reply {
	r.from.t.Helper()
	if said := r.Find("[data-notice]").Text(); r.board("moves") != strconv.Itoa(count) || !strings.Contains(said, notice) || notice == "" && said != "" {
		r.from.t.Errorf("%s moves and %q, want %d and %q", r.board("moves"), said, count, notice)
	}
	return r
}

func (r reply) elapsed() time.Duration {
	ms, err := strconv.Atoi(r.Find("#clock").AttrOr("data-elapsed", ""))
	must(r.from.t, err)
	return time.Duration(ms) * time.Millisecond
}

func hostAndGuest(t *testing.T, mode string, fields ...string) (host, guest *page) {
	s := newSite(t)
	v := s.visitor()
	game := v.newGame(mode, fields...)
	other, _ := s.joinAs(v.link(game, "together"), "")
	return v.pageOn(game), other.pageOn(game)
}

func TestMovesAreTimedByTheirAge(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	solved, left, backwards := v.pageOn(v.easyGame()), v.pageOn(v.easyGame()), v.pageOn(v.easyGame())
	time.Sleep(500 * time.Millisecond)

	r := solved.play(0, "L 450", "L 130")
	if r.elapsed() != 320*time.Millisecond || !strings.Contains(r.Find(".figures").Text(), "00:00:00.3") {
		t.Errorf("a solve of 320 ms took %v, and shows as %q", r.elapsed(), r.Find(".figures").Text())
	}
	if got := left.play(0, "D 480", "away 390").elapsed(); got != 90*time.Millisecond {
		t.Errorf("a player who left at 90 ms came back to %v", got)
	}
	if got := backwards.play(0, "D 100", "pause 400").elapsed(); got != 0 {
		t.Errorf("a move that claims to be older than the one before it left %v on the clock", got)
	}
}

func TestAnAgeIsBelievedOnlyWithinWhatTheServerKnows(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	began := time.Now()
	p := v.pageOn(v.easyGame())
	if got := p.play(0, "D 200000", "pause 0").elapsed(); got > time.Since(began)+time.Millisecond {
		t.Errorf("a game that is %v old has run for %v", time.Since(began), got)
	}
	before := p.play(2, "resume", "pause").elapsed()
	time.Sleep(50 * time.Millisecond)
	if got := p.play(4, "resume 1e300", "pause 1e300").elapsed(); got != before {
		t.Errorf("the clock went from %v to %v", before, got)
	}
	for _, bad := range []string{"-1", "soon", "NaN"} {
		v.post(p.game+"/moves", "move", "U", "ago", bad).refused(http.StatusBadRequest, bad)
	}
	v.post(p.game+"/moves", "move", "U", "move", "D", "ago", "5").refused(http.StatusBadRequest, "each move")
}

func TestATimeOfZeroIsNoRecord(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	solve := func(first, rest string) {
		p := v.pageOn(v.newGame("sokoban", "collection", v.upload("/collections", "levels", "a.sok", []byte("######\n#@$ .#\n######")).location()[len("/collections/"):]))
		time.Sleep(150 * time.Millisecond)
		p.play(0, first, rest)
	}
	solve("r", "r")
	solve("r 140", "r 20")
	rows := v.get("/records").ok().textsOf("tbody td")
	if got := strings.Join(rows, " "); got != "– 2 00:00:00.1 2" && got != "00:00:00.1 2 – 2" {
		t.Errorf("the records are %q", got)
	}
}

func TestOnlyAContestedMoveAndThoseThatBuildOnItAreDropped(t *testing.T) {
	t.Parallel()
	host, guest := hostAndGuest(t, "swap", "rows", "4", "cols", "4")
	host.play(0, "0-1")
	late := []string{"2-3", "1-4", "8-9", "4-5", "10-11"}
	guest.play(0, late...).wantMoves(4, "Someone got there first, so 2 moves could")

	guest.sent = 0
	guest.play(0, late...).wantMoves(4, "so 2 moves could")
	// These were made before the answer came.
	r := guest.play(0, "undo", "5-6", "12-13").wantMoves(5, "so 2 moves could")
	version, _ := strconv.Atoi(r.board("version"))
	guest.play(version, "5-6").wantMoves(6, "")
	host.move(host.game, "undo").wantMoves(6, "someone else’s")
}

func TestUndoingADroppedMoveTakesNoOtherInItsPlace(t *testing.T) {
	t.Parallel()
	host, guest := hostAndGuest(t, "swap", "rows", "4", "cols", "4")
	host.play(0, "0-1")
	guest.play(0, "2-3", "1-4", "undo", "redo", "undo").wantMoves(2, "got there first")
}

func TestAGuestsOfflinePiecesOutliveWhatTheHostDidMeanwhile(t *testing.T) {
	t.Parallel()
	for _, test := range []struct {
		meanwhile []string
		placed    string
		notice    string
	}{
		{[]string{"0@-140,150"}, "5", "so 1 move could"},
		{[]string{"0-0"}, "6", "so 1 move could"},
		{[]string{"tidy"}, "6", ""},
		{[]string{"tidy", "undo"}, "6", ""},
		{[]string{"9-9", "restart"}, "0", "so 6 moves could"},
	} {
		host, guest := hostAndGuest(t, "jigsaw", "pieces", "24")
		host.play(0, test.meanwhile...)
		r := guest.play(0, "0-0", "1-1", "2-2", "3-3", "4-4", "5-5")
		said := r.Find("[data-notice]").Text()
		if placed := r.Find("#status").AttrOr("data-done", ""); placed != test.placed || !strings.Contains(said, test.notice) || test.notice == "" && said != "" {
			t.Errorf("after %v: %s placed and %q, want %s and %q", test.meanwhile, placed, said, test.placed, test.notice)
		}
	}
}

func TestAPlayersOtherWindowIsNotSomeoneElse(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.newGame("swap", "rows", "4", "cols", "4")
	first, second := v.pageOn(game), v.pageOn(game)
	first.play(0, "0-1")
	second.play(0, "1-2").wantMoves(1, "another window")
	v.htmx().post(game+"/moves", "move", "1-2", "client", "third", "seq", "1", "version", "0", "seen", first.client).ok().wantMoves(2, "")
}

func TestTheHostUndoesARestartWhateverGuestsDidSince(t *testing.T) {
	t.Parallel()
	host, guest := hostAndGuest(t, "swap", "rows", "4", "cols", "4")
	game := host.game
	work := host.move(game, "0-1", "2-3", "4-5", "6-7", "8-9").cells()
	ask := host.get(host.get(game).Find("a#do-restart").AttrOr("href", "")).ok()
	if !strings.Contains(ask.Find("main").Text(), "You can undo this") || ask.Find("#confirm[value=restart]").Length() != 1 {
		t.Errorf("the question is %q", ask.Find("main").Text())
	}
	host.move(game, "restart").wantMoves(0, "Undo brings")
	since := guest.move(game, "10-11", "12-13").cells()
	guest.move(game, "unrestart").want(http.StatusForbidden)

	if r := host.move(game, "undo").wantMoves(5, "Redo brings"); !maps.Equal(r.cells(), work) {
		t.Error("the work did not come back")
	}
	guest.move(game, "14-15")
	if r := host.move(game, "redo").wantMoves(2, ""); !maps.Equal(r.cells(), since) {
		t.Error("the guest's moves did not come back")
	}

	// Once the host has played on, a slip of the Undo key must not wipe the new board.
	host.move(game, "0-1")
	guest.move(game, "2-3")
	host.move(game, "undo").wantMoves(4, "someone else’s")
	if r := host.move(game, "unrestart").wantMoves(5, "undone"); !maps.Equal(r.cells(), work) {
		t.Error("the work did not come back")
	}
	host.move(game, "unrestart").wantMoves(5, "no restart")
}

func TestALateScreenGetsOnlyWhatChanged(t *testing.T) {
	t.Parallel()
	host, guest := hostAndGuest(t, "jigsaw", "pieces", "1000")
	for piece := range 5 {
		host.play(piece, fmt.Sprintf("%d@%d,333", piece, 200*piece+33))
	}
	for what, r := range map[string]reply{
		"a drop":      guest.play(0, "500@1033,1033"),
		"a hint":      guest.htmx().post(guest.game+"/hint", "version", "0").ok(),
		"catching up": guest.htmx().get(guest.game + "?version=0").ok(),
	} {
		if groups := r.Find(".group").Length(); r.board("base") != "0" || groups != 6 || len(r.body) > 10_000 {
			t.Errorf("%s: %d groups in %d bytes, on base %q", what, groups, len(r.body), r.board("base"))
		}
	}
	if r := guest.htmx().post(guest.game+"/moves", "move", "600@2033,33", "version", "0", "shown", "7").ok(); r.board("base") != "7" || r.Find(".group").Length() != 1 {
		t.Errorf("a move that waited was answered on base %q", r.board("base"))
	}
	for range 40 {
		host.move(host.game, "pause", "resume")
	}
	if r := guest.htmx().get(guest.game + "?version=0").ok(); r.board("base") != "" || r.Find(".group").Length() < 900 {
		t.Error("a screen that is long behind did not get the whole board")
	}
}

func TestAMoveResentAfterTwoDevicesAreJoinedAppliesOnce(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	phone, laptop := s.visitor(), s.visitor()
	p := phone.pageOn(phone.newGame("swap", "rows", "4", "cols", "4"))
	p.play(0, "0-1")
	phone.post(laptop.post("/devices").location()).location()
	p.sent = 0
	p.play(0, "0-1", "1-2").wantMoves(2, "")
	p.play(0, "2-3").wantMoves(3, "")
}
