package handlers_test

import (
	"regexp"
	"strings"
	"testing"
)

func (v *visitor) inChinese() *visitor { return v.with("Accept-Language", "zh-CN,zh;q=0.9,en;q=0.8") }

func TestTheSwitchOverridesTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor().inChinese()
	language := func(r reply) string { return r.Find("html").AttrOr("lang", "") }
	if got := language(v.get("/")); got != "zh-Hans" {
		t.Errorf("the page is in %q", got)
	}
	if page := v.post("/language", "language", "en", "back", "/records").follow(); language(page) != "en" || page.Find("h1").Text() != "Records" {
		t.Errorf("after the switch, the page is %q in %q", page.Find("h1").Text(), language(page))
	}
}

func TestRefusalsAreTranslated(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor().inChinese()
	english := regexp.MustCompile(`[a-z]{2,} [a-z]{2,}`)
	for _, r := range []reply{
		v.get("/nowhere"),
		v.get("/s/mistyped"),
		v.post("/games", "mode", "slide", "start", "2 1/3 0"),
		v.post("/games", "mode", "sokoban", "start", "####\n#$.#\n####"),
		v.upload("/pictures", "picture", "a.jpg", []byte("%PDF-1.7")),
		v.move(v.easyGame(), "?"),
	} {
		if alert := r.alert(); alert == "" || english.MatchString(alert) {
			t.Errorf("%s: the alert is %q", r.what, alert)
		}
	}
}

func TestOnlyBuiltInTitlesAreTranslated(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor().inChinese()
	if title := v.get(v.newGame("sokoban", "collection", "small-rooms", "level", "5")).Find("#title").Text(); !strings.Contains(title, "菱形") {
		t.Errorf("a built-in level is called %q", title)
	}
	own := v.upload("/collections", "levels", "a.sok", []byte("#####\n#@$.#\n#####\nTitle: Diamond")).follow()
	if title := own.Find("[data-level] b").Text(); title != "Diamond" {
		t.Errorf("an imported level is called %q", title)
	}
}

func TestPlayersOfOneGameEachReadTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	host := s.visitor()
	game := host.easyGame()
	guest, _ := s.joinAs(host.link(game, "together"), "Mei")
	english, chinese := host.openFeed(game), guest.inChinese().openFeed(game)
	host.move(game, "L").ok()
	for want, f := range map[string]*feed{"1 move<": english, "1 步<": chinese} {
		if event := f.until("", `data-version="1"`); !strings.Contains(event.body, want) {
			t.Errorf("%q is not in %q", want, event.Find("#status").Text())
		}
	}
}
