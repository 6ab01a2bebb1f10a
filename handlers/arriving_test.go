package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"pintu/game/play"
	"pintu/handlers"
)

func underBase(base string) func(*play.Config, *handlers.Config) {
	return func(_ *play.Config, c *handlers.Config) {
		if base != "" {
			c.BaseURL = &url.URL{Scheme: "http", Host: "pintu.example", Path: base}
		}
	}
}

func TestLinksSurviveWhatIsAddedToThem(t *testing.T) {
	t.Parallel()
	for _, base := range []string{"", "/Play"} {
		s := newSite(t, underBase(base))
		host := s.visitor()
		game := host.post(base+"/games", "mode", "swap").location()
		link := host.link(game, "together")
		for _, link := range []string{link, host.post(base + "/devices").location()} {
			forms := []string{strings.ToUpper(link), strings.ToUpper(link) + "."}
			for _, end := range []string{".", ")", "/", "/.", "//", "。", "%20", "，快来", "&fbclid=x", "?fbclid=x", "%0A", "%E2%80%8B", "%22%3E", "%FF", "%2F", "and", "/)x/y"} {
				forms = append(forms, link+end)
			}
			for _, form := range forms {
				page := s.visitor().get(form).ok()
				equal(t, form, page.Find("main form[method=post]").AttrOr("action", ""), link)
				equal(t, "cookie", page.header.Get("Set-Cookie"), "")
				s.visitor().send(http.MethodHead, form, nil).ok()
			}
		}
		equal(t, "preview", host.get(strings.ToUpper(link)+"/preview").ok().header.Get("Content-Type"), "image/jpeg")
		equal(t, "question", host.get(link+"/revoke").ok().Find("#share form").AttrOr("action", ""), link+"/revoke")
		s.visitor().get(link[:len(link)-1]+".").refused(http.StatusNotFound, "cut short")
	}
}

func TestRobotsAndTheIconAreAtTheRoot(t *testing.T) {
	t.Parallel()
	for _, base := range []string{"", "/play"} {
		v := newSite(t, underBase(base)).visitor()
		for _, folder := range []string{"", base} {
			if icon := v.get(folder + "/favicon.ico").ok(); http.DetectContentType([]byte(icon.body)) != icon.header.Get("Content-Type") {
				t.Errorf("the icon is not a %s", icon.header.Get("Content-Type"))
			}
			previewers, rest, _ := strings.Cut(v.get(folder+"/robots.txt").ok().body, "User-agent: *\n")
			links, pictures := "Disallow: "+base+"/s/\n", "Disallow: "+base+"/pictures/\n"
			if !strings.Contains(rest, links) || !strings.Contains(rest, pictures) ||
				!strings.Contains(previewers, "Twitterbot") || strings.Contains(previewers, links) || !strings.Contains(previewers, pictures) {
				t.Errorf("robots.txt is\n%s%s", previewers, rest)
			}
		}
	}
}

func TestABrowserThatRefusesCookiesIsToldSo(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	link := host.link(game, "together")

	v := s.visitor().with("Referer", s.url+"/")
	v.client = &http.Client{}
	for _, r := range []reply{
		v.post("/games", "mode", "swap"), v.post(link), v.post("/devices"),
		v.upload("/pictures", "picture", "a.jpg", builtIn(t, "reef.thumb.jpg")),
		v.upload("/collections", "levels", "a.sok", []byte("#####\n#@$.#\n#####")),
	} {
		r.refused(http.StatusForbidden, "refuses cookies")
	}
	for _, path := range []string{link, "/new?picture=reef", "/games"} {
		equal(t, path, v.get(path).ok().header.Get("Set-Cookie"), "")
	}

	// A stranger is told what a game's address is, even by way of one of our pages.
	s.visitor().with("Referer", "https://chat.example/").get(game).refused(http.StatusNotFound, "another browser")
	stranger := s.visitor().with("Referer", s.url+"/")
	stranger.client.CheckRedirect = nil
	stranger.get(game).refused(http.StatusNotFound, "another browser")
}
