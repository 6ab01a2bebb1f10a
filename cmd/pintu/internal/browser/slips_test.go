package browser

import (
	"slices"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// wantAfterPause makes sure that whatever the page sent before has been answered.
func (b *tab) wantAfterPause(moves string) {
	b.t.Helper()
	b.press("p")
	b.waitBoard("status", "paused")
	if got := b.board("moves"); got != moves {
		b.t.Errorf("%s moves were made, want %s", got, moves)
	}
}

func TestTheTapThatClosesTheMenuPlaysNothing(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	for _, on := range []screen{tablet, desktop} {
		b := openTab(t, s.URL, on)
		b.newGame("mode=spot&picture=garden&hard=on")
		b.tap(".menu summary")
		b.waitFor(".menu-items")
		b.tapAt(b.cellCentre(0))
		b.waitUntil(`!document.querySelector(".menu[open]")`)
		b.wantAfterPause("0")
	}
}

func TestADoubleClickInSpotIsNoMiss(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=spot&picture=garden&hard=on")
	_, cell := firstAstray(b.cells())
	eval[bool](b, `{
		document.querySelector(%s).click();
		document.querySelector(%s).click();
		true
	}`, tileIn(cell), tileNumber(cell))
	b.wantAfterPause("1")
}

func TestAKeyBehindTheLidOnlyLiftsIt(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	b.wantAfterPause("0")
	b.press("ArrowDown")
	b.waitBoard("status", "playing")
	b.wantAfterPause("0")
}

func TestAHintEndsALookAtThePicture(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=swap&picture=garden&rows=4&cols=4")
	b.press("v", "h")
	b.waitFor("[data-hint] .mark")
}

func TestShuffleAsksOnceAGameIsUnderWay(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	game := b.path()
	b.press("ArrowDown", "ArrowUp", "ArrowDown", "ArrowUp", "ArrowDown")
	b.waitBoard("moves", 5)
	b.tap(".menu summary")
	if eval[bool](b, `document.getElementById("shuffle").checkVisibility()`) {
		t.Error("one tap would still shuffle")
	}
	b.tap("#ask-shuffle")
	b.waitFor("#confirm")
	b.waitStill()
	b.loading(func() { b.tap("#confirm") })
	if b.path() == game || b.board("moves") != "0" {
		t.Error("there is no new deal")
	}
}

func TestAFineSwapZoomsAndItsTilesFollowTheFinger(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.newGame("mode=swap&picture=garden&rows=20&cols=20")
	b.pinch(b.centre("#board"), 60, 180)
	b.waitUntil(`t0.getBoundingClientRect().width > 44`)

	const from, to = 209, 231
	tile := slices.Index(b.cells(), from)
	b.down(b.cellCentre(from))
	b.moveTo(b.cellCentre(to))
	b.waitUntil(`document.querySelector("[data-ui-dragged]")`)
	b.waitStill()
	b.wantPieceAt(tile, b.cellCentre(to))
	b.up(b.cellCentre(to))
	b.waitFor(tileNumber(tile) + "[data-cell='231']")
}

func TestRestartTakesANoticeAway(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=spot&picture=garden&hard=on")
	eval[bool](b, `[...board.querySelectorAll("[data-tile]")].find(({dataset}) => dataset.tile === dataset.cell).click(), true`)
	b.waitWords("#toast", "misplaced")
	if notice := eval[string](b, `document.getElementById("do-restart").click(), document.querySelector("[data-restart]:not(template *)")?.click(), toast.textContent`); notice != "" {
		t.Errorf("%q stays over the restarted board", notice)
	}
}
