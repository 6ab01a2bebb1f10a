package browser

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"pintu/cmd/pintu/internal/harness"
)

// sidewaysPhoto is a grainy 12 MP JPEG as a phone held upright saves it: lying down, with EXIF orientation 6.
var sidewaysPhoto = sync.OnceValue(func() []byte {
	photo, rng := image.NewYCbCr(image.Rect(0, 0, 4032, 3024), image.YCbCrSubsampleRatio420), rand.New(rand.NewPCG(1, 1))
	for i := range photo.Y {
		photo.Y[i] = uint8(40 + i%photo.YStride/26 + rng.IntN(14))
	}
	for i := range photo.Cb {
		photo.Cb[i], photo.Cr[i] = uint8(100+i/photo.CStride/28), uint8(150-i%photo.CStride/50)
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, photo, &jpeg.Options{Quality: 92}); err != nil {
		panic(err)
	}
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	return append([]byte("\xff\xd8"+exif), file.Bytes()[2:]...)
})

func tempFile(t testing.TB, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	harness.Must(t, os.WriteFile(path, data, 0o644))
	return path
}

func (b *tab) choose(path string) {
	b.t.Helper()
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
}

func (b *tab) setupPicture() string {
	b.t.Helper()
	b.waitFor("#setup")
	return eval[string](b, `document.querySelector("#setup [name=picture]").value`)
}

func (b *tab) limitUplink(bitsPerSecond float64) {
	call(b, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Latency: 20, DownloadThroughput: -1, UploadThroughput: bitsPerSecond / 8}},
	})
}

// meanDifference compares the average colours of the two pictures' 4×4 cells.
func meanDifference(a, b image.Image) float64 {
	var sums [4][4][3]int
	size, samples := a.Bounds().Size(), 0
	for y := 0; y < size.Y; y += 5 {
		for x := 0; x < size.X; x += 5 {
			p, q := color.RGBAModel.Convert(a.At(x, y)).(color.RGBA), color.RGBAModel.Convert(b.At(x, y)).(color.RGBA)
			cell := &sums[4*y/size.Y][4*x/size.X]
			cell[0], cell[1], cell[2] = cell[0]+int(p.R)-int(q.R), cell[1]+int(p.G)-int(q.G), cell[2]+int(p.B)-int(q.B)
			samples++
		}
	}
	total := 0
	for i := range 48 {
		sum := sums[i/12][i/3%4][i%3]
		total += max(sum, -sum)
	}
	return float64(total) / float64(3*samples)
}

func TestAPhotoScaledInTheBrowserIsTheSamePicture(t *testing.T) {
	t.Parallel()
	photos := map[string][]byte{"sideways": sidewaysPhoto()}
	if corpus := os.Getenv("PINTU_CORPUS"); corpus != "" {
		for _, name := range []string{"dog_exif_extended_xmp_icc.jpg", "no-end-marker.jpg"} {
			data, err := os.ReadFile(filepath.Join(corpus, "pictures", name))
			harness.Must(t, err)
			photos[name] = data
		}
	}
	s := harness.StartServer(t)
	b, direct := openTab(t, s.URL, phone), harness.NewScript(t, s.URL)
	for name, photo := range photos {
		b.visit("/")
		eval[bool](b, `{
			const send = XMLHttpRequest.prototype.send;
			XMLHttpRequest.prototype.send = function (body) { sessionStorage.sent = body.get("picture").size; send.call(this, body) };
			true
		}`)
		b.choose(tempFile(t, "photo.jpg", photo))
		scaled, whole := direct.StoredPicture(b.setupPicture()), direct.StoredPicture(direct.UploadPicture(photo))
		if scaled.Bounds() != whole.Bounds() || meanDifference(scaled, whole) > 2 {
			t.Errorf("%s: %v and %v differ by %.1f", name, scaled.Bounds(), whole.Bounds(), meanDifference(scaled, whole))
		}
		if sent := eval[int](b, `Number(sessionStorage.sent)`); name == "sideways" && (sent > len(photo)/8 || scaled.Bounds().Size() != image.Pt(1536, 2048)) {
			t.Errorf("%d of %d bytes were sent, for a picture of %v", sent, len(photo), scaled.Bounds())
		}
	}
}

