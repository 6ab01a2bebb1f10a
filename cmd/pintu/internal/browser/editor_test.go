package browser

import (
	"net/url"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// paintedCell finds the middle of a cell in the editor. The ring round the level is at -1.
func (b *tab) paintedCell(x, y int) point {
	b.t.Helper()
	return eval[point](b, `{
		painting.scrollIntoView({block: "nearest"});
		const at = new DOMPoint(10 * %s + 5, 10 * %s + 5).matrixTransform(painting.getScreenCTM());
		({X: at.x, Y: at.y})
	}`, x, y)
}

func (b *tab) waitDraft(rows ...string) {
	b.t.Helper()
	b.waitUntil(`document.getElementById("start").value === %s`, strings.Join(rows, "\n"))
}

func TestTheEditorPaintsByPointerAndKeepsItsDraft(t *testing.T) {
	t.Parallel()
	site := harness.StartServer(t).URL
	for _, on := range []screen{desktop, phone} {
		b := openTab(t, site, on)
		b.visit("/editor?start=" + url.QueryEscape("######\n#@   #\n#    #\n######"))
		b.waitFor("[data-verdict=invalid]")
		b.click("[value=box]")
		b.tapAt(b.paintedCell(2, 1))
		b.click("[value=goal]")
		b.tapAt(b.paintedCell(4, 1))
		b.waitFor("[data-verdict=solved]")
		b.click("[value=wall]")
		b.drag(b.paintedCell(1, 2), b.paintedCell(4, 2))
		b.waitDraft("######", "#@$ .#", "######", "######")
		b.click("#do-undo")
		b.tapAt(b.paintedCell(-1, 0))
		b.waitDraft("#######", " #@$ .#", " #    #", " ######")
		b.click("#do-undo")
		b.click("#do-turn")
		b.click("#do-mirror")
		turned := []string{"####", "#@ #", "#$ #", "#  #", "#. #", "####"}
		b.waitDraft(turned...)

		b.loading(func() { eval[bool](b, `location.reload(), true`) })
		b.waitDraft(turned...)
		b.loading(func() { b.click("#try") })
		b.waitBoard("rows", 6)
		b.visit("/editor")
		b.waitDraft(turned...)
		b.visit("/editor?collection=knots&level=1")
		b.click("#do-undo")
		b.waitDraft(turned...)
	}
}

func TestTheEditorByKeysAndByText(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.visit("/editor")
	b.fill("#start", "6#|#@$-.#|6#")
	b.waitFor("[data-verdict=solved]")
	eval[bool](b, `easel.focus(), true`)
	b.press("ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "1", "Enter")
	b.waitDraft("######", "#@$#.#", "######")
	b.waitFor("[data-verdict=invalid]")
	b.press("Enter", "5", "ArrowRight", "Enter")
	b.waitDraft("######", "# $ +#", "######")
	b.press("z", "z")
	b.waitDraft("######", "#@$#.#", "######")
}

func TestReplaysZoomFollowAndPlayOnSpace(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	wall := strings.Repeat("#", 64)
	b.newLevel(wall + "\n#@" + strings.Repeat(" ", 59) + "$.#\n" + wall)
	b.postFromPage("/moves", "move=60r")
	b.visit(b.path() + "/replay?step=58")
	const keeperInView = `(box => box.width > 15 && box.left > 0 && box.right < innerWidth)(keeper.getBoundingClientRect())`
	b.waitUntil(keeperInView)
	b.tap("[data-by='-1']")
	b.waitBoard("moves", 57)
	b.press(" ")
	b.waitBoard("status", "solved")
	b.press(" ")
	b.waitUntil(`board.dataset.moves < 9 && ` + keeperInView)

	for _, game := range modeGames[:4] {
		b.newGame(game.small)
		b.followHints(50)
		b.visit(b.path() + "/replay?step=1")
		width := eval[float64](b, `board.getBoundingClientRect().width`)
		b.pinch(b.centre("#canvas"), 40, 120)
		b.waitUntil(`board.getBoundingClientRect().width > 1.5 * %s`, width)
	}
}

func TestAReviewsMarkShowsTheBetterMove(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newLevel(corridor)
	b.pressLURD("rdrUld")
	b.waitBoard("moves", 6)
	b.visit(b.path() + "/review")
	b.tap("[data-mistake='4'] a")
	b.waitFor("[data-moves='3'] [data-hint]")
	b.loading(func() { b.tap("[data-mistake='4'] button") })
	b.pressLURD("luRR")
	b.waitBoard("status", "solved")
}

func TestBackReturnsToTheLevelInALongList(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.visit("/collections")
	eval[bool](b, `document.querySelector("#import-text textarea").value = %s.repeat(300), true`, "#####\n#@$.#\n#####\n\nSolution\nR\n\n")
	b.loading(func() { b.click("#import-text button") })
	b.waitFor("#play-next")
	b.loading(func() { b.click("#level-250 a") })
	b.loading(func() { eval[bool](b, `history.back(), true`) })
	b.waitUntil(`(box => box.top > 0 && box.bottom < innerHeight)(document.getElementById("level-250").getBoundingClientRect())`)
}

func TestEveryBrowserEditsReviewsAndTimes(t *testing.T) {
	t.Parallel()
	inEveryBrowser(t, func(t *testing.T, name string, open func() engine) {
		v := visitor{open(), t, harness.StartServer(t).URL}
		v.visit(v.url + "/editor")
		v.await(`document.querySelector("[data-verdict=solved]")`)
		// The middle of the first room holds its box.
		v.tapAt(v.middle("#painting"))
		v.await(`document.querySelector("[data-verdict=invalid]") && document.getElementById("start").value.includes("@ # .")`)
		v.screenshot(name + "-editor")

		v.newGame(speedTwoFromHome)
		v.await(`/^rgb\(/.test(getComputedStyle(document.getElementById("t0")).backgroundColor)`)
		v.press("ArrowDown", "ArrowUp", "ArrowLeft", "ArrowLeft")
		v.await(`document.getElementById("go-on")`)
		v.leave(`location.assign(location.pathname + "/review?step=2")`)
		v.tapAt(v.middle("[data-mistake='1'] a"))
		v.await(`document.querySelector("[data-moves='0'] [data-hint=L]")`)
		v.screenshot(name + "-review")
	})
}
