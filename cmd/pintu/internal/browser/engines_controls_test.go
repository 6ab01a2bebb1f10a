package browser

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"
	"time"

	"pintu/cmd/pintu/internal/harness"
)

//go:embed testdata/board.js
var boardScript string

// wantWholeBoard checks that all of the board is in view, unstretched, and as large as its room allows.
func (v visitor) wantWholeBoard() {
	v.t.Helper()
	// WebKit may still measure a frame of an animation that it reports as over.
	faults := read[[]string](v, boardScript)
	for deadline := time.Now().Add(10 * time.Second); len(faults) > 0 && time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		faults = read[[]string](v, boardScript)
	}
	if len(faults) > 0 {
		v.t.Errorf("%s: %q", read[string](v, `document.title + " at " + innerWidth + "×" + innerHeight`), faults)
	}
}

// seen is an expression for whether an element shows.
func seen(selector string) string {
	return withArgs(`(element => Boolean(element?.getClientRects().length) && getComputedStyle(element).visibility === "visible")(document.querySelector(%s))`, []any{selector})
}

// tap presses a control with the mouse, and so only one that nothing covers.
func (v visitor) tap(selector string) {
	v.t.Helper()
	v.await(seen(selector))
	read[any](v, `document.querySelector(%s).scrollIntoView({block: "nearest"})`, selector)
	v.tapAt(v.middle(selector))
}

// follow taps a control that leads to another page, and waits for that page.
func (v visitor) follow(selector string) {
	v.t.Helper()
	read[bool](v, `window.oldPage = true`)
	v.tap(selector)
	v.await(`!window.oldPage`)
}

// skipOpening ends the look at the whole picture, which may not have begun when the page has loaded.
func (v visitor) skipOpening() {
	v.t.Helper()
	v.press("Escape")
	v.await(`document.querySelector("#table:not([data-intro])")`)
}

func (v visitor) pauseAndResume() {
	v.newGame(modeGames[0].usual)
	v.skipOpening()
	v.drag(v.middle(tileIn(0)), v.middle(tileIn(1)))
	v.awaitMoves(1)
	v.tap(".menu summary")
	v.tap("#do-pause")
	v.await(seen("#do-resume") + " && !" + seen("#t0"))
	v.tap("#do-resume")
	v.await(seen("#t0") + " && !" + seen("#do-resume"))
	v.tap("#do-undo")
	v.await(`document.querySelector("#t0") && document.getElementById("board").dataset.version >= 4`)
}

// Each switch has an effect that holds only while it is on.
var switches = []struct {
	game, control, effect string
	inMenu                bool
}{
	{"mode=swap&picture=harbour&rows=3&cols=3", ".peek", `[...document.querySelectorAll(".tile")].every((tile, i, all) => i % 3 === 0 || tile.getBoundingClientRect().x > all[i - 1].getBoundingClientRect().x && tile.getBoundingClientRect().y === all[i - 1].getBoundingClientRect().y)`, false},
	{"mode=slide&picture=harbour", "#show-numbers", `[...document.querySelectorAll(".tile b")].every(number => getComputedStyle(number).opacity === "1")`, true},
	{twelvePieces, ".edges", "!" + seen(".inner > [data-tile]"), false},
	{twelvePieces, "#show-picture + .chip", seen(".reference img"), false},
	{twelvePieces, "#show-ghost", seen(".ghost"), true},
	{twelvePieces, "#show-wine", `getComputedStyle(document.querySelector(".stage")).backgroundColor === "rgb(111, 53, 64)"`, true},
}

func (v visitor) useTheSwitches() {
	for _, each := range switches {
		v.newGame(each.game)
		v.await("!(" + each.effect + ")")
		if each.inMenu {
			v.tap(".menu summary")
		}
		v.tap(each.control)
		v.await(each.effect)
		// The picture for reference floats over the pieces.
		if !strings.Contains(each.control, "picture") {
			v.wantWholeBoard()
		}
	}
}

