package handlers_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestLeavingARaceGivesNoFreshStart(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	link := host.link(game, "challenge")
	entrant, own := s.joinAs(link, "Bo")
	entrant.htmx().post(own + "/hint").ok()
	entrant.move(own, "L").ok()

	entrant.post(own+"/delete").follow().wantCount("a[href='"+own+"']", 0)
	entrant.get(own).want(http.StatusNotFound)
	if table := host.get(game + "/results.csv").ok().body; !strings.Contains(table, "Bo,Playing") || !strings.Contains(table, ",1,1,") {
		t.Errorf("the results lost the move or the hint: %q", table)
	}
	if again := entrant.post(link).location(); again != own || entrant.get(own).ok().board("moves") != "1" {
		t.Errorf("the link leads to %s, want %s as it was left", again, own)
	}

	host.post(link + "/revoke").location()
	entrant.post(own + "/delete").location()
	entrant.post(link).want(http.StatusGone)
	entrant.get(own).want(http.StatusNotFound)
	if table := host.get(game + "/results.csv").ok().body; !strings.Contains(table, "Bo,") {
		t.Errorf("the result went with the copy: %q", table)
	}
}

func TestOnlyANewLinkLetsARemovedPlayerBack(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	old := []string{host.link(game, "together"), host.link(game, "watch"), host.link(game, "challenge")}
	guest, _ := s.joinAs(old[0], "Bo")
	host.post(game + "/people/1/remove").location()
	for _, link := range old {
		guest.get(link).refused(http.StatusForbidden, "removed you")
		guest.post(link).refused(http.StatusForbidden, "removed you")
	}

	guest.post(host.link(game, "watch")).follow()
	guest.post(old[0]).refused(http.StatusForbidden, "removed you")
	guest.post(game + "/delete").location()
	guest.post(old[0]).refused(http.StatusForbidden, "removed you")

	guest.post(host.link(game, "together")).follow()
	guest.move(game, "L").ok()
}

func TestAGiftStaysAMysteryWhenItsSenderLeaves(t *testing.T) {
	t.Parallel()
	for _, leaving := range []string{"the game", "everything"} {
		s := newSite(t)
		sender := s.visitor()
		game := sender.easyGame()
		nana, own := s.joinAs(sender.link(game, "challenge", "message", "Hello", "mystery", "on"), "")
		if leaving == "everything" {
			game = "/everything"
		}
		sender.post(game + "/delete").location()
		nana.get(own).ok().wantCount("#clock, #show-picture", 0)
		nana.get("/games").ok().wantCount("img[src*='/pictures/']", 0)
		nana.move(own, "L2").ok().wantCount("#leaderboard", 0)
	}
}

func TestALinkDoesNotLeadToTheHostsOtherLevels(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	collection := strings.TrimPrefix(host.importLevels("mine.sok", "#####\n#@$.#\n#####").location(), "/collections/")
	game := host.newGame("sokoban", "collection", collection)
	for _, kind := range []string{"together", "watch", "challenge"} {
		link := host.link(game, kind)
		guest, page := s.joinAs(link, "")
		for _, path := range []string{link, page, "/", "/games"} {
			if strings.Contains(guest.get(path).ok().body, collection) {
				t.Errorf("by a %s link, %s names the collection", kind, path)
			}
		}
	}
}
