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

// switchTo follows a page's link to the languages, as a browser without scripts does, and chooses one.
func (v *visitor) switchTo(tag string, from reply) reply {
	sheet := v.get(from.Find(`a[href^="/language?"]`).AttrOr("href", "/no-switch")).ok()
	return v.post("/language",
		"language", sheet.Find("button[lang="+tag+"]").AttrOr("value", ""), "back", sheet.Find("[name=back]").AttrOr("value", ""))
}

func TestTheSwitchOffersEveryLanguageAndComesBack(t *testing.T) {
	t.Parallel()
	v := newSite(t).visitor()
	for tag, title := range map[string]string{"de": "Rekorde", "en": "Records", "es": "Récords", "fr": "Records", "ja": "記録", "zh-Hans": "纪录"} {
		page := v.switchTo(tag, v.get("/records?a=1&b=2"))
		if got := page.location(); got != "/records?a=1&b=2" {
			t.Errorf("%s leads to %s", tag, got)
		}
		if page = page.follow(); page.Find("html").AttrOr("lang", "") != tag || page.Find("h1").Text() != title {
			t.Errorf("%s gives %q", tag, page.Find("h1").Text())
		}
	}
	if got := v.get("/language?back=//example.com").Find("[name=back]").AttrOr("value", ""); got != "/" {
		t.Errorf("the sheet would lead to %s", got)
	}
}

func TestTheSwitchOnAnErrorPageDoesNotGoHome(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	v := s.visitor()
	if got := v.switchTo("fr", v.get("/s/mistyped")).location(); got != "/s/mistyped" {
		t.Errorf("from a mistyped link, the switch leads to %s", got)
	}
	refused := v.with("Referer", s.url+"/new?mode=slide").post("/games", "mode", "slide", "start", "2 1/3 0")
	if got := v.switchTo("de", refused).location(); got != "/new?mode=slide" {
		t.Errorf("from a refused form, the switch leads to %s", got)
	}
}
