package browser

import (
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

func TestSpeedSlideByHoverAndSpace(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(speedTwoFromHome)
	first := b.path()
	b.click("#show-hover")
	b.waitUntil(`performance.getEntriesByType("resource").some(({name}) => name.endsWith("/speed.js"))`)
	b.waitStill()
	for _, cell := range []int{6, 7, 8} {
		b.moveTo(b.cellCentre(cell))
	}
	b.waitUntil(`document.activeElement.id === "go-on"`)
	b.loading(func() { b.press(" ") })
	b.waitBoard("moves", 0)
	if b.path() == first {
		t.Error("Space dealt nothing")
	}
}

// BenchmarkSpeedSlide presses 150 keys, 15 a second, on 4×4 over a link with 150 ms of latency. It counts the frames in which
// the tiles were not where the keys so far had put them, and compares the server's time with the page's own.
func BenchmarkSpeedSlide(b *testing.B) {
	target, err := url.Parse(harness.StartServer(b, "-trusted-proxies", "127.0.0.1").URL)
	harness.Must(b, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	far := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// How the round trip divides varies, as on a real line.
		out := time.Duration(30+rand.IntN(90)) * time.Millisecond
		time.Sleep(out)
		proxy.ServeHTTP(w, r)
		time.Sleep(150*time.Millisecond - out)
	}))
	defer far.Close()
	page := openTab(b, far.URL, desktop)
	type measures struct {
		Frames      []float64
		Wrong, Time float64
	}
	var seen measures
	for b.Loop() {
		page.newGame("mode=slide&speed=on&start=2 1 3 4/6 5 7 8/9 10 11 12/13 14 15 0")
		time.Sleep(time.Second)
		seen = eval[measures](page, `new Promise(async (done) => {
			const [Frames, times, gaps] = [[], [], [15, 14, 10, 11]];
			let [Wrong, pressed, last] = [0, 0, 0];
			const cellOf = ({style}) => ["x", "y"].map(axis => Number(style.getPropertyValue("--p" + axis) || style.getPropertyValue("--" + axis)));
			requestAnimationFrame(function look(now) {
				if (last) Frames.push(now - last);
				last = now;
				if ([...board.querySelectorAll("[data-tile]")].map(cellOf).some(([x, y]) => 4 * y + x === gaps[pressed % 4])) Wrong++;
				if (pressed < 150) requestAnimationFrame(look);
			});
			const {pending} = await `+scriptAt("table/foresight.js")+`;
			while (pressed < 150) {
				await new Promise(go => setTimeout(go, 1000 / 15));
				board.dispatchEvent(new KeyboardEvent("keydown", {bubbles: true, key: "Arrow" + ["Right", "Down", "Left", "Up"][pressed++ % 4]}));
				times.push(pending[pending.length - 1].at);
			}
			const {send, settled} = await `+scriptAt("table/queue.js")+`;
			send("pause");
			const own = pending[pending.length - 1].at - times[0];
			await settled();
			done({Frames, Wrong, Time: Number(clock.dataset.elapsed) - own});
		})`)
	}
	slices.Sort(seen.Frames)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seen.Frames[len(seen.Frames)*95/100], "p95-ms/frame")
	b.ReportMetric(slices.Max(seen.Frames), "longest-ms/frame")
	b.ReportMetric(seen.Wrong, "wrong-frames")
	b.ReportMetric(seen.Time, "ms-of-error")
}
