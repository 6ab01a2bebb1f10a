package handlers_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"pintu/game/play"
	"pintu/handlers"
)

func waitFor(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// A pipeSite serves connections that have no buffers, so that a client who stops reading is felt at once.
type pipeSite struct {
	net.Listener
	*site
	arrivals chan net.Conn
}

func (p pipeSite) Accept() (net.Conn, error) {
	if conn, ok := <-p.arrivals; ok {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipeSite) Close() error {
	close(p.arrivals)
	return nil
}

// newPipeSite has a second, ordinary door, through which a test sets the scene.
func newPipeSite(t *testing.T, timeouts handlers.Timeouts) pipeSite {
	var shared *handlers.Config
	p := pipeSite{arrivals: make(chan net.Conn)}
	p.site = newSite(t, func(_ *play.Config, config *handlers.Config) { shared = config })
	config := *shared
	config.Timeouts, config.RateLimit = timeouts, true
	server, err := handlers.NewServer(config)
	must(t, err)
	go func() { _ = server.Serve(p) }()
	t.Cleanup(func() { server.Close() })
	return p
}

func (p pipeSite) dial(sending string) net.Conn {
	ours, theirs := net.Pipe()
	must(p.t, ours.SetDeadline(time.Now().Add(time.Minute)))
	p.arrivals <- theirs
	p.t.Cleanup(func() { ours.Close() })
	if sending != "" {
		_, _ = io.WriteString(ours, sending)
	}
	return ours
}

// isDropped asks without sending or taking a byte: a pipe whose far end is closed takes no deadline.
func isDropped(conn net.Conn) bool { return conn.SetWriteDeadline(time.Time{}) != nil }

func uploadOf(length int) string {
	return fmt.Sprintf("POST /pictures HTTP/1.1\r\nHost: x\r\nContent-Type: multipart/form-data; boundary=b\r\nContent-Length: %d\r\n\r\n", length)
}

func (p pipeSite) streamRequest() (v *visitor, game, request string) {
	v = p.visitor()
	created := v.post("/games", "mode", "slide", "start", "1 2 3/4 5 6/0 7 8")
	cookie, _, _ := strings.Cut(created.header.Get("Set-Cookie"), ";")
	return v, created.location(), "GET " + created.location() + "/events HTTP/1.1\r\nHost: x\r\nCookie: " + cookie + "\r\n"
}

func TestStalledClientsAreDropped(t *testing.T) {
	t.Parallel()
	const brief, long = 100 * time.Millisecond, time.Hour
	for name, c := range map[string]struct {
		shorten func(*handlers.Timeouts)
		sending string
	}{
		"silent":        {func(t *handlers.Timeouts) { t.Header = brief }, ""},
		"half a header": {func(t *handlers.Timeouts) { t.Header = brief }, "GET / HTTP/1.1\r\nHo"},
		"half a form":   {func(t *handlers.Timeouts) { t.Form = brief }, "POST /games HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nmo"},
		"idle":          {func(t *handlers.Timeouts) { t.Idle = brief }, "GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"},
		"half a file":   {func(t *handlers.Timeouts) { t.Stall = brief }, uploadOf(1<<20) + "--b"},
		"a long upload": {func(t *handlers.Timeouts) { t.Upload = brief }, uploadOf(1<<20) + "--b"},
		"refused file":  {func(t *handlers.Timeouts) { t.Stall = brief }, uploadOf(110 << 20)},
	} {
		t.Run(name, func(t *testing.T) {
			timeouts := handlers.Timeouts{Header: long, Form: long, Reply: long, Idle: long, Stall: long, Upload: long}
			c.shorten(&timeouts)
			if _, err := io.Copy(io.Discard, newPipeSite(t, timeouts).dial(c.sending)); err != nil {
				t.Errorf("the connection was kept: %v", err)
			}
		})
	}
}

func TestATrickleIsDropped(t *testing.T) {
	t.Parallel()
	conn := newPipeSite(t, handlers.Timeouts{Stall: 300 * time.Millisecond}).dial(uploadOf(1 << 20))
	go func() {
		for err := error(nil); err == nil; time.Sleep(20 * time.Millisecond) {
			_, err = conn.Write([]byte("-"))
		}
	}()
	if _, err := io.Copy(io.Discard, conn); err != nil {
		t.Errorf("the connection was kept: %v", err)
	}
}

func TestClientsThatDoNotReadAreDropped(t *testing.T) {
	t.Parallel()
	page := newPipeSite(t, handlers.Timeouts{Reply: 100 * time.Millisecond}).dial("GET /keys HTTP/1.1\r\nHost: x\r\n\r\n")
	waitFor(t, "the page's connection to close", func() bool { return isDropped(page) })

	p := newPipeSite(t, handlers.Timeouts{Stall: 100 * time.Millisecond})
	v, game, request := p.streamRequest()
	stream := p.dial(request + "\r\n")
	_, err := stream.Read(make([]byte, 4096)) // the headers, and no event
	must(t, err)
	v.move(game, "L").ok()
	waitFor(t, "the stream to close", func() bool { return isDropped(stream) })
}

func TestAStreamOutlivesTheTimeoutsOfARequest(t *testing.T) {
	t.Parallel()
	const limit = 2 * time.Second
	p := newPipeSite(t, handlers.Timeouts{Form: limit, Reply: limit, Idle: limit})
	v, game, request := p.streamRequest()
	lines := bufio.NewScanner(p.dial(request + "\r\n"))
	for _, version := range []string{"0", "1"} {
		for !strings.Contains(lines.Text(), `data-version="`+version+`"`) {
			if !lines.Scan() {
				t.Fatalf("the stream ended before version %s: %v", version, lines.Err())
			}
		}
		if version == "0" {
			time.Sleep(limit)
			v.move(game, "L").ok()
		}
	}
}

func TestOneAddressHoldsOnlySoManyConnections(t *testing.T) {
	t.Parallel()
	p := newPipeSite(t, handlers.Timeouts{Header: time.Hour})
	var last net.Conn
	for range 1000 {
		last = p.dial("")
	}
	if _, err := p.dial("").Read(make([]byte, 1)); errors.Is(err, os.ErrDeadlineExceeded) || isDropped(last) {
		t.Fatal("the ceiling is not at 1,000")
	}
	last.Close()
	waitFor(t, "room for another", func() bool {
		conn := p.dial("GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
		answer, _ := io.ReadAll(conn)
		return strings.HasSuffix(string(answer), "ok\n")
	})
}

func TestAClientThatSendsItAllBeforeListeningGetsItsRefusal(t *testing.T) {
	t.Parallel()
	const size = 110 << 20
	conn, err := net.Dial("tcp", strings.TrimPrefix(newSite(t).url, "http://"))
	must(t, err)
	defer conn.Close()
	_, err = conn.Write(append([]byte(uploadOf(size)), make([]byte, size)...))
	must(t, err)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(t, err)
	defer response.Body.Close()
	page, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusRequestEntityTooLarge || !strings.Contains(string(page), "100 MB") {
		t.Errorf("%s, %v: %s", response.Status, err, page)
	}
}
