package load

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// BenchmarkLoadWrk is [BenchmarkLoadMoves] with a client that costs less, and so lets /healthz run faster.
func BenchmarkLoadWrk(b *testing.B) {
	wrk := harness.NeedProgram(b, "wrk")
	onEachDatabase(b, func(b *testing.B, emptySite func() harness.MeteredServer) {
		site := emptySite()
		// wrk cannot give each connection a game, so there are enough that few requests wait for the same one.
		script := wrkScript(b, harness.DealWires(b, site.Addr, 2*loadPlayers))
		awaitIdle(site)
		var moves, probes float64
		for range loadTurns {
			probes += wrkRate(b, wrk, site.URL+"/healthz") / loadTurns
			moves += wrkRate(b, wrk, "--script", script, site.URL) / loadTurns
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(moves, "moves/s")
		b.ReportMetric(probes, "healthz/s")
		b.ReportMetric(moves/probes, "moves/healthz")
	})
}

// wrkScript goes round a list of requests. Its moves have no numbers, so that they apply every time.
func wrkScript(b *testing.B, players []*harness.Wire) (path string) {
	var requests strings.Builder
	for n := range 150 * len(players) {
		p := players[n%len(players)]
		request := p.Request(p.Game+"/moves", "move="+harness.SomeSwap(n/len(players)))
		if *loadMix != 0 && n%*loadMix == 0 {
			request = []string{p.Request("/games", harness.SwapOrder), p.Request(p.Game+"/links", "kind=together")}[n / *loadMix % 2]
		}
		fmt.Fprintf(&requests, "%q,\n", request)
	}
	path = filepath.Join(b.TempDir(), "moves.lua")
	script := "local all, n = {" + requests.String() + "}, 0\nfunction request() n = n % #all + 1; return all[n] end\n"
	harness.Must(b, os.WriteFile(path, []byte(script), 0o644))
	return path
}

func wrkRate(b *testing.B, wrk string, args ...string) float64 {
	usual := []string{"--threads", "1", "--connections", strconv.Itoa(loadPlayers), "--duration", fmt.Sprintf("%.0f", loadTime.Seconds()/loadTurns)}
	report, err := exec.Command(wrk, append(usual, args...)...).CombinedOutput()
	found := regexp.MustCompile(`Requests/sec: +(\S+)`).FindSubmatch(report)
	if err != nil || found == nil || regexp.MustCompile(`Non-2xx|Socket errors`).Match(report) {
		b.Fatalf("wrk: %v\n%s", err, report)
	}
	rate, err := strconv.ParseFloat(string(found[1]), 64)
	harness.Must(b, err)
	return rate
}
