package browser

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/cdproto/input"

	"pintu/cmd/pintu/internal/harness"
)

const shiftKey = 8

// mouse sends one event with a button or modifiers that the other helpers lack.
func (b *tab) mouse(kind input.DispatchMouseEventType, button input.MouseButton, at point, modifiers int64) {
	call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, Button: button, X: at.X, Y: at.Y, Modifiers: modifiers, ClickCount: 1})
}

func (b *tab) shiftDrag(from, to point) {
	b.mouse(input.DispatchMouseEventTypeMousePressed, input.MouseButtonLeft, from, shiftKey)
	b.mouse(input.DispatchMouseEventTypeMouseMoved, input.MouseButtonLeft, to, shiftKey)
	b.mouse(input.DispatchMouseEventTypeMouseReleased, input.MouseButtonLeft, to, shiftKey)
}

func (b *tab) waitSorting() {
	eval[bool](b, `(async () => Boolean(`+scriptAt("modes/jigsaw/sorting.js")+`))()`)
	b.waitUntil(`[...document.styleSheets].some(sheet => sheet.href?.endsWith("sorting.css"))`)
}

func (b *tab) waitCount(selector string, count int) {
	b.t.Helper()
	b.waitUntil(`document.querySelectorAll(%s).length === %s`, selector, count)
}

func (b *tab) firstOnShelf() (piece int, at point) {
	b.waitFor("#drawer [tabindex='0']")
	// Until the drawer has been measured, its pieces lie on one another.
	b.waitUntil(`(stop => (({x, y, width, height}) => stop.contains(document.elementFromPoint(x + width / 2, y + height / 2)))(stop.getBoundingClientRect()))(document.querySelector("#drawer [tabindex='0']"))`)
	b.waitStill()
	return eval[int](b, `Number(document.querySelector("#drawer [tabindex='0']").dataset.piece)`), b.centre("#drawer [tabindex='0']")
}

func TestJigsawSelectsMovesAndGathersMany(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=jigsaw&picture=harbour&pieces=24")
	b.postFromPage("/moves", "move=20@40,40&move=3@240,40&move=15@440,240")
	b.visit(b.path())
	b.moveTo(b.cellCentre(0))
	b.waitSorting()
	side := b.pieceWidth()
	b.shiftDrag(b.cellCentre(6+3), point{b.cellCentre(0).X - side/3, b.cellCentre(0).Y - side/3})
	b.waitCount("[data-ui-chosen]", 2)
	b.shiftDrag(b.pieceCentre(15), b.pieceCentre(15))
	b.waitCount("[data-ui-chosen]", 3)

	from, other := b.pieceCentre(3), b.pieceCentre(15)
	b.drag(from, point{from.X + 20, from.Y + 30})
	b.waitBoard("moves", 4)
	b.waitStill()
	b.wantPieceAt(15, point{other.X + 20, other.Y + 30})
	b.press("z")
	b.waitBoard("moves", 3)
	b.waitStill()
	b.wantPieceAt(15, other)
	b.wantPieceAt(3, from)

	b.press("b")
	b.waitBoard("moves", 4)
	b.waitStill()
	if a, z := b.pieceCentre(20), b.pieceCentre(15); math.Abs(a.X-z.X) > 2 || math.Abs(a.Y-z.Y) > 2*side {
		t.Errorf("gathered pieces lie at %v and %v", a, z)
	}
	b.screenshot("jigsaw-selection")
	b.press("2")
	b.waitCount(".group[data-tray='2']", 3)
	piece, at := b.firstOnShelf()
	b.tap("#tabs [aria-pressed=true]")
	b.fill("#dialog input", "Sky & <sea>")
	b.press("Enter")
	b.waitWords("#tabs", "Sky & <sea>")
	b.press("0")
	b.drag(at, b.cellCentre(piece))
	b.waitPlaced(1)
	b.drag(b.pieceCentre(7), b.centre("#tabs > :last-child"))
	b.waitCount(".group[data-tray='1']", 1)
	b.screenshot("jigsaw-trays")

	b.visit(b.path())
	b.waitWords("#tabs", "Sky & <sea>2")
}

func TestJigsawOnAPhoneHasADrawer(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=jigsaw&picture=harbour&pieces=300")
	for i, on := range []screen{phone, sidewaysPhone} {
		b.resize(on)
		b.visit(b.path())
		b.waitSorting()
		piece, at := b.firstOnShelf()
		if side := eval[float64](b, `document.querySelector("#drawer .piece").getBoundingClientRect().width / 1.5`); side < 55.9 {
			t.Errorf("at %v, a piece in the drawer has %.1f px", on, side)
		}
		if share := eval[float64](b, `{ const a = frame.getBoundingClientRect(), z = moves.getBoundingClientRect(); Math.max(a.width / z.width, a.height / z.height) }`); share < 0.9 {
			t.Errorf("at %v, the frame has %.2f of the room", on, share)
		}
		b.down(at)
		b.moveTo(point{at.X - float64(40*i), at.Y - float64(40-40*i)})
		b.moveTo(b.cellCentre(piece))
		b.up(b.cellCentre(piece))
		b.waitPlaced(2*i + 1)
		piece, at = b.firstOnShelf()
		b.tapAt(at)
		b.tapAt(b.cellCentre(piece))
		b.waitPlaced(2*i + 2)
		b.screenshot("jigsaw-drawer-" + on.String())
	}

	b.tap("#show-select + .chip")
	_, at := b.firstOnShelf()
	b.tapAt(at)
	b.tap("#send-to > :last-child")
	b.waitCount(".group[data-tray='1']", 1)
	b.click("#ask-hint")
	b.waitFor("#drawer .wanted")
}

