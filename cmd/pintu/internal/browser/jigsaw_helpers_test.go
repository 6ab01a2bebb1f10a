package browser

import (
	"fmt"
	"math"
)

const twelvePieces = "mode=jigsaw&picture=harbour&pieces=12"

// pieceCentre is where a piece is drawn, even if that is out of view.
func (b *tab) pieceCentre(piece int) point {
	b.t.Helper()
	return eval[point](b, `{
		const box = document.querySelector(%s).getBoundingClientRect();
		({X: box.x + box.width / 2, Y: box.y + box.height / 2})
	}`, tileNumber(piece))
}

func (b *tab) pieceWidth() float64 {
	b.t.Helper()
	return eval[float64](b, `document.getElementById("t0").getBoundingClientRect().width / 1.5`)
}

// piecesInReach counts the pieces that are wholly in view, with nothing over their middle.
func (b *tab) piecesInReach() int {
	b.t.Helper()
	return eval[int](b, `[...document.querySelectorAll("#board [data-tile]")].filter(piece => {
		const box = piece.getBoundingClientRect(), view = document.getElementById("moves").getBoundingClientRect();
		return box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom &&
			document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2) === piece;
	}).length`)
}

func (b *tab) waitPlaced(count int) {
	b.t.Helper()
	b.waitUntil(`document.getElementById("status").dataset.done === %s`, fmt.Sprint(count))
}

// dragHome lets go a little way off, as people do.
func (b *tab) dragHome(piece int) {
	b.t.Helper()
	home, miss := b.cellCentre(piece), b.pieceWidth()/7
	b.drag(b.pieceCentre(piece), point{home.X + miss, home.Y - miss})
}

func (b *tab) wantPieceAt(piece int, want point) {
	b.t.Helper()
	if got := b.pieceCentre(piece); math.Hypot(got.X-want.X, got.Y-want.Y) > 2.5 {
		b.t.Errorf("piece %d is drawn at %v, want %v", piece, got, want)
	}
}

// postFromPage posts to the open game behind the page's back.
func (b *tab) postFromPage(route, form string) string {
	b.t.Helper()
	return eval[string](b, `fetch(location.pathname + %s, {method: "POST", body: new URLSearchParams(%s)}).then(reply => reply.text())`, route, form)
}
