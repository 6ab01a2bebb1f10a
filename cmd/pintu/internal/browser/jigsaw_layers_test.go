package browser

import (
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/layertree"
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
