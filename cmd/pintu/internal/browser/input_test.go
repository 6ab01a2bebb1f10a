package browser

import (
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
)

type point struct{ X, Y float64 }

// centre scrolls an element into view and finds its middle.
func (b *tab) centre(selector string) point {
	b.t.Helper()
	b.waitFor(selector)
	return eval[point](b, `{
		const element = document.querySelector(%s);
		element.scrollIntoView({block: "nearest"});
		const box = element.getBoundingClientRect();
		({X: box.x + box.width / 2, Y: box.y + box.height / 2})
	}`, selector)
}

func (b *tab) cellCentre(cell int) point {
	b.t.Helper()
	return eval[point](b, `{
		const board = document.getElementById("board"), box = board.getBoundingClientRect(), {rows, cols} = board.dataset, cell = %s;
		({X: box.x + (cell % cols + 0.5) * box.width / cols, Y: box.y + (Math.floor(cell / cols) + 0.5) * box.height / rows})
	}`, cell)
}

// cells gives the cell of each tile, as the server last sent it.
func (b *tab) cells() []int {
	b.t.Helper()
	return eval[[]int](b, `[...document.querySelectorAll("#board [data-tile]")]
		.sort((a, b) => a.dataset.tile - b.dataset.tile).map(tile => Number(tile.dataset.cell ?? -1))`)
}

// down, moveTo and up use a finger on a touch screen, and otherwise the mouse.
func (b *tab) down(at point) {
	b.t.Helper()
	b.pointer(input.DispatchTouchEventTypeTouchStart, input.DispatchMouseEventTypeMousePressed, at)
}

func (b *tab) moveTo(at point) {
	b.t.Helper()
	b.pointer(input.DispatchTouchEventTypeTouchMove, input.DispatchMouseEventTypeMouseMoved, at)
}

func (b *tab) up(at point) {
	b.t.Helper()
	b.pointer(input.DispatchTouchEventTypeTouchEnd, input.DispatchMouseEventTypeMouseReleased, at)
	b.lastTap = pastTap{at, time.Now()}
}

func (b *tab) pointer(touch input.DispatchTouchEventType, mouse input.DispatchMouseEventType, at point) {
	b.t.Helper()
	if b.screen.touch {
		b.fingers(touch, at)
		return
	}
	event := input.DispatchMouseEventParams{Type: mouse, X: at.X, Y: at.Y, Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1}
	if mouse == input.DispatchMouseEventTypeMouseReleased {
		event.Buttons = 0
	}
	if b.pen {
		event.PointerType = input.DispatchMouseEventPointerTypePen
	}
	call(b, input.DispatchMouseEvent, event)
}

func (b *tab) fingers(phase input.DispatchTouchEventType, at ...point) {
	b.t.Helper()
	event := input.DispatchTouchEventParams{Type: phase, TouchPoints: []*input.TouchPoint{}}
	for i, p := range at {
		event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: p.X, Y: p.Y, ID: new(float64(i))})
	}
	call(b, input.DispatchTouchEvent, event)
}

func (b *tab) tapAt(at point) {
	b.t.Helper()
	b.down(at)
	b.up(at)
}

func (b *tab) tap(selector string) {
	b.t.Helper()
	b.lastTap.waitOut(b.centre(selector))
	b.tapAt(b.centre(selector))
}

// A pastTap is where and when a finger last left the screen.
type pastTap struct {
	at   point
	when time.Time
}

// waitOut keeps a tap from being the second of a double tap, which a page ignores on a control that has just appeared.
func (l pastTap) waitOut(next point) {
	if math.Hypot(next.X-l.at.X, next.Y-l.at.Y) < 30 {
		time.Sleep(time.Until(l.when.Add(520 * time.Millisecond)))
	}
}

func (b *tab) drag(from, to point) {
	b.t.Helper()
	b.down(from)
	for _, share := range []float64{0.3, 0.7, 1} {
		b.moveTo(point{from.X + share*(to.X-from.X), from.Y + share*(to.Y-from.Y)})
	}
	b.up(to)
}

// pinch spreads two fingers about a point, from one distance apart to another.
func (b *tab) pinch(about point, from, to float64) {
	b.t.Helper()
	apart := func(d float64) []point { return []point{{about.X - d/2, about.Y}, {about.X + d/2, about.Y}} }
	b.fingers(input.DispatchTouchEventTypeTouchStart, apart(from)...)
	b.fingers(input.DispatchTouchEventTypeTouchMove, apart((from+to)/2)...)
	b.fingers(input.DispatchTouchEventTypeTouchMove, apart(to)...)
	b.fingers(input.DispatchTouchEventTypeTouchEnd)
}

var keyCodes = map[string]int64{
	"Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40,
}

// press takes names as in KeyboardEvent.key.
func (b *tab) press(keys ...string) {
	b.t.Helper()
	for _, key := range keys {
		event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Key: key, Code: key, WindowsVirtualKeyCode: keyCodes[key]}
		if key == "Enter" {
			event.Text = "\r"
		} else if len(key) == 1 {
			event.Text, event.Code = key, "Key"+strings.ToUpper(key)
		}
		call(b, input.DispatchKeyEvent, event)
		event.Type, event.Text = input.DispatchKeyEventTypeKeyUp, ""
		call(b, input.DispatchKeyEvent, event)
	}
}

// fill types into a field, in place of what it holds.
func (b *tab) fill(selector, text string) {
	b.t.Helper()
	b.waitFor(selector)
	eval[bool](b, `{ const field = document.querySelector(%s); field.focus(); field.select(); true }`, selector)
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

func tileIn(cell int) string { return "#board [data-tile][data-cell='" + strconv.Itoa(cell) + "']" }

func tileNumber(tile int) string { return "#board [data-tile='" + strconv.Itoa(tile) + "']" }
