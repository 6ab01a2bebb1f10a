package handlers_test

import (
	"net"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

// BenchmarkWatchers times a move from its request to the last of 200 watchers, who read two
// languages, while one more has stopped reading.
//
// The board's clock is rendered to the millisecond, so watchers who get the same bytes shared
// a rendering, or were served within one millisecond.
func BenchmarkWatchers(b *testing.B) {
	const watchers = 200
	s := newSite(b)
	host := s.visitor()
	game := host.newGame("swap", "rows", "8", "cols", "8")
	link := host.link(game, "watch")
	stallOn(s, link)
	// Enough boards to fill the stalled watcher's socket, so that the server's write to it blocks.
	for range 600 {
		host.move(game, "0-1").ok()
	}

	boards := make(chan string, watchers)
	for i := range watchers {
		watcher, _ := s.joinAs(link, "")
		feed := watcher.with("Accept-Language", []string{"en", "zh"}[i%2]).openFeed(game)
		feed.until("", "board")
		go func() {
			for name, data, err := feed.read(); err == nil; name, data, err = feed.read() {
				if name == "" {
					boards <- data
				}
			}
		}()
	}

	var delays []time.Duration
	mostRenderings := 0
	for b.Loop() {
		sent := time.Now()
		version := `data-version="` + host.move(game, "0-1").ok().board("version") + `"`
		renderings := map[string]bool{}
		for range watchers {
			renderings[<-boards] = true
		}
		delays = append(delays, time.Since(sent))
		mostRenderings = max(mostRenderings, len(renderings))
		for board := range renderings {
			if !strings.Contains(board, version) {
				b.Fatalf("a watcher got another board than that with %s", version)
			}
		}
	}
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(float64(mostRenderings), "renderings/move")
	if mostRenderings > 2 {
		b.Errorf("one move was rendered %d times for two languages", mostRenderings)
	}
}

// stallOn opens a watcher's stream and never reads from it.
func stallOn(s *site, link string) {
	watcher, game := s.joinAs(link, "")
	request, err := http.NewRequest(http.MethodGet, s.url+game+"/events", nil)
	must(s.t, err)
	for _, cookie := range watcher.client.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	connection, err := net.Dial("tcp", request.URL.Host)
	must(s.t, err)
	s.t.Cleanup(func() { connection.Close() })
	must(s.t, connection.(*net.TCPConn).SetReadBuffer(1024))
	must(s.t, request.Write(connection))
}
