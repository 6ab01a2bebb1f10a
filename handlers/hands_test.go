package handlers_test

import (
	"net/http"
	"strings"
	"testing"
)

// sharedJigsaw has 12 pieces in rows of four, and two players.
func sharedJigsaw(t *testing.T) (game string, host, guest *visitor) {
	s := newSite(t)
	host, guest = s.visitor(), s.visitor()
	game = host.newJigsaw(12)
	guest.post(host.link(game, "together"), "name", "Bo").follow()
	return game, host, guest
}

func (r reply) wantNotice(moves, words string) {
	r.from.t.Helper()
	notice := r.ok().Find("[data-notice]").Text()
	if r.board("moves") != moves || !strings.Contains(notice, words) || words == "" && notice != "" {
		r.from.t.Errorf("%s: %s moves and the notice %q, want %s and %q", r.what, r.board("moves"), notice, moves, words)
	}
}

func TestAPieceInAnotherHandCannotBeTaken(t *testing.T) {
	t.Parallel()
	game, host, guest := sharedJigsaw(t)
	host.move(game, "0-4", "1-5").wantNotice("2", "")
	host.post(game+"/hold", "tile", "0,7,99999").want(http.StatusNoContent)

	guest.post(game+"/hold", "tile", "1").refused(http.StatusConflict, "else’s hand")
	for _, move := range []string{"0-0", "1-1", "7-7"} {
		guest.move(game, move).wantNotice("2", "else’s hand")
	}
	// The undo of a refused move takes no other in its place.
	guest.move(game, "11-11", "7-7", "undo").wantNotice("3", "else’s hand")
	host.move(game, "7-7").wantNotice("4", "")

	host.post(game+"/hold", "tile", "").want(http.StatusNoContent)
	guest.move(game, "1-1").wantNotice("5", "")
}

func TestEachPlayerUndoesTheirOwnDrop(t *testing.T) {
	t.Parallel()
	game, host, guest := sharedJigsaw(t)
	guest.move(game, "undo").wantNotice("0", "nothing to undo")
	host.move(game, "0-0")
	guest.move(game, "undo").wantNotice("1", "nothing to undo")
	guest.move(game, "1-1", "11-11")
	host.move(game, "undo").wantNotice("2", "")
	page := guest.get(game)
	for piece, want := range map[string]int{"0": 0, "1": 1, "11": 1} {
		if placed := page.Find("[data-offset='0,0'] > [data-tile='" + piece + "']").Length(); placed != want {
			t.Errorf("piece %s is placed %d times, want %d", piece, placed, want)
		}
	}
	host.move(game, "redo").wantNotice("3", "")

	host.move(game, "2-6")
	guest.move(game, "3-7")
	host.move(game, "undo").wantNotice("5", "touched those pieces")
	guest.move(game, "undo", "2-5")
	host.move(game, "undo").wantNotice("5", "touched those pieces")
	host.wantWholeTable(game, 12)
}

func TestShowMeLeavesAPieceInAnotherHand(t *testing.T) {
	t.Parallel()
	game, host, guest := sharedJigsaw(t)
	guest.post(game+"/hold", "tile", "0").want(http.StatusNoContent)
	host.post(game+"/show").follow().wantNotice("0", "else’s hand")
	guest.post(game+"/hold", "tile", "").want(http.StatusNoContent)
	host.post(game+"/show").follow().wantNotice("1", "")
}
