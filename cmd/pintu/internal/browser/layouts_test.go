package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pintu/cmd/pintu/internal/harness"
)

// The bits of the DevTools protocol.
const alt, ctrl, meta, shift = 1, 2, 4, 8

// strike presses the key in a place, which a layout has given a label.
func (b *tab) strike(label, place string, modifiers int64) {
	b.t.Helper()
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeRawKeyDown, Key: label, Code: place, Modifiers: modifiers}
	if label == "Process" {
		event.WindowsVirtualKeyCode = 229
	}
	call(b, input.DispatchKeyEvent, event)
	event.Type = input.DispatchKeyEventTypeKeyUp
	call(b, input.DispatchKeyEvent, event)
}

// noteKeys lists what keys do in window.did, and keeps them from pressing any control.
func (b *tab) noteKeys() {
	eval[bool](b, `(async () => {
		window.did = [];
		addEventListener("click", event => { did.push(event.target.id); event.preventDefault(); event.stopPropagation() }, true);
		const home = document.querySelector("script[src$='/table.js']").src;
		const {camera} = await import(new URL("table/follow.js", home));
		Object.assign(camera, {zoomBy: by => did.push(by > 1 ? "in" : "out"), fit: () => did.push("fit"), zoom: 3});
		const {onDirection} = await import(new URL("table/keys.js", home));
		// The mode's own listener comes first, and must not claim the key.
		Event.prototype.preventDefault = new Proxy(Event.prototype.preventDefault, {apply: (prevent, event) => event.type === "click" && prevent.call(event)});
		onDirection(direction => did.push(direction));
		return true;
	})()`)
}

func TestKeysFollowTheLayout(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=sokoban&start=%23%23%23%23%23%23%23%0A%23@%23%20$.%23%0A%23%20%20%20%20%20%23%0A%23%23%23%23%23%23%23")
	b.noteKeys()
	did := func() string { return eval[string](b, `did.splice(0).join(" ")`) }
	for _, c := range []struct {
		layout, label, place string
		modifiers            int64
		want                 string
	}{
		{"US", "z", "KeyZ", 0, "do-undo"}, {"US", "w", "KeyW", 0, "up"}, {"US", "z", "KeyZ", meta, "do-undo"},
		{"US", "z", "KeyZ", alt, ""}, {"US", "w", "KeyW", alt, ""}, {"US", ")", "Digit0", shift, ""}, {"US", "0", "Digit0", ctrl, ""},
		{"Caps Lock", "Z", "KeyZ", 0, "do-undo"}, {"Caps Lock", "Z", "KeyZ", ctrl, "do-undo"}, {"Caps Lock", "D", "KeyD", 0, "right"},
		{"Russian", "я", "KeyZ", 0, "do-undo"}, {"Russian", "я", "KeyZ", ctrl, "do-undo"}, {"Russian", "Я", "KeyZ", ctrl | shift, "do-redo"},
		{"Russian", "ц", "KeyW", 0, "up"}, {"Russian", "?", "Digit7", shift, "show-keys"}, {"Russian", ",", "Slash", shift, ""},
		{"Greek", "ζ", "KeyZ", 0, "do-undo"}, {"Greek", "ς", "KeyW", 0, "up"}, {"Hebrew", "'", "KeyW", 0, "up"},
		{"Arabic", "؟", "Slash", shift, "show-keys"}, {"Thai", "ข", "Minus", 0, "out"}, {"Thai", "้", "KeyH", 0, "ask-hint"},
		{"AZERTY", "z", "KeyW", 0, "do-undo"}, {"AZERTY", "z", "KeyW", ctrl, "do-undo"}, {"AZERTY", "w", "KeyZ", 0, "up"},
		{"AZERTY", "q", "KeyA", 0, "left"}, {"AZERTY", ",", "KeyM", 0, ""}, {"AZERTY", "m", "Semicolon", 0, "show-sound"},
		{"AZERTY", "à", "Digit0", 0, "fit"}, {"AZERTY", "0", "Digit0", shift, "fit"}, {"AZERTY", "-", "Digit6", 0, "out"},
		{"QWERTZ", "z", "KeyY", 0, "do-undo"}, {"QWERTZ", "y", "KeyZ", 0, "do-redo"}, {"QWERTZ", "ß", "Minus", 0, ""},
		{"QWERTZ", "?", "Minus", shift, "show-keys"}, {"QWERTZ", "Dead", "Equal", 0, ""}, {"Swiss", "+", "Digit1", shift, "in"},
		{"Dvorak", "z", "Slash", 0, "do-undo"}, {"Dvorak", ";", "KeyZ", 0, ""}, {"Dvorak", ",", "KeyW", 0, "up"},
		{"Dvorak", "o", "KeyS", 0, "down"}, {"Dvorak", "d", "KeyH", 0, "right"}, {"Dvorak", "p", "KeyR", 0, "do-pause"},
		{"Colemak", "r", "KeyS", 0, "do-restart"}, {"Colemak", "s", "KeyD", 0, "down"},
		{"input method", "Process", "KeyZ", 0, "do-undo"}, {"input method", "Process", "KeyA", 0, "left"},
		{"input method", "Process", "ArrowUp", 0, "up"}, {"input method", "Process", "Slash", shift, "show-keys"},
		{"input method", "Process", "Equal", 0, "in"}, {"input method", "？", "Slash", shift, "show-keys"}, {"input method", "ㅋ", "KeyZ", 0, "do-undo"},
	} {
		b.strike(c.label, c.place, c.modifiers)
		if got := did(); got != c.want {
			t.Errorf("%+v does %q", c, got)
		}
	}

	// The protocol has no AltGr.
	for _, c := range [][3]string{{"?", "KeyW", "show-keys"}, {"ż", "KeyZ", ""}, {"ś", "KeyS", ""}, {"z", "KeyZ", ""}} {
		eval[bool](b, `document.dispatchEvent(new KeyboardEvent("keydown", {key: %s, code: %s, ctrlKey: true, altKey: true, modifierAltGraph: true}))`, c[0], c[1])
		if got := did(); got != c[2] {
			t.Errorf("AltGr with %q does %q", c, got)
		}
	}

	eval[bool](b, `document.getElementById("show-shortcuts").checked = false`)
	b.strike("Process", "KeyZ", 0)
	b.strike("ц", "KeyW", 0)
	b.strike("я", "KeyZ", ctrl)
	if got := did(); got != "do-undo" {
		t.Errorf("with single keys switched off, they do %q", got)
	}
}

