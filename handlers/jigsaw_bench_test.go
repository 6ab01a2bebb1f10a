package handlers_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

// BenchmarkJigsawDrop times a drop among 1,000 pieces over loopback, with its commit. Each is undone, untimed, for the next.
func BenchmarkJigsawDrop(b *testing.B) {
	lockUpTo := func(v *visitor, game string, count int) {
		var moves []string
		for piece := range count {
			moves = append(moves, fmt.Sprintf("%d-%d", piece, piece))
		}
		v.move(game, moves...).ok()
	}
	for _, stage := range []struct {
		name, move string
		prepare    func(v *visitor, game string)
	}{
		{"start", "500@350,220", func(*visitor, string) {}},
		{"near-the-end", "990-990", func(v *visitor, game string) { lockUpTo(v, game, 990) }},
		{"large-group-moves", "500@1000,1000", func(v *visitor, game string) { v.buildAway(game, 0, 900) }},
		{"large-group-locks", "500-500", func(v *visitor, game string) {
			lockUpTo(v, game, 10)
			v.buildAway(game, 10, 900)
		}},
	} {
		b.Run(stage.name, func(b *testing.B) {
			v := newSite(b).visitor()
			game := v.newJigsaw(1000)
			stage.prepare(v, game)
			r, size := v.get(game), 0
			var times []time.Duration
			for b.Loop() {
				version := r.board("version")
				began := time.Now()
				r = v.dropAt(game, version, stage.move)
				times, size = append(times, time.Since(began)), len(r.body)
				if r.board("version") == version {
					b.Fatalf("%s was refused", stage.move)
				}
				r = v.dropAt(game, r.board("version"), "undo")
			}
			slices.Sort(times)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms/drop")
			b.ReportMetric(float64(size), "B/reply")
		})
	}
}

// BenchmarkJigsawPage weighs a large puzzle's page with its stylesheets and scripts, as they are sent.
func BenchmarkJigsawPage(b *testing.B) {
	for _, pieces := range []string{"1000", "3000"} {
		b.Run(pieces, func(b *testing.B) { weighJigsaw(b, pieces) })
	}
}

func weighJigsaw(b *testing.B, pieces string) {
	v := newSite(b).visitor()
	game := v.newGame("jigsaw", "picture", "harbour", "pieces", pieces, "rotate", "on")
	drop := len(v.dropAt(game, "0", "500@350,220").body)
	paths := v.get(game).Find("script[src], link[rel=stylesheet], link[rel=modulepreload]").Map(func(_ int, s *goquery.Selection) string {
		return s.AttrOr("src", s.AttrOr("href", ""))
	})
	slices.Sort(paths)
	paths = append(slices.Compact(paths), game)
	size := 0
	for b.Loop() {
		size = 0
		for _, path := range paths {
			size += len(v.with("Accept-Encoding", "gzip").get(path).ok().body)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(size)/1000, "KB/page")
	b.ReportMetric(float64(drop), "B/drop")
}
