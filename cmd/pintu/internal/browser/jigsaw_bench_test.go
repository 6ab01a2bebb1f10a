package browser

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"pintu/cmd/pintu/internal/harness"
)

// BenchmarkJigsawFrames reports the time between frames while a mouse moves over 1,000 pieces.
func BenchmarkJigsawFrames(b *testing.B) {
	page := openTab(b, harness.StartServer(b).URL, desktop)
	page.newGame("mode=jigsaw&picture=harbour&pieces=1000")
	call(page, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
	middle := func() point { return point{720, 450} }
	piece := func() point {
		return eval[point](page, `[...board.querySelectorAll("[data-tile]")].map(piece => piece.getBoundingClientRect())
			.map(box => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))
			.filter(({X, Y}) => X > 160 && X < 1280 && Y > 100 && Y < 560)[0]`)
	}
	for _, gesture := range []struct {
		name  string
		zoom  []string
		from  func() point
		moves string
	}{
		{"pan", []string{"0", "+", "+"}, middle, `canvas.style.transform`},
		{"drag", []string{"0"}, piece, `board.querySelector("[data-ui-lifted]")?.style.transform`},
		{"drag-zoomed", []string{"0", "+"}, piece, `board.querySelector("[data-ui-lifted]")?.style.transform`},
	} {
		b.Run(gesture.name, func(b *testing.B) {
			page.press(gesture.zoom...)
			time.Sleep(time.Second) // the zoomed table is drawn afresh
			var frames []float64
			busy := page.mainThreadSeconds()
			for b.Loop() {
				frames = append(frames, page.framesWhileCircling(gesture.from(), gesture.moves)...)
			}
			b.ReportMetric(1000*(page.mainThreadSeconds()-busy)/float64(len(frames)), "main-thread-cpu-ms/frame")
			slices.Sort(frames)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(frames[len(frames)/2], "median-ms/frame")
			b.ReportMetric(frames[len(frames)*95/100], "p95-ms/frame")
		})
	}
}

func (b *tab) mainThreadSeconds() float64 {
	metrics := call(b, performance.GetMetrics, cdp.Empty{}).Metrics
	return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })].Value
}

// framesWhileCircling gives the length of each frame in which the watched expression changed, so that idle frames do not count.
func (b *tab) framesWhileCircling(from point, watched string) []float64 {
	const steps, radius = 120, 120
	b.down(from)
	b.moveTo(point{from.X + 10, from.Y})
	eval[bool](b, `{
		const lengths = window.lengths = [];
		let [last, seen, moved] = [0, "", false];
		requestAnimationFrame(function tick(now) {
			if (moved) lengths.push(now - last);
			const state = `+watched+`;
			[last, seen, moved] = [now, state, state !== seen];
			if (window.lengths === lengths) requestAnimationFrame(tick);
		});
		true
	}`)
	for step := range steps {
		sin, cos := math.Sincos(2 * math.Pi * float64(step+1) / steps)
		b.moveTo(point{from.X + radius*sin, from.Y + radius*(1-cos)})
	}
	frames := eval[[]float64](b, `{ const all = window.lengths; window.lengths = null; all }`)
	b.up(from)
	b.waitStill()
	if len(frames) < steps/2 {
		b.t.Errorf("only %d of %d moves showed", len(frames), steps)
	}
	return frames
}
