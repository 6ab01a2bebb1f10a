package handlers_test

import (
	"bytes"
	"image/jpeg"
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestAGiftKeepsItsSecretsUntilItIsSolved(t *testing.T) {
	t.Parallel()
	const message = "生日快乐, <b>Nana</b>!"
	for mode, fields := range map[string][]string{
		"swap": nil, "slide": {"rows", "2", "cols", "3"}, "spot": {"misplaced", "2"}, "jigsaw": {"pieces", "6"},
		"sokoban": {"start", "######\n#@ $.#\n######"},
	} {
		t.Run(mode, func(t *testing.T) {
			s := newSite(t)
			sender, recipient := s.visitor(), s.visitor()
			game := sender.newGame(mode, append(fields, "picture", "reef")...)
			link := sender.link(game, "challenge", "message", message, "name", "Mei", "mystery", "on")

			invitation := recipient.get(link).ok()
			if !strings.Contains(invitation.openGraph("title"), "Mei") || invitation.openGraph("image") != s.url+link+"/preview" {
				t.Errorf("the preview is %q with %q", invitation.openGraph("title"), invitation.openGraph("image"))
			}
			if strings.Contains(invitation.body, game[len("/games/"):]) || strings.Contains(invitation.body, "reef") ||
				invitation.Find("input[name=name]").Length() > 0 || invitation.header.Get("Set-Cookie") != "" {
				t.Error("the invitation names the game or its picture, asks a name, or sets a cookie")
			}
			preview := recipient.get(link + "/preview").ok()
			if _, err := jpeg.DecodeConfig(bytes.NewReader([]byte(preview.body))); err != nil || preview.body == recipient.get("/pictures/reef").body {
				t.Errorf("the preview is the picture itself, or no JPEG: %v", err)
			}
			if sender.get(game+"/results").ok().Find("tbody tr").Length() > 0 {
				t.Error("looking at the invitation joined it")
			}

			own := recipient.post(link).location()
			table := recipient.get(own).ok()
			if table.Find("#clock").Length() > 0 || mode != "spot" && table.Find("#show-picture").Length() > 0 {
				t.Error("the mystery has a clock, or a view of the finished picture")
			}
			for _, body := range []string{
				invitation.body, table.body, recipient.get(link).body, recipient.get("/games").body, recipient.get(own + "/replay").body,
				recipient.htmx().get(own + "/leaderboard").body, recipient.openFeed(own).until("", "board").body,
			} {
				if strings.Contains(body, "生日快乐") {
					t.Errorf("the message left the server early: %.200s", body)
				}
			}

			solved := recipient.followHints(own)
			if got := solved.Find(".message").Text(); got != message || solved.Find("#leaderboard").Length() > 0 {
				t.Errorf("the message is %q, or there is a leaderboard", got)
			}
			if sender.get(game+"/results").ok().Find("tr[data-solved]").Length() != 1 {
				t.Error("the sender cannot see that it was solved")
			}
			if other, path := s.joinAs(link, ""); strings.Contains(other.get(path).ok().body, "生日快乐") {
				t.Error("one player's solve gave the message to another")
			}
			if recipient.get(own+"/replay?step=99999").ok().board("status") != "solved" {
				t.Error("the replay does not end solved")
			}
		})
	}
}

func TestBadLinksGetFriendlyPages(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	link := host.link(game, "together")
	check := func(link string, status int, words string) {
		t.Helper()
		v := s.visitor()
		for _, r := range []reply{v.get(link), v.post(link), v.get(link + "/preview")} {
			r.refused(status, words)
		}
	}
	for _, mistyped := range []string{link[:len(link)-1], link[:len(link)-1] + ".", "/s/%00", "/s/拼图", "/s/" + strings.Repeat("a", 500)} {
		check(mistyped, http.StatusNotFound, "mistyped")
	}
	host.post(link + "/revoke").follow()
	check(link, http.StatusGone, "ended")
	link = host.link(game, "challenge")
	host.post(game + "/delete").follow()
	check(link, http.StatusNotFound, "deleted")
}

func TestOpeningALinkAgainReturnsAndRenames(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	for kind, list := range map[string]string{"together": "/share", "challenge": "/results"} {
		link := host.link(game, kind)
		v, first := s.joinAs(link, "Bo")
		if again := v.get(link).ok(); again.Find("[name=name]").AttrOr("value", "") != "Bo" && !strings.Contains(again.Find("button").Text(), "Carry on as Bo") {
			t.Errorf("%s: the invitation does not know Bo", kind)
		}
		for _, name := range []string{"Bao", ""} {
			if again := v.post(link, "name", name).location(); again != first {
				t.Errorf("%s: joining again led to another game", kind)
			}
			if names := host.get(game + list).ok().textsOf("bdi"); !slices.Contains(names, "Bao") || slices.Contains(names, "Bo") {
				t.Errorf("%s: the host sees %q", kind, names)
			}
		}
	}
}

func TestNamesStayText(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]string{
		`<img src=x onerror="alert(1)">`: `<img src=x onerror="alert(1)">`,
		`"><script>%s %d {{.}}`:          `"><script>%s %d {{.}}`,
		"王小明 👩‍👩‍👧":                      "王小明 👩‍👩‍👧",
		"مريم":                           "مريم",
		"a\r\n\r\nevent: ended\x00":      "a event: ended",
		"\u202eMei\xff":                  "Mei\uFFFD",
	} {
		s := newSite(t)
		host := s.visitor()
		game := host.easyGame()
		link := host.link(game, "together", "name", typed)
		feed := host.openFeed(game)
		guest, _ := s.joinAs(link, typed)
		guest.openFeed(game)
		entrant, own := s.joinAs(host.link(game, "challenge"), typed)
		for where, got := range map[string]string{
			"event":       feed.until("people", "person-1").Find("#person-1 bdi").Text(),
			"preview":     strings.TrimPrefix(s.visitor().get(link).openGraph("title"), "Solve this with "),
			"invitation":  strings.TrimPrefix(s.visitor().get(link).Find("h1").Text(), "Solve this with "),
			"share sheet": host.get(game + "/share").Find("#member-1 bdi").Text(),
			"leaderboard": entrant.move(own, "L2").Find("#leaderboard bdi").Text(),
			"table":       host.get(game + "/results").Find("tbody bdi").Text(),
			"CSV":         host.resultRows(game)[1][0],
		} {
			if got != want {
				t.Errorf("in the %s, %q became %q", where, typed, got)
			}
		}
	}
}
