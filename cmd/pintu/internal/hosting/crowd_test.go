package hosting

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"pintu/cmd/pintu/internal/harness"
)

func numberedSwap(seq int) url.Values {
	return url.Values{"move": {harness.SomeSwap(seq)}, "client": {"page"}, "seq": {strconv.Itoa(seq)}}
}

// A busyCrowd plays one game as pages do: each sends a move until some server acknowledges it.
type busyCrowd struct {
	t            *testing.T
	acknowledged atomic.Int64
	// stop waits for the moves under way.
	stop func()
}

func startBusyCrowd(t *testing.T, game string, players []*harness.Script, servers ...string) *busyCrowd {
	var (
		stopping atomic.Bool
		playing  sync.WaitGroup
	)
	c := &busyCrowd{t: t, stop: func() { stopping.Store(true); playing.Wait() }}
	t.Cleanup(c.stop)
	for i, player := range players {
		playing.Go(func() {
			for seq, turn, resending := 1, i, false; t.Context().Err() == nil && (resending || !stopping.Load()); turn++ {
				status, body, err := player.Via(servers[turn%len(servers)]).Move(game, numberedSwap(seq))
				switch resending = err != nil || status == http.StatusServiceUnavailable; {
				case resending:
					time.Sleep(20 * time.Millisecond)
				case status == http.StatusOK:
					c.acknowledged.Add(1)
					seq++
				default:
					t.Errorf("a move got %d: %s", status, body)
					return
				}
			}
		})
	}
	return c
}

func (c *busyCrowd) playOn() {
	c.t.Helper()
	goal := c.acknowledged.Load() + 100
	harness.Eventually(c.t, "more moves", func() bool { return c.acknowledged.Load() >= goal })
}

func boardIn(page *goquery.Document) string {
	return fmt.Sprint(page.Find("#board").AttrOr("data-version", ""),
		page.Find("#board [data-tile]").Map(func(_ int, tile *goquery.Selection) string { return tile.AttrOr("data-cell", "") }))
}

// A liveScreen follows a game's events, and connects again as a page does.
type liveScreen struct {
	event atomic.Pointer[string]
	ended atomic.Bool
}

func followLive(t *testing.T, s *harness.Script, game string) *liveScreen {
	screen, done := &liveScreen{}, make(chan struct{})
	screen.event.Store(new(string))
	t.Cleanup(func() { <-done })
	go func() {
		defer close(done)
		for ; t.Context().Err() == nil && !screen.ended.Load(); time.Sleep(50 * time.Millisecond) {
			screen.read(t.Context(), s, game)
		}
	}()
	harness.Eventually(t, "the first event", func() bool { return *screen.event.Load() != "" })
	return screen
}

func (l *liveScreen) read(ctx context.Context, s *harness.Script, game string) {
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, s.URL+game+"/events", nil)
	response, err := s.Client.Do(request)
	if err != nil {
		return
	}
	defer response.Body.Close()
	lines, event := bufio.NewScanner(response.Body), ""
	lines.Buffer(nil, 1<<20)
	for lines.Scan() {
		switch line := lines.Text(); {
		case line == "event: ended":
			l.ended.Store(true)
		case line != "":
			event += strings.TrimPrefix(line, "data: ") + "\n"
		case strings.Contains(event, `id="board"`):
			l.event.Store(new(event))
			fallthrough
		default:
			event = ""
		}
	}
}

func (l *liveScreen) board(t *testing.T) string {
	page, err := goquery.NewDocumentFromReader(strings.NewReader(*l.event.Load()))
	harness.Must(t, err)
	return boardIn(page)
}

// gatherPlayers deals a game to the first of so many players, and has the rest join by a link.
func gatherPlayers(t *testing.T, siteURL string, count int) (game, link string, players []*harness.Script) {
	players = []*harness.Script{harness.NewScript(t, siteURL)}
	game = players[0].Post("/games", harness.SwapOrder).Url.Path
	link = players[0].InviteToPlay(game)
	for len(players) < count {
		guest := harness.NewScript(t, siteURL)
		guest.Post(link, "name=Guest")
		players = append(players, guest)
	}
	return game, link, players
}