func TestTheSheetListsTheKeysThatWork(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	for _, mode := range []string{"swap&rows=9", "slide&rows=9", "spot", "jigsaw&pieces=12", "sokoban"} {
		b.newGame("picture=garden&mode=" + mode)
		// The game claims the keys that it binds. Enter, Space and Esc work through the browser.
		working := eval[[]string](b, `{
			const block = event => { event.preventDefault(); event.stopPropagation() };
			addEventListener("click", block, true);
			const names = {ArrowLeft: "←", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→", "-": "−"};
			const keys = [..."abcdefghijklmnopqrstuvwxyz0123456789+=?/.,;[]<>*_", ...Object.keys(names), "Home", "End", "Backspace", "Delete"];
			const working = ["", "Ctrl+", "Ctrl+Shift+"].flatMap(chord => keys
				.filter(key => !document.dispatchEvent(new KeyboardEvent("keydown", {key, ctrlKey: chord !== "", shiftKey: chord.includes("Shift"), cancelable: true})))
				.map(key => chord + (names[key] ?? key.toUpperCase())));
			removeEventListener("click", block, true);
			working
		}`)
		b.press("?")
		b.waitFor("dialog .keys")
		listed := eval[[]string](b, `[...document.querySelectorAll(".keys kbd")].flatMap(key => key.textContent === "1–9" ? [..."123456789"] : key.textContent).filter(key => !["Enter", "Space", "Esc"].includes(key))`)
		b.screenshot("keys-" + strings.Split(mode, "&")[0])
		slices.Sort(working)
		if slices.Sort(listed); !slices.Equal(listed, working) {
			t.Errorf("%s lists %q, but binds %q", mode, listed, working)
		}
	}
}
