package browser

import (
	"math"
	"testing"

	"github.com/chromedp/cdproto/page"

	"pintu/cmd/pintu/internal/harness"
)

type box struct{ X, Y, Width, Height float64 }

func (b *tab) boxOf(selector string) box {
	b.t.Helper()
	return eval[box](b, `document.querySelector(%s).getBoundingClientRect().toJSON()`, selector)
}

func (b *tab) wantBox(what, selector string, want box) {
	b.t.Helper()
	have := b.boxOf(selector)
	if max(math.Abs(have.X-want.X), math.Abs(have.Y-want.Y), math.Abs(have.Width-want.Width), math.Abs(have.Height-want.Height)) > 1.5 {
		b.t.Errorf("%s: %s is at %+v, want %+v", what, selector, have, want)
	}
}

func TestTheReferenceMovesResizesZoomsAndStaysAsItWasLeft(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	for _, on := range []screen{phone, desktop} {
		b := openTab(t, s.URL, on)
		b.newGame(twelvePieces)
		b.click("#show-picture")
		b.waitFor("#reference[data-floats]")
		dragBy := func(selector string, by point) {
			from := b.centre(selector)
			b.drag(from, point{from.X + by.X, from.Y + by.Y})
		}
		was := b.boxOf("#reference")
		dragBy("[data-reference=move]", point{-30, 90})
		b.wantBox("moved", "#reference", box{was.X - 30, was.Y + 90, was.Width, was.Height})
		dragBy("[data-reference=resize]", point{-60, 0})
		b.wantBox("resized", "#reference", box{was.X - 90, was.Y + 90, was.Width + 60, was.Height + 45})

		whole := b.boxOf("#reference img")
		b.tap("[data-factor='1.6']")
		dragBy("#reference .lens", point{20, 0})
		zoomed := box{whole.X - 0.3*whole.Width + 20, whole.Y - 0.3*whole.Height, 1.6 * whole.Width, 1.6 * whole.Height}
		b.wantBox("zoomed and panned", "#reference img", zoomed)
		b.screenshot("reference")

		game := b.path()
		b.newGame(twelvePieces)
		b.waitUntil("!" + seen("#reference"))
		b.visit(game)
		b.waitFor("#reference[data-floats]")
		b.wantBox("opened again", "#reference img", zoomed)

		b.resize(screen{320, 568, on.touch})
		b.waitUntil(`(({left, right, bottom}) => left >= 0 && right <= 320 && bottom <= 568)(reference.getBoundingClientRect())`)
		b.tap("[data-reference=close]")
		b.visit(game)
		b.waitUntil("!" + seen("#reference"))
	}
}

func TestWhatThePagePointsToIsNotUnderTheReference(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	for name, show := range map[string]func(*tab){
		"hint":      func(b *tab) { b.click("#ask-hint") },
		"remaining": func(b *tab) { b.click("#show-remaining") },
		"keyboard": func(b *tab) {
			eval[bool](b, `t0.focus(), t0.dispatchEvent(new KeyboardEvent("keyup", {key: "Tab", bubbles: true}))`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := openTab(t, s.URL, desktop)
			b.newGame(twelvePieces)
			b.click("#show-picture")
			b.waitFor("#reference[data-floats]")
			piece, pane, grip := b.pieceCentre(0), b.centre("#reference"), b.centre("[data-reference=move]")
			b.drag(grip, point{grip.X + piece.X - pane.X, grip.Y + piece.Y - pane.Y})
			const inReach = `(({x, y, width, height}) => document.elementFromPoint(x + width / 2, y + height / 2)?.closest("#moves"))(t0.getBoundingClientRect())`
			b.waitUntil("!" + inReach)
			show(b)
			b.waitUntil(inReach)
			b.screenshot("beside-reference-" + name)
		})
	}
}

func TestTheFullScreenButtonShowsOnlyWhereItWorks(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twelvePieces)
	for _, want := range []string{"Leave full screen", "Full screen"} {
		b.tap(".menu summary")
		b.tap("#full-screen")
		b.waitUntil(`document.getElementById("full-screen").textContent.trim() === %s && !document.fullscreenElement === %s`, want, want == "Full screen")
	}
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `delete Document.prototype.fullscreenEnabled; delete Document.prototype.webkitFullscreenEnabled`,
	})
	b.visit(b.path())
	b.tap(".menu summary")
	b.waitUntil(seen("#show-keys") + " && !" + seen("#full-screen"))
}

func TestAHintGoesOnceAPartnerHasPlacedItsPiece(t *testing.T) {
	t.Parallel()
	s := harness.StartServer(t)
	host, guest := openTab(t, s.URL, desktop), openTab(t, s.URL, desktop)
	host.newGame(twelvePieces)
	guest.acceptInvitation(host.sendLink("kind=together"), "Bo")
	host.visit(host.path())
	host.tap("#ask-hint")
	const shown = `document.querySelector("#marks[data-hint='0-0'] *") && document.querySelector("#remark .note")`
	host.waitUntil(shown)

	guest.postFromPage("/moves", "move=11-11")
	host.waitBoard("moves", 1)
	host.waitUntil(shown)
	guest.postFromPage("/moves", "move=0-0")
	host.waitUntil(`!document.querySelector("[data-hint], #marks *, #remark .note")`)

	// And a drop is undone from beneath the partner's.
	host.dragHome(3)
	guest.waitBoard("moves", 3)
	guest.postFromPage("/moves", "move=8-8")
	host.waitPlaced(4)
	host.tap("#do-undo")
	guest.waitBoard("moves", 3)
	guest.waitUntil(`!document.querySelector("[data-offset='0,0'] > #t3") && document.querySelector("[data-offset='0,0'] > #t8")`)
}
