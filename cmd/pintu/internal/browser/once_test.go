package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pintu/cmd/pintu/internal/harness"
)

// throughProxy is the server's address by way of a proxy that may change each reply.
func throughProxy(t *testing.T, s *harness.Server, change func(*http.Response)) string {
	target, err := url.Parse(s.URL)
	harness.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(reply *http.Response) error {
		change(reply)
		return nil
	}
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	front := httptest.NewServer(proxy)
	t.Cleanup(func() {
		front.CloseClientConnections()
		front.Close()
	})
	return front.URL
}

func TestADoubleTapOnJoinEntersOnePupil(t *testing.T) {
	t.Parallel()
	var joins atomic.Int64
	site := throughProxy(t, harness.StartServer(t), func(reply *http.Response) {
		// The first tap of each pair is carried out, and its reply never comes.
		if r := reply.Request; r.Method == http.MethodPost && strings.HasPrefix(r.URL.Path, "/s/") && joins.Add(1)%2 == 1 {
			<-r.Context().Done()
		}
	})
	host := openTab(t, site, desktop)
	host.newGame("mode=swap")
	link := host.makeLink("challenge")
	for i, pupil := range []*tab{openTab(t, site, phone), openTab(t, site, desktop).withoutJavaScript()} {
		pupil.visit(link)
		pupil.fill("[name=name]", "Mei")
		join := pupil.centre("#join")
		pupil.loading(func() {
			pupil.tapAt(join)
			harness.Eventually(t, "the first tap", func() bool { return joins.Load() == int64(2*i+1) })
			pupil.tapAt(join)
		})
		pupil.waitFor("#board")
		if results := eval[string](host, `fetch(location.pathname + "/results.csv").then(r => r.text())`); strings.Count(results, "Mei") != i+1 {
			t.Errorf("after %d pupils the results are\n%s", i+1, results)
		}
	}
}

func TestBackAndPlayAgainMakesAnotherGame(t *testing.T) {
	t.Parallel()
	// Some browsers keep even a page that says no-store.
	b := openTab(t, throughProxy(t, harness.StartServer(t), func(reply *http.Response) { reply.Header.Del("Cache-Control") }), desktop)
	b.visit("/new?picture=reef")
	b.loading(func() { b.click("#begin") })
	first := b.path()
	eval[bool](b, `history.back(), true`)
	b.waitFor("#begin")
	b.loading(func() { b.click("#begin") })
	if b.waitFor("#board"); b.path() == first {
		t.Error("it led to the same game")
	}
}

func TestAHeldEnterStopsAtTheResult(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=slide&start=1 2 3/4 5 6/7 0 8")
	eval[bool](b, `document.querySelector("#board [data-cell='8']").focus(), true`)
	enter := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "Enter", Code: "Enter", WindowsVirtualKeyCode: 13, Text: "\r"}
	call(b, input.DispatchKeyEvent, enter)
	b.waitUntil(`document.activeElement.id === "go-on"`)
	eval[bool](b, `document.getElementById("go-on").addEventListener("click", () => sessionStorage.pressed = true), true`)
	enter.AutoRepeat = new(true)
	call(b, input.DispatchKeyEvent, enter)
	if eval[bool](b, `Boolean(sessionStorage.pressed)`) {
		t.Fatal("the held key went on to the next game")
	}
	b.loading(func() { b.press("Enter") })
	b.waitBoard("status", "playing")
}

func TestASecondTapMissesWhatHasJustAppeared(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.visit("/keys")
	// The page's clock stands still, so that a busy machine cannot part the taps.
	eval[bool](b, `{
		window.now = 0, window.presses = 0, Date.now = () => now;
		const add = () => {
			const button = Object.assign(document.createElement("button"), {id: "row", onclick: () => (presses++, button.remove(), add())});
			button.style.cssText = "position:fixed;top:0;left:0;width:99px;height:99px;z-index:99";
			document.body.append(button);
		};
		add(), true
	}`)
	for _, tap := range []struct{ at, presses int }{{0, 1}, {200, 1}, {900, 2}} {
		eval[int](b, `now = %s`, tap.at)
		if b.tap("#row"); eval[int](b, `presses`) != tap.presses {
			t.Errorf("after the tap at %d ms there were not %d presses", tap.at, tap.presses)
		}
	}
}

