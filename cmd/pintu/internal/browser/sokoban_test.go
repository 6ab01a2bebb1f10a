package browser

import (
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pintu/game/sokoban"

	"pintu/cmd/pintu/internal/harness"
)

// In this room of 8 columns, the keeper is in cell 17, the box in 19 and the goal in 30.
const smallRoom = "########\n#      #\n#@ $   #\n#     .#\n#      #\n########"

func (b *tab) newLevel(level string) {
	b.t.Helper()
	b.newGame("mode=sokoban&start=" + url.QueryEscape(level))
}

func (b *tab) pressLURD(lurd string) {
	b.t.Helper()
	for _, letter := range strings.ToLower(lurd) {
		b.press(map[rune]string{'l': "ArrowLeft", 'u': "ArrowUp", 'r': "ArrowRight", 'd': "ArrowDown"}[letter])
	}
}

// waitDrawnIn looks at the screen, not at what the server said.
func (b *tab) waitDrawnIn(selector string, cell int) {
	b.t.Helper()
	at := b.cellCentre(cell)
	b.waitUntil(`(box => Math.hypot(box.x + box.width / 2 - %s, box.y + box.height / 2 - %s) < box.height / 4)(document.querySelector(%s).getBoundingClientRect())`,
		at.X, at.Y, selector)
}

func TestSokobanClassicByKeyboard(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.visit("/collections/classic")
	b.loading(func() { b.tap("[data-level='1'] button") })
	for _, collection := range (sokoban.Mode{}).Shipped() {
		if collection.ID != "classic" {
			continue
		}
		for _, level := range collection.Levels {
			b.waitUntil(`document.title.includes(%s)`, level.Title)
			b.pressLURD(string(level.Solution))
			b.waitBoard("status", "solved")
			b.waitBoard("moves", len(level.Solution))
			b.waitUntil(`document.activeElement.id === "go-on"`)
			b.screenshot("sokoban-won-" + strconv.Itoa(level.Number))
			b.loading(func() { b.press("Enter") })
		}
	}
	if !strings.HasSuffix(b.path(), "/finish") {
		t.Errorf("the last level leads to %s", b.path())
	}
}

func TestSokobanByTouch(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.newLevel(smallRoom)
	b.tapAt(b.cellCentre(33))
	b.waitFor("#keeper[data-cell='33']")
	b.tapAt(b.cellCentre(19))
	// Every floor cell but the box's own.
	b.waitUntil(`document.querySelector("#choice .spots").getAttribute("d").split("M").length - 1 === 23`)
	b.screenshot("sokoban-chosen")
	b.tapAt(b.cellCentre(30))
	b.waitBoard("status", "solved")
	b.waitDrawnIn("#b0", 30)

	b.newLevel(smallRoom)
	b.drag(b.cellCentre(33), b.cellCentre(35))
	b.waitFor("#keeper[data-cell='18'][data-facing=right]")
	b.tap("#pad [value=u]")
	b.waitFor("#keeper[data-cell='10'][data-facing=up]")
	b.waitBoard("moves", 2)
	b.drag(b.cellCentre(19), b.cellCentre(30))
	b.waitBoard("status", "solved")
}

func TestSokobanWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone).withoutJavaScript()
	b.visit("/collections/first-steps")
	b.loading(func() { b.tap("#play-next") })
	for range 3 {
		b.loading(func() { b.tap("#pad [value=r]") })
	}
	b.waitBoard("status", "solved")
	b.waitDrawnIn("#b0", 22)
}

func TestSokobanDrawsMovesBeforeTheirAnswer(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newLevel(smallRoom)
	eval[bool](b, `{
		const send = fetch, gate = new Promise(open => window.openGate = open);
		window.fetch = (...request) => gate.then(() => send(...request));
		true
	}`)
	b.pressLURD("lrRR")
	b.waitDrawnIn("#keeper", 20)
	b.waitDrawnIn("#b0", 21)
	b.tapAt(b.cellCentre(13))
	b.pressLURD("D")
	b.waitDrawnIn("#b0", 29)
	b.waitBoard("moves", 0)
	eval[bool](b, `openGate(), true`)
	b.waitFor("#b0[data-cell='29']")
	b.waitBoard("moves", 6)
	b.press("z")
	b.waitDrawnIn("#b0", 21)
	b.waitDrawnIn("#keeper", 13)
}

