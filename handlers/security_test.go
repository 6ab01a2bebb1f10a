package handlers_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"pintu/game/play"
)

func TestAStrangerCanNeitherReadNorMove(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	owner, stranger := s.visitor(), s.visitor()
	game := owner.easyGame()
	for range 2 {
		for _, path := range []string{game, "/games/" + play.NewID(), "/games/%00"} {
			stranger.get(path).refused(http.StatusNotFound, "Continue on another device")
			stranger.move(path, "L").refused(http.StatusNotFound, "")
		}
		stranger.easyGame() // and again with a session of their own
	}
	if got := owner.get(game).board("version"); got != "0" {
		t.Errorf("the version is %s", got)
	}
}

func TestCrossSitePostsAreRefused(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	game := v.easyGame()
	v.with("Sec-Fetch-Site", "cross-site").post(game+"/moves", "move", "L").refused(http.StatusForbidden, "another site")
	v.with("Origin", "https://elsewhere.example").post("/games", "mode", "swap").refused(http.StatusForbidden, "another site")
	v.with("Origin", v.url).post(game+"/moves", "move", "L").location()
}

func TestTheSessionCookieIsGuardedAndLasts(t *testing.T) {
	t.Parallel()
	cookie, err := http.ParseSetCookie(newSite(t).visitor().post("/games", "mode", "swap").header.Get("Set-Cookie"))
	must(t, err)
	if days := cookie.MaxAge / 86400; !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || days < 399 {
		t.Errorf("the cookie is %s", cookie)
	}
}

func TestPagesLoadOnlyOurOwnFilesAndThoseAreCachedForGood(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	pages := []string{"/", "/new", "/pictures"}
	for _, kind := range play.Kinds() {
		pages = append(pages, v.newGame(kind.Name))
	}
	elsewhere := regexp.MustCompile(`(src|href|action)="(\w+:|//)`)
	for _, path := range pages {
		page := v.get(path).ok()
		if policy := page.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self'; style-src-attr") {
			t.Errorf("%s: the policy is %q", path, policy)
		}
		if found := elsewhere.FindString(page.body); found != "" {
			t.Errorf("%s has %s", path, found)
		}
		for _, element := range page.Find(`script[src], link[href^="/static/"]`).EachIter() {
			file := v.with("Accept-Encoding", "gzip").get(element.AttrOr("src", element.AttrOr("href", ""))).ok()
			compressed := file.header.Get("Content-Encoding") == "gzip" || file.header.Get("Content-Type") == "image/png"
			if !strings.Contains(file.header.Get("Cache-Control"), "immutable") || !compressed {
				t.Errorf("%s: %v", file.what, file.header)
			}
		}
	}
}

func TestOddAddressesGetAPage(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	v.get("/nowhere").refused(http.StatusNotFound, "no page")
	v.get("/static/0/js/nothing.js").refused(http.StatusNotFound, "no page")
	v.get(v.easyGame()+"/moves").refused(http.StatusMethodNotAllowed, "cannot be opened")
	for _, path := range []string{"/", "/healthz", "/readyz"} {
		v.send(http.MethodHead, path, nil).ok()
	}
}

func TestTheLanguageSwitchLeadsOnlyToOurPages(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for back, want := range map[string]string{"/new?mode=spot": "/new?mode=spot", "//elsewhere.example": "/", `/\elsewhere.example`: "/", "https://elsewhere.example": "/"} {
		if got := v.post("/language", "language", "zh-Hans", "back", back).location(); got != want {
			t.Errorf("back=%s leads to %s", back, got)
		}
	}
}
