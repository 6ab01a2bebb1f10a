package browser

import (
	"errors"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

// badLink stands between a browser and the server. spoil sees each reply to a move, which the server has made by then.
func badLink(t *testing.T, s *harness.Server, spoil func(*http.Response) error) string {
	target, err := url.Parse(s.URL)
	harness.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(reply *http.Response) error {
		if strings.HasSuffix(reply.Request.URL.Path, "/moves") {
			return spoil(reply)
		}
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

func TestFastKeysOverABadLinkApplyOnceAndInOrder(t *testing.T) {
	t.Parallel()
	var replies atomic.Int64
	b := openTab(t, badLink(t, harness.StartServer(t), func(reply *http.Response) error {
		time.Sleep(150 * time.Millisecond)
		switch replies.Add(1) % 5 {
		case 2:
			return errors.New("cut")
		case 4:
			reply.StatusCode, reply.Header = http.StatusBadGateway, http.Header{}
			reply.Body.Close()
			reply.Body = io.NopCloser(strings.NewReader("<h1>Bad gateway</h1>"))
		}
		return nil
	}), desktop)
	b.cutOff = true
	b.newGame("mode=slide&picture=garden&rows=4&cols=4")

	want, gap := b.cells(), 0
	for slices.Contains(want, gap) {
		gap++
	}
	const keys = 60
	rng, beat := rand.New(rand.NewPCG(1, 1)), time.NewTicker(time.Second/15)
	defer beat.Stop()
	for pressed := 0; pressed < keys; {
		way := rng.IntN(4)
		x, y := gap%4+[]int{1, -1, 0, 0}[way], gap/4+[]int{0, 0, 1, -1}[way]
		if x < 0 || x > 3 || y < 0 || y > 3 {
			continue
		}
		want[slices.Index(want, 4*y+x)], gap = gap, 4*y+x
		<-beat.C
		b.press([]string{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"}[way])
		pressed++
	}
	b.waitBoard("moves", keys)
	b.waitAllSent()
	b.visit(b.path())
	if got := b.cells(); !slices.Equal(got, want) || b.board("moves") != strconv.Itoa(keys) || replies.Load() < 5 {
		t.Errorf("after %d replies, %s moves gave %v, want %v", replies.Load(), b.board("moves"), got, want)
	}
}

func TestATileMovesBeforeTheReplyComes(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	b := openTab(t, badLink(t, harness.StartServer(t), func(*http.Response) error {
		select {
		case <-release:
		case <-t.Context().Done():
		}
		return nil
	}), desktop)
	b.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	b.press("ArrowLeft")
	b.waitUntil(`t0.getBoundingClientRect().x < %s`, b.cellCentre(7).X)
	if b.board("version") != "0" {
		t.Error("the reply came first, so nothing was tested")
	}
	close(release)
	b.waitBoard("version", 1)
}

func TestASharedBoardSurvivesARestartOfTheServer(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	host, guest := openTab(t, s.URL, desktop), openTab(t, s.URL, phone)
	host.cutOff, guest.cutOff = true, true
	// Large enough that replies and events hold only what changed.
	host.newGame("mode=swap&picture=garden&rows=11&cols=11")
	host.tap(`.bar [href$="/share"]`)
	host.tap(`#dialog [value=together]`)
	host.waitFor("a[data-link=together]")
	guest.visit(eval[string](host, `document.querySelector("a[data-link=together]").href`))
	host.press("Escape")
	guest.loading(func() { guest.tap("main form button") })
	guest.waitStill()

	agree := func(moves int) {
		t.Helper()
		host.waitBoard("moves", moves)
		guest.waitBoard("moves", moves)
		if !slices.Equal(host.cells(), guest.cells()) {
			t.Fatalf("after %d moves the screens differ", moves)
		}
	}
	guest.drag(guest.cellCentre(0), guest.cellCentre(60))
	agree(1)
	host.drag(host.cellCentre(1), host.cellCentre(61))
	agree(2)

	s.Kill()
	host.waitFor("#offline")
	host.drag(host.cellCentre(2), host.cellCentre(62))
	guest.drag(guest.cellCentre(3), guest.cellCentre(63))
	guest.drag(guest.cellCentre(4), guest.cellCentre(64))
	guest.waitFor("#offline")
	s.Start()
	agree(5)
	host.waitUntil(`offline.hidden`)
	guest.waitUntil(`offline.hidden`)
}

func TestAHiddenTabStopsTheClockOnlyForALonePlayer(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	host := openTab(t, s.URL, desktop)
	setHidden := func(hidden bool) {
		eval[bool](host, `Object.defineProperty(document, "hidden", {value: %s, configurable: true}).dispatchEvent(new Event("visibilitychange"))`, hidden)
	}
	host.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	together := host.makeLink("together")
	host.visit(host.path())
	host.press("ArrowDown")
	host.waitBoard("moves", 1)
	setHidden(true)
	host.waitUntil(`clock.dataset.runsFor === "0"`)
	setHidden(false)
	host.waitUntil(`clock.dataset.runsFor > 0`)

	openTab(t, s.URL, phone).acceptInvitation(together, "Bo")
	host.waitWords("#people", "Bo")
	setHidden(true)
	setHidden(false)
	host.press("ArrowDown")
	host.waitBoard("moves", 2)
	if version := host.board("version"); version != "4" {
		t.Errorf("the version is %s, want 4: two moves, and one away and resume", version)
	}
}
