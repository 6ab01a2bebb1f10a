package views

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"pintu/game/jigsaw"
)

const (
	// fewPieces is as many as a browser can shade and move all at once.
	fewPieces = 150
	// mostRecelled is how many pieces a reply resends only because their cell changed.
	// Beyond that the page works the cells out from the group's offset.
	mostRecelled = 16
	// pieceSpan is the side of a piece's box, in cells.
	pieceSpan = 1.5
)

func pieceCount(s scene) int { return s.game.Start.Rows * s.game.Start.Cols }

// A drawnGroup is a group with those of its pieces that must be sent.
type drawnGroup struct {
	jigsaw.Group
	sent []int
}

// groupsOf lists a scene's groups, or only those that changed since its base, with the ids of those that have gone.
func groupsOf(s scene) (groups []drawnGroup, gone []int) {
	if s.base == nil {
		for _, g := range jigsawOf(s).Groups() {
			groups = append(groups, drawnGroup{g, g.Pieces})
		}
		return groups, nil
	}
	diff := jigsawOf(s).Since(s.base.(*jigsaw.Position))
	resent := make([]bool, pieceCount(s))
	for _, piece := range diff.Regrouped {
		resent[piece] = true
	}
	for _, g := range diff.Changed {
		drawn := drawnGroup{Group: g}
		for _, piece := range g.Pieces {
			if resent[piece] || len(g.Pieces) <= mostRecelled && slices.Contains(diff.Recelled, piece) {
				drawn.sent = append(drawn.sent, piece)
			}
		}
		groups = append(groups, drawn)
	}
	return groups, diff.Gone
}

// arrivesFrom gives where a piece was, seen from the group that it has just entered, so that a replay can glide it there.
func arrivesFrom(s scene, piece int) (from jigsaw.Point, ok bool) {
	base, ok := s.base.(*jigsaw.Position)
	id := jigsawOf(s).GroupOf(piece)
	if !ok || pieceCount(s) > fewPieces || base.GroupOf(piece) == id || base.Turn(piece)+jigsawOf(s).Turn(piece) != 0 {
		return from, false
	}
	// A group that was there already is itself gliding, from its old offset.
	origin := jigsawOf(s).Offset(id)
	if base.GroupOf(id) == id {
		origin = base.Offset(id)
	}
	was := base.Offset(piece)
	return jigsaw.Point{X: was.X - origin.X, Y: was.Y - origin.Y}, true
}

// isBulk tells the work done from the pieces that remain.
func isBulk(s scene, g jigsaw.Group) bool { return g.Locked || 3*len(g.Pieces) > pieceCount(s) }

func groupClass(s scene, g jigsaw.Group) string {
	class := "group"
	if isBulk(s, g) {
		class += " bulk"
	}
	if g.Waiting {
		class += " waiting"
	}
	if !g.Locked && len(g.Pieces) == 1 && !jigsawOf(s).IsEdge(g.ID) {
		class += " inner"
	}
	if slices.Contains(g.Pieces, s.selected) && !g.Locked {
		class += " selected"
	}
	return class
}

// translateStyle moves an element that is a cell in size, since the table's unit is a hundredth of a cell.
func translateStyle(to jigsaw.Point) templ.SafeCSS {
	return styleOf("transform:translate(%d%%, %d%%);", to.X, to.Y)
}

// placeStyle also turns the element, as its data-turn says.
func placeStyle(to jigsaw.Point, turn int) templ.SafeCSS {
	if turn == 0 {
		return translateStyle(to)
	}
	return styleOf("transform:translate(%d%%, %d%%) var(--turned);", to.X, to.Y)
}

func hemStyle(position *jigsaw.Position) templ.SafeCSS {
	rows, cols := position.Size()
	table := position.Table()
	share := func(length, cells int) float64 { return float64(length) / float64(cells) }
	return styleOf("inset:%.1f%% %.1f%% %.1f%% %.1f%%", share(table.Min.Y, rows), 100-share(table.Max.X, cols), 100-share(table.Max.Y, rows), share(table.Min.X, cols))
}

func cutText(position *jigsaw.Position) string {
	x, y, shapes := position.Cut()
	return fmt.Sprint(x, " ", y, " ", shapes)
}

func pointText(p jigsaw.Point) string { return itoa(p.X) + "," + itoa(p.Y) }

// holdsPiece reports whether a player without JavaScript has picked up a piece that can move.
func holdsPiece(s scene) bool {
	return s.selected >= 0 && s.selected < pieceCount(s) && !jigsawOf(s).Locked(s.selected)
}

// asTheyLie puts groups in reading order.
func asTheyLie(position *jigsaw.Position) func(a, b jigsaw.Group) int {
	return func(a, b jigsaw.Group) int {
		at, other := position.At(a.ID), position.At(b.ID)
		return cmp.Or(at.Y-other.Y, at.X-other.X)
	}
}

func firstPiece(position *jigsaw.Position) int {
	return slices.MinFunc(position.Groups(), asTheyLie(position)).ID
}

// pickValue is what a press on a piece selects. A second press puts it down.
func pickValue(s scene, piece int) string {
	if piece == s.selected {
		return ""
	}
	return itoa(piece)
}

// viewVariables tell the stylesheet which part of the table fills the canvas.
func viewVariables(view jigsaw.Rect) templ.SafeCSS {
	return styleOf("--left:%d;--top:%d;--wide:%d;--high:%d;", view.Min.X, view.Min.Y, view.Size().X, view.Size().Y)
}

// homeStyle gives a piece its home, and so its part of the picture.
func homeStyle(position *jigsaw.Position, piece int) templ.SafeCSS {
	home := position.Home(piece)
	return styleOf("--c:%d;--r:%d;", home.X/jigsaw.Unit, home.Y/jigsaw.Unit)
}

// stylesheet shapes the pieces where no script does. Unlike a path, a polygon fits a box of any size.
func (jigsawView) stylesheet(s scene) templ.Component {
	steps, decimals := 2, 0
	if pieceCount(s) <= fewPieces {
		steps, decimals = 5, 1
	}
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var sheet strings.Builder
		for piece := range pieceCount(s) {
			var corners []string
			for _, corner := range jigsawOf(s).Polygon(piece, steps) {
				corners = append(corners, fmt.Sprintf("%.*f%% %.*f%%", decimals, corner[0]/pieceSpan, decimals, corner[1]/pieceSpan))
			}
			fmt.Fprintf(&sheet, "#g%[1]d,#t%[1]d{%[2]s}\n#t%[1]d,.p%[1]d{clip-path:polygon(%[3]s)}\n", piece, homeStyle(jigsawOf(s), piece), strings.Join(corners, ","))
		}
		_, err := io.WriteString(w, sheet.String())
		return err
	})
}