func TestRemovingAndRevokingAskFirst(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	host, guest := openTab(t, site, phone), openTab(t, site, desktop)
	guest.cutOff = true
	host.newGame("mode=swap")
	guest.acceptInvitation(host.makeLink("together"), "Mei")
	for _, ending := range []string{"remove", "revoke"} {
		button := "#share a[href$='/" + ending + "']"
		for _, answer := range []string{"#keep", "#confirm"} {
			host.waitFor(button)
			host.click(button)
			host.waitFor(answer)
			host.screenshot("ask-" + ending)
			host.click(answer)
			host.waitFor("dialog[open] #share .occasions")
		}
		if eval[bool](host, `Boolean(document.querySelector(%s))`, button) {
			t.Errorf("there is still something to %s", ending)
		}
	}
}

func TestADeletedPictureLeavesTheBrowsersCache(t *testing.T) {
	t.Parallel()
	var downloads atomic.Int64
	var down atomic.Bool
	b := openTab(t, throughProxy(t, harness.StartServer(t), func(reply *http.Response) {
		// As on a plain-HTTP address, where browsers take no notice of it.
		reply.Header.Del("Clear-Site-Data")
		if down.Load() {
			reply.Body.Close()
			reply.StatusCode, reply.Header, reply.Body = http.StatusBadGateway, http.Header{}, io.NopCloser(strings.NewReader(""))
		}
		if id, ok := strings.CutPrefix(reply.Request.URL.Path, "/pictures/"); ok && len(id) == 26 && reply.StatusCode == http.StatusOK {
			downloads.Add(1)
		}
	}), desktop)
	b.cutOff = true
	isCached := func(address string) bool {
		return eval[bool](b, `fetch(%s, {cache: "only-if-cached", mode: "same-origin"}).then(r => r.ok, () => false)`, address)
	}
	for _, way := range []struct{ page, link string }{{"/pictures", ".card a[href$='/delete']"}, {"/games", "a[href$='/everything/delete']"}} {
		downloads.Store(0)
		id := b.uploadPhoto()
		b.newGame("mode=swap&picture=" + id)
		b.visit(b.path())
		if downloads.Load() != 1 {
			t.Errorf("the picture was sent %d times", downloads.Load())
		}
		down.Store(true)
		if !eval[bool](b, `Object.assign(new Image(), {src: %s}).decode().then(() => true, () => false)`, "/pictures/"+id) {
			t.Error("the page lost its picture with the line")
		}
		down.Store(false)

		b.visit("/pictures")
		b.waitUntil(`document.querySelector(".cover img").naturalWidth`)
		b.visit(way.page)
		addresses := []string{"/pictures/" + id, "/pictures/" + id + "/thumb"}
		if !isCached(addresses[0]) || !isCached(addresses[1]) {
			t.Fatal("the picture was never cached, so this test sees nothing")
		}
		b.openDialog(way.link)
		b.loading(func() { b.click("#confirm") })
		if isCached(addresses[0]) || isCached(addresses[1]) {
			t.Errorf("the picture is still cached after deleting from %s", way.page)
		}
	}
}

func TestABrowserWithoutCookiesIsToldSo(t *testing.T) {
	t.Parallel()
	site := throughProxy(t, harness.StartServer(t), func(reply *http.Response) { reply.Header.Del("Set-Cookie") })
	b := openTab(t, site, phone)
	b.cutOff = true
	b.visit("/")
	b.choose(photoFile(t))
	b.waitWords("[role=alert]", "refuses cookies")
	b.withoutJavaScript().visit("/new?picture=reef")
	b.loading(func() { b.click("#begin") })
	b.waitWords("[role=alert]", "refuses cookies")
	b.screenshot("no-cookies")
}
