package main

import (
	"bufio"
	"flag"
	"fmt"
	"net"
	"net/http"
	"slices"
	"testing"
	"time"
)

var soakTime = flag.Duration("soak.time", 10*time.Minute, "how long the soak lasts")

// BenchmarkSoak has players come, play and go as fast as they can. Memory is flat
// if its peak in the last third is that of the middle third: the first fills the caches.
func BenchmarkSoak(b *testing.B) {
	const samples = 30
	onEachDatabase(b, func(b *testing.B, emptySite func() meteredServer) {
		site := emptySite()
		var visits loadTally
		var resident []float64
		players := dealWires(b, site.addr, 16)
		for range samples {
			visits.run(site, players, *soakTime/samples, soakVisit)
			resident = append(resident, site.residentMB())
		}
		eventually(b, "the streams to end", func() bool { return site.metric("pintu_open_streams") == 0 })
		b.Logf("resident MB, every %v: %.0f", *soakTime/samples, resident)
		middle, last := slices.Max(resident[samples/3:samples*2/3]), slices.Max(resident[samples*2/3:])
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(float64(len(visits.times)), "visits")
		b.ReportMetric(last, "resident-MB")
		b.ReportMetric(last/middle, "last/middle")
		b.ReportMetric(site.metric("go_goroutines"), "goroutines")
	})
}

// soakVisit is a new player who deals a game, shares it, makes twenty moves in front of a stream, and leaves.
func soakVisit(p *wire) error {
	p.cookie = ""
	if err := p.deal(swapOrder); err != nil {
		return err
	}
	if _, err := p.ask(p.game+"/links", "kind=watch", http.StatusSeeOther); err != nil {
		return err
	}
	conn, err := net.Dial("tcp", p.RemoteAddr().String())
	if err != nil {
		return err
	}
	defer conn.Close()
	events, err := (&wire{Conn: conn, replies: bufio.NewReader(conn)}).follow(p)
	for i := 0; i < 20 && err == nil; i++ {
		if err = p.play(someSwap(i)); err == nil {
			err = awaitVersion(events, p.sent)
		}
	}
	if err != nil {
		return fmt.Errorf("after %d moves: %w", p.sent, err)
	}
	if _, err := p.ask(p.game+"/hint", "version=0", http.StatusOK); err != nil {
		return err
	}
	_, err = p.ask("/", "", http.StatusOK)
	return err
}
