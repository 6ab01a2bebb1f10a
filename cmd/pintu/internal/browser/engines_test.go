package browser

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// An engine is the little that the tests ask of every browser.
type engine interface {
	visit(address string)
	// run evaluates an expression that gives a string.
	run(expression string) (string, error)
	choose(path string)
	drag(from, to point)
	tapAt(at point)
	press(keys ...string)
	screenshot(name string)
}

func (b *tab) run(expression string) (string, error) { return tryEval[string](b, expression) }

// A visitor uses the site in any browser.
type visitor struct {
	engine
	t   testing.TB
	url string
}

func tryRead[T any](v visitor, expression string, args ...any) (value T, err error) {
	text, err := v.run("JSON.stringify((" + withArgs(expression, args) + ") ?? null)")
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
}

func read[T any](v visitor, expression string, args ...any) T {
	v.t.Helper()
	value, err := tryRead[T](v, expression, args...)
	harness.Must(v.t, err)
	return value
}

// await survives page loads, and waits for the page to be still too.
func (v visitor) await(expression string, args ...any) {
	v.t.Helper()
	harness.Eventually(v.t, withArgs(expression, args), func() bool {
		holds, _ := tryRead[bool](v, `document.readyState === "complete" && Boolean(`+expression+`) &&
			!document.getAnimations().some(a => a.playState === "running" && a.effect.getTiming().iterations === 1)`, args...)
		return holds
	})
}

func (v visitor) awaitMoves(count int) {
	v.t.Helper()
	v.await(`document.getElementById("board")?.dataset.moves == %s`, count)
}

// leave runs a script that leads to another page, and waits for that page.
func (v visitor) leave(script string, args ...any) {
	v.t.Helper()
	read[bool](v, `(window.oldPage = true, addEventListener("pagehide", () => window.oldPage = false), setTimeout(() => {`+script+`}), true)`, args...)
	v.await(`!window.oldPage`)
}

func (v visitor) middle(selector string) point {
	v.t.Helper()
	return read[point](v, `(box => ({X: box.x + box.width / 2, Y: box.y + box.height / 2}))(document.querySelector(%s).getBoundingClientRect())`, selector)
}

// drawnCells gives the cell in which each tile is drawn, whatever its attributes say.
func (v visitor) drawnCells() []int {
	v.t.Helper()
	return read[[]int](v, `[...document.querySelectorAll("#board [data-tile]")].map(tile => {
		const board = tile.closest("#board"), outer = board.getBoundingClientRect(), box = tile.getBoundingClientRect();
		return Math.round((box.y - outer.y) / box.height) * board.dataset.cols + Math.round((box.x - outer.x) / box.width);
	})`)
}

func (v visitor) newGame(form string) {
	v.t.Helper()
	v.leave(`fetch("/games", {method: "POST", body: new URLSearchParams(%s)}).then(reply => location.assign(reply.url))`, form)
}

func inEveryBrowser(t *testing.T, check func(t *testing.T, name string, open func() engine)) {
	for name, open := range map[string]func(t testing.TB) engine{
		"chromium":  func(t testing.TB) engine { return openTab(t, "", desktop) },
		"firefox":   openFirefox,
		"firefox91": openOldFirefox,
		"webkit":    openWebKit,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if testing.Short() {
				t.Skip("-short leaves out the browser tests")
			}
			check(t, name, func() engine { return open(t) })
		})
	}
}

func TestEveryBrowserPlays(t *testing.T) {
	t.Parallel()
	inEveryBrowser(t, func(t *testing.T, name string, open func() engine) {
		site := harness.StartServer(t, "-rate-limit=false").URL
		v := visitor{open(), t, site}
		v.uploadAndPlay()
		v.followAFriend()
		for _, game := range modeGames {
			v.playByKeys(game.mode, game.usual)
			v.screenshot(name + "_" + game.mode)
		}
		v.pauseAndResume()
		v.useTheSwitches()
		v.useTheDialog()
		v.turnAndCrop()
	})
}

