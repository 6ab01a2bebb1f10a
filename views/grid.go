package views

import (
	"context"
	"html/template"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	lru "github.com/hashicorp/golang-lru/v2"

	"pintu/game"
	"pintu/game/play"
)

// gridView is what the views of square tiles share.
type gridView struct{ plainView }

// A gridPosition gives the cell of each tile.
type gridPosition interface{ Cells() []int }

func cellsOf(position game.Position) []int { return position.(gridPosition).Cells() }

type tile struct {
	number, cell int
	rows, cols   int
	// field and value are what a press posts.
	field, value string
	class        string
}

// tilesOf lists a scene's tiles, or only those that moved since its base.
func tilesOf(s scene) []tile {
	cells := cellsOf(s.position)
	var tiles []tile
	if s.base == nil {
		tiles = make([]tile, 0, len(cells))
	}
	for number, cell := range cells {
		if s.base == nil || cellsOf(s.base)[number] != cell {
			tiles = append(tiles, tile{
				number: number, cell: cell, rows: s.game.Start.Rows, cols: s.game.Start.Cols,
				field: "move", value: strconv.Itoa(cell), class: "tile",
			})
		}
	}
	return tiles
}

// style gives the tile's place, its home, and its part of the one picture.
func (t tile) style() templ.SafeCSS {
	homeX, homeY := t.number%t.cols, t.number/t.cols
	percent := func(at, of int) string {
		return strconv.FormatFloat(math.Round(1e5*float64(at)/float64(of-1))/1e3, 'f', -1, 64) + "%"
	}
	return templ.SafeCSS("--x:" + itoa(t.cell%t.cols) + ";--y:" + itoa(t.cell/t.cols) + ";--hx:" + itoa(homeX) + ";--hy:" + itoa(homeY) +
		";background-position:" + percent(homeX, t.cols) + " " + percent(homeY, t.rows))
}

// tileMarkup spares a move much of its rendering: most tiles look as they did in the last reply.
var tileMarkup, _ = lru.New[tile, template.HTML](10_000) // it fails only for a size below 1

func tileButtons(tiles []tile) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) (err error) {
		for _, t := range tiles {
			// Unlike Get, Peek lets renderings run side by side.
			markup, known := tileMarkup.Peek(t)
			if !known {
				if markup, err = templ.ToGoHTML(ctx, tileButton(t)); err != nil {
					return err
				}
				tileMarkup.Add(t, markup)
			}
			if _, err := io.WriteString(w, string(markup)); err != nil {
				return err
			}
		}
		return nil
	})
}

func cellStyle(s scene, cell int) templ.SafeCSS {
	return styleOf("--x:%d;--y:%d;", cell%s.game.Start.Cols, cell/s.game.Start.Cols)
}

func placeText(s scene, cell int) game.Text {
	return game.Say("row %d, column %d", cell/s.game.Start.Cols+1, cell%s.game.Start.Cols+1)
}

func (gridView) aspect(s scene) float64 { return s.game.Aspect }

const largeGrid = 100

func (gridView) isLarge(s scene) bool { return s.game.Start.Rows*s.game.Start.Cols > largeGrid }

func (gridView) size(_ context.Context, start game.Start) string { return gridText(start) }

func (gridView) count(ctx context.Context, start game.Start) string {
	return gridText(start) + " · " + tr(ctx, "%d tiles", start.Rows*start.Cols)
}

func (gridView) announce(ctx context.Context, board *play.Board) string {
	s := sceneOf(board.Game, board.Position())
	s.base = board.Before
	moved := tilesOf(s)
	if len(moved) > 3 {
		return tr(ctx, "%d tiles moved.", len(moved))
	}
	var sentences []string
	for _, t := range moved {
		sentences = append(sentences, tr(ctx, "Tile %d to row %d, column %d.", t.number+1, t.cell/t.cols+1, t.cell%t.cols+1))
	}
	return strings.Join(sentences, " ")
}

// presets offers grids of about these many tiles, each once.
func presets(picture game.StoredPicture, maxSide int, counts ...int) []game.Start {
	var grids []game.Start
	for _, count := range counts {
		rows, cols := game.FitGrid(count, picture.Width, picture.Height, maxSide)
		if n := len(grids); n == 0 || grids[n-1].Rows != rows || grids[n-1].Cols != cols {
			grids = append(grids, game.Start{Rows: rows, Cols: cols})
		}
	}
	return grids
}

func (gridView) facts(first scene) any { return map[string]any{"first": cellsOf(first.position)} }
