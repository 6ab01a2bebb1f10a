package browser

import (
	"math"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"pintu/cmd/pintu/internal/harness"
)

// A view is where the canvas is drawn.
type view struct{ X, Y, Width float64 }

func (b *tab) view() view {
	b.t.Helper()
	return eval[view](b, `new Promise(requestAnimationFrame).then(() => {
		const box = document.getElementById("canvas").getBoundingClientRect();
		return {X: box.x, Y: box.y, Width: box.width};
	})`)
}

// wantZoom checks how an action scales the canvas, and that it holds a point still.
func (b *tab) wantZoom(name string, about point, factor float64, act func()) {
	b.t.Helper()
	before := b.view()
	act()
	after := b.view()
	got := after.Width / before.Width
	drift := math.Hypot(after.X+(about.X-before.X)*got-about.X, after.Y+(about.Y-before.Y)*got-about.Y)
	if math.Abs(got/factor-1) > 0.02 || drift > 2 {
		b.t.Errorf("%s zoomed by %.2f, want %.2f, and moved the point by %.0f px", name, got, factor, drift)
	}
}

// scroll sends one stroke. The protocol's client leaves out a delta of zero, which the browser then misses.
func (b *tab) scroll(at, by point, times int, modifiers int64) {
	b.t.Helper()
	time.Sleep(250 * time.Millisecond)
	for range times {
		call(b, input.DispatchMouseEvent, input.DispatchMouseEventParams{
			Type: input.DispatchMouseEventTypeMouseWheel, X: at.X, Y: at.Y, DeltaX: by.X + 1e-9, DeltaY: by.Y + 1e-9, Modifiers: modifiers,
		})
	}
}

func TestAWheelZoomsAboutThePointerAndLosesNothing(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame("mode=jigsaw&picture=harbour&pieces=1000")
	fitted, left, right := b.view(), point{250, 300}, point{1000, 600}
	b.wantZoom("five notches in", left, math.Exp(1.25), func() { b.scroll(left, point{0, -100}, 5, 0) })
	b.wantZoom("five notches out", right, math.Exp(-1.25), func() { b.scroll(right, point{0, 100}, 5, 0) })
	b.press("0")
	if got := b.view(); got != fitted {
		t.Errorf("Fit all gives %v, want %v", got, fitted)
	}

	b.scroll(left, point{0, -100}, 4, 0)
	const onTheCloth = `{ const hem = document.querySelector(".hem").getBoundingClientRect(); hem.left < 720 && hem.right > 720 && hem.top < 450 && hem.bottom > 450 }`
	b.scroll(right, point{0, 100}, 20, 0)
	if got := b.view(); got.Width > fitted.Width/2 || got.Width < fitted.Width/5 || !eval[bool](b, onTheCloth) {
		t.Errorf("zooming out and out gives %v, want the whole cloth round %v", got, fitted)
	}

	b.scroll(point{2, 400}, point{0, -200}, 8, 0)
	if !eval[bool](b, onTheCloth) {
		t.Errorf("zooming in beside the cloth lost it: %v", b.view())
	}
}

func TestATrackpadPansAndPinches(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, desktop)
	b.newGame(twelvePieces)
	at := point{600, 400}
	b.wantZoom("a pinch", at, math.Exp(0.6), func() { b.scroll(at, point{0, -10}, 6, ctrl) })
	for _, by := range []point{{0, 12}, {9, 0}, {-6, -8}} {
		before := b.view()
		b.scroll(at, by, 3, 0)
		if got := b.view(); math.Hypot(got.X-before.X+3*by.X, got.Y-before.Y+3*by.Y) > 1 || math.Abs(got.Width-before.Width) > 0.1 {
			t.Errorf("two fingers going by %v turned %v into %v", by, before, got)
		}
	}

	// What other browsers and systems send.
	eval[bool](b, `window.fire = (type, fields) => {
		const event = new Event(type, {bubbles: true, cancelable: true});
		document.getElementById("moves").dispatchEvent(Object.assign(event, {clientX: 600, clientY: 400, deltaMode: 0, deltaX: 0}, fields));
	}; true`)
	for _, c := range []struct {
		name, script string
		zooms        bool
	}{
		{"Firefox's wheel", `fire("wheel", {deltaMode: 1, deltaY: -1})`, true},
		{"a Mac's wheel", `for (const deltaY of [-4.000244140625, -13.7]) fire("wheel", {deltaY, wheelDeltaY: -3 * deltaY})`, true},
		{"one line a notch", `fire("wheel", {deltaY: -100 / 3, wheelDeltaY: 120})`, true},
		{"fingers that gather speed", `for (const deltaY of [-2, -40, -120]) fire("wheel", {deltaY, wheelDeltaY: -3 * deltaY})`, false},
		{"a flick", `fire("wheel", {deltaY: 70, wheelDeltaY: -210})`, false},
	} {
		b.press("0", "+")
		time.Sleep(250 * time.Millisecond)
		before := b.view()
		eval[bool](b, c.script+`; true`)
		if got := b.view(); got == before || got.Width > before.Width+1 != c.zooms || got.Width < before.Width-1 {
			t.Errorf("%s turned %v into %v", c.name, before, got)
		}
	}

	const safari = `fire("gesturestart"); fire("gesturechange", {scale: 1.2}); fire("gesturechange", {scale: 1.5}); fire("gestureend");`
	b.press("0")
	b.wantZoom("Safari's pinch", at, 1.5, func() { eval[bool](b, safari+`true`) })
	b.wantZoom("Safari's echo of a touch pinch", at, 1, func() {
		eval[bool](b, `fire("pointerdown", {pointerType: "touch", pointerId: 9});`+safari+`true`)
	})
}

