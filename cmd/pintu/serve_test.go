package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"pintu/game/play"
)

func TestAFaultAtStartUpIsOneLine(t *testing.T) {
	taken, file := startServer(t).addr, filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	for _, c := range []struct{ args, words string }{
		{"-addr " + taken, "-addr"},
		{"-metrics-addr " + taken, "-metrics-addr"},
		{"-addr 8080", "host:port"},
		{"-data " + filepath.Join(file, "below"), "data folder"},
		{"-colour", "-h lists"},
		{"-keep-days -1", "number of days"},
		{"-max-storage 10", "10GB"},
		{"-trusted-proxies nginx", "10.0.0.0/8"},
		{"-base-url example.com", "https://example.com"},
		{"-rate-limit false", "-rate-limit=false"},
		{"-database postgres://pintu:secret@" + unusedAddress(t) + "/pintu", "refused"},
		{"postgres://pintu:secret@127.0.0.1/pintu", "flags only"},
	} {
		cmd := program(t, append([]string{"-addr", "127.0.0.1:0", "-data", t.TempDir()}, strings.Fields(c.args)...)...)
		output, _ := cmd.CombinedOutput()
		text := string(output)
		if cmd.ProcessState.ExitCode() != 1 || strings.Count(text, "\n") != 1 || !strings.Contains(text, c.words) || strings.Contains(text, "secret") {
			t.Errorf("%s: exit status %d: %s", c.args, cmd.ProcessState.ExitCode(), text)
		}
	}
}

func TestServeFlagsAndVariablesFillTheConfig(t *testing.T) {
	f, err := parseServeFlags(nil, io.Discard)
	if c := f.playConfig(nil); err != nil || c.Keep != 180*day || c.MaxStorage != 10e9 || !c.Quotas {
		t.Errorf("the defaults are %+v, %v", c, err)
	}
	t.Setenv("PINTU_KEEP_DAYS", "0")
	t.Setenv("PINTU_MAX_STORAGE", "1GB")
	t.Setenv("PINTU_TRUSTED_PROXIES", "::1, 10.1.2.3/8")
	t.Setenv("PINTU_DATABASE", "postgres://pintu:secret@db.test/games?password=secret")
	f, err = parseServeFlags([]string{"-max-storage", "2 GiB", "-rate-limit=false"}, io.Discard)
	if c := f.playConfig(nil); err != nil || c.Keep != 0 || c.MaxStorage != 2<<30 || c.Quotas || fmt.Sprint(f.trustedProxies) != "[::1/128 10.0.0.0/8]" {
		t.Errorf("got %+v, %v", f, err)
	}
	if place := f.dataPlace(); place != `the PostgreSQL database "games" at db.test, port 5432` {
		t.Errorf("the data is said to be in %s", place)
	}
}

func TestSIGTERMClosesStreamsAndFinishesAnAcceptedMove(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	s := startServer(t)
	player := dealWires(t, s.addr, 1)[0]
	events, err := dialWire(t, s.addr).follow(player)
	must(t, err)
	// "100 Continue" shows that the move's handler is running.
	accept := func(w *wire) {
		fmt.Fprintf(w, "POST %s/moves HTTP/1.1\r\nHost: x\r\nCookie: %s\r\nExpect: 100-continue\r\n"+
			"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 8\r\n\r\n", player.game, player.cookie)
		_, err := w.replies.Discard(len("HTTP/1.1 100 Continue\r\n\r\n"))
		must(t, err)
	}
	accept(player)
	accept(dialWire(t, s.addr)) // and this one never finishes

	must(t, s.cmd.Process.Signal(syscall.SIGTERM))
	_, err = io.Copy(io.Discard, events)
	must(t, err)
	fmt.Fprint(player, "move=0-1")
	if status, _ := player.replies.ReadString('\n'); !strings.Contains(status, "303") {
		t.Errorf("the move got %q", status)
	}
	must(t, s.cmd.Wait())
	if !strings.Contains(s.log.String(), "did not finish in time") {
		t.Error("the stalled request was waited for")
	}
	if s.start(); player.storedMoves(t, s.url) != 1 {
		t.Error("the move was lost")
	}
}

func TestLogsAndMetricsNameRoutesButNothingThatGrantsAccess(t *testing.T) {
	s := startMetered(t, "-log-level", "debug")
	host := newScript(t, s.url)
	page := host.post("/games", swapOrder)
	game := page.Url.Path
	host.post(game+"/moves", "move=0-1")
	_, token, _ := strings.Cut(host.post(game+"/links", "kind=watch").Find("a[data-link]").AttrOr("href", ""), "/s/")
	newScript(t, s.url).post("/s/"+token, "")
	for _, path := range []string{"/nowhere/" + token, "/metrics", "/debug/pprof/"} {
		_, err := dialWire(t, s.addr).ask(path, "", http.StatusNotFound)
		must(t, err)
	}
	if n := s.metric(`pintu_request_seconds_count{method="POST",route="/games/{id}/moves",status="303"}`); n != 1 {
		t.Errorf("%v moves were counted", n)
	}
	for path, want := range map[string]int{"/debug/pprof/heap": http.StatusOK, "/debug/pprof/cmdline": http.StatusNotFound} {
		if status, _ := s.private(path); status != want {
			t.Errorf("%s: status %d", path, status)
		}
	}
	_, metrics := s.private("/metrics")
	s.kill()
	for _, text := range []string{s.log.String(), metrics} {
		for _, secret := range []string{filepath.Base(game), token, host.client.Jar.Cookies(page.Url)[0].Value, "[id]"} {
			if strings.Contains(text, secret) || !strings.Contains(text, "/s/{token}") {
				t.Fatalf("want routes and no %s in:\n%s", secret, text)
			}
		}
	}
}

func TestAnIDInAnErrorIsNotLogged(t *testing.T) {
	for _, asJSON := range []bool{false, true} {
		var log bytes.Buffer
		id := play.NewID()
		newLogger(&log, slog.LevelInfo, asJSON).Error("lost "+id, "error", errors.New("key (id)=("+id+") exists"))
		if strings.Contains(log.String(), id) || !strings.Contains(log.String(), "key (id)=([id]) exists") {
			t.Errorf("logged %s", &log)
		}
	}
}
