package browser

import (
	"testing"

	"pintu/cmd/pintu/internal/harness"
)

func TestTheCutTurnsWithThePicture(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	b.visit("/new?framing&picture=reef&mode=swap&cols=5&rows=2")
	for _, want := range []string{"50% 100%, 100% 20%", "20% 100%, 100% 50%"} {
		b.click("#turn")
		if got := eval[string](b, `getComputedStyle(document.querySelector(".grid-lines")).backgroundSize`); got != want {
			t.Errorf("the cells measure %s, want %s", got, want)
		}
	}

	// A jigsaw's top edge becomes a side.
	b.visit("/new?framing&picture=reef&mode=jigsaw&pieces=24")
	b.click("#turn")
	turned := eval[bool](b, `{
		const {width, height} = document.querySelector(".seams").viewBox.baseVal;
		const end = new DOMMatrix(getComputedStyle(document.querySelector(".seams use")).transform).transformPoint({x: width, y: 0});
		width > height && Math.abs(end.x) < 1 && Math.abs(end.y - height) < 1
	}`)
	if !turned {
		t.Error("the seams stay as they were")
	}
}

func TestAGiftSaysHowItsPiecesTurn(t *testing.T) {
	t.Parallel()
	b := openTab(t, harness.StartServer(t).URL, phone)
	for gift, want := range map[string]string{"pieces=6": "", "pieces=6&rotate=on": "Tap a piece to turn it, and drag it to its place."} {
		b.receive(gift)
		if got := eval[string](b, `document.querySelector(".dock").innerText.trim()`); got != want {
			t.Errorf("%s opens with %q, want %q", gift, got, want)
		}
	}
}