func (v visitor) uploadAndPlay() {
	v.visit(v.url + "/")
	v.await(`document.getElementById("file")`)
	v.choose(tempFile(v.t, "photo.jpg", sidewaysPhoto()))
	v.await(`document.querySelector("#setup img")?.naturalHeight === 2048`)
	v.tap("#tab-swap")
	v.await(`document.getElementById("field-cols")`)
	v.leave(`document.getElementById("field-cols").value = document.getElementById("field-rows").value = 4; document.getElementById("begin").click()`)
	v.skipOpening()

	want := v.drawnCells()
	v.drag(v.middle(tileIn(0)), v.middle(tileIn(6)))
	v.awaitMoves(1)
	v.wantDrawn("a drag", exchange(want, 0, 6))

	read[any](v, `document.querySelector(%s).focus()`, tileIn(4))
	v.press("ArrowRight", "Enter", "ArrowDown", "Enter")
	v.awaitMoves(2)
	v.wantDrawn("keys", exchange(want, 5, 9))
	if cell := read[string](v, `document.querySelector("#board :focus:not([data-ui-quiet])")?.dataset.cell`); cell != "9" {
		v.t.Errorf("after a move by keys, the visible focus is in cell %q, want 9", cell)
	}
}

// followAFriend shares the game, and has a friend move while it is on the screen, and while it is in the history.
func (v visitor) followAFriend() {
	game, want := read[string](v, `location.pathname`), v.drawnCells()
	v.leave(`fetch(%s, {method: "POST", body: new URLSearchParams("kind=together")}).then(reply => location.assign(reply.url))`, game+"/links")
	invitation := read[string](v, `document.querySelector("[data-link=together]").pathname`)
	v.visit(v.url + game)
	friend, moves := harness.NewScript(v.t, v.url), 2
	friend.Post(invitation, "name=Friend")
	friendMoves := func(a, b int) {
		friend.Post(game+"/moves", fmt.Sprintf("move=%d-%d", a, b))
		exchange(want, a, b)
		moves++
	}
	arrives := func(after string) {
		v.awaitMoves(moves)
		v.wantDrawn(after, want)
	}

	v.await(`document.querySelector("#people .person")`)
	friendMoves(1, 2)
	arrives("a friend's move")

	v.leave(`document.querySelector(".bar a").click()`)
	friendMoves(2, 3)
	v.leave(`history.back()`)
	arrives("going back")

	v.leave(`history.back()`)
	friendMoves(3, 7)
	v.leave(`history.forward()`)
	arrives("going forward")

	v.leave(`location.reload()`)
	arrives("a reload")
	friendMoves(7, 8)
	arrives("a friend's move after a reload")
}

// Each of these makes a move on any deal.
var firstKeys = map[string][]string{
	"swap":    {"ArrowRight", "Enter", "ArrowRight", "Enter"},
	"slide":   {"ArrowRight", "ArrowLeft"},
	"spot":    {"ArrowRight", "Enter"},
	"jigsaw":  {"ArrowRight", "Enter", "ArrowRight", "Enter"},
	"sokoban": {"ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"},
}

func (v visitor) playByKeys(mode, game string) {
	v.newGame(game)
	v.awaitMoves(0)
	v.skipOpening()
	v.wantWholeBoard()
	v.press(firstKeys[mode]...)
	v.await(`document.querySelector("#board[data-mode=" + %s + "]").dataset.moves > 0`, mode)
	v.press("h")
	v.await(`document.querySelector("#remark .note")`)
	window := read[[2]int](v, `[innerWidth, innerHeight]`)
	if faults := read[[]string](v, misfitsScript, window[0], window[1]); len(faults) > 0 {
		v.t.Errorf("%s: %q", mode, faults)
	}
}

// exchange swaps what is in two cells, in place.
func exchange(cells []int, a, b int) []int {
	i, j := slices.Index(cells, a), slices.Index(cells, b)
	cells[i], cells[j] = b, a
	return cells
}

func (v visitor) wantDrawn(after string, want []int) {
	v.t.Helper()
	harness.Eventually(v.t, fmt.Sprintf("the tiles to be drawn in %v after %s", want, after), func() bool { return slices.Equal(v.drawnCells(), want) })
}
