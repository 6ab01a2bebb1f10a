package handlers_test

import (
	"net/http"
	"path"
	"strings"
	"testing"
)

func TestWhoeverLosesAGameIsToldWhy(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(_ *testing.T, s, _ *site) {
		for _, c := range []struct{ kind, act, by, words string }{
			{"together", "{game}/people/1/remove", "host", "has removed you"},
			{"together", "{link}/revoke", "host", "ended the link"},
			{"watch", "{link}/revoke", "host", "ended the link"},
			{"together", "{game}/delete", "host", "has been deleted, for everyone"},
			{"watch", "{game}/delete", "host", "has been deleted, for everyone"},
			{"together", "{game}/delete", "guest", "You have left"},
			{"together", "{picture}/delete", "host", "picture of this game has been deleted"},
			{"challenge", "{picture}/delete", "host", "picture of this game has been deleted"},
			{"together", "/everything/delete", "host", "has been deleted"},
		} {
			host := s.visitor()
			picture := host.newPicture()
			game := host.newGame("swap", "picture", path.Base(picture), "rows", "2", "cols", "2")
			link := host.link(game, c.kind)
			guest, seen := s.joinAs(link, "Bo")
			act := strings.NewReplacer("{game}", game, "{link}", link, "{picture}", picture).Replace(c.act)
			map[string]*visitor{"host": host, "guest": guest}[c.by].post(act).location()

			guest.get(seen).refused(http.StatusNotFound, c.words)
			guest.move(seen, "0-1").refused(http.StatusNotFound, c.words)
			stranger := s.visitor()
			stranger.easyGame()
			stranger.get(seen).refused(http.StatusNotFound, "belongs to another browser")
		}
	})
}

func TestAHostWhoDeletesAGameGoesToMyGames(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	s.joinAs(host.link(game, "together"), "Bo")
	equal(t, "the redirect", host.post(game+"/delete").location(), "/games")
	page := host.get(game)
	page.refused(http.StatusNotFound, "You have deleted this game")
	equal(t, "the page's next", page.header.Get("Refresh"), "0; url=/games")
}

// twoLevels has a guest follow the host from a solved level to the next.
func twoLevels(s *site) (host, guest *visitor, first, second string) {
	s.t.Helper()
	host = s.visitor()
	first = host.newGame("swap", "rows", "2", "cols", "2")
	guest, _ = s.joinAs(host.link(first, "together"), "Bo")
	host.sortSwap(first)
	return host, guest, first, host.post(first + "/next").location()
}

func TestLeavingAFinishedLevelKeepsTheOneInProgress(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(_ *testing.T, s, _ *site) {
		host, guest, first, second := twoLevels(s)
		guest.get(first+"/delete").ok().wantText("main", "You stay in the game")
		list := guest.post(first + "/delete").follow()
		list.wantCount("a[href='"+first+"']", 0)
		list.wantCount("a[href='"+second+"']", 1)
		guest.move(second, "0-1").ok()
		host.get(first).ok()
	})
}

func TestDeletingThePresentLevelStrandsNobody(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(t *testing.T, s, _ *site) {
		host, guest, first, second := twoLevels(s)
		host.post(second + "/delete").location()
		back := guest.get(second)
		equal(t, "the guest's way", back.location(), first)
		back.follow().wantText("body", "has been deleted")
		again := host.post(first + "/next").location()
		guest.move(again, "0-1").ok()
	})
}

func TestRevokingOneLinkLeavesWhatAnotherGave(t *testing.T) {
	t.Parallel()
	onEachDatabase(t, func(_ *testing.T, s, _ *site) {
		for revoked, status := range map[string]int{"together": http.StatusForbidden, "watch": http.StatusOK} {
			host := s.visitor()
			game := host.easyGame()
			links := map[string]string{"watch": host.link(game, "watch"), "together": host.link(game, "together")}
			bo, _ := s.joinAs(links["watch"], "Bo")
			bo.post(links["together"]).location()
			host.post(links[revoked] + "/revoke").location()
			bo.get(game).ok()
			bo.move(game, "L").want(status)
		}
	})
}
