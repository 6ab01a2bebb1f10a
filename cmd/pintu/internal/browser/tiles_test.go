package browser

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

// A hand makes one move of a mode that has square tiles.
type hand func(b *tab, cells []int)

// firstAstray finds a tile that is not home, and the cell that it is in.
func firstAstray(cells []int) (tile, cell int) {
	for tile, cell := range cells {
		if tile != cell {
			return tile, cell
		}
	}
	panic("every tile is home")
}

// focusCell walks the focus there with the arrow keys.
func (b *tab) focusCell(cell int) {
	b.t.Helper()
	cols := eval[int](b, `Number(document.getElementById("board").dataset.cols)`)
	for range 100 {
		switch at := eval[int](b, `Number(document.activeElement.dataset.cell ?? -1)`); {
		case at == cell:
			return
		case at < 0:
			b.press("Tab")
		case at/cols < cell/cols:
			b.press("ArrowDown")
		case at/cols > cell/cols:
			b.press("ArrowUp")
		case at < cell:
			b.press("ArrowRight")
		default:
			b.press("ArrowLeft")
		}
	}
	b.t.Fatalf("the focus never reached cell %d", cell)
}

// The Slide of these tests is solved by moving the gap through these cells.
var slideRoute = []struct {
	gap, next int
	key       string
}{{3, 4, "ArrowLeft"}, {4, 5, "a"}, {5, 8, "w"}}

func slideStep(cells []int) (gap, next int, key string) {
	for _, step := range slideRoute {
		if !slices.Contains(cells, step.gap) {
			return step.gap, step.next, step.key
		}
	}
	panic("the gap has left its route")
}

func TestTileModesAreWonByEveryKindOfInput(t *testing.T) {
	t.Parallel()
	const (
		swap  = "mode=swap&picture=garden&rows=2&cols=3"
		slide = "mode=slide&picture=garden&start=1 2 3/0 4 5/7 8 6"
		spot  = "mode=spot&picture=garden&rows=4&cols=5&misplaced=4"
	)
	dragTile := func(b *tab, cells []int) {
		tile, cell := firstAstray(cells)
		b.drag(b.cellCentre(cell), b.cellCentre(tile))
	}
	tapSlide := func(b *tab, cells []int) {
		_, next, _ := slideStep(cells)
		b.tapAt(b.cellCentre(next))
	}
	tapSpot := func(b *tab, cells []int) {
		_, cell := firstAstray(cells)
		b.tapAt(b.cellCentre(cell))
	}
	reloading := func(h hand) hand { return func(b *tab, cells []int) { b.loading(func() { h(b, cells) }) } }

	s := harness.StartServer(t)
	for _, test := range []struct {
		name, game string
		on         screen
		move       hand
	}{
		{"swap/mouse", swap, desktop, dragTile},
		{"swap/pen", swap, desktop, func(b *tab, cells []int) { b.pen = true; dragTile(b, cells) }},
		{"swap/touch", swap, phone, dragTile},
		{"swap/taps", swap, phone, func(b *tab, cells []int) {
			tile, cell := firstAstray(cells)
			b.tapAt(b.cellCentre(cell))
			b.tapAt(b.cellCentre(tile))
		}},
		{"swap/keyboard", swap, desktop, func(b *tab, cells []int) {
			tile, cell := firstAstray(cells)
			b.focusCell(cell)
			b.press("Enter")
			b.focusCell(tile)
			b.press(" ")
		}},
		{"swap/no script", swap, phone, func(b *tab, cells []int) {
			tile, cell := firstAstray(cells)
			b.loading(func() { b.tapAt(b.cellCentre(cell)) })
			b.loading(func() { b.tapAt(b.cellCentre(tile)) })
		}},
		{"slide/mouse", slide, desktop, tapSlide},
		{"slide/swipes", slide, phone, func(b *tab, cells []int) {
			gap, next, _ := slideStep(cells)
			b.drag(b.cellCentre(next), b.cellCentre(gap))
		}},
		{"slide/keyboard", slide, desktop, func(b *tab, cells []int) {
			_, _, key := slideStep(cells)
			b.press(key)
		}},
		{"slide/no script", slide, desktop, reloading(tapSlide)},
		{"spot/mouse", spot, desktop, tapSpot},
		{"spot/touch", spot, phone, tapSpot},
		{"spot/keyboard", spot, desktop, func(b *tab, cells []int) {
			_, cell := firstAstray(cells)
			b.focusCell(cell)
			b.press("Enter")
		}},
		{"spot/no script", spot, phone, reloading(tapSpot)},
	} {
		t.Run(test.name, func(t *testing.T) {
			b := openTab(t, s.URL, test.on)
			b.newGame(test.game)
			if strings.HasSuffix(test.name, "no script") {
				b.withoutJavaScript().visit(b.path())
				b.waitStill()
			}
			for moves := 1; b.board("status") != "solved"; moves++ {
				test.move(b, b.cells())
				b.waitBoard("moves", moves)
			}
			b.waitFor(".result")
		})
	}
}

