package browser

import (
	"bytes"
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"pintu/cmd/pintu/internal/harness"
)

type lineState int32

const (
	lineUp    lineState = iota
	lineDown            // connections are cut
	lineStuck           // requests wait for the next state
	lineHotel           // a login page answers everything
	linePoor            // posts are delayed, repeated, and cut before or after they arrive
)

// A line stands between a browser and the server.
type line struct {
	url   string
	state atomic.Int32
	// turnedAway counts the posts that did not get through.
	turnedAway atomic.Int64
	proxy      *httputil.ReverseProxy

	mu     sync.Mutex
	chance *rand.Rand
}

func newLine(t *testing.T, s *harness.Server) *line {
	target, err := url.Parse(s.URL)
	harness.Must(t, err)
	l := &line{proxy: httputil.NewSingleHostReverseProxy(target), chance: rand.New(rand.NewPCG(12, 12))}
	l.proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	front := httptest.NewServer(l)
	t.Cleanup(func() {
		l.set(lineDown)
		front.CloseClientConnections()
		front.Close()
	})
	l.url = front.URL
	return l
}

func (l *line) set(state lineState) { l.state.Store(int32(state)) }

func (l *line) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for lineState(l.state.Load()) == lineStuck && r.Context().Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	state, posts := lineState(l.state.Load()), r.Method == http.MethodPost
	if posts && (state == lineDown || state == lineHotel) {
		l.turnedAway.Add(1)
	}
	switch {
	case state == lineDown:
		panic(http.ErrAbortHandler)
	case state == lineHotel:
		_, _ = io.WriteString(w, "<h1>Welcome! Please log in.</h1>")
	case state == linePoor && posts:
		l.mangle(w, r)
	default:
		l.proxy.ServeHTTP(w, r)
	}
}

func (l *line) mangle(w http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	pass := func(to http.ResponseWriter) {
		again := r.Clone(r.Context())
		again.Body = io.NopCloser(bytes.NewReader(body))
		l.proxy.ServeHTTP(to, again)
	}
	l.mu.Lock()
	delay, fate := l.chance.IntN(150), l.chance.IntN(4)
	l.mu.Unlock()
	time.Sleep(time.Duration(delay) * time.Millisecond)
	// A form that is cut ends on the browser's own error page, so forms are only repeated.
	if r.Header.Get("Sec-Fetch-Mode") == "navigate" {
		fate = 0
	}
	switch fate {
	case 0:
		pass(httptest.NewRecorder())
	case 1:
		pass(httptest.NewRecorder())
		panic(http.ErrAbortHandler)
	case 2:
		panic(http.ErrAbortHandler)
	}
	pass(w)
}

// browserOn opens a browser that expects its requests to fail.
func browserOn(t *testing.T, l *line, on screen) *tab {
	b := openTab(t, l.url, on)
	b.cutOff = true
	return b
}

// anotherTab shares this one's cookies and storage. It lasts until it is closed or the test ends.
func (b *tab) anotherTab() (other *tab, closeTab func()) {
	ctx, cancel := chromedp.NewContext(b.ctx)
	b.t.Cleanup(cancel)
	harness.Must(b.t, chromedp.Do(ctx))
	other = &tab{t: b.t, ctx: ctx, url: b.url, cutOff: true}
	other.resize(b.screen)
	return other, func() {
		// As a person closes it, so that the page hears of it.
		closing, stop := context.WithTimeout(ctx, 5*time.Second)
		defer stop()
		_, _ = chromedp.Call(closing, page.Close, struct{}{})
		cancel()
	}
}

func (b *tab) toFront() { call(b, page.BringToFront, struct{}{}) }

// asScript is this browser's player, on a line of their own.
func (b *tab) asScript(s *harness.Server) *harness.Script {
	player := harness.NewScript(b.t, s.URL)
	site, err := url.Parse(s.URL)
	harness.Must(b.t, err)
	for _, cookie := range call(b, network.GetCookies, network.GetCookiesParams{URLs: []string{b.url}}).Cookies {
		player.Client.Jar.SetCookies(site, []*http.Cookie{{Name: cookie.Name, Value: cookie.Value}})
	}
	return player
}

const waitingMoves = `Object.keys(localStorage).filter(key => key.startsWith("pintu:waiting:")).length`

func (b *tab) waitAllSent() {
	b.t.Helper()
	b.waitUntil(waitingMoves + ` === 0`)
}

// scriptAt is an expression for one of the page's own modules.
func scriptAt(name string) string {
	return `(await import(document.querySelector("script[src$='/table.js']").src.replace("table.js", "` + name + `")))`
}