func TestSokobanWarnsAndHints(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.newLevel(smallRoom)
	b.pressLURD("drrU")
	b.waitFor("#lost")
	b.waitUntil(`document.getElementById("said").textContent.includes("stuck")`)
	b.screenshot("sokoban-stuck")
	b.tap("#lost button")
	b.waitUntil(`!document.getElementById("lost").checkVisibility()`)
	b.press("h")
	b.waitFor("[data-hint] [data-box-cell='19'] .arrow")
	b.screenshot("sokoban-hint")
	b.press("l")
	b.waitUntil(`document.getElementById("toast").textContent.includes("Up: a box.")`)

	b.tap(".menu summary")
	b.tap("#show-no-warnings")
	b.press("Escape")
	b.pressLURD("U")
	b.waitUntil(`getComputedStyle(document.querySelector("[data-stuck]")).fill === "none" && !document.getElementById("lost").checkVisibility()`)
}

func TestSokobanCopiesAndPastes(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newLevel(smallRoom)
	b.pressLURD("rR")
	eval[bool](b, `delete Navigator.prototype.clipboard, addEventListener("copy", ({target}) => window.copied = target.value.slice(target.selectionStart, target.selectionEnd)), true`)
	b.press("c")
	b.waitFor("#copy-lurd")
	b.waitStill()
	b.tap("#copy-lurd")
	b.waitUntil(`window.copied === "rR"`)
	b.screenshot("sokoban-lurd")

	b.fill("#paste textarea", "lll")
	b.tap("#paste button")
	b.waitUntil(`document.getElementById("toast").textContent.includes("blocked") && document.getElementById("dialog").open`)
	if moves := b.board("moves"); moves != "2" {
		t.Errorf("a refused paste left %s moves, want the 2 from before", moves)
	}
	b.fill("#paste textarea", "r2R urD\nldR")
	b.tap("#paste button")
	b.waitBoard("status", "solved")
	b.waitUntil(`document.activeElement.id === "go-on"`)
}

func TestSokobanFollowsTheKeeper(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	wall, floor := strings.Repeat("#", 80)+"\n", "#"+strings.Repeat(" ", 78)+"#\n"
	b.newLevel(wall + "#@$" + strings.Repeat(" ", 75) + ".#\n" + strings.Repeat(floor, 8) + wall)
	for range 30 {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: "ArrowRight", AutoRepeat: new(true)})
	}
	b.waitFor("#b0[data-cell='112']")
	b.waitStill()
	b.waitDrawnIn("#b0", 112)
	b.waitUntil(`(box => box.height > 24 && box.left > 0 && box.right < innerWidth)(document.getElementById("keeper").getBoundingClientRect())`)
}

func TestSokobanFollowsTheKeeperWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	floor := strings.Repeat("#"+strings.Repeat(" ", 98)+"#\n", 40)
	b.newLevel(floor + "#" + strings.Repeat(" ", 70) + "@$." + strings.Repeat(" ", 25) + "#\n" + floor)
	b.withoutJavaScript().loading(func() { b.visit(b.path()) })
	b.screenshot("sokoban-follows-without-script")
	b.waitUntil(`(box => box.height > 12 && Math.abs(box.x - innerWidth / 2) < 20 && Math.abs(box.y - innerHeight / 2) < 100)(keeper.getBoundingClientRect())`)
}

func TestCollectionPastedAndDeleted(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.visit("/collections")
	b.fill("#import-text textarea", "Title: 仓库\n\n"+smallRoom+"\n\n####\n#$.#\n####")
	b.loading(func() { b.tap("#import-text button") })
	b.waitUntil(`document.querySelector("[data-level='1'] img").naturalWidth > 0 && document.title.includes("仓库")`)
	b.screenshot("collection-own")
	b.tap("#ask-delete")
	b.waitFor("#delete-collection")
	b.waitStill()
	b.loading(func() { b.tap("#delete-collection") })
	if strings.Contains(b.text(".shelves"), "仓库") {
		t.Error("the collection is still listed")
	}
}