func TestABrowserThatCannotDecodeAPhotoSendsItWhole(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	b := openTab(t, s.URL, phone)
	b.visit("/")
	eval[bool](b, `{
		HTMLImageElement.prototype.decode = () => Promise.reject(new DOMException("too large", "EncodingError"));
		const send = XMLHttpRequest.prototype.send;
		XMLHttpRequest.prototype.send = function (body) { sessionStorage.sent = body.get("picture").size; send.call(this, body) };
		true
	}`)
	// As heavy as a 200-megapixel photo.
	photo := slices.Concat(sidewaysPhoto(), make([]byte, 60<<20))
	b.choose(tempFile(t, "photo.jpg", photo))
	size := harness.NewScript(t, s.URL).StoredPicture(b.setupPicture()).Bounds().Size()
	if sent := eval[int](b, `Number(sessionStorage.sent)`); sent != len(photo) || size != image.Pt(1536, 2048) {
		t.Errorf("%d of %d bytes were sent, for a picture of %v", sent, len(photo), size)
	}
}

func TestAPictureCanBeDroppedOrPastedAndThenCropped(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	b := openTab(t, s.URL, desktop)
	thumb, err := os.ReadFile(harness.InProject("static/gallery/reef.thumb.jpg"))
	harness.Must(t, err)
	for _, event := range []string{`new DragEvent("drop", {dataTransfer: files, cancelable: true})`, `new ClipboardEvent("paste", {clipboardData: files})`} {
		b.visit("/")
		eval[bool](b, `{
			const files = new DataTransfer();
			files.items.add(new File([Uint8Array.from(atob(%s), c => c.charCodeAt(0))], "reef"));
			document.dispatchEvent(`+event+`)
		}`, base64.StdEncoding.EncodeToString(thumb))
		b.setupPicture()
	}

	b.loading(func() { b.tap("#reframe") })
	b.tap("#turn")
	corner, half := b.centre(`[data-corner="right bottom"]`), eval[float64](b, `frame.clientHeight / 2`)
	b.drag(corner, point{corner.X, corner.Y - half})
	b.screenshot("framing")
	b.loading(func() { b.tap("#begin") })
	if size := harness.NewScript(t, s.URL).StoredPicture(b.setupPicture()).Bounds().Size(); size.X != 360 || size.Y < 238 || size.Y > 242 {
		t.Errorf("480×360, turned and halved, became %v", size)
	}

	b.tap("#tab-slide")
	b.waitFor("#choices-slide")
	b.fill("#field-cols", "5")
	b.waitUntil(`document.querySelector(".count").textContent.includes("14 tiles")`)
	b.loading(func() { b.tap("#begin") })
	b.waitBoard("cols", 5)
}

func TestAnUploadShowsProgressAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.cutOff = true
	b.visit("/")
	b.choose(tempFile(t, "notes.jpg", []byte("%PDF-1.4 not a picture")))
	b.waitUntil(`document.querySelector("[role=alert]")?.textContent.includes("PDF")`)

	b.limitUplink(20_000)
	b.choose(tempFile(t, "photo.jpg", sidewaysPhoto()))
	b.waitUntil(`document.querySelector("progress").value > 0`)
	b.screenshot("sending")
	b.tap("#upload-cancel")
	b.waitFor(".drop")
	b.limitUplink(1e9)
	b.visit("/pictures")
	if kept := eval[int](b, `document.querySelectorAll(".cards img").length`); kept != 0 {
		t.Errorf("%d pictures were kept", kept)
	}
}

// BenchmarkUpload times the way from choosing a 12 MP photo to the set-up page, on a 5 Mbit/s uplink.
func BenchmarkUpload(bench *testing.B) {
	photo := sidewaysPhoto()
	if corpus := os.Getenv("PINTU_CORPUS"); corpus != "" {
		var err error
		photo, err = os.ReadFile(filepath.Join(corpus, "pictures", "dog_exif_extended_xmp_icc.jpg"))
		harness.Must(bench, err)
	}
	path := tempFile(bench, "photo.jpg", photo)
	b := openTab(bench, harness.StartServer(bench, "-rate-limit=false").URL, phone)
	b.limitUplink(5e6)
	var later time.Duration
	for bench.Loop() {
		bench.StopTimer()
		b.visit("/")
		bench.StartTimer()
		b.choose(path)
		b.setupPicture()
		bench.StopTimer()
		began := time.Now()
		b.waitUntil(noLargeCopyWaits)
		later += time.Since(began)
		bench.StartTimer()
	}
	bench.ReportMetric(later.Seconds()/float64(bench.N), "s-more-for-the-large-copy")
	bench.ReportMetric(float64(len(photo))*8/5e6, "s-to-send-it-whole")
}
