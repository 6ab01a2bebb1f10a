package handlers_test

import (
	"bufio"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

// flushOnly is what many a middleware makes of a writer.
type flushOnly struct {
	http.ResponseWriter
	http.Flusher
}

func TestAStreamNeedsNoHijacking(t *testing.T) {
	t.Parallel()
	const stall = 500 * time.Millisecond
	for name, major := range map[string]int{"HTTP/2": 2, "a middleware": 1} {
		t.Run(name, func(t *testing.T) {
			var config *handlers.Config
			host := newSite(t, func(_ *play.Config, c *handlers.Config) { config, c.Timeouts.Stall = c, stall }).visitor()
			game := host.easyGame()
			host.link(game, "watch")
			handler, err := handlers.New(*config)
			must(t, err)
			returned := make(chan bool, 2)
			server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if major == 1 {
					w = flushOnly{w, w.(http.Flusher)}
				}
				handler.ServeHTTP(w, r)
				returned <- true
			}))
			if server.EnableHTTP2 = major == 2; server.EnableHTTP2 {
				server.Config.WriteTimeout = 2 * stall
			}
			server.StartTLS()
			defer server.Close()
			client := server.Client()
			client.Jar, client.Timeout = host.client.Jar, time.Minute
			response, err := client.Get(server.URL + game + "/events")
			must(t, err)
			equal(t, "protocol", response.ProtoMajor, major)
			lines := bufio.NewScanner(response.Body)
			await := func(words string) {
				for lines.Scan() {
					if strings.Contains(lines.Text(), words) {
						return
					}
				}
				t.Fatalf("the stream ended before %s: %v", words, lines.Err())
			}
			await(`data-version="0"`)
			time.Sleep(3 * stall) // a quiet stream outlasts both deadlines
			host.move(game, "L").ok()
			await(`data-version="1"`)
			response.Body.Close()
			select {
			case <-returned:
			case <-time.After(time.Minute):
				t.Error("the handler outlived its client")
			}
		})
	}
}
