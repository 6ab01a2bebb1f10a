//go:build unix

package slide_test

import (
	"fmt"
	"math/rand/v2"
	"syscall"
	"testing"
	"time"

	"pintu/game/slide"
)

const hintTime = 300 * time.Millisecond

func cpuSeconds(b *testing.B) float64 {
	b.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
}

// BenchmarkKorf100 includes the tables if it is run once, and with no test before it.
func BenchmarkKorf100(b *testing.B) { benchmarkProofs(b, "korf100") }

func BenchmarkHardest(b *testing.B) { benchmarkProofs(b, "hardest") }

func benchmarkProofs(b *testing.B, name string) {
	cases, before, slowest := readCorpus(b, name), cpuSeconds(b), 0.0
	for b.Loop() {
		for _, c := range cases {
			began := cpuSeconds(b)
			if plan := planWithin(b, c.position, time.Hour); plan.Count != c.optimal || !plan.Optimal {
				b.Fatalf("%s takes %d moves, but the plan is %+v", c.position.Key(), c.optimal, plan)
			}
			slowest = max(slowest, cpuSeconds(b)-began)
		}
	}
	b.ReportMetric((cpuSeconds(b)-before)/float64(b.N), "cpu-s/op")
	b.ReportMetric(slowest, "slowest-cpu-s")
}

func BenchmarkKorfFelner(b *testing.B) {
	cases, ratios := readCorpus(b, "korf-felner-5x5"), 0.0
	for b.Loop() {
		for _, c := range cases {
			ratios += float64(planWithin(b, c.position, hintTime).Count) / float64(c.optimal)
		}
	}
	b.ReportMetric(ratios/float64(b.N*len(cases)), "×optimal")
}

func BenchmarkRandom(b *testing.B) {
	const boards = 20
	for _, shape := range [][2]int{{2, 12}, {3, 12}, {6, 6}, {8, 8}, {10, 10}, {12, 12}} {
		rows, cols := shape[0], shape[1]
		b.Run(fmt.Sprintf("%dx%d", rows, cols), func(b *testing.B) {
			rng, ratios, slowest := rand.New(rand.NewPCG(2026, 1)), 0.0, time.Duration(0)
			for b.Loop() {
				for range boards {
					p, began := random(b, rows, cols, rng), time.Now()
					ratios += float64(planWithin(b, p, hintTime).Count) / float64(manhattan(p, cols))
					slowest = max(slowest, time.Since(began))
				}
			}
			b.ReportMetric(ratios/float64(b.N*boards), "×Manhattan")
			b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
		})
	}
}

func manhattan(p *slide.Position, cols int) (total int) {
	for tile, cell := range p.Cells() {
		down, right := tile/cols-cell/cols, tile%cols-cell%cols
		total += max(down, -down) + max(right, -right)
	}
	return total
}
