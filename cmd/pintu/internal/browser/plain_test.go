package browser

import (
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// breakScript serves a site in which one script is answered by the given handler.
func breakScript(t *testing.T, site, script string, answer http.HandlerFunc) string {
	target, err := url.Parse(site)
	harness.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorLog = log.New(io.Discard, "", 0) // a page that is left drops its requests
	broken := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/js/"+script) {
			answer(w, r)
		} else {
			proxy.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(broken.Close)
	return broken.URL
}

func scriptOf(source string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(w, source)
	}
}

func cutLine(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// bothEnds opens the newest browser and the oldest. Chromium's console may complain.
var bothEnds = map[string]func(t testing.TB) engine{
	"chromium": func(t testing.TB) engine {
		b := openTab(t, "", desktop)
		b.sabotaged = true
		return b
	},
	"firefox91": openOldFirefox,
}

func TestAPageWhoseScriptsFailPlaysByItsForms(t *testing.T) {
	t.Parallel()
	for name, open := range bothEnds {
		t.Run(name, func(t *testing.T) {
			browser, site := open(t), harness.StartServer(t, "-rate-limit=false").URL
			for script, answer := range map[string]http.HandlerFunc{
				"table/queue.js":     http.NotFound,
				"vendor/htmx.min.js": cutLine,
				"table/clock.js":     scriptOf(`throw new Error("a browser lacks something")`),
				"modes/jigsaw.js":    scriptOf(`syntax from the future`),
			} {
				t.Log("breaking", script)
				v := visitor{browser, t, breakScript(t, site, script, answer)}
				v.visit(v.url + "/keys")
				v.newGame(twelvePieces)
				v.await(seen(".rule .plainer") + " && !" + seen("[data-zoom]"))
				v.wantWholeBoard()
				v.screenshot(name + "_failed")
				v.follow(tileNumber(3))
				v.follow("#places [value='3-3']")
				v.await(`document.getElementById("status").dataset.done === "1"`)
				v.follow("#do-undo")
				v.await(`document.getElementById("status").dataset.done === "0"`)
				v.follow(".bar [href$='/share']")
			}
		})
	}
}

func TestAFailedScriptNeverSaysOffline(t *testing.T) {
	t.Parallel()
	b := openTab(t, breakScript(t, harness.StartServer(t).URL, "modes/swap.js", http.NotFound), desktop)
	b.cutOff = true
	b.newGame("mode=swap")
	eval[bool](b, `dispatchEvent(new Event("offline"))`)
	b.waitUntil(`!document.getElementById("offline").hidden && !` + seen("#offline"))
}

func TestAPhotoIsUploadedByItsFormWhenItsScriptFails(t *testing.T) {
	t.Parallel()
	b := openTab(t, breakScript(t, harness.StartServer(t).URL, "pictures/shrink.js", http.NotFound), desktop)
	b.cutOff = true
	b.visit("/")
	b.choose(photoFile(t))
	b.loading(func() { b.tap("#upload .without-script") })
	b.waitFor("#setup img")
}

func TestABrowserBelowTheFloorIsToldSo(t *testing.T) {
	t.Parallel()
	v := visitor{openOldFirefoxWith(t, object{"layout.css.aspect-ratio.enabled": false}), t, harness.StartServer(t).URL}
	v.visit(v.url + "/")
	v.await(seen(".too-old"))
	v.newGame("mode=swap")
	v.await(`document.elementFromPoint(innerWidth / 2, 20).textContent.includes("too old")`)
	v.screenshot("too-old")
}

func TestPlayWithoutScriptsFitsEveryScreen(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t, "-rate-limit=false").URL, desktop).withoutJavaScript()
	b.dress("light")
	v := visitor{b, t, b.url}
	for _, game := range modeGames {
		b.newGame(game.usual)
		for _, on := range allScreens {
			b.resize(on)
			v.wantWholeBoard()
			b.report(game.mode, b.misfits())
			b.screenshot(fmt.Sprint("plain_", game.mode, "_", on))
		}
	}
}

func TestSwitchesWorkWithoutScripts(t *testing.T) {
	t.Parallel()
	for name, open := range bothEnds {
		t.Run(name, func(t *testing.T) {
			// Firefox's driver needs scripts of its own, so there the page's are kept away.
			// Firefox 91 may never end the loading of a page whose modules all wait for one that is missing.
			browser, site := open(t), harness.StartServer(t, "-rate-limit=false").URL
			v := visitor{browser, t, breakScript(t, site, "dom.js", scriptOf(`syntax from the future`))}
			v.visit(v.url + "/keys")
			v.useTheSwitches()
			v.follow(tileNumber(0))
			v.await(switches[len(switches)-1].effect)
			v.follow(".bar [href$='/share']")
			v.follow("[value=watch]")
			v.tap(".qr-button")
			v.await(`document.querySelector("#projector .qr").getBoundingClientRect().height > 0.85 * innerHeight`)
			v.tap(".projector .close")
			v.await(`!document.querySelector(".projection[open]")`)
		})
	}
}

// Safari 15.0 does not say which button sent a form.
func TestButtonsWorkWhereNoSubmitterIsNamed(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twoSlidesFromHome)
	eval[bool](b, `delete SubmitEvent.prototype.submitter`)
	b.press("ArrowDown")
	b.waitBoard("moves", 1)
	b.tap("#do-undo")
	b.waitBoard("version", 2)
	b.makeLink("watch")
}
