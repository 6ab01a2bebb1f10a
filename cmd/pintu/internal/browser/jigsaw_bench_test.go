package browser

import (
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"

	"pintu/cmd/pintu/internal/harness"
)

// realPhoto uploads a 12-megapixel photo from the corpus.
func (b *tab) realPhoto() string {
	corpus := os.Getenv("PINTU_CORPUS")
	if corpus == "" {
		b.t.Skip("PINTU_CORPUS names no folder of photos")
	}
	b.visit("/")
	b.choose(filepath.Join(corpus, "pictures", "dog_exif_extended_xmp_icc.jpg"))
	picture := b.setupPicture()
	// The large copy follows in the background.
	harness.Eventually(b.t, "the large picture", func() bool {
		return eval[bool](b, `fetch("/pictures/" + %s + "/large", {cache: "reload"}).then(reply => reply.blob()).then(createImageBitmap).then(image => Math.max(image.width, image.height) > 2048)`, picture)
	})
	return picture
}

var benchedJigsaws = []string{"pieces=1000", "pieces=3000&rotate=on"}

// pieceInView is the middle of a piece in the upper part of the window.
func (b *tab) pieceInView() point {
	return eval[point](b, `[...board.querySelectorAll("[data-tile]")].map(piece => piece.getBoundingClientRect())
		.map(box => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))
		.filter(({X, Y}) => X > 160 && X < 1280 && Y > 100 && Y < 560)[0]`)
}

// BenchmarkJigsawFrames reports the time between frames while a mouse moves over a large puzzle.
func BenchmarkJigsawFrames(b *testing.B) {
	page := openTab(b, harness.StartServer(b).URL, desktop)
	picture := page.realPhoto()
	call(page, performance.Enable, performance.EnableParams{TimeDomain: performance.EnableTimeDomainThreadTicks})
	const panned, lifted = `canvas.style.transform`, `window.lifted?.style.transform ?? (window.lifted = board.querySelector("[data-ui-lifted]"))`
	closeUp := func() {
		page.scroll(point{200, 300}, point{0, -200}, 3, 0)
	}
	for _, fields := range benchedJigsaws {
		page.newGame("mode=jigsaw&picture=" + picture + "&" + fields)
		for _, gesture := range []struct {
			name    string
			prepare func()
			frames  func() []float64
		}{
			{"pan", func() { page.press("+", "+") }, func() []float64 { return page.framesWhileCircling(point{720, 450}, panned) }},
			{"drag", func() {}, func() []float64 { return page.framesWhileCircling(page.pieceInView(), lifted) }},
			{"drag-zoomed", closeUp, func() []float64 { return page.framesWhileCircling(page.pieceInView(), lifted) }},
			{"zoom", func() {}, page.framesWhileZooming},
		} {
			b.Run(fields+"/"+gesture.name, func(b *testing.B) {
				page.press("0")
				gesture.prepare()
				time.Sleep(2 * time.Second) // the zoomed table is drawn afresh
				var frames []float64
				busy := page.mainThreadSeconds()
				for b.Loop() {
					frames = append(frames, gesture.frames()...)
				}
				b.ReportMetric(1000*(page.mainThreadSeconds()-busy)/float64(len(frames)), "main-thread-cpu-ms/frame")
				slices.Sort(frames)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(frames[len(frames)/2], "median-ms/frame")
				b.ReportMetric(frames[len(frames)*95/100], "p95-ms/frame")
			})
		}
	}
}

// BenchmarkJigsawOpening times from asking for a game's page to the frame in which a piece follows the mouse.
func BenchmarkJigsawOpening(b *testing.B) {
	page := openTab(b, harness.StartServer(b).URL, desktop)
	picture := page.realPhoto()
	for _, fields := range benchedJigsaws {
		page.newGame("mode=jigsaw&picture=" + picture + "&" + fields)
		game, from := page.path(), page.pieceInView()
		b.Run(fields, func(b *testing.B) {
			var times []float64
			for b.Loop() {
				page.visit("/keys")
				page.visit(game)
				page.down(from)
				page.moveTo(point{from.X + 30, from.Y})
				times = append(times, eval[float64](page, `new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() =>
					done(document.querySelector("[data-ui-lifted]") ? performance.now() : -1))))`))
				page.press("Escape")
				page.up(from)
			}
			if slices.Sort(times); times[0] < 0 {
				b.Fatal("no piece was lifted")
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(times[len(times)/2], "median-ms")
		})
	}
}

// watchFrames notes the length of each frame in which an expression changed, so that idle frames do not count.
func (b *tab) watchFrames(watched string) (stop func() []float64) {
	eval[bool](b, `{
		const lengths = window.lengths = [];
		let [last, seen, moved] = [0, "", false];
		window.lifted = null;
		requestAnimationFrame(function tick(now) {
			if (moved) lengths.push(now - last);
			const state = `+watched+`;
			[last, seen, moved] = [now, state, state !== seen];
			if (window.lengths === lengths) requestAnimationFrame(tick);
		});
		true
	}`)
	return func() []float64 {
		return eval[[]float64](b, `{ const all = window.lengths; window.lengths = null; all }`)
	}
}

// framesWhileZooming goes in to seven times the size and out again, twice, and rests at each end.
func (b *tab) framesWhileZooming() []float64 {
	stop := b.watchFrames(`canvas.style.transform`)
	for _, by := range []float64{-8, 8, -8, 8} {
		b.scroll(point{300, 300}, point{0, by}, 25, ctrl)
		time.Sleep(time.Second)
	}
	return stop()
}

func (b *tab) mainThreadSeconds() float64 {
	metrics := call(b, performance.GetMetrics, cdp.Empty{}).Metrics
	return metrics[slices.IndexFunc(metrics, func(m *performance.Metric) bool { return m.Name == "TaskDuration" })].Value
}

func (b *tab) framesWhileCircling(from point, watched string) []float64 {
	const steps, radius = 120, 120
	b.down(from)
	b.moveTo(point{from.X + 10, from.Y})
	stop := b.watchFrames(watched)
	for step := range steps {
		sin, cos := math.Sincos(2 * math.Pi * float64(step+1) / steps)
		b.moveTo(point{from.X + radius*sin, from.Y + radius*(1-cos)})
	}
	frames := stop()
	b.up(from)
	b.waitStill()
	if len(frames) < steps/2 {
		b.t.Errorf("only %d of %d moves showed", len(frames), steps)
	}
	return frames
}
