package load

import (
	"bufio"
	"flag"
	"fmt"
	"net"
	"net/http"
	"slices"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

var soakTime = flag.Duration("soak.time", 10*time.Minute, "how long the soak lasts")

// BenchmarkSoak has players come, play and go as fast as they can. Memory is flat
// if its peak in the last third is that of the middle third: the first fills the caches.
func BenchmarkSoak(b *testing.B) {
	const samples = 30
	onEachDatabase(b, func(b *testing.B, emptySite func() harness.MeteredServer) {
		site := emptySite()
		var visits loadTally
		var resident []float64
		players := harness.DealWires(b, site.Addr, 16)
		for range samples {
			visits.run(site, players, *soakTime/samples, soakVisit)
			resident = append(resident, site.ResidentMB())
		}
		harness.Eventually(b, "the streams to end", func() bool { return site.Metric("pintu_open_streams") == 0 })
		b.Logf("resident MB, every %v: %.0f", *soakTime/samples, resident)
		middle, last := slices.Max(resident[samples/3:samples*2/3]), slices.Max(resident[samples*2/3:])
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(len(visits.times)), "visits")
		b.ReportMetric(last, "resident-MB")
		b.ReportMetric(last/middle, "last/middle")
		b.ReportMetric(site.Metric("go_goroutines"), "goroutines")
	})
}

// soakVisit is a new player who deals a game, shares it, makes twenty moves in front of a stream, and leaves.
func soakVisit(p *harness.Wire) error {
	p.Cookie = ""
	if err := p.Deal(harness.SwapOrder); err != nil {
		return err
	}
	if _, err := p.Ask(p.Game+"/links", "kind=watch", http.StatusSeeOther); err != nil {
		return err
	}
	conn, err := net.Dial("tcp", p.RemoteAddr().String())
	if err != nil {
		return err
	}
	defer conn.Close()
	events, err := (&harness.Wire{Conn: conn, Replies: bufio.NewReader(conn)}).Follow(p)
	for i := 0; i < 20 && err == nil; i++ {
		if err = p.Play(harness.SomeSwap(i)); err == nil {
			err = harness.AwaitVersion(events, p.Sent)
		}
	}
	if err != nil {
		return fmt.Errorf("after %d moves: %w", p.Sent, err)
	}
	if _, err := p.Ask(p.Game+"/hint", "version=0", http.StatusOK); err != nil {
		return err
	}
	_, err = p.Ask("/", "", http.StatusOK)
	return err
}
