package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pintu/cmd/pintu/internal/harness"
)

// One Chromium serves all tests, each tab with cookies of its own.
var chromium struct {
	once  sync.Once
	ctx   context.Context
	close func()
	err   error
}

func startChromium(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Each tab has a window, whose unseen toolbar and address bar would cost more to start than most tests do to run.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,"+
			"WebUIOmniboxFullPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, closeAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeBrowser := chromedp.NewContext(allocator)
	chromium.ctx, chromium.err = ctx, chromedp.Do(ctx)
	chromium.close = func() {
		closeBrowser()
		closeAllocator()
	}
}

func closeChromium() {
	if chromium.close != nil {
		chromium.close()
	}
}

type screen struct {
	width, height int64
	touch         bool
}

var (
	desktop = screen{1440, 900, false}
	tablet  = screen{820, 1180, true}
	phone   = screen{390, 844, true}
)

// A tab is one person's browser. Any error on its console fails the test.
type tab struct {
	t       testing.TB
	ctx     context.Context
	url     string
	screen  screen
	pen     bool
	lastTap pastTap
	// touchTime, once set, is when touches happen, so that a busy machine cannot part them.
	touchTime input.TimeSinceEpoch
	// cutOff is set by a test that makes requests fail on purpose, which the console reports too.
	cutOff bool
	// sabotaged is set by a test that makes scripts throw.
	sabotaged bool
}

func openTab(t testing.TB, siteURL string, on screen) *tab {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the browser tests")
	}
	// The headless shell comes first: it opens no windows, which cost the whole browser more than the pages do.
	path := harness.NeedProgram(t, "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
	chromium.once.Do(func() { startChromium(path) })
	harness.Must(t, chromium.err)

	ctx, closeTab := chromedp.NewContext(chromium.ctx, chromedp.WithNewBrowserContext())
	b := &tab{t: t, ctx: ctx, url: siteURL}
	harness.Must(t, chromedp.Do(ctx))
	listening, stopListening := context.WithCancel(ctx)
	messages, complaints := chromedp.Console(listening), make(chan []chromedp.ConsoleMessage)
	go func() {
		var all []chromedp.ConsoleMessage
		for message, err := range messages {
			if err == nil && (message.Type == "error" || message.IsException()) {
				all = append(all, message)
			}
		}
		complaints <- all
	}()
	t.Cleanup(func() {
		stopListening()
		for _, message := range <-complaints {
			if !b.sabotaged && (message.Source != "network" || !b.cutOff) {
				t.Errorf("console: %s (%s:%d)", message.Text, message.URL, message.Line+1)
			}
		}
		closeTab()
	})
	b.resize(on)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	harness.Must(b.t, chromedp.Do(ctx, steps...))
}

func call[P, R any](b *tab, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	harness.Must(b.t, err)
	return result
}

func (b *tab) resize(on screen) {
	b.t.Helper()
	b.screen = on
	var options []chromedp.EmulateViewportOption
	if on.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	b.do(chromedp.EmulateViewport(on.width, on.height, options...))
}

func (b *tab) withoutJavaScript() *tab {
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	return b
}

// prefer sets one media feature, such as prefers-color-scheme.
func (b *tab) prefer(feature, value string) {
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

// visit takes a path on the site, or a whole address.
func (b *tab) visit(address string) {
	b.t.Helper()
	if strings.HasPrefix(address, "/") {
		address = b.url + address
	}
	b.do(chromedp.Navigate(address))
}

func tryEval[T any](b *tab, expression string) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, time.Minute)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// eval runs JavaScript, with args put in as JSON where the expression has %s.
func eval[T any](b *tab, expression string, args ...any) T {
	b.t.Helper()
	value, err := tryEval[T](b, withArgs(expression, args))
	harness.Must(b.t, err)
	return value
}

func withArgs(expression string, args []any) string {
	for _, arg := range args {
		literal, _ := json.Marshal(arg)
		expression = strings.Replace(expression, "%s", string(literal), 1)
	}
	return expression
}

// waitUntil survives page loads.
func (b *tab) waitUntil(expression string, args ...any) {
	b.t.Helper()
	expression = withArgs(expression, args)
	harness.Eventually(b.t, expression, func() bool {
		holds, _ := tryEval[bool](b, "document.readyState === 'complete' && Boolean("+expression+")")
		return holds
	})
}

func (b *tab) waitFor(selector string) {
	b.t.Helper()
	b.waitUntil(`document.querySelector(%s)?.checkVisibility({visibilityProperty: true})`, selector)
}

// loading runs something that loads another page, and waits for that page.
func (b *tab) loading(act func()) {
	b.t.Helper()
	eval[bool](b, `window.oldPage = true`)
	act()
	b.waitUntil(`!window.oldPage`)
}

func (b *tab) text(selector string) string {
	b.t.Helper()
	return eval[string](b, `document.querySelector(%s).textContent.trim()`, selector)
}

func (b *tab) path() string { return eval[string](b, `location.pathname`) }

// newGame posts a form, given as a query string, and waits until its board is still.
func (b *tab) newGame(form string) {
	b.t.Helper()
	fields, err := url.ParseQuery(form)
	harness.Must(b.t, err)
	b.visit("/keys")
	b.loading(func() {
		eval[bool](b, `{
			const form = Object.assign(document.createElement("form"), {method: "post", action: %s});
			for (const [name, [value]] of Object.entries(%s)) form.append(Object.assign(document.createElement("input"), {type: "hidden", name, value}));
			document.body.append(form);
			form.submit();
			true
		}`, b.url+"/games", fields)
	})
	b.waitFor("#board")
	b.waitStill()
}

// waitStill waits for every animation that will end.
func (b *tab) waitStill() {
	b.t.Helper()
	b.waitUntil(`!document.getAnimations().some(a => a.playState === "running" && a.effect.getTiming().iterations === 1)`)
}

// board reads one of #board's data attributes.
func (b *tab) board(name string) string {
	b.t.Helper()
	return eval[string](b, `document.getElementById("board").dataset[%s]`, name)
}

func (b *tab) waitBoard(name string, value any) {
	b.t.Helper()
	b.waitUntil(`document.getElementById("board").dataset[%s] === %s`, name, fmt.Sprint(value))
}

func (b *tab) screenshot(name string) {
	b.t.Helper()
	saveScreenshot(b.t, name, func() []byte {
		b.waitStill()
		image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		harness.Must(b.t, err)
		return image
	})
}

// saveScreenshot is for people to look at, in the folder that PINTU_SCREENSHOTS names.
func saveScreenshot(t testing.TB, name string, capture func() []byte) {
	if folder := os.Getenv("PINTU_SCREENSHOTS"); folder != "" {
		harness.Must(t, os.WriteFile(filepath.Join(folder, name+".png"), capture(), 0o644))
	}
}
