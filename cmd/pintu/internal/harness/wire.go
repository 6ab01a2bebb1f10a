package harness

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"
)

// A Wire is a player on one bare connection. net/http's client costs more than /healthz
// does, and would flatter every figure that is a share of it.
type Wire struct {
	net.Conn
	Replies      *bufio.Reader
	Cookie, Game string
	// Sent counts the moves of the game, and so is its version.
	Sent int
}

// DialWire connects until the test ends.
func DialWire(t testing.TB, addr string) *Wire {
	t.Helper()
	conn, err := net.Dial("tcp", addr)
	Must(t, err)
	t.Cleanup(func() { conn.Close() })
	return &Wire{Conn: conn, Replies: bufio.NewReader(conn)}
}

// Request is what the player would send. A form makes it a post.
func (w *Wire) Request(path, form string) string {
	method := http.MethodGet
	if form != "" {
		method = http.MethodPost
	}
	return fmt.Sprintf("%s %s HTTP/1.1\r\nHost: pintu.test\r\nCookie: %s\r\nHX-Request: true\r\n"+
		"Accept-Encoding: gzip\r\nAccept-Language: en-GB,en;q=0.9\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n\r\n%s", method, path, w.Cookie, len(form), form)
}

// begin leaves the reply's body unread.
func (w *Wire) begin(path, form string, want int) (*http.Response, error) {
	_ = w.SetDeadline(time.Now().Add(time.Minute))
	if _, err := io.WriteString(w, w.Request(path, form)); err != nil {
		return nil, err
	}
	response, err := http.ReadResponse(w.Replies, nil)
	if err == nil && response.StatusCode != want {
		return nil, fmt.Errorf("%s: %s", path, response.Status)
	}
	return response, err
}

// Ask wants this status, and discards the body. A form makes it a post.
func (w *Wire) Ask(path, form string, want int) (http.Header, error) {
	response, err := w.begin(path, form, want)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	_, err = io.Copy(io.Discard, response.Body)
	return response.Header, err
}

// SwapOrder is the form that deals the usual game.
const SwapOrder = "mode=swap&rows=4&cols=4"

// Deal makes a new game the player's own.
func (w *Wire) Deal(order string) error {
	header, err := w.Ask("/games", order, http.StatusSeeOther)
	if w.Cookie == "" {
		w.Cookie, _, _ = strings.Cut(header.Get("Set-Cookie"), ";")
	}
	w.Game, w.Sent = header.Get("Location"), 0
	return err
}

// Play posts moves as a page does.
func (w *Wire) Play(moves ...string) error {
	form := fmt.Sprintf("move=%s&client=load&seq=%d&version=%d", strings.Join(moves, "&move="), w.Sent+1, w.Sent)
	_, err := w.Ask(w.Game+"/moves", form, http.StatusOK)
	if err == nil {
		w.Sent += len(moves)
	}
	return err
}

// SomeSwap stays in the top row, so that it never solves a shuffled board.
func SomeSwap(n int) string { return []string{"0-1", "1-2", "2-3"}[n%3] }

// Follow opens another player's stream on this connection, and waits for its first event.
func (w *Wire) Follow(player *Wire) (*bufio.Reader, error) {
	w.Cookie = player.Cookie
	response, err := w.begin(player.Game+"/events", "", http.StatusOK) //nolint:bodyclose // it ends with the connection
	if err != nil {
		return nil, err
	}
	_ = w.SetDeadline(time.Now().Add(10 * time.Minute))
	events := bufio.NewReader(response.Body)
	return events, AwaitVersion(events, player.Sent)
}

// AwaitVersion reads a stream up to the board of this version.
func AwaitVersion(events *bufio.Reader, version int) error {
	for {
		line, err := events.ReadString('\n')
		if err != nil || strings.Contains(line, fmt.Sprintf(`data-version="%d"`, version)) {
			return err
		}
	}
}

// DealWires gives each of so many new players a game.
func DealWires(t testing.TB, addr string, count int) (players []*Wire) {
	t.Helper()
	for range count {
		player := DialWire(t, addr)
		Must(t, player.Deal(SwapOrder))
		players = append(players, player)
	}
	return players
}

// StoredMoves asks the server how many moves the player's game holds.
func (w *Wire) StoredMoves(t testing.TB, siteURL string) int {
	t.Helper()
	site, err := url.Parse(siteURL)
	Must(t, err)
	cookies, err := http.ParseCookie(w.Cookie)
	Must(t, err)
	reader := NewScript(t, siteURL)
	reader.Client.Jar.SetCookies(site, cookies)
	moves, err := strconv.Atoi(reader.Get(w.Game).Find("#board").AttrOr("data-moves", ""))
	Must(t, err)
	return moves
}
