package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

// A classic is a browser that is driven by classic WebDriver.
type classic struct {
	t   testing.TB
	url string
}

// openSession has the driver on this port start its browser.
func openSession(t testing.TB, port string, capabilities object) *classic {
	w := &classic{t: t, url: "http://127.0.0.1:" + port}
	harness.Eventually(t, "the driver to listen", func() bool { return w.try(http.MethodGet, "/status", nil, nil) == nil })
	var session struct{ SessionID string }
	w.do("/session", object{"capabilities": object{"alwaysMatch": capabilities}}, &session)
	w.url += "/session/" + session.SessionID
	t.Cleanup(func() { _ = w.try(http.MethodDelete, "", nil, nil) })
	w.do("/window/rect", object{"width": desktop.width, "height": desktop.height}, nil)
	return w
}

func (w *classic) try(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		harness.Must(w.t, json.NewEncoder(&body).Encode(params))
	}
	request, err := http.NewRequest(method, w.url+path, &body)
	harness.Must(w.t, err)
	response, err := (&http.Client{Timeout: 2 * time.Minute}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return fmt.Errorf("%s: %w", path, err)
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s: %s", path, answer.Value)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (w *classic) do(path string, params object, result any) {
	w.t.Helper()
	harness.Must(w.t, w.try(http.MethodPost, path, params, result))
}

func (w *classic) run(expression string) (text string, err error) {
	err = w.try(http.MethodPost, "/execute/sync", object{"script": "return " + expression, "args": []any{}}, &text)
	return text, err
}

func (w *classic) visit(address string) { w.do("/url", object{"url": address}, nil) }
func (w *classic) drag(from, to point) {
	w.do("/actions", object{"actions": dragActions(from, to)}, nil)
}
func (w *classic) tapAt(at point)       { w.do("/actions", object{"actions": tapActions(at)}, nil) }
func (w *classic) press(keys ...string) { w.do("/actions", object{"actions": keyActions(keys)}, nil) }

func (w *classic) choose(path string) {
	var reference map[string]string
	w.do("/element", object{"using": "css selector", "value": "#file"}, &reference)
	for _, id := range reference {
		w.do("/element/"+id+"/value", object{"text": path}, nil)
	}
}

func (w *classic) screenshot(name string) {
	saveScreenshot(w.t, name, func() (image []byte) {
		harness.Must(w.t, w.try(http.MethodGet, "/screenshot", nil, &image))
		return image
	})
}
