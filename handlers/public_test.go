package handlers_test

import (
	"database/sql"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"pintu/game/play"
	"pintu/handlers"
)

func withRateLimits(_ *play.Config, config *handlers.Config) { config.RateLimit = true }

func trusting(network string) func(*play.Config, *handlers.Config) {
	return func(_ *play.Config, config *handlers.Config) {
		config.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(network)}
	}
}

func TestForwardedSchemeAndHostCountOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	for network, believed := range map[string]bool{"127.0.0.1/32": true, "10.0.0.0/8": false} {
		v := newSite(t, trusting(network)).visitor().with("X-Forwarded-Proto", "https").with("X-Forwarded-Host", "example.com")
		created := v.post("/games", "mode", "slide")
		cookie := created.header.Get("Set-Cookie")
		if strings.HasSuffix(cookie, "; Secure") != believed {
			t.Errorf("trusting %s, the cookie is %s", network, cookie)
		}
		session, _, _ := strings.Cut(cookie, ";")
		page := v.with("Cookie", session).post(created.location()+"/links", "kind", "watch").follow()
		if link := page.Find("a[data-link]").AttrOr("href", ""); strings.HasPrefix(link, "https://example.com/s/") != believed {
			t.Errorf("trusting %s, the link is %s", network, link)
		}
		// An older browser says only where a post comes from.
		if r := v.with("Origin", "https://example.com").post("/language"); (r.status == http.StatusSeeOther) != believed {
			t.Errorf("trusting %s, a post from the public address got %d", network, r.status)
		}
	}
}

func TestEveryCookieOfAnHTTPSSiteIsSecure(t *testing.T) {
	t.Parallel()
	v := newSite(t, func(_ *play.Config, config *handlers.Config) {
		config.BaseURL = &url.URL{Scheme: "https", Host: "example.com", Path: "/pintu"}
	}).visitor()
	for _, path := range []string{"/pintu/games", "/pintu/language"} {
		cookie, err := http.ParseSetCookie(v.post(path, "mode", "slide").header.Get("Set-Cookie"))
		must(t, err)
		if !cookie.Secure || cookie.Path != "/pintu/" {
			t.Errorf("%s set %v", path, cookie)
		}
	}
}

// untilLimited repeats a request until it is refused for its rate.
func untilLimited(t *testing.T, ask func(i int) reply) reply {
	t.Helper()
	for i := range 3000 {
		if r := ask(i); r.status == http.StatusTooManyRequests {
			return r
		}
	}
	t.Fatal("no limit was met")
	return reply{}
}

func TestPastARateComesAMessageAndPlayGoesOn(t *testing.T) {
	t.Parallel()
	v := newSite(t, withRateLimits).visitor()
	game := v.easyGame()
	for words, ask := range map[string]func(int) reply{
		"new games": func(int) reply { return v.post("/games", "mode", "none") },
		"uploads":   func(int) reply { return v.upload("/pictures", "picture", "empty.jpg", nil) },
	} {
		r := untilLimited(t, ask)
		r.refused(http.StatusTooManyRequests, words)
		if wait := r.header.Get("Retry-After"); len(wait) != 1 || wait == "0" {
			t.Errorf("%s: Retry-After is %q", words, wait)
		}
	}
	v.followHints(game)
	v.visitor().easyGame()
}

func TestAVisitorCannotChooseTheirAddress(t *testing.T) {
	t.Parallel()
	from := func(s *site, chain string) reply {
		return s.visitor().with("X-Forwarded-For", chain).upload("/pictures", "picture", "empty.jpg", nil)
	}
	direct := newSite(t, withRateLimits)
	untilLimited(t, func(i int) reply { return from(direct, fmt.Sprintf("2001:db8:%x::1", i)) })

	proxied := newSite(t, withRateLimits, trusting("127.0.0.0/8"))
	untilLimited(t, func(i int) reply { return from(proxied, fmt.Sprintf("2001:db8:%x::1, 192.0.2.1, 127.0.0.2", i)) })
	from(proxied, "192.0.2.2").want(http.StatusBadRequest)
}

func TestAPlayerHasOnlySoManyStreams(t *testing.T) {
	t.Parallel()
	v := newSite(t, withRateLimits).visitor()
	events := v.easyGame() + "/events"
	var last *http.Response
	for range 20 {
		var err error
		last, err = v.client.Get(v.url + events)
		must(t, err)
		if body := last.Body; last.StatusCode == http.StatusOK {
			t.Cleanup(func() { body.Close() })
		} else {
			t.Fatal(last.Status)
		}
	}
	v.get(events).refused(http.StatusTooManyRequests, "Close a tab")
	last.Body.Close()
	waitFor(t, "a place for another stream", func() bool { return v.send(http.MethodHead, events, nil).status == http.StatusOK })
}

func TestBrowsingStoresNothing(t *testing.T) {
	t.Parallel()
	s := newSite(t, withRateLimits)
	db, err := sql.Open("sqlite", filepath.Join(s.data, "pintu.db"))
	must(t, err)
	defer db.Close()
	db.SetMaxOpenConns(1)
	version := func() (n int) {
		must(t, db.QueryRow("PRAGMA data_version").Scan(&n))
		return n
	}
	before := version()
	for _, path := range []string{"/", "/keys", "/new?picture=garden", "/games", "/pictures", "/collections", "/sets"} {
		if cookie := s.visitor().get(path).ok().header.Get("Set-Cookie"); cookie != "" {
			t.Errorf("%s set the cookie %s", path, cookie)
		}
	}
	if version() != before {
		t.Error("browsing wrote to the database")
	}
	if s.visitor().easyGame(); version() == before {
		t.Error("a new game went unnoticed, so this test sees nothing")
	}
}
