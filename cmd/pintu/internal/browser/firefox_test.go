package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"pintu/cmd/pintu/internal/harness"
)

// firefoxSettings switch off updates, telemetry and the rest of the browser's own traffic.
var firefoxSettings = object{
	"app.normandy.enabled":                               false,
	"app.update.disabledForTesting":                      true,
	"browser.newtabpage.enabled":                         false,
	"browser.region.network.url":                         "",
	"browser.safebrowsing.blockedURIs.enabled":           false,
	"browser.safebrowsing.downloads.enabled":             false,
	"browser.safebrowsing.malware.enabled":               false,
	"browser.safebrowsing.phishing.enabled":              false,
	"browser.search.update":                              false,
	"browser.startup.homepage_override.mstone":           "ignore",
	"browser.startup.page":                               0,
	"browser.topsites.contile.enabled":                   false,
	"datareporting.healthreport.uploadEnabled":           false,
	"datareporting.policy.dataSubmissionEnabled":         false,
	"datareporting.usage.uploadEnabled":                  false,
	"dom.push.connection.enabled":                        false,
	"extensions.getAddons.cache.enabled":                 false,
	"extensions.systemAddon.update.enabled":              false,
	"extensions.update.enabled":                          false,
	"media.gmp-manager.updateEnabled":                    false,
	"messaging-system.rsexperimentloader.enabled":        false,
	"network.captive-portal-service.enabled":             false,
	"network.connectivity-service.enabled":               false,
	"network.dns.disabled":                               true,
	"network.proxy.type":                                 0,
	"network.trr.mode":                                   5,
	"services.settings.server":                           "data:,#remote-settings-dummy/v1",
	"toolkit.telemetry.enabled":                          false,
	"toolkit.telemetry.unified":                          false,
	"network.manage-offline-status":                      false,
	"browser.newtabpage.activity-stream.feeds.telemetry": false,
}

// A firefox is driven by WebDriver BiDi.
type firefox struct {
	t      testing.TB
	socket *websocket.Conn
	tab    string
	lastID int
}

func openFirefox(t testing.TB) engine {
	path, home, port := harness.NeedProgram(t, "firefox-esr", "firefox"), browserHome(t), harness.UnusedPort(t)
	var settings strings.Builder
	for name, value := range firefoxSettings {
		settings.WriteString(withArgs("user_pref(%s, %s);\n", []any{name, value}))
	}
	harness.Must(t, os.WriteFile(filepath.Join(home, "user.js"), []byte(settings.String()), 0o644))
	startInHome(t, home, exec.Command(path, "--headless", "--no-remote", "--profile", home, "--remote-debugging-port", port),
		"MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1")

	f := &firefox{t: t}
	harness.Eventually(t, "Firefox to listen", func() bool {
		f.socket, _, _ = websocket.Dial(t.Context(), "ws://127.0.0.1:"+port+"/session", nil) //nolint:bodyclose // the socket owns it
		return f.socket != nil
	})
	f.socket.SetReadLimit(-1)
	t.Cleanup(func() {
		_ = f.try("browser.close", object{}, nil)
		_ = f.socket.CloseNow()
	})
	f.do("session.new", object{"capabilities": object{}}, nil)
	var created struct{ Context string }
	f.do("browsingContext.create", object{"type": "tab"}, &created)
	f.tab = created.Context
	f.do("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": desktop.width, "height": desktop.height}}, nil)
	return f
}

// try takes the next message for the answer, since no events are subscribed to.
func (f *firefox) try(method string, params object, result any) error {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	f.lastID++
	if err := wsjson.Write(ctx, f.socket, object{"id": f.lastID, "method": method, "params": params}); err != nil {
		return err
	}
	var answer struct {
		Error, Message string
		Result         json.RawMessage
	}
	switch err := wsjson.Read(ctx, f.socket, &answer); {
	case err != nil:
		return fmt.Errorf("%s: %w", method, err)
	case answer.Error != "":
		return fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	case result == nil:
		return nil
	}
	return json.Unmarshal(answer.Result, result)
}

func (f *firefox) do(method string, params object, result any) {
	f.t.Helper()
	harness.Must(f.t, f.try(method, params, result))
}

type remoteValue struct {
	Value    any
	SharedID string
}

func (f *firefox) evaluate(expression string) (remoteValue, error) {
	var outcome struct {
		Result           remoteValue
		ExceptionDetails *struct{ Text string }
	}
	err := f.try("script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false}, &outcome)
	if outcome.ExceptionDetails != nil {
		err = fmt.Errorf("%s threw %s", expression, outcome.ExceptionDetails.Text)
	}
	return outcome.Result, err
}

func (f *firefox) run(expression string) (string, error) {
	result, err := f.evaluate(expression)
	return fmt.Sprint(result.Value), err
}

func (f *firefox) visit(address string) {
	f.do("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"}, nil)
}

func (f *firefox) choose(path string) {
	field, err := f.evaluate(`document.getElementById("file")`)
	harness.Must(f.t, err)
	f.do("input.setFiles", object{"context": f.tab, "element": object{"sharedId": field.SharedID}, "files": []string{path}}, nil)
}

func (f *firefox) act(actions []object) {
	f.do("input.performActions", object{"context": f.tab, "actions": actions}, nil)
}

func (f *firefox) drag(from, to point)  { f.act(dragActions(from, to)) }
func (f *firefox) tapAt(at point)       { f.act(tapActions(at)) }
func (f *firefox) press(keys ...string) { f.act(keyActions(keys)) }

func (f *firefox) screenshot(name string) {
	saveScreenshot(f.t, name, func() []byte {
		var shot struct{ Data []byte }
		f.do("browsingContext.captureScreenshot", object{"context": f.tab}, &shot)
		return shot.Data
	})
}
