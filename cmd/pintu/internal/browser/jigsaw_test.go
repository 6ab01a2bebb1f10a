package browser

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pintu/cmd/pintu/internal/harness"
)

func TestJigsawByTouch(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	for name, on := range map[string]screen{"tablet": tablet, "phone": phone} {
		t.Run(name, func(t *testing.T) {
			b := openTab(t, s.URL, on)
			b.newGame(twelvePieces)
			if got := b.piecesInReach(); got != 12 {
				t.Fatalf("the first view shows %d of 12 pieces", got)
			}
			if width := b.pieceWidth(); width < 44 {
				t.Errorf("a piece is %.0f px wide, too small for a finger", width)
			}
			b.screenshot("jigsaw-start-" + name)
			before := b.pieceWidth()
			for piece := range 12 {
				if piece%2 == 0 {
					b.dragHome(piece)
				} else {
					b.tapAt(b.pieceCentre(piece))
					b.tapAt(b.cellCentre(piece))
				}
				b.waitPlaced(piece + 1)
			}
			b.waitBoard("status", "solved")
			b.waitStill()
			if b.pieceWidth() < 1.2*before || !eval[bool](b, `getComputedStyle(board, "::after").opacity === "1"`) {
				t.Error("the win does not close the seams and go to the picture")
			}
			b.screenshot("jigsaw-solved-" + name)
		})
	}
}

func TestAJigsawsTableTakesTheShapeOfTheScreen(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	for _, on := range []screen{phone, sidewaysPhone, tablet, desktop} {
		b := openTab(t, s.URL, on)
		b.newGame(twelvePieces)
		for _, deal := range []string{"first", "shuffled"} {
			if upright := eval[bool](b, `canvas.offsetHeight > canvas.offsetWidth`); upright != (on.height > on.width) {
				t.Errorf("at %v, the %s table is upright: %v", on, deal, upright)
			}
			b.loading(func() { b.click("[action$='/shuffle'] button") })
		}
	}
}

func TestJigsawJoinsAwayFromTheFrame(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twelvePieces)
	const together = `t5.parentElement === t6.parentElement`
	side, spot := b.pieceWidth(), b.cellCentre(0)
	spot.X += side / 2
	b.drag(b.pieceCentre(5), spot)
	b.drag(b.pieceCentre(6), point{spot.X + 1.15*side, spot.Y + 0.15*side})
	b.waitUntil(together)
	b.waitStill()
	b.wantPieceAt(5, spot)
	b.wantPieceAt(6, point{spot.X + side, spot.Y})

	b.drag(spot, point{spot.X, spot.Y + 1.5*side})
	b.waitBoard("moves", 3)
	b.waitStill()
	b.wantPieceAt(6, point{spot.X + side, spot.Y + 1.5*side})

	b.press("z", "z")
	b.waitUntil(`!(` + together + `)`)
	b.waitStill()
	b.wantPieceAt(5, spot)

	b.drag(spot, point{1, 100})
	b.waitBoard("moves", 2)
	b.press("t")
	b.waitUntil(`said.textContent.includes("laid out")`)
	b.waitStill()
	if got := b.piecesInReach(); got != 12 {
		t.Errorf("%d of 12 pieces are in reach after a tidy", got)
	}
}

func TestJigsawByKeyboard(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twelvePieces)
	if stops := eval[int](b, `[...board.querySelectorAll("button")].filter(piece => piece.tabIndex === 0).length`); stops != 1 {
		t.Errorf("the board has %d tab stops", stops)
	}
	b.press("ArrowRight")
	aim := 0
	for placed := range 12 {
		b.press("ArrowRight")
		piece := eval[int](b, `Number(document.activeElement.dataset.tile)`)
		b.press("Enter")
		for _, way := range []struct {
			key   string
			steps int
		}{{"ArrowRight", piece%4 - aim%4}, {"ArrowLeft", aim%4 - piece%4}, {"ArrowDown", piece/4 - aim/4}, {"ArrowUp", aim/4 - piece/4}} {
			for range way.steps {
				b.press(way.key)
			}
		}
		aim = piece
		if want := fmt.Sprintf("row %d, column %d", aim/4+1, aim%4+1); !strings.Contains(b.text("#said"), want) {
			t.Errorf("the live region says %q, want %q in it", b.text("#said"), want)
		}
		if placed == 5 {
			b.screenshot("jigsaw-keyboard")
		}
		b.press("Enter")
		b.waitPlaced(placed + 1)
		if placed == 11 {
			break
		}
		// The piece is drawn in its place at once, and the words come with the reply.
		b.waitWords("#said", fmt.Sprintf("Piece %d is in its place", piece+1))
		if !eval[bool](b, `document.activeElement.matches(".group:not([inert]) > :focus-visible")`) {
			t.Fatalf("after piece %d the focus is lost", piece)
		}
	}
	b.waitBoard("status", "solved")
}

func TestJigsawWithoutJavaScript(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.prefer("prefers-reduced-motion", "reduce")
	b.newGame(twelvePieces)
	b.withoutJavaScript().visit(b.path())
	for piece := range 12 {
		b.loading(func() { b.tapAt(b.pieceCentre(piece)) })
		if piece == 5 {
			b.screenshot("jigsaw-without-script")
		}
		b.loading(func() { b.tapAt(b.cellCentre(piece)) })
	}
	b.waitBoard("status", "solved")
}