func (v visitor) useTheDialog() {
	v.newGame(twoSlidesFromHome)
	v.tap(".bar [href$='/share']")
	v.tap("#dialog [value=watch]")
	v.tap(".qr-button")
	v.await(`document.querySelector("#projector .qr").getBoundingClientRect().height > 0.85 * innerHeight`)
	v.press("Escape")
	v.await(seen("#dialog[open]") + ` && !document.querySelector(".projection[open]")`)

	// The page keeps watch, since on a busy machine the notice can come and go between two looks from here.
	read[any](v, `setInterval(() => window.toasted ||= `+seen("#toast")+`, 50)`)
	v.tap("#dialog .hand-over [data-copy]")
	v.await(`window.toasted`)
	for range 12 {
		v.press("Tab", "ArrowLeft")
		if !read[bool](v, `document.activeElement.closest("#dialog") !== null`) {
			v.t.Fatal("Tab has left the dialog")
		}
	}
	v.press("Escape")
	v.await("!" + seen("#dialog") + ` && document.getElementById("board").dataset.version === "0"`)

	for _, way := range []func(){
		func() { v.tap("#dialog [data-close-dialog].button") },
		func() { v.tap(".dialog-card > .close") },
		func() { v.tapAt(point{20, 300}) },
	} {
		v.tap(".menu summary")
		v.tap(".menu [href$='/delete']")
		v.await(seen("#confirm"))
		way()
		v.await("!" + seen("#dialog") + ` && document.activeElement.matches(".menu summary")`)
	}
}

func (v visitor) turnAndCrop() {
	v.visit(v.url + "/new?framing&picture=harbour")
	v.tap("#turn")
	v.await(`(([frame, picture]) => frame.height > frame.width && ["x", "y", "width", "height"].every(measure => Math.abs(frame[measure] - picture[measure]) < 2))(
		["#frame", "#frame > img"].map(part => document.querySelector(part).getBoundingClientRect()))`)
	corner := v.middle("[data-corner='left top']")
	v.drag(corner, point{corner.X + 60, corner.Y + 60})
	v.await(`document.querySelector("[name=left]").value > 5`)
	v.follow("#begin")
	v.await(`(picture => picture?.naturalHeight > picture?.naturalWidth)(document.querySelector("#setup img"))`)
}

// homeOf is the middle of a piece's place in the frame.
func (v visitor) homeOf(piece int) point {
	return read[point](v, `((board, piece) => {
		const box = board.getBoundingClientRect(), {rows, cols} = board.dataset;
		return {X: box.x + (piece % cols + 0.5) * box.width / cols, Y: box.y + (Math.floor(piece / cols) + 0.5) * box.height / rows};
	})(document.getElementById("board"), %s)`, piece)
}

func TestAPhotoBecomesAPuzzleThatAFriendSolves(t *testing.T) {
	t.Parallel()
	inEveryBrowser(t, func(t *testing.T, name string, open func() engine) {
		site := harness.StartServer(t, "-rate-limit=false").URL
		host := visitor{open(), t, site}
		host.visit(site + "/")
		host.screenshot(name + "_home")
		host.choose(photoFile(t))
		host.tap("#tab-jigsaw")
		host.tap("#choices-jigsaw .chip")
		host.await(`document.querySelector("#choices-jigsaw .chip").hasAttribute("aria-current")`)
		host.follow("#begin")
		host.tap(".bar [href$='/share']")
		host.tap("#dialog [value=together]")
		host.await(seen("[data-link=together]"))
		host.screenshot(name + "_share")
		link := read[string](host, `document.querySelector("[data-link=together]").href`)
		host.tap(".dialog-card > .close")

		friend := visitor{open(), t, site}
		friend.visit(link)
		friend.follow("#join")
		friend.await(seen("#people .person + .person"))
		friend.skipOpening()
		friend.wantWholeBoard()
		pieces := read[int](friend, `document.querySelectorAll("[data-tile]").length`)
		for piece := range pieces {
			friend.drag(friend.middle(tileNumber(piece)), friend.homeOf(piece))
			friend.awaitMoves(piece + 1)
			if piece == pieces/2 {
				friend.screenshot(name + "_halfway")
			}
		}
		for _, v := range []visitor{friend, host} {
			v.await(seen(".result"))
			v.wantWholeBoard()
		}
		friend.screenshot(name + "_solved")

		host.follow(".result [href$='/replay']")
		host.tap("[data-by='1']")
		host.wantWholeBoard()
		read[any](host, `(document.getElementById("speed").value = 8, null)`)
		host.tap("#play")
		host.await(fmt.Sprintf(`document.querySelector("#table[data-state=solved] #board[data-moves='%d']")`, pieces))
		host.wantWholeBoard()
	})
}
