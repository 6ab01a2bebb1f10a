package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// badLink stands between a browser and the server. spoil sees each reply to a move, which the server has made by then.
func badLink(t *testing.T, s *server, spoil func(*http.Response) error) string {
	target, err := url.Parse(s.url)
	must(t, err)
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
	var replies atomic.Int64
	b := openTab(t, badLink(t, startServer(t), func(reply *http.Response) error {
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
	release := make(chan struct{})
	b := openTab(t, badLink(t, startServer(t), func(*http.Response) error {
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
	s := startServer(t)
	host, guest := openTab(t, s.url, desktop), openTab(t, s.url, phone)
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

	s.kill()
	host.waitFor("#offline")
	host.drag(host.cellCentre(2), host.cellCentre(62))
	guest.drag(guest.cellCentre(3), guest.cellCentre(63))
	guest.drag(guest.cellCentre(4), guest.cellCentre(64))
	guest.waitFor("#offline")
	s.start()
	agree(5)
	host.waitUntil(`offline.hidden`)
	guest.waitUntil(`offline.hidden`)
}

func TestEveryAcknowledgedMoveSurvivesAKill(t *testing.T) {
	s := startServer(t, "-rate-limit=false")
	type player struct {
		*script
		game         string
		acknowledged atomic.Int64
	}
	players := make([]player, 6)
	move := func(p *player, seq int64) bool {
		status, _, err := p.move(p.game, url.Values{"move": {fmt.Sprintf("0-%d", 1+seq%15)}, "client": {"page"}, "seq": {fmt.Sprint(seq)}})
		return err == nil && status == http.StatusOK
	}
	var playing sync.WaitGroup
	for i := range players {
		p := &players[i]
		p.script = newScript(t, s.url)
		p.game = p.post("/games", "mode=swap&rows=4&cols=4").Url.Path
		playing.Go(func() {
			for p.acknowledged.Load() < 100_000 && move(p, p.acknowledged.Load()+1) {
				p.acknowledged.Add(1)
			}
		})
	}
	eventually(t, "play to be under way", func() bool { return players[len(players)-1].acknowledged.Load() > 30 })
	s.kill()
	playing.Wait()

	s.start()
	for i := range players {
		p := &players[i]
		stored := func() int64 {
			n, err := strconv.ParseInt(p.get(p.game).Find("#board").AttrOr("data-moves", ""), 10, 64)
			must(t, err)
			return n
		}
		// The move under way may or may not be there. Sent again, it is there once.
		acknowledged := p.acknowledged.Load()
		if n := stored(); n < acknowledged || !move(p, acknowledged+1) || stored() != acknowledged+1 {
			t.Errorf("%d moves were acknowledged, %d stored, and %d after sending one more", acknowledged, n, stored())
		}
	}
}

func TestAHiddenTabStopsTheClockOnlyForALonePlayer(t *testing.T) {
	s := startServer(t)
	host := openTab(t, s.url, desktop)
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

	openTab(t, s.url, phone).acceptInvitation(together, "Bo")
	host.waitWords("#people", "Bo")
	setHidden(true)
	setHidden(false)
	host.press("ArrowDown")
	host.waitBoard("moves", 2)
	if version := host.board("version"); version != "4" {
		t.Errorf("the version is %s, want 4: two moves, and one away and resume", version)
	}
}
