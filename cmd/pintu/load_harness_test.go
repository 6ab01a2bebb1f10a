package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"pintu/game/play"
)

// A meteredServer also tells its own figures.
type meteredServer struct {
	*server
	metricsAddr string
}

func unusedAddress(t testing.TB) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func unusedPort(t testing.TB) string {
	_, port, err := net.SplitHostPort(unusedAddress(t))
	must(t, err)
	return port
}

func startMetered(t testing.TB, flags ...string) meteredServer {
	addr := unusedAddress(t)
	return meteredServer{startServer(t, append(flags, "-metrics-addr", addr)...), addr}
}

func (s meteredServer) private(path string) (status int, body string) {
	s.t.Helper()
	response, err := http.Get("http://" + s.metricsAddr + path)
	must(s.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(s.t, err)
	return response.StatusCode, string(text)
}

// metric takes a series as it is printed, labels and all.
func (s meteredServer) metric(series string) float64 {
	s.t.Helper()
	_, all := s.private("/metrics")
	found := regexp.MustCompile(`(?m)^` + regexp.QuoteMeta(series) + ` (.*)$`).FindStringSubmatch(all)
	if found == nil {
		s.t.Fatalf("there is no metric %s", series)
	}
	value, err := strconv.ParseFloat(found[1], 64)
	must(s.t, err)
	return value
}

func (s meteredServer) residentMB() float64 { return s.metric("process_resident_memory_bytes") / 1e6 }

// onEachDatabase gives a benchmark the means to start empty sites.
func onEachDatabase(b *testing.B, run func(b *testing.B, emptySite func() meteredServer)) {
	flags := []string{"-rate-limit=false", "-max-storage=0"}
	b.Run("sqlite", func(b *testing.B) {
		run(b, func() meteredServer { return startMetered(b, flags...) })
	})
	b.Run("postgres", func(b *testing.B) {
		run(b, func() meteredServer { return startMetered(b, append(flags, "-database", loadDatabase(b))...) })
	})
}

func loadDatabase(b *testing.B) string {
	address, err := url.Parse(os.Getenv("PINTU_TEST_DATABASE"))
	must(b, err)
	if address.Scheme == "" {
		b.Skip("PINTU_TEST_DATABASE is not set")
	}
	admin, err := pgx.Connect(b.Context(), address.String())
	must(b, err)
	name := "load_" + play.NewID()
	_, err = admin.Exec(b.Context(), "CREATE DATABASE "+name)
	must(b, err)
	b.Cleanup(func() {
		defer admin.Close(context.Background())
		_, err := admin.Exec(context.Background(), "DROP DATABASE "+name+" WITH (FORCE)")
		must(b, err)
	})
	address.Path = "/" + name
	return address.String()
}

// A wire is a player on one bare connection. net/http's client costs more than /healthz
// does, and would flatter every figure that is a share of it.
type wire struct {
	net.Conn
	replies      *bufio.Reader
	cookie, game string
	// sent counts the moves of the game, and so is its version.
	sent int
}

func dialWire(t testing.TB, addr string) *wire {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	return &wire{Conn: conn, replies: bufio.NewReader(conn)}
}

// begin leaves the reply's body unread. A form makes it a post.
func (w *wire) begin(path, form string, want int) (*http.Response, error) {
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
	}
	_ = w.SetDeadline(time.Now().Add(time.Minute))
	if _, err := fmt.Fprintf(w, "%s %s HTTP/1.1\r\nHost: pintu.test\r\nCookie: %s\r\nHX-Request: true\r\n"+
		"Accept-Encoding: gzip\r\nAccept-Language: en-GB,en;q=0.9\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s", method, path, w.cookie, len(form), form); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(w.replies, nil)
	if err == nil && response.StatusCode != want {
		return nil, fmt.Errorf("%s %s: %s", method, path, response.Status)
	}
	return response, err
}

func (w *wire) ask(path, form string, want int) (http.Header, error) {
	response, err := w.begin(path, form, want)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.Header, err
}

const swapOrder = "mode=swap&rows=4&cols=4"

func (w *wire) deal(order string) error {
	header, err := w.ask("/games", order, http.StatusSeeOther)
	if w.cookie == "" {
		w.cookie, _, _ = strings.Cut(header.Get("Set-Cookie"), ";")
	}
	w.game, w.sent = header.Get("Location"), 0
	return err
}

// play posts moves as a page does.
func (w *wire) play(moves ...string) error {
	form := fmt.Sprintf("move=%s&client=load&seq=%d&version=%d", strings.Join(moves, "&move="), w.sent+1, w.sent)
	_, err := w.ask(w.game+"/moves", form, http.StatusOK)
	if err == nil {
		w.sent += len(moves)
	}
	return err
}

// someSwap stays in the top row, so that it never solves a shuffled board.
func someSwap(n int) string { return []string{"0-1", "1-2", "2-3"}[n%3] }

// follow opens another player's stream on this connection, and waits for its first event.
func (w *wire) follow(player *wire) (*bufio.Reader, error) {
	w.cookie = player.cookie
	response, err := w.begin(player.game+"/events", "", http.StatusOK) //nolint:bodyclose // it ends with the connection
	if err != nil {
		return nil, err
	}
	_ = w.SetDeadline(time.Now().Add(10 * time.Minute))
	events := bufio.NewReader(response.Body)
	return events, awaitVersion(events, player.sent)
}

func awaitVersion(events *bufio.Reader, version int) error {
	for {
		line, err := events.ReadString('\n')
		if err != nil || strings.Contains(line, fmt.Sprintf(`data-version="%d"`, version)) {
			return err
		}
	}
}

func dealWires(t testing.TB, addr string, count int) (players []*wire) {
	t.Helper()
	for range count {
		player := dialWire(t, addr)
		must(t, player.deal(swapOrder))
		players = append(players, player)
	}
	return players
}

// storedMoves asks the server how many moves the player's game holds.
func (w *wire) storedMoves(t testing.TB, siteURL string) int {
	t.Helper()
	site, err := url.Parse(siteURL)
	must(t, err)
	cookies, err := http.ParseCookie(w.cookie)
	must(t, err)
	reader := newScript(t, siteURL)
	reader.client.Jar.SetCookies(site, cookies)
	moves, err := strconv.Atoi(reader.get(w.game).Find("#board").AttrOr("data-moves", ""))
	must(t, err)
	return moves
}

func allAtOnce(players []*wire, act func(i int, player *wire) error) error {
	var group errgroup.Group
	for i, player := range players {
		group.Go(func() error { return act(i, player) })
	}
	return group.Wait()
}

func quantileMS(times []time.Duration, share float64) float64 {
	slices.Sort(times)
	return times[int(share*float64(len(times)-1))].Seconds() * 1000
}
