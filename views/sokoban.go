package views

import (
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"pintu/game"
	"pintu/game/play"
	"pintu/game/sokoban"
)

type sokobanView struct{ plainView }

func warehouseOf(position game.Position) *sokoban.Position { return position.(*sokoban.Position) }

func (sokobanView) title(ctx context.Context) string { return tr(ctx, "Sokoban") }

func (sokobanView) rule(ctx context.Context) string {
	return tr(ctx, "Push every box onto a star.")
}

func (sokobanView) size(ctx context.Context, start game.Start) string {
	return levelTitle(ctx, start.Fields["collection"], start.Title)
}

func (sokobanView) aspect(s scene) float64 {
	return float64(s.game.Start.Cols) / float64(s.game.Start.Rows)
}

func (sokobanView) isLarge(s scene) bool { return s.game.Start.Rows*s.game.Start.Cols > 400 }

func (sokobanView) followed(s scene) int { return warehouseOf(s.position).Keeper() }

// A crate is a box as it is drawn: at its first cell, and shifted from there.
// Thousands of boxes that nobody has moved thus need no transform.
type crate struct {
	number, cell, home int
	placed, stuck      bool
}

func (c crate) art() string {
	switch {
	case c.placed:
		return "placed"
	case c.stuck:
		return "stuck"
	}
	return "crate"
}

// cratesOf lists a scene's boxes, or only those that look different since its base.
func cratesOf(s scene) (crates []crate, anyStuck bool) {
	position := warehouseOf(s.position)
	homes, cells, stuck := position.Initial().Boxes(), position.Boxes(), position.Stuck()
	var before, stuckBefore []int
	if s.base != nil {
		if before = warehouseOf(s.base).Boxes(); slices.Equal(before, cells) {
			return nil, len(stuck) > 0
		}
		stuckBefore = warehouseOf(s.base).Stuck()
	}
	for number, cell := range cells {
		_, isStuck := slices.BinarySearch(stuck, cell)
		_, wasStuck := slices.BinarySearch(stuckBefore, cell)
		if s.base == nil || before[number] != cell || isStuck != wasStuck {
			crates = append(crates, crate{number, cell, homes[number], position.Layout().Goal(cell), isStuck})
		}
	}
	return crates, len(stuck) > 0
}

// pushesBetween gives the first and last cell of each box that is elsewhere.
func pushesBetween(before, after game.Position) (pushes [][2]int) {
	from := warehouseOf(before).Boxes()
	for number, to := range warehouseOf(after).Boxes() {
		if from[number] != to {
			pushes = append(pushes, [2]int{from[number], to})
		}
	}
	return pushes
}

func (sokobanView) announce(ctx context.Context, board *play.Board) string {
	position := warehouseOf(board.Position())
	s := sceneOf(board.Game, position)
	said := tr(ctx, "Keeper to %s.", placeText(s, position.Keeper()))
	if warehouseOf(board.Before).Pushes() == position.Pushes() {
		return said
	}
	switch pushes := pushesBetween(board.Before, position); {
	case len(pushes) > 1:
		said += " " + tr(ctx, "%d boxes moved.", len(pushes))
	case len(pushes) == 1 && position.Layout().Goal(pushes[0][1]):
		said += " " + tr(ctx, "Box to the goal at %s.", placeText(s, pushes[0][1]))
	case len(pushes) == 1:
		said += " " + tr(ctx, "Box to %s.", placeText(s, pushes[0][1]))
	}
	return said
}

// hintedPush reports false for a hint that moves no box, which only an edited address can name.
func hintedPush(s scene) (box int, way sokoban.Direction, ok bool) {
	pushes := pushesBetween(s.position, s.hint.Step.Next)
	if len(pushes) == 0 {
		return 0, 0, false
	}
	return pushes[0][0], warehouseOf(s.hint.Step.Next).Facing(), true
}

func (sokobanView) advice(ctx context.Context, s scene) string {
	box, way, ok := hintedPush(s)
	switch {
	case !ok:
		return tr(ctx, "Walk to %s.", placeText(s, warehouseOf(s.hint.Step.Next).Keeper()))
	case way == sokoban.Left:
		return tr(ctx, "Push the marked box left, from %s.", placeText(s, box))
	case way == sokoban.Up:
		return tr(ctx, "Push the marked box up, from %s.", placeText(s, box))
	case way == sokoban.Right:
		return tr(ctx, "Push the marked box right, from %s.", placeText(s, box))
	}
	return tr(ctx, "Push the marked box down, from %s.", placeText(s, box))
}

func (sokobanView) distance(n int) game.Text { return game.Say("%d pushes", n) }

func (sokobanView) better(ctx context.Context, s scene) string {
	box, way, _ := hintedPush(s)
	ways := [...]game.Text{game.Say("to the left"), game.Say("upward"), game.Say("to the right"), game.Say("downward")}
	return tr(ctx, "Better: push the box at %s %s.", placeText(s, box), ways[way])
}

func (sokobanView) flawless(ctx context.Context) string { return tr(ctx, "No push lost the level.") }

func (sokobanView) keys(ctx context.Context) []keyHelp {
	return append([]keyHelp{
		{arrowKeys, tr(ctx, "Walk and push")},
		{[]string{"L"}, tr(ctx, "Look around")},
		{[]string{"C"}, tr(ctx, "Copy or paste moves")},
		{[]string{"Esc"}, tr(ctx, "Let go of a box")},
	}, zoomKeys(ctx)...)
}

func (sokobanView) aside(p Page, name string) templ.Component {
	switch name {
	case "moves":
		return lurdSheet(p)
	case "surroundings":
		return surroundingsSheet(p)
	case "destinations":
		return destinationList(warehouseOf(p.Position()).Destinations(p.Selected))
	}
	return nil
}

func lurdOf(line []game.Move) string {
	var lurd strings.Builder
	for _, move := range line {
		lurd.WriteString(string(move))
	}
	return lurd.String()
}

// The boxes' first cells are in their markup.
func (sokobanView) facts(first scene) any {
	return map[string]any{"keeper": warehouseOf(first.position).Keeper()}
}

func (sokobanView) tallies(ctx context.Context, _ scene, n int) map[string]string {
	return map[string]string{"pushes": tr(ctx, "%d pushes", n)}
}