func TestJigsawGettingAround(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, tablet)
	b.newGame(twelvePieces)
	side, middle := b.pieceWidth(), b.cellCentre(5)
	b.pinch(middle, 60, 120)
	if zoom := b.pieceWidth() / side; zoom < 1.9 || zoom > 2.1 {
		t.Errorf("a pinch to twice the size zoomed by %.2f", zoom)
	}
	from, was := b.cellCentre(5), b.pieceCentre(0)
	b.drag(from, point{from.X - 50, from.Y})
	b.wantPieceAt(0, point{was.X - 50, was.Y})
	b.tap("[data-zoom=fit]")
	if got := b.piecesInReach(); got != 12 {
		t.Errorf("Fit all shows %d of 12 pieces", got)
	}

	b.tap(".edges")
	if got := b.piecesInReach(); got != 10 {
		t.Errorf("Edges only shows %d pieces, want 10", got)
	}
	for i, piece := range []int{0, 1, 2, 3, 4, 7, 8, 9, 10, 11} {
		b.dragHome(piece)
		b.waitPlaced(i + 1)
	}
	b.waitFor(tileNumber(5))

	b.press("g", "v")
	b.waitFor(".ghost")
	b.waitFor(".reference img")
	cloth := `getComputedStyle(moves.parentElement).backgroundColor`
	green := eval[string](b, cloth)
	b.tap(".menu summary")
	b.tap("#show-linen")
	b.waitUntil(cloth+` !== %s`, green)

	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: input.DispatchMouseEventTypeMouseWheel, X: 30, Y: 700, DeltaX: 1, DeltaY: -600})
	b.waitUntil(`canvas.style.transform`)
	b.tap("#show-remaining")
	if got := b.piecesInReach(); got != 2 {
		t.Errorf("%d of the 2 remaining pieces were found", got)
	}
	b.screenshot("jigsaw-remaining")
}

func TestJigsawLargeGroupKeepsItsCells(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=jigsaw&picture=harbour&pieces=48")
	var moves []string
	for piece := range 40 {
		moves = append(moves, fmt.Sprintf("move=%d-%d", piece, piece+8))
	}
	b.postFromPage("/moves", strings.Join(moves, "&"))
	b.visit(b.path())
	b.dragHome(20)
	b.waitPlaced(40)
	for piece, cell := range b.cells()[:40] {
		if cell != piece {
			t.Fatalf("piece %d says that it is in cell %d", piece, cell)
		}
	}
}

func TestJigsawDragOutlastsAWholeBoard(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, tablet)
	b.newGame(twelvePieces)
	over := b.cellCentre(10)
	b.down(b.pieceCentre(5))
	b.moveTo(over)
	b.postFromPage("/moves", "move=0-0&move=1-1&move=5@30,130&move=6@130,130")
	eval[bool](b, `document.dispatchEvent(new Event("visibilitychange"))`)
	b.waitPlaced(3)
	b.waitStill()
	b.wantPieceAt(5, over)
	b.wantPieceAt(6, b.cellCentre(11))
	b.moveTo(b.cellCentre(5))
	b.up(b.cellCentre(5))
	b.waitPlaced(4)
}

func TestJigsawTogether(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	host, guest := openTab(t, s.URL, desktop), openTab(t, s.URL, tablet)
	host.newGame(twelvePieces)
	link := eval[string](host, `new DOMParser().parseFromString(%s, "text/html").querySelector("[data-link=together]").getAttribute("href")`,
		host.postFromPage("/links", "kind=together"))
	host.visit(host.path())
	guest.visit(link)
	guest.postFromPage("", "name=Mei")
	guest.visit(host.path())
	host.waitUntil(`people.children.length === 2`)
	host.waitStill()
	guest.waitStill()

	// The guest's hold shows, and the guest's drop disturbs neither the host's drag nor zoom.
	guest.tapAt(guest.pieceCentre(1))
	host.waitUntil(`t1.parentElement.hasAttribute("data-ui-held") && document.querySelector(".tag").textContent === "Mei"`)
	host.screenshot("jigsaw-held")
	host.down(host.pieceCentre(0))
	over := host.cellCentre(6)
	host.moveTo(over)
	host.press("+")
	side := host.pieceWidth()
	guest.tapAt(guest.cellCentre(1))
	host.waitPlaced(1)
	host.waitUntil(`!document.querySelector(".tag")`)
	host.waitStill()
	host.wantPieceAt(0, over)
	if now := host.pieceWidth(); now < side*0.99 {
		t.Errorf("another's move changed a piece's size from %.0f to %.0f px", side, now)
	}

	// Nor does the host's drop disturb the guest's selection.
	guest.tapAt(guest.pieceCentre(2))
	host.up(host.cellCentre(0))
	host.press("0")
	guest.waitPlaced(2)
	guest.tapAt(guest.cellCentre(2))
	for piece := 3; piece < 12; piece++ {
		mover := []*tab{host, guest, guest}[piece%3]
		mover.waitPlaced(piece)
		mover.dragHome(piece)
	}
	for _, b := range []*tab{host, guest} {
		b.waitFor(".result .ranking")
		if got := eval[string](b, `[...document.querySelectorAll(".ranking li")].map(li => li.textContent.replace(/\s|you/g, "")).sort().join()`); got != "Host4,Mei8" {
			t.Errorf("who placed how many: %s", got)
		}
	}
	host.screenshot("jigsaw-solved-together")

	// The replay has the stylesheets alone.
	host.visit(host.path() + "/replay?step=2")
	host.press("ArrowRight")
	host.waitBoard("moves", 3)
	host.waitStill()
	for piece := range 3 {
		host.wantPieceAt(piece, host.cellCentre(piece))
	}
	host.screenshot("jigsaw-replay")
}
