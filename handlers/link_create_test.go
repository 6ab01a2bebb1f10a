package handlers_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"pintu/game/play"
	"pintu/handlers"
)

func TestTheNewLinkComesFirst(t *testing.T) {
	t.Parallel()
	host := newSite(t).visitor()
	game := host.easyGame()
	var made []string
	for _, kind := range []string{"together", "watch", "challenge", "together", "challenge", "watch"} {
		page := host.post(game+"/links", "kind", kind).follow()
		links := page.Find("a[data-link]")
		address := links.AttrOr("href", "")
		if slices.Contains(made, address) || links.AttrOr("data-link", "") != kind || !strings.HasPrefix(address, host.url+"/s/") {
			t.Fatalf("the first link after making a %s link is %s", kind, address)
		}
		if made = append(made, address); links.Length() != len(made) || page.Find("svg.qr path").Length() == 0 {
			t.Errorf("the sheet has %d links of %d, or no QR code", links.Length(), len(made))
		}
	}
	host.post(game+"/links", "kind", "party").refused(http.StatusBadRequest, "party")
}

func TestLoopbackAddressesAreExplained(t *testing.T) {
	t.Parallel()
	for base, explained := range map[string]bool{
		"http://127.0.0.1:8080": true, "http://localhost": true, "http://[::1]:80": true, "http://0.0.0.0:8080": true,
		"http://192.168.1.7:8080": false, "http://localhost.example": false,
	} {
		// The address is only printed: every request goes to the test's own server.
		host := newSite(t, func(_ *play.Config, c *handlers.Config) { c.BaseURL, _ = url.Parse(base) }).visitor()
		page := host.post(host.easyGame()+"/links", "kind", "watch").follow()
		if got := page.Find("[data-loopback]").Length() > 0; got != explained || !strings.HasPrefix(page.Find("a[data-link]").Text(), base+"/s/") {
			t.Errorf("%s: explained is %v, and the link is %s", base, got, page.Find("a[data-link]").Text())
		}
	}
}

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	longName, longMessage := strings.Repeat("名", 41), strings.Repeat("🎂", 1001)
	for _, c := range []struct{ name, message, alert string }{
		{"Mei", longMessage, "1,000"}, {longName, "Hello\nyou", "40"}, {"Mei", " ", "needs a message"},
	} {
		r := host.post(game+"/links", "kind", "challenge", "gift", "on", "name", c.name, "message", c.message)
		r.refused(http.StatusBadRequest, c.alert)
		if r.Find("textarea").Text() != c.message || r.Find("[name=name]").AttrOr("value", "") != c.name {
			t.Errorf("the form lost something when refused for %q", c.alert)
		}
	}
	if page := host.get(game + "/share").ok(); page.Find("a[data-link]").Length() > 0 || page.Find("[name=name]").AttrOr("value", "?") != "" {
		t.Error("a refused order left a link or a name behind")
	}

	host.link(game, "challenge", "name", strings.Repeat("名", 40), "message", strings.Repeat("a\r\n", 499)+"🎂🎂")
	for _, r := range []reply{s.visitor().post(host.link(game, "challenge"), "name", longName), host.post(game+"/name", "name", longName)} {
		r.refused(http.StatusBadRequest, "40")
		if r.Find("[name=name]").AttrOr("value", "") != longName {
			t.Errorf("%s lost the name", r.what)
		}
	}
}

func TestOnlyModesThatCanHideThePictureOfferAMystery(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	for mode, offered := range map[string]bool{"swap": true, "slide": true, "jigsaw": true, "spot": false, "sokoban": false} {
		game := host.newGame(mode)
		recipient, _ := s.joinAs(host.link(game, "challenge", "message", "Hello", "mystery", "on"), "")
		if got := recipient.get("/games").ok().Find(".wrapped").Length() > 0; got != offered {
			t.Errorf("%s: the gift is a mystery: %v", mode, got)
		}
	}
}
