package browser

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// reporter tells the page round a frame what the frame shows, and presses what it is told to. No test can reach in there in every engine.
const reporter = `setInterval(() => parent.postMessage(document.readyState !== "complete" ? [] :
	["#join", "#new-tab", "[data-cell='8']", ".result"].filter(selector => document.querySelector(selector)), "*"), 100);
addEventListener("message", ({data}) => parent !== window && document.querySelector(data)?.click())`

// withReporter serves a site as it is, but for that script.
func withReporter(t *testing.T, site string) string {
	target, err := url.Parse(site)
	harness.Must(t, err)
	proxy := &httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(target)
			r.Out.Host = r.In.Host
			r.Out.Header.Del("Accept-Encoding")
		},
		ModifyResponse: func(r *http.Response) error {
			if !strings.HasSuffix(r.Request.URL.Path, "/js/start.js") {
				return nil
			}
			script, err := io.ReadAll(r.Body)
			script = append(script, ";"+reporter...)
			r.Body = io.NopCloser(bytes.NewReader(script))
			r.Header.Set("Content-Length", strconv.Itoa(len(script)))
			return err
		},
		ErrorHandler: func(http.ResponseWriter, *http.Request, error) {},
	}
	server := httptest.NewServer(proxy)
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	return server.URL
}

func TestALessonPlaysInAnotherSitesPageOrOffersANewTab(t *testing.T) {
	t.Parallel()
	inEveryBrowser(t, func(t *testing.T, name string, open func() engine) {
		site := withReporter(t, harness.StartServer(t).URL)
		teacher := harness.NewScript(t, site)
		set := teacher.Post("/sets", "title=Fractions").Url.Path
		teacher.Post(set+"/puzzles", twoSlidesFromHome)
		frame := teacher.Post(set+"/links", "label=4B").Find("[data-link=frame]").Text()
		school := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `<!DOCTYPE html><title>School</title><script>onmessage = ({data}) => window.inside = data</script>
				<body style="margin:0">%s`, frame)
		}))
		t.Cleanup(school.Close)

		// To a cookie, another port is the same site, and another name is not.
		v := visitor{open(), t, site}
		v.visit(strings.Replace(school.URL, "127.0.0.1", "localhost", 1))
		for _, control := range []string{"#join", "[data-cell='8']", ".result"} {
			v.await(`window.inside?.some(shown => shown === %s || shown === "#new-tab")`, control)
			read[any](v, `frames[0].postMessage(%s, "*")`, control)
		}
		v.screenshot(name + "_frame")
		played := read[bool](v, `inside.includes(".result")`)
		t.Logf("played in the frame: %v", played)
		if solved := strings.Contains(teacher.Get(set).Find("#standings").Text(), "1 of 1"); solved != played || !played && (name == "chromium" || name == "firefox") {
			t.Errorf("played in the frame: %v; on the teacher's table: %v", played, solved)
		}
	})
}
