package hosting

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestAFaultAtStartUpIsOneLine(t *testing.T) {
	t.Parallel()
	taken, file := harness.StartServer(t).Addr, filepath.Join(t.TempDir(), "file")
	harness.Must(t, os.WriteFile(file, nil, 0o600))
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
		{"-database postgres://pintu:secret@" + harness.UnusedAddress(t) + "/pintu", "refused"},
		{"postgres://pintu:secret@127.0.0.1/pintu", "flags only"},
	} {
		cmd := harness.Program(t, append([]string{"-addr", "127.0.0.1:0", "-data", t.TempDir()}, strings.Fields(c.args)...)...)
		output, _ := cmd.CombinedOutput()
		text := string(output)
		if cmd.ProcessState.ExitCode() != 1 || strings.Count(text, "\n") != 1 || !strings.Contains(text, c.words) || strings.Contains(text, "secret") {
			t.Errorf("%s: exit status %d: %s", c.args, cmd.ProcessState.ExitCode(), text)
		}
	}
}

func TestSIGTERMClosesStreamsAndFinishesAnAcceptedMove(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no SIGTERM")
	}
	s := harness.StartServer(t)
	player := harness.DealWires(t, s.Addr, 1)[0]
	events, err := harness.DialWire(t, s.Addr).Follow(player)
	harness.Must(t, err)
	// "100 Continue" shows that the move's handler is running.
	accept := func(w *harness.Wire) {
		fmt.Fprintf(w, "POST %s/moves HTTP/1.1\r\nHost: x\r\nCookie: %s\r\nExpect: 100-continue\r\n"+
			"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 8\r\n\r\n", player.Game, player.Cookie)
		_, err := w.Replies.Discard(len("HTTP/1.1 100 Continue\r\n\r\n"))
		harness.Must(t, err)
	}
	accept(player)
	accept(harness.DialWire(t, s.Addr)) // and this one never finishes

	harness.Must(t, s.Cmd.Process.Signal(syscall.SIGTERM))
	_, err = io.Copy(io.Discard, events)
	harness.Must(t, err)
	fmt.Fprint(player, "move=0-1")
	if status, _ := player.Replies.ReadString('\n'); !strings.Contains(status, "303") {
		t.Errorf("the move got %q", status)
	}
	harness.Must(t, s.Cmd.Wait())
	if !strings.Contains(s.Log.String(), "did not finish in time") {
		t.Error("the stalled request was waited for")
	}
	if s.Start(); player.StoredMoves(t, s.URL) != 1 {
		t.Error("the move was lost")
	}
}

func TestLogsAndMetricsNameRoutesButNothingThatGrantsAccess(t *testing.T) {
	t.Parallel()
	s := harness.StartMetered(t, "-log-level", "debug")
	host := harness.NewScript(t, s.URL)
	page := host.Post("/games", harness.SwapOrder)
	game := page.Url.Path
	host.Post(game+"/moves", "move=0-1")
	_, token, _ := strings.Cut(host.Post(game+"/links", "kind=watch").Find("a[data-link]").AttrOr("href", ""), "/s/")
	harness.NewScript(t, s.URL).Post("/s/"+token, "")
	for _, path := range []string{"/nowhere/" + token, "/metrics", "/debug/pprof/"} {
		_, err := harness.DialWire(t, s.Addr).Ask(path, "", http.StatusNotFound)
		harness.Must(t, err)
	}
	if n := s.Metric(`pintu_request_seconds_count{method="POST",route="/games/{id}/moves",status="303"}`); n != 1 {
		t.Errorf("%v moves were counted", n)
	}
	for path, want := range map[string]int{"/debug/pprof/heap": http.StatusOK, "/debug/pprof/cmdline": http.StatusNotFound} {
		if status, _ := s.Private(path); status != want {
			t.Errorf("%s: status %d", path, status)
		}
	}
	_, metrics := s.Private("/metrics")
	s.Kill()
	for _, text := range []string{s.Log.String(), metrics} {
		for _, secret := range []string{filepath.Base(game), token, host.Client.Jar.Cookies(page.Url)[0].Value, "[id]"} {
			if strings.Contains(text, secret) || !strings.Contains(text, "/s/{token}") {
				t.Fatalf("want routes and no %s in:\n%s", secret, text)
			}
		}
	}
}
