package load

import (
	"bufio"
	"flag"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

var (
	loadStreams = flag.Int("load.streams", 5000, "how many streams to open")
	loadRest    = flag.Duration("load.rest", 16*time.Second, "how long the streams then stay open; a heartbeat comes every 15s")
)

// Five pages follow each game. Memory is the most seen after each stream has carried ten moves.
func BenchmarkLoadStreams(b *testing.B) {
	const perGame = 5
	onEachDatabase(b, func(b *testing.B, emptySite func() harness.MeteredServer) {
		site := emptySite()
		before := site.ResidentMB()
		awaitIdle(site)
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
