package jigsaw

import (
	"math/rand/v2"
	"runtime"
	"testing"

	"pintu/game"
)

type scene struct {
	name string
	from *Position
	move game.Move
}

func scenes(tb testing.TB) []scene {
	_, start := deal(tb, params(1000, picture{1600, 1000}), 1)
	aside := Point{150, 150}
	framed, loose := start, start
	for piece := range 990 {
		framed = play(tb, framed, Place(piece, piece))
		loose = play(tb, loose, shift(loose, piece, aside))
	}
	return []scene{
		{"start/drop", start, "500@333,333"},
		{"start/lock", start, "500-500"},
		{"start/tidy", start, Tidy},
		{"end/lock", framed, "995-995"},
		{"end/join", loose, shift(loose, 995, aside)},
		{"end/move990", loose, "0@-170,-170"},
		{"end/lock990", loose, "0-0"},
	}
}

func BenchmarkApplyAndDiff(b *testing.B) {
	for _, s := range scenes(b) {
		b.Run(s.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				next, _ := apply(b, s.from, s.move)
				next.Since(s.from)
			}
		})
	}
}

// BenchmarkKeptPositions measures the memory that each position of a game adds to those before it.
func BenchmarkKeptPositions(b *testing.B) {
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	_, p := deal(b, params(1000, photo), 1)
	for b.Loop() {
		before, kept := heap(), []*Position{p}
		for piece := range 500 {
			kept = append(kept, play(b, kept[piece], Place(piece, piece)))
		}
		b.ReportMetric((heap()-before)/500, "B/position")
		runtime.KeepAlive(kept)
	}
}

func BenchmarkThousandPieces(b *testing.B) {
	asked := params(1000, photo)
	start, p := deal(b, asked, 1)
	random := rand.New(rand.NewPCG(1, 1))
	for name, work := range map[string]func(){
		"deal": func() { _, _ = Mode{}.Deal(asked, random) },
		"load": func() { _, _ = Mode{}.Load(start) },
		"plan": func() { _, _ = p.Plan(b.Context()) },
		"outlines": func() {
			for piece := range p.count() {
				p.Outline(piece)
			}
		},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				work()
			}
		})
	}
}
