package views

import (
	"context"
	"errors"
	"slices"
	"strings"

	"pintu/game"
	"pintu/game/play"
	"pintu/game/sokoban"
)

// A Workbench is the editor's form as it stands.
type Workbench struct {
	play.Draft
	// Origin and Level name the level that it is a copy of, if any, and Replace asks to take that one's place.
	Origin  string
	Level   int
	Replace bool
	// Into is the collection to save it in. Without one, a new collection gets the Name.
	Into, Name string
	ShowsDead  bool
	Shelves    []play.Shelf
	// Verdict is nil until there has been a search.
	Verdict *play.Verdict
	Problem game.Text
}

// firstRoom is what the editor opens on.
const firstRoom = "#########\n#       #\n#       #\n# @ $ . #\n#       #\n#       #\n#########"

func (b Workbench) ownShelves() []play.Shelf {
	return slices.DeleteFunc(slices.Clone(b.Shelves), func(shelf play.Shelf) bool { return !shelf.Mine })
}

func (b Workbench) mayReplace() bool {
	return slices.ContainsFunc(b.ownShelves(), func(shelf play.Shelf) bool { return shelf.ID == b.Origin && shelf.PlaceOf(b.Level) > 0 })
}

// paintedBoard is the text itself where that is a plain grid, whose margins the painter needs, and otherwise the level in it.
func paintedBoard(draft play.Draft, level game.Level) string {
	text := strings.ReplaceAll(draft.Text, "\r\n", "\n")
	if strings.Trim(text, "#@+$*. -_\n") == "" {
		return text
	}
	return level.Board
}

func deadCells(board string) string {
	var cells strings.Builder
	for _, cell := range sokoban.Survey(board).DeadSquares() {
		cells.WriteString(itoa(cell) + " ")
	}
	return strings.TrimSpace(cells.String())
}

// verdictOf gives a verdict's name for scripts, and its words.
func verdictOf(ctx context.Context, v *play.Verdict) (name, words string) {
	pushes := game.Say("%d pushes", len(v.Moves))
	switch {
	case !v.Level.Fault.IsZero():
		return "invalid", say(ctx, v.Level.Fault)
	case errors.Is(v.Failure, game.ErrUnsolvable):
		return "unsolvable", tr(ctx, "Impossible: it is proven that this level cannot be solved.")
	case v.Failure != nil:
		return "gave-up", tr(ctx, "No solution was found in time. There may still be one.")
	case v.Shortest:
		return "solved", tr(ctx, "Solvable in %s, proven to be the fewest.", pushes)
	}
	return "solved", tr(ctx, "Solvable in %s. There may be a shorter way.", pushes)
}

// A brush paints one kind of cell. Walls and floor have no sprite.
type brush struct{ name, label, sprite string }

func brushes(ctx context.Context) []brush {
	return []brush{
		{"wall", tr(ctx, "Wall"), ""}, {"floor", tr(ctx, "Floor"), ""}, {"box", tr(ctx, "Box"), "crate"},
		{"goal", tr(ctx, "Goal"), "goal"}, {"keeper", tr(ctx, "Keeper"), "keeper-down"},
	}
}
