package browser

import (
	"image"
	"testing"

	"github.com/chromedp/cdproto/network"

	"pintu/cmd/pintu/internal/harness"
)

const noLargeCopyWaits = `!Object.keys(localStorage).some(key => key.startsWith("pintu:large:"))`

func TestTheLargeCopyFollowsFromALaterPage(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	b, direct := openTab(t, s.URL, phone), harness.NewScript(t, s.URL)
	b.cutOff = true
	wantLarge := func(id string, want image.Point) {
		t.Helper()
		if size := direct.StoredPicture(id + "/large").Bounds().Size(); size != want {
			t.Errorf("the large copy is %v, want %v", size, want)
		}
	}
	b.block("/enlarge")
	b.visit("/")
	b.choose(tempFile(t, "photo.jpg", sidewaysPhoto()))
	id := b.setupPicture()
	b.loading(func() { b.tap("#begin") })
	b.waitFor("#board")
	wantLarge(id, image.Pt(1536, 2048))

	// The crop is asked for while the copy is on its way.
	b.block()
	b.visit("/new?framing=on&picture=" + id)
	b.tap("#turn")
	b.loading(func() { b.tap("#begin") })
	wantLarge(b.setupPicture(), image.Pt(4032, 3024))
	wantLarge(id, image.Pt(3024, 4032))
	b.waitUntil(noLargeCopyWaits)
	if left := eval[int](b, `new Promise(done => indexedDB.open("pintu").onsuccess = ({target}) =>
		target.result.transaction("photos").objectStore("photos").count().onsuccess = ({target}) => done(target.result))`); left != 0 {
		t.Errorf("%d photos are left in the browser", left)
	}
}

// block cuts the requests whose paths end so, and no others.
func (b *tab) block(ends ...string) {
	patterns := []*network.BlockPattern{}
	for _, end := range ends {
		patterns = append(patterns, &network.BlockPattern{URLPattern: "*://*:*/*" + end, Block: true})
	}
	call(b, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns})
}

func TestEveryBrowserSendsTheLargeCopy(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t, "-rate-limit=false")
	inEveryBrowser(t, func(t *testing.T, name string, open func() engine) {
		if name == "chromium" {
			t.Skip("the test above has it")
		}
		v := visitor{open(), t, s.URL}
		v.visit(s.URL + "/")
		v.await(`document.getElementById("file")`)
		v.choose(tempFile(t, "photo.jpg", sidewaysPhoto()))
		v.await(`document.querySelector("#setup") && ` + noLargeCopyWaits)
		id := read[string](v, `document.querySelector("#setup [name=picture]").value`)
		if size := harness.NewScript(t, s.URL).StoredPicture(id + "/large").Bounds().Size(); size != image.Pt(3024, 4032) {
			t.Errorf("the large copy is %v", size)
		}
	})
}
