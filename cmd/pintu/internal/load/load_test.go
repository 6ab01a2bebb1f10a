package load

import (
	"bufio"
	"flag"
	"fmt"
	"net/http"
	"os"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

// These benchmarks time themselves: run them with -benchtime 1x.
var (
	loadTime    = flag.Duration("load.time", 9*time.Second, "how long to measure moves, and /healthz")
	loadOrder   = flag.String("load.order", harness.SwapOrder, "the form that deals the Swap games of Moves")
	loadMix     = flag.Int("load.mix", 50, "one request in so many of Moves makes a game or a link; 0 for none")
	loadStreams = flag.Int("load.streams", 5000, "how many streams to open")
	loadRest    = flag.Duration("load.rest", 16*time.Second, "how long the streams then stay open; a heartbeat comes every 15s")
	loadGames   = flag.Int("load.games", 100_000, "how many games the crowded site has")
	loadProfile = flag.String("load.profile", "", "a file for the server's CPU profile under moves")
)

const loadPlayers = 64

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
		// In turns, so that a change in the machine's load falls on both.
		const turns = 3
		var moves, probes loadTally
		for range turns {
			probes.run(site, players, *loadTime/turns, probe)
			moves.run(site, players, *loadTime/turns, move)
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

// Five pages follow each game. Memory is the most seen after each stream has carried ten moves.
func BenchmarkLoadStreams(b *testing.B) {
	const perGame = 5
	onEachDatabase(b, func(b *testing.B, emptySite func() harness.MeteredServer) {
		site := emptySite()
		before := site.ResidentMB()
		players := harness.DealWires(b, site.Addr, *loadStreams/perGame)
		streams := map[*harness.Wire][]*bufio.Reader{}
		for _, p := range players {
			for range perGame {
				events, err := harness.DialWire(b, site.Addr).Follow(p)
				harness.Must(b, err)
				streams[p] = append(streams[p], events)
			}
		}
		for round := range 10 {
			for _, p := range players {
				harness.Must(b, p.Play(harness.SomeSwap(round)))
				for _, events := range streams[p] {
					harness.Must(b, harness.AwaitVersion(events, p.Sent))
				}
			}
		}
		most, cpu := site.ResidentMB(), site.Metric("process_cpu_seconds_total")
		for range int(loadRest.Seconds()) {
			time.Sleep(time.Second)
			most = max(most, site.ResidentMB())
		}
		open := site.Metric("pintu_open_streams")
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(open, "streams")
		b.ReportMetric(most, "resident-MB")
		b.ReportMetric((most-before)*1000/open, "kB/stream")
		b.ReportMetric((site.Metric("process_cpu_seconds_total")-cpu)/loadRest.Seconds()*100, "idle-cpu-%")
	})
}

func BenchmarkLoadLongGame(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, emptySite func() harness.MeteredServer) {
		players := harness.DealWires(b, emptySite().Addr, 2)
		batch := make([]string, 5000)
		for i := range batch {
			batch[i] = harness.SomeSwap(i)
		}
		for players[1].Sent < 50_000 {
			harness.Must(b, players[1].Play(batch...))
		}
		compareWithFresh(b, players[0], players[1])
	})
}

func BenchmarkLoadManyGames(b *testing.B) {
	onEachDatabase(b, func(b *testing.B, emptySite func() harness.MeteredServer) {
		empty, crowded := emptySite(), emptySite()
		var made atomic.Int64
		harness.Must(b, allAtOnce(harness.DealWires(b, crowded.Addr, loadPlayers), func(_ int, p *harness.Wire) (err error) {
			for err == nil && made.Add(1) <= int64(*loadGames) {
				// Ten games to a player, and a move in each, so that every table on a move's path grows.
				if made.Load()%10 == 0 {
					p.Cookie = ""
				}
				if err = p.Deal("mode=sokoban"); err == nil {
					err = p.Play("r")
				}
			}
			return err
		}))
		compareWithFresh(b, harness.DealWires(b, empty.Addr, 1)[0], harness.DealWires(b, crowded.Addr, 1)[0])
	})
}

// compareWithFresh takes turns between two games, and reports median times.
func compareWithFresh(b *testing.B, fresh, other *harness.Wire) {
	var moves, undos [2][]time.Duration
	timed := func(p *harness.Wire, move string) time.Duration {
		began := time.Now()
		harness.Must(b, p.Play(move))
		return time.Since(began)
	}
	for round := range 300 {
		for i, p := range []*harness.Wire{fresh, other} {
			moves[i] = append(moves[i], timed(p, harness.SomeSwap(round)))
			undos[i] = append(undos[i], timed(p, "undo"))
		}
	}
	b.ReportMetric(0, "ns/op")
	for name, times := range map[string][2][]time.Duration{"move": moves, "undo": undos} {
		b.ReportMetric(harness.QuantileMS(times[0], 0.5), "fresh-"+name+"-ms")
		b.ReportMetric(harness.QuantileMS(times[1], 0.5)/harness.QuantileMS(times[0], 0.5), name+"/fresh")
	}
}