func TestADropThatMissesSpringsBackAndOneThatHitsGlides(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=swap&picture=garden&rows=3&cols=3")
	home := b.centre(tileIn(4))
	for _, miss := range []point{{5, home.Y}, {home.X + 30, home.Y + 30}} {
		b.down(home)
		b.moveTo(miss)
		b.waitUntil(`Math.abs(document.querySelector(%s).getBoundingClientRect().x + document.querySelector(%s).getBoundingClientRect().width / 2 - %s) < 2`, tileIn(4), tileIn(4), miss.X)
		b.up(miss)
		b.waitStill()
		if at := b.centre(tileIn(4)); math.Hypot(at.X-home.X, at.Y-home.Y) > 1 {
			t.Errorf("dropped at %v, the tile rests at %v", miss, at)
		}
	}

	eval[bool](b, `window.glides = new Set(), addEventListener("transitionend", e => e.propertyName === "transform" && glides.add(e.target)), true`)
	b.drag(home, b.cellCentre(0))
	b.waitBoard("moves", 1)
	b.waitUntil(`glides.size === 2`)
	// Undo is not predicted, so this glide comes from the morph alone.
	eval[bool](b, `glides.clear(), true`)
	b.press("z")
	b.waitBoard("version", 2)
	b.waitUntil(`glides.size === 2`)
}

func TestShowPictureSolvesNothingAndPauseHidesTheBoard(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	shownIn := func(cell int) {
		t.Helper()
		at := b.cellCentre(cell)
		b.waitUntil(`(box => Math.hypot(box.x + box.width / 2 - %s, box.y + box.height / 2 - %s) < 1)(t0.getBoundingClientRect())`, at.X, at.Y)
	}
	b.tap(".peek")
	shownIn(0)
	b.tap(".peek")
	shownIn(8)
	if b.board("version") != "0" || b.board("status") != "playing" {
		t.Error("a look changed the game")
	}

	b.press("p")
	b.waitFor("#do-resume")
	if eval[bool](b, `t0.checkVisibility({visibilityProperty: true})`) {
		t.Error("the board shows while paused")
	}
	b.press("Enter")
	b.waitFor("#t0")
}

func TestSpotNoticesAMissAndZoomsOnAPhone(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.newGame("mode=spot&picture=garden&rows=12&cols=16&misplaced=4")
	before := eval[float64](b, `t0.getBoundingClientRect().width`)
	b.pinch(b.centre("#board"), 60, 180)
	b.waitUntil(`t0.getBoundingClientRect().width > 2.5 * %s`, before)
	b.tap("[data-zoom=fit]")

	cells := b.cells()
	b.tapAt(b.cellCentre(slices.IndexFunc(cells, func(cell int) bool { return cells[cell] == cell })))
	b.waitUntil(`toast.textContent && document.getElementById("status").textContent.includes("1 miss")`)
	b.tap(".peek")
	b.waitFor("#original")
}

func TestShowMePlaysToTheEndAndAHintIsMarked(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=slide&picture=garden&start=1 2 3/0 4 5/7 8 6")
	b.press("h")
	b.waitFor("[data-hint=L] .mark")
	b.tap(".menu summary")
	b.tap("#show-me button")
	b.waitBoard("status", "solved")
	b.waitUntil(`par.textContent.includes(%s)`, fmt.Sprint(len(slideRoute), " moves, which is optimal"))
}

func TestBackForwardAndReloadShowTheTrueBoard(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=slide&picture=garden&start=8 6 7/2 5 4/3 0 1")
	b.press("ArrowDown")
	b.waitBoard("moves", 1)
	b.loading(func() { b.tap(".bar a") })
	eval[bool](b, `history.back(), true`)
	b.waitUntil(`document.getElementById("board")?.dataset.moves === "1"`)
	// Leaving stopped the clock.
	b.loading(func() { eval[bool](b, `location.reload(), true`) })
	b.waitUntil(`document.getElementById("clock").dataset.runsFor === "0" || location.reload()`)
	b.press("ArrowDown")
	b.waitBoard("moves", 2)
}

func TestADoubleTapIsOneMissAndAPhoneShowsIt(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.newGame("mode=spot&rows=4&cols=4&misplaced=2")
	home := 0
	for cells := b.cells(); cells[home] != home; {
		home++
	}
	// From the page, so that a slow machine cannot part the two.
	eval[bool](b, `[0, 1].forEach(() => document.getElementById("t" + %s).click()), true`, home)
	b.waitAllSent()
	b.waitBoard("moves", 1)
	b.waitUntil(`document.querySelector("[data-misses='1']").offsetWidth > 20`)
}
