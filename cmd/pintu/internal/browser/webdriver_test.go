package browser

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// Firefox and WebKit speak different protocols, which describe input alike.

type object = map[string]any

func dragActions(from, to point) []object {
	moveTo := func(share float64) object {
		return object{"type": "pointerMove", "x": int(from.X + share*(to.X-from.X)), "y": int(from.Y + share*(to.Y-from.Y)), "duration": 30}
	}
	return []object{{"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"}, "actions": []object{
		moveTo(0), {"type": "pointerDown", "button": 0}, moveTo(0.3), moveTo(0.7), moveTo(1), {"type": "pointerUp", "button": 0},
	}}}
}

func tapActions(at point) []object {
	return []object{{"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"}, "actions": []object{
		{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0},
	}}}
}

var webDriverKeys = map[string]string{"Tab": "\ue004", "Escape": "\ue00c", "Enter": "\ue006", "ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015"}

func keyActions(keys []string) []object {
	var actions []object
	for _, key := range keys {
		if code, ok := webDriverKeys[key]; ok {
			key = code
		}
		actions = append(actions, object{"type": "keyDown", "value": key}, object{"type": "keyUp", "value": key})
	}
	return []object{{"type": "key", "id": "keyboard", "actions": actions}}
}

// browserHome is not t.TempDir, which fails a test if a browser's last helper writes while it is removed.
func browserHome(t testing.TB) string {
	home, err := os.MkdirTemp("", "pintu-browser") //nolint:usetesting // see above
	harness.Must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return home
}

// startInHome runs a program until the test ends, away from the user's own settings.
func startInHome(t testing.TB, home string, cmd *exec.Cmd, env ...string) {
	cmd.Env = append(os.Environ(), "HOME="+home, "XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home)
	cmd.Env = append(cmd.Env, env...)
	harness.Must(t, cmd.Start())
	t.Cleanup(func() {
		// A program that a shell started in the background ignores an interrupt.
		if cmd.Process.Signal(syscall.SIGTERM) != nil {
			_ = cmd.Process.Kill()
		}
		_ = cmd.Wait()
	})
}
