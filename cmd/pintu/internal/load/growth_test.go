package load

import (
	"flag"
	"sync/atomic"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

var loadGames = flag.Int("load.games", 100_000, "how many games the crowded site has")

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
