package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// A webKit is WebKitGTK's MiniBrowser, driven by classic WebDriver. It has no traffic of its own.
type webKit struct {
	t   testing.TB
	url string
}

// startDisplay gives the name of a new virtual screen, since MiniBrowser cannot run without one.
func startDisplay(t testing.TB, home string) string {
	cmd := exec.Command(needProgram(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1440x960x24")
	stdout, err := cmd.StdoutPipe()
	must(t, err)
	startInHome(t, home, cmd)
	number, err := bufio.NewReader(stdout).ReadString('\n')
	must(t, err)
	return ":" + strings.TrimSpace(number)
}

func openWebKit(t testing.TB) engine {
	path, home, port := needProgram(t, "WebKitWebDriver"), browserHome(t), unusedPort(t)
	startInHome(t, home, exec.Command(path, "--host=127.0.0.1", "--port="+port), "DISPLAY="+startDisplay(t, home), "GDK_BACKEND=x11", "NO_AT_BRIDGE=1")

	w := &webKit{t: t, url: "http://127.0.0.1:" + port}
	eventually(t, "WebKit's driver to listen", func() bool { return w.try(http.MethodGet, "/status", nil, nil) == nil })
	var session struct{ SessionID string }
	w.do("/session", object{"capabilities": object{}}, &session)
	w.url += "/session/" + session.SessionID
	t.Cleanup(func() { _ = w.try(http.MethodDelete, "", nil, nil) })
	w.do("/window/rect", object{"width": desktop.width, "height": desktop.height}, nil)
	return w
}

func (w *webKit) try(method, path string, params object, result any) error {
	var body bytes.Buffer
	if params != nil {
		must(w.t, json.NewEncoder(&body).Encode(params))
	}
	request, err := http.NewRequest(method, w.url+path, &body)
	must(w.t, err)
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

func (w *webKit) do(path string, params object, result any) {
	w.t.Helper()
	must(w.t, w.try(http.MethodPost, path, params, result))
}

func (w *webKit) run(expression string) (text string, err error) {
	err = w.try(http.MethodPost, "/execute/sync", object{"script": "return " + expression, "args": []any{}}, &text)
	return text, err
}

func (w *webKit) visit(address string) { w.do("/url", object{"url": address}, nil) }
func (w *webKit) drag(from, to point) {
	w.do("/actions", object{"actions": dragActions(from, to)}, nil)
}
func (w *webKit) press(keys ...string) { w.do("/actions", object{"actions": keyActions(keys)}, nil) }

func (w *webKit) choose(path string) {
	var reference map[string]string
	w.do("/element", object{"using": "css selector", "value": "#file"}, &reference)
	for _, id := range reference {
		w.do("/element/"+id+"/value", object{"text": path}, nil)
	}
}

func (w *webKit) screenshot(name string) {
	saveScreenshot(w.t, name, func() (image []byte) {
		must(w.t, w.try(http.MethodGet, "/screenshot", nil, &image))
		return image
	})
}
