//go:build unix

package sokoban

import (
	"context"
	"errors"
	"runtime"
	"syscall"
	"testing"
	"time"

	"pintu/game"
)

func cpuTime() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// planWithin limits CPU time, not the clock, so that figures hold on a busy machine. It also watches the heap.
func planWithin(b *testing.B, p *Position, limit time.Duration) (plan game.Plan, spent time.Duration, heap uint64, err error) {
	ctx, cancel := context.WithCancel(b.Context())
	start, watched := cpuTime(), make(chan struct{})
	go func() {
		defer close(watched)
		defer cancel()
		var stats runtime.MemStats
		for cpuTime()-start < limit {
			select {
			case <-ctx.Done():
				return
			case <-time.After(20 * time.Millisecond):
				runtime.ReadMemStats(&stats)
				heap = max(heap, stats.HeapInuse)
			}
		}
	}()
	plan, err = p.Plan(ctx)
	spent = cpuTime() - start
	cancel()
	<-watched
	return plan, spent, heap, err
}

func benchmarkSolver(b *testing.B, levels []game.Level, limit time.Duration) {
	for range b.N {
		solveEach(b, levels, limit)
	}
}

// solveEach replays every solution by the rules. All the levels are known to have one.
func solveEach(b *testing.B, levels []game.Level, limit time.Duration) {
	var failed []int
	var slowest time.Duration
	var peak uint64
	for _, level := range levels {
		level.Solution = ""
		p := opened(b, level)
		plan, spent, heap, err := planWithin(b, p, limit)
		slowest, peak = max(slowest, spent), max(peak, heap)
		switch {
		case err == nil:
			followPlan(b, p, plan)
		case errors.Is(err, game.ErrGaveUp):
			failed = append(failed, level.Number)
		default:
			b.Fatalf("level %d: %v", level.Number, err)
		}
	}
	b.ReportMetric(float64(len(levels)-len(failed)), "solved")
	b.ReportMetric(float64(len(levels)), "levels")
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-cpu-ms")
	b.ReportMetric(float64(peak>>20), "peak-heap-MiB")
	if failed != nil {
		b.Log("gave up on", failed)
	}
}

func BenchmarkSolveShipped(b *testing.B) {
	for _, collection := range (Mode{}).Shipped() {
		b.Run(collection.ID, func(b *testing.B) { benchmarkSolver(b, collection.Levels, new(Position).Patience()) })
	}
}

func BenchmarkSolveCorpus(b *testing.B) {
	for _, set := range []struct {
		file  string
		limit time.Duration
	}{
		{"microban1.txt", time.Second},
		{"xsokoban90.xsb", 5 * time.Second},
		{"boxworld.xsb", time.Second},
		{"sven19-bom.sok", time.Second},
		{"grigorusha-comet.sok", time.Second},
		{"aeternus.slc", time.Second},
	} {
		b.Run(set.file, func(b *testing.B) {
			collection, err := Mode{}.Import(corpusFile(b, set.file))
			if err != nil {
				b.Fatal(err)
			}
			benchmarkSolver(b, collection.Levels, set.limit)
		})
	}
}
