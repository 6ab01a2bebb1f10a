package load

import (
	"flag"
	"fmt"
	"net/http"
	"os"
	"slices"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

var (
	loadTime    = flag.Duration("load.time", 9*time.Second, "how long to measure moves, and /healthz")
	loadOrder   = flag.String("load.order", harness.SwapOrder, "the form that deals the Swap games of Moves")
	loadMix     = flag.Int("load.mix", 50, "one request in so many of Moves makes a game or a link; 0 for none")
	loadProfile = flag.String("load.profile", "", "a file for the server's CPU profile under moves")
)

const (
	loadPlayers = 64
	// Moves and /healthz take turns, so that a change in the machine's load falls on both.
	loadTurns = 3
)

func BenchmarkLoadMoves(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, emptySite func() harness.MeteredServer) {
		site := emptySite()
		players := harness.DealWires(b, site.Addr, loadPlayers)
		harness.Must(b, allAtOnce(players, func(_ int, p *harness.Wire) error { return p.Deal(*loadOrder) }))
		move := mixedMoves(players)
		probe := func(p *harness.Wire) error {
			_, err := p.Ask("/healthz", "", http.StatusOK)
			return err
		}
		awaitIdle(site)
		var moves, probes loadTally
		for range loadTurns {
			probes.run(site, players, *loadTime/loadTurns, probe)
			moves.run(site, players, *loadTime/loadTurns, move)
		}
		if *loadProfile != "" {
			profiled := make(chan error)
			go func() {
				_, profile := site.Private(fmt.Sprintf("/debug/pprof/profile?seconds=%.0f", loadTime.Seconds()))
				profiled <- os.WriteFile(*loadProfile, []byte(profile), 0o644)
			}()
			new(loadTally).run(site, players, *loadTime, move)
			harness.Must(b, <-profiled)
		}
		site.Kill()
		site.Start()
		for _, p := range players {
			if stored := p.StoredMoves(b, site.URL); stored != p.Sent {
				b.Fatalf("%d moves were acknowledged, and %d outlived the process", p.Sent, stored)
			}
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(moves.rate(), "moves/s")
		b.ReportMetric(probes.rate(), "healthz/s")
		b.ReportMetric(moves.rate()/probes.rate(), "moves/healthz")
		b.ReportMetric(harness.QuantileMS(moves.times, 0.5), "p50-ms")
		b.ReportMetric(harness.QuantileMS(moves.times, 0.99), "p99-ms")
		b.ReportMetric(moves.cpuMicroseconds(), "cpu-µs/move")
		b.ReportMetric(probes.cpuMicroseconds(), "cpu-µs/healthz")
	})
}

// awaitIdle outlasts the dealing of the day's puzzles, which begins some 12 seconds after a server does.
func awaitIdle(site harness.MeteredServer) {
	time.Sleep(12 * time.Second)
	for before := 0.0; site.Metric("process_cpu_seconds_total")-before > 0.05; time.Sleep(2 * time.Second) {
		before = site.Metric("process_cpu_seconds_total")
	}
}

// mixedMoves has a player now and then deal a game on the side, and the next time make its first link.
func mixedMoves(players []*harness.Wire) func(*harness.Wire) error {
	type errands struct {
		requests int
		unshared string
	}
	of := map[*harness.Wire]*errands{}
	for i, p := range players {
		of[p] = &errands{requests: i}
	}
	return func(p *harness.Wire) error {
		e := of[p]
		if e.requests++; *loadMix == 0 || e.requests%*loadMix != 0 {
			return p.Play(harness.SomeSwap(p.Sent))
		}
		if game := e.unshared; game != "" {
			e.unshared = ""
			_, err := p.Ask(game+"/links", "kind=together", http.StatusSeeOther)
			return err
		}
		header, err := p.Ask("/games", *loadOrder, http.StatusSeeOther)
		e.unshared = header.Get("Location")
		return err
	}
}

type loadTally struct {
	times      []time.Duration
	spent      time.Duration
	cpuSeconds float64
}

func (l *loadTally) rate() float64 { return float64(len(l.times)) / l.spent.Seconds() }

func (l *loadTally) cpuMicroseconds() float64 { return l.cpuSeconds * 1e6 / float64(len(l.times)) }

// run has each player ask again as soon as the answer is in.
func (l *loadTally) run(site harness.MeteredServer, players []*harness.Wire, length time.Duration, ask func(*harness.Wire) error) {
	times := make([][]time.Duration, len(players))
	cpu, began := site.Metric("process_cpu_seconds_total"), time.Now()
	harness.Must(site.T, allAtOnce(players, func(i int, p *harness.Wire) error {
		for asked := time.Now(); asked.Sub(began) < length; asked = time.Now() {
			if err := ask(p); err != nil {
				return err
			}
			times[i] = append(times[i], time.Since(asked))
		}
		return nil
	}))
	l.spent += time.Since(began)
	l.cpuSeconds += site.Metric("process_cpu_seconds_total") - cpu
	l.times = append(l.times, slices.Concat(times...)...)
}
