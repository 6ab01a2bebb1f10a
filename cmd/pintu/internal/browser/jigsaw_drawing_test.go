package browser

import (
	"context"
	"encoding/json"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/layertree"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"pintu/cmd/pintu/internal/harness"
)

// The time of a frame grows with the square of the layers.
func TestAJigsawIsDrawnInAFewLayers(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.dress("light")
	b.newGame("mode=jigsaw&picture=harbour&pieces=300")
	changes := chromedp.Events(b.ctx, layertree.LayerTreeDidChange)
	call(b, layertree.Enable, cdp.Empty{})
	b.press("+")
	for change, err := range changes {
		harness.Must(t, err)
		if len(change.Layers) > 20 {
			t.Errorf("there are %d layers", len(change.Layers))
		}
		if len(change.Layers) > 0 {
			return
		}
	}
}

// traced counts Chromium's trace events by name. The trace is of the whole browser, so its tests cannot be parallel.
func (b *tab) traced(categories string, act func()) map[string]int {
	b.t.Helper()
	listening, stop := context.WithTimeout(b.ctx, 3*time.Minute)
	defer stop()
	batches := chromedp.Events(listening, tracing.DataCollected)
	call(b, tracing.Start, tracing.StartParams{TraceConfig: &tracing.TraceConfig{IncludedCategories: strings.Split(categories, ",")}})
	act()
	_, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot()) // it waits for the drawing
	harness.Must(b.t, err)
	ends := chromedp.Events(listening, tracing.TracingComplete)
	call(b, tracing.End, cdp.Empty{})
	for _, err := range ends {
		harness.Must(b.t, err)
		break
	}
	time.AfterFunc(time.Second, stop) // the batches have all come, and wait to be read
	var arrived []tracing.EventDataCollected
	for batch, err := range batches {
		if err != nil {
			break
		}
		arrived = append(arrived, batch)
	}
	counts := map[string]int{}
	for _, batch := range arrived {
		for _, raw := range batch.Value {
			var event struct{ Name string }
			harness.Must(b.t, json.Unmarshal(raw, &event))
			counts[event.Name]++
		}
	}
	return counts
}

func TestALargeJigsawIsNotDrawnOverAndOver(t *testing.T) {
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.dress("light")
	opening := b.traced("disabled-by-default-devtools.timeline", func() { b.newGame("mode=jigsaw&picture=harbour&pieces=1500") })
	if n := opening["Decode Image"]; n == 0 || n > 20 {
		t.Fatalf("the picture was decoded %d times", n)
	}

	const steps = 20
	for gesture, from := range map[string]point{"drag": b.pieceInView(), "pan": {720, 450}} {
		b.down(from)
		b.moveTo(point{from.X + 10, from.Y})
		counts := b.traced("blink,devtools.timeline", func() {
			for step := range steps {
				b.moveTo(point{from.X + 12 + float64(step), from.Y})
			}
		})
		b.press("Escape")
		b.up(from)
		if restyled := counts["UpdateLayoutTree"]; restyled < steps {
			t.Errorf("%s: only %d of %d steps showed", gesture, restyled, steps)
		}
		for _, work := range []string{"Paint", "PaintArtifactCompositor::Update"} {
			if counts[work] >= steps/2 {
				t.Errorf("%s: %d times %s in %d steps", gesture, counts[work], work, steps)
			}
		}
	}
}

func TestEveryBrowserDragsATurnedPieceCloseUp(t *testing.T) {
	t.Parallel()
	inEveryBrowser(t, func(t *testing.T, name string, open func() engine) {
		v := visitor{open(), t, harness.StartServer(t).URL}
		v.visit(v.url + "/keys")
		v.newGame("mode=jigsaw&picture=harbour&pieces=200&rotate=on")
		v.await(`document.querySelector("[data-ui-ready]")`)
		piece := read[string](v, `"#" + document.querySelector("#board > [data-turn='1'] > *").id`)
		v.press("+", "+")
		read[bool](v, `(import(document.querySelector("script[src$='/stage.js']").src.replace("stage", "view")).then(({camera}) => {
			camera.reveal(document.querySelector(%s).getBoundingClientRect(), 200);
			window.revealed = true;
		}), true)`, piece)
		// Only a layer that is drawn at the size at which it shows is sharp in WebKit.
		v.await(`window.revealed && document.querySelector(%s + " svg") && Math.abs(layer.getBoundingClientRect().width - layer.offsetWidth) < 1`, piece)
		from := v.middle(piece)
		to := point{from.X + 70, from.Y + 70}
		v.drag(from, to)
		v.awaitMoves(1)
		v.screenshot(name + "_close_up")
		// It may have snapped to a neighbour.
		if got, side := v.middle(piece), read[float64](v, `document.querySelector(%s).getBoundingClientRect().width`, piece); math.Hypot(got.X-to.X, got.Y-to.Y) > side/4 {
			t.Errorf("the piece is drawn at %v, want %v", got, to)
		}
	})
}
