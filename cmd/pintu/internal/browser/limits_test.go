package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// The real allowance comes back within a frame, so a gate in front gives the 429 for as long as the test needs.
func TestQueuedMovesWaitOutA429(t *testing.T) {
	t.Parallel()
	target, err := url.Parse(harness.StartServer(t).URL)
	harness.Must(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	var open atomic.Bool
	var refused atomic.Int64
	gate := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if open.Load() || !strings.HasSuffix(r.URL.Path, "/moves") {
			proxy.ServeHTTP(w, r)
			return
		}
		refused.Add(1)
		w.Header().Set("Retry-After", "1")
		w.Header().Set("Pintu-Reply", "1")
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprint(w, `<p role="alert">Too fast.</p>`)
	}))
	t.Cleanup(gate.Close)

	b := openTab(t, gate.URL, desktop)
	b.cutOff = true
	b.newGame("mode=slide&start=1+2+3/4+5+6/0+7+8")
	b.press("ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft")
	b.waitUntil(`document.body.textContent.includes("Too fast.")`)
	harness.Eventually(t, "another try", func() bool { return refused.Load() > 1 })
	if moves := b.board("moves"); moves != "0" {
		t.Fatalf("%s moves passed the gate", moves)
	}
	open.Store(true)
	b.waitBoard("status", "solved")
	if moves := b.board("moves"); moves != "4" {
		t.Errorf("%s moves arrived, want 4", moves)
	}
}

func TestABrowserShowsWhyAnOversizedUploadWasRefused(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.cutOff = true
	b.visit("/")
	b.loading(func() {
		// submit() goes round the page's own check of the size, as a browser without JavaScript does.
		eval[bool](b, `{
			const files = new DataTransfer(), field = document.querySelector("input[name=picture]");
			files.items.add(new File([new Uint8Array(110 << 20)], "large.jpg"));
			field.files = files.files;
			field.form.submit();
			true
		}`)
	})
	if alert := b.text("main [role=alert]"); !strings.Contains(alert, "100 MB") {
		t.Errorf("the page says %q", alert)
	}
}