func TestJigsawTurning(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twelvePieces + "&rotate=on")
	b.waitSorting()
	turnOf := func(piece int) int {
		return eval[int](b, `Number(document.querySelector(%s).parentElement.dataset.turn ?? 0)`, tileNumber(piece))
	}
	first, at := turnOf(5), b.pieceCentre(5)
	for i, turn := range []func(){
		func() { b.tapAt(at) },
		func() { b.press("c") },
		func() {
			b.mouse(input.DispatchMouseEventTypeMousePressed, input.MouseButtonRight, at, 0)
			b.mouse(input.DispatchMouseEventTypeMouseReleased, input.MouseButtonRight, at, 0)
		},
	} {
		turn()
		b.waitBoard("moves", i+1)
		b.waitStill()
		if got := turnOf(5); got != (first+i+1)%4 {
			t.Fatalf("after turn %d from %d, the piece faces %d", i+1, first, got)
		}
	}
	b.press("Escape")
	for piece := range 4 {
		b.down(b.pieceCentre(piece))
		b.moveTo(b.cellCentre(piece))
		for range (4 - turnOf(piece)) % 4 {
			b.scroll(b.cellCentre(piece), point{0, 100}, 1, 0)
		}
		b.up(b.cellCentre(piece))
		b.waitPlaced(piece + 1)
		b.waitBoard("moves", 4+piece)
	}

	b.withoutJavaScript().visit(b.path() + "?select=9")
	for range (4 - turnOf(9)) % 4 {
		b.loading(func() { b.tapAt(b.centre("#do-turn")) })
	}
	b.loading(func() { b.tapAt(b.cellCentre(9)) })
	b.waitPlaced(5)
}

func TestJigsawIsAsItWasLeft(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=jigsaw&picture=harbour&pieces=100")
	b.scroll(point{300, 300}, point{0, -100}, 4, 0)
	b.press("e")
	b.waitStill()
	at, side := b.pieceCentre(0), b.pieceWidth()
	b.visit(b.path())
	b.waitStill()
	b.wantPieceAt(0, at)
	if now := b.pieceWidth(); math.Abs(now-side) > 1 || eval[bool](b, `t40.checkVisibility()`) {
		t.Errorf("pieces of %.0f px have %.0f after a reload, or the inner ones show", side, now)
	}
}

func TestJigsawScriptsCutAsTheServerDoes(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twelvePieces)
	b.postFromPage("/hint", "")
	for piece := range 12 {
		apart := eval[float64](b, `(async () => {
			const page = await (await fetch(location.pathname + "?hint=" + %s)).text();
			const served = document.createElementNS("http://www.w3.org/2000/svg", "path");
			served.setAttribute("d", new DOMParser().parseFromString(page, "text/html").querySelector(".hinted path").getAttribute("d"));
			const drawn = document.querySelector(%s + " path");
			return Math.max(...[...Array(40).keys()].map(i => {
				const [a, z] = [served, drawn].map(path => path.getPointAtLength(path.getTotalLength() * i / 40));
				return Math.hypot(a.x - z.x, a.y - z.y);
			}));
		})()`, fmt.Sprintf("%d-%d", piece, piece), tileNumber(piece))
		if apart > 0.01 {
			t.Errorf("the outlines of piece %d are %.2f apart", piece, apart)
		}
	}
}

func jigsawStates() []state {
	const large = "mode=jigsaw&picture=reef&pieces=200&rotate=on"
	return []state{{"jigsaw-sorting", func(b *tab) {
		b.newGame(large)
		b.postFromPage("/moves", "move=1,2,3>1&move=4>2&move=name:2:The+far+side+of+the+reef")
		b.visit(b.path())
		b.waitSorting()
		b.click("#show-select")
		b.click("#show-trays")
		b.waitFor("#tabs .chip")
		b.press("1")
		_, at := b.firstOnShelf()
		b.tapAt(at)
		b.waitFor("#gather")
	}}}
}

func TestThePlainTurnButtonFitsItsPanel(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twelvePieces + "&rotate=on")
	b.withoutJavaScript().visit(b.path())
	b.waitFor("#do-turn")
	if over := eval[int](b, `(panel => panel.scrollWidth - panel.clientWidth)(document.querySelector(".plain-tools"))`); over > 0 {
		t.Errorf("the panel is %d px too narrow", over)
	}
}