// A touch is a finger, or with a great radius a palm.
type touch struct {
	id     float64
	at     point
	radius float64
}

// touches lands, moves or lifts some contacts, and leaves the others as they are.
func (b *tab) touches(phase input.DispatchTouchEventType, contacts ...touch) {
	b.t.Helper()
	event := input.DispatchTouchEventParams{Type: phase, Timestamp: b.touchTime}
	for _, c := range contacts {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: c.at.X, Y: c.at.Y, ID: &c.id, RadiusX: &c.radius, RadiusY: &c.radius})
	}
	call(b, input.DispatchTouchEvent, event)
	b.do(chromedp.Sleep(20 * time.Millisecond))
}

const (
	land = input.DispatchTouchEventTypeTouchStart
	move = input.DispatchTouchEventTypeTouchMove
	lift = input.DispatchTouchEventTypeTouchEnd
)

func (c touch) by(x, y float64) touch { return touch{c.id, point{c.at.X + x, c.at.Y + y}, c.radius} }

func TestASecondFingerOrAPalmLeavesADragAlone(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, tablet)
	b.newGame(twelvePieces)
	for piece, c := range []struct {
		radius float64
		first  bool
	}{{10, false}, {60, false}, {10, true}, {60, true}} {
		finger, home := touch{0, b.pieceCentre(piece), 10}, touch{0, b.cellCentre(piece), 10}
		other := touch{1, b.pieceCentre(11), c.radius}
		b.wantZoom("a drag", other.at, 1, func() {
			if c.first {
				b.touches(land, other)
			}
			if c.first && c.radius < 20 {
				time.Sleep(600 * time.Millisecond)
			}
			b.touches(land, finger)
			b.touches(move, home.by(0, 60))
			if !c.first {
				b.touches(land, other)
			}
			b.touches(move, other.by(30, 30))
			b.touches(move, home)
			b.touches(lift, home)
			b.touches(lift, other.by(30, 30))
		})
		b.waitPlaced(piece + 1)
		b.wantPieceAt(11, other.at)
	}

	palm := touch{1, b.pieceCentre(11), 60}
	b.touches(land, palm)
	for _, at := range []point{b.pieceCentre(4), b.cellCentre(4)} {
		b.touches(land, touch{0, at, 10})
		b.touches(lift, touch{0, at, 10})
	}
	b.touches(lift, palm)
	b.waitPlaced(5)
	if eval[bool](b, `!!document.querySelector("#board [aria-pressed]")`) {
		t.Error("lifting the palm picked a piece up")
	}
}

func TestAPinchThatBeginsOnAPieceZooms(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, tablet)
	b.newGame(twelvePieces)
	for _, lead := range []float64{0, 18} {
		b.touchTime = input.TimeSinceEpoch(float64(time.Now().UnixMilli()) / 1000)
		on := touch{0, b.pieceCentre(3), 10}
		side := math.Copysign(1, 410-on.at.X)
		b.touches(land, on)
		on = on.by(side*lead, 0)
		b.touches(move, on)
		other := touch{1, on.by(side*80, 0).at, 10}
		b.wantZoom("a pinch", on.by(side*40, 0).at, 1.5, func() {
			b.touches(land, other)
			b.touches(move, on.by(-side*20, 0), other.by(side*20, 0))
			b.touches(lift, on.by(-side*20, 0), other.by(side*20, 0))
		})
		b.tap("[data-zoom=fit]")
	}
	if b.board("version") != "0" {
		t.Error("a pinch moved the piece")
	}
}
